package dsl

import (
	"fmt"

	"github.com/gamerun/gamerun/internal/tree"
)

func (c *typeChecker) expr(e tree.Expr) tree.Type {
	if !c.spend(e) {
		return tree.Invalid
	}
	switch e := e.(type) {
	case *tree.Literal:
		return tree.Number
	case *tree.Words:
		return tree.Text
	case *tree.Template:
		c.each(e.Parts)
		return tree.Text
	case *tree.Name:
		return c.name(e)
	case *tree.Index:
		return c.index(e)
	case *tree.Unary:
		if e.Op == tree.Not {
			c.condition(e.X)
			return tree.Bool
		}
		if negated := c.expr(e.X); negated == tree.Number || negated == tree.Ways || negated == tree.Invalid {
			return negated
		}
		return c.fail(e.X, `what follows "-" must be a number or a direction`)
	case *tree.Binary:
		return c.binary(e)
	case *tree.Choice:
		c.condition(e.When)
		return c.common(e.Else, c.expr(e.Then), c.expr(e.Else), `the values after "then" and "else"`)
	case *tree.SetOf:
		for _, item := range e.Items {
			c.want(item, tree.Cells, "an item between braces")
		}
		return tree.Cells
	case *tree.ListOf:
		return c.list(e)
	case *tree.Aggregate:
		result := map[tree.Fold]tree.Type{tree.Union: tree.Cells, tree.Sum: tree.Number, tree.Any: tree.Bool, tree.Every: tree.Bool}[e.Fold]
		c.bind(e.Over)
		c.condition(e.Where)
		c.want(e.Body, result, "the value in "+string(e.Fold))
		return result
	}
	return tree.Invalid
}

func (c *typeChecker) name(e *tree.Name) tree.Type {
	switch ref := e.Ref.(type) {
	case *tree.Param:
		return paramType(ref)
	case *tree.Var:
		return c.element(e, ref, nil)
	case *tree.Def:
		return c.def(ref, &e.Label, c.each(e.Args))
	case *tree.Local:
		return c.locals[ref.Index]
	case *tree.Kind:
		return tree.Piece
	case *tree.Player:
		return tree.Side
	case tree.Cell:
		return tree.Cells
	case tree.Builtin:
		signature := tree.Signatures[ref]
		for i, arg := range e.Args {
			if signature.Params[i] != tree.Range {
				c.want(arg, signature.Params[i], fmt.Sprintf("argument %d of %s", i+1, ref))
			} else if got := c.expr(arg); got != tree.Range && !fits(got, tree.Number) {
				c.fail(arg, "the argument of %s must be a number or a range, but this is %s", ref, got)
			}
		}
		return signature.Result
	}
	c.each(e.Args)
	return tree.Invalid
}

func (c *typeChecker) index(e *tree.Index) tree.Type {
	if v := tree.Variable(e.Of); v != nil && len(e.Indexes) > 0 {
		return c.element(e, v, e.Indexes)
	}
	of := c.expr(e.Of)
	switch {
	case of == tree.Invalid:
		return of
	case of&tree.List == 0:
		return c.fail(e, "only a list or an indexed variable takes square brackets, but this is %s", of)
	case len(e.Indexes) != 1:
		return c.fail(e, "a list takes one index, but here it has %d", len(e.Indexes))
	}
	c.want(e.Indexes[0], tree.Number, "an index")
	return of.Item()
}

func (c *typeChecker) list(e *tree.ListOf) tree.Type {
	if len(e.Items) == 0 {
		return c.fail(e, "a list needs at least one item")
	}
	items := c.each(e.Items)
	item := items[0]
	for i, next := range items {
		item = c.common(e.Items[i], item, next, "the items of a list")
	}
	if item == tree.Invalid {
		return item
	}
	if item&tree.List != 0 || item == tree.Range {
		return c.fail(e.Items[0], "an item of a list cannot be %s", item)
	}
	return item | tree.List
}

// common is the type that two values share.
func (c *typeChecker) common(at tree.Node, a, b tree.Type, role string) tree.Type {
	switch {
	case a == b:
		return a
	case a == tree.Invalid || b == tree.Invalid:
		return tree.Invalid
	case fits(a, tree.Cells) && fits(b, tree.Cells):
		return tree.Cells
	}
	return c.fail(at, "%s must be of one type, but here are %s and %s", role, a, b)
}

// operandTypes lists what each operator takes on both sides.
var operandTypes = map[tree.Op][]tree.Type{
	tree.Equal:   {tree.Number, tree.Cells, tree.Side, tree.Ways, tree.Bool},
	tree.Unequal: {tree.Number, tree.Cells, tree.Side, tree.Ways, tree.Bool},
	tree.Join:    {tree.Cells, tree.Ways},
	tree.Meet:    {tree.Cells, tree.Ways},
	tree.Plus:    {tree.Number, tree.Ways},
	tree.Minus:   {tree.Number, tree.Cells, tree.Ways},
}

func (c *typeChecker) binary(e *tree.Binary) tree.Type {
	if e.Op == tree.And || e.Op == tree.Or {
		c.condition(e.X)
		c.condition(e.Y)
		return tree.Bool
	}
	x, y := c.expr(e.X), c.expr(e.Y)
	allowed, special := operandTypes[e.Op]
	if !special {
		allowed = []tree.Type{tree.Number}
	}
	for _, operand := range allowed {
		switch {
		case !fits(x, operand) || !fits(y, operand):
		case tree.Levels[e.Op] == tree.CompareLevel:
			return tree.Bool
		case e.Op == tree.Through:
			return tree.Range
		case special && x == tree.Invalid && y == tree.Invalid:
			return tree.Invalid
		default:
			return operand
		}
	}
	if x == tree.Invalid || y == tree.Invalid {
		return tree.Invalid
	}
	return c.fail(e, "%q does not work on %s and %s%s", e.Op, x, y, operatorAdvice(e.Op, x, y))
}

func operatorAdvice(op tree.Op, x, y tree.Type) string {
	switch {
	case op == tree.Plus && fits(x, tree.Cells) && fits(y, tree.Cells):
		return `; "|" joins two sets`
	case op == tree.Plus && fits(x, tree.Cells) && y == tree.Ways:
		return "; step(cells, direction) moves a set"
	case op == tree.Meet && fits(x, tree.Bool) && fits(y, tree.Bool):
		return `; "and" joins two conditions`
	case op == tree.Join && fits(x, tree.Bool) && fits(y, tree.Bool):
		return `; "or" joins two conditions`
	case x == tree.Number:
		return conversionAdvice(y, tree.Number)
	case y == tree.Number:
		return conversionAdvice(x, tree.Number)
	}
	return ""
}
