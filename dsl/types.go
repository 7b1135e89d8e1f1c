package dsl

import (
	"fmt"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/internal/tree"
)

// typeChecker finds values used where they do not fit. Arguments carry no
// declared types, so a def or action is checked once for each way it is called.
// tree.Invalid fits anywhere, which keeps one mistake from causing others.
type typeChecker struct {
	file    *tree.File
	log     *faultLog
	locals  []tree.Type
	results map[instance]tree.Type
	// caller is the outermost call whose arguments are being relied on.
	caller *tree.Label
	steps  int
}

type instance struct {
	routine tree.Node
	args    string
}

func checkTypes(file *tree.File, log *faultLog) {
	c := &typeChecker{file: file, log: log, locals: make([]tree.Type, file.Locals), results: map[instance]tree.Type{}}
	for _, def := range file.Defs {
		c.def(def, nil, make([]tree.Type, len(def.Params)))
	}
	for _, action := range file.Actions {
		c.action(action, nil, make([]tree.Type, len(action.Params)))
	}
	for _, p := range file.Params {
		c.want(p.Range, tree.Range, `a parameter's type, unless it is "bool",`)
		c.want(p.Default, paramType(p), "the default of "+p.Name)
	}
	if file.Board != nil {
		c.want(file.Board.Columns, tree.Number, "the board's width")
		c.want(file.Board.Rows, tree.Number, "the board's height")
		c.want(file.Board.Without, tree.Cells, `what follows "without"`)
	}
	for _, v := range file.Vars {
		c.variable(v)
	}
	c.block(file.Setup)
	for _, move := range file.Moves {
		c.bind(move.Args)
		c.condition(move.When)
		c.want(move.Text, tree.Text, `what follows "as"`)
		c.block(move.Body)
	}
	c.block(file.After)
	for _, endings := range [][]*tree.Ending{file.Endings, file.Stuck} {
		for _, ending := range endings {
			c.condition(ending.When)
		}
	}
	c.want(file.Score, tree.Number, "the score")
	c.want(file.Evaluate, tree.Number, `what follows "evaluate"`)
	for _, show := range file.Shows {
		for _, on := range show.On {
			c.want(on.Domain, tree.Cells, `what follows "on"`)
			c.locals[on.Local.Index] = tree.Cells
		}
		c.want(show.Text, tree.Text, `what follows "show"`)
	}
	for _, shade := range file.Shades {
		c.want(shade.Cells, tree.Cells, `what follows "shade"`)
		c.want(shade.Owner, tree.Side, `what follows "for"`)
	}
}

func paramType(p *tree.Param) tree.Type {
	if p.Range == nil {
		return tree.Bool
	}
	return tree.Number
}

func (c *typeChecker) fail(at tree.Node, format string, args ...any) tree.Type {
	if c.log.full() {
		return tree.Invalid
	}
	fault := tree.Faultf(at, format, args...)
	if c.caller != nil {
		fault.Message += fmt.Sprintf(" (given the arguments of %s on line %d)", c.caller.Name, lineOf(c.file, c.caller))
	}
	c.log.add(fault)
	return tree.Invalid
}

// fits allows a kind of piece as a set, and a set as a condition.
func fits(got, want tree.Type) bool {
	isSet := got == tree.Cells || got == tree.Piece
	return got == want || got == tree.Invalid || isSet && (want == tree.Cells || want == tree.Bool)
}

// want checks an expression that may be absent.
func (c *typeChecker) want(e tree.Expr, want tree.Type, role string) {
	if e == nil {
		return
	}
	if got := c.expr(e); !fits(got, want) {
		c.fail(e, "%s must be %s, but this is %s%s", role, want, got, conversionAdvice(got, want))
	}
}

func conversionAdvice(got, want tree.Type) string {
	switch {
	case got == tree.Number && want == tree.Bool:
		return `; compare it with something, as in "> 0"`
	case fits(got, tree.Cells) && want == tree.Number:
		return "; count(...) gives the number of cells"
	}
	return ""
}

func (c *typeChecker) condition(e tree.Expr) { c.want(e, tree.Bool, "a condition") }

func (c *typeChecker) variable(v *tree.Var) {
	for _, dimension := range v.Dimensions {
		c.want(dimension.Range, tree.Range, `an index, unless it is "player" or "cell",`)
	}
	c.want(v.Range, tree.Range, `a variable's type, unless it is "bool" or "cells",`)
	got := c.expr(v.Initial)
	if len(v.Dimensions) > 0 {
		got &^= tree.List
	}
	if !fits(got, v.Type) {
		c.fail(v.Initial, "the first value of %s must be %s, but this is %s", v.Name, v.Type, got)
	}
}

func (c *typeChecker) bind(over []tree.Binding) {
	for _, binding := range over {
		domain := c.expr(binding.Domain)
		if domain != tree.Invalid && domain.Item() == tree.Invalid {
			c.fail(binding.Domain, `what follows "in" must be cells, a range such as 1..3, a list or directions, but this is %s`, domain)
		}
		c.locals[binding.Local.Index] = domain.Item()
	}
}

func (c *typeChecker) each(list []tree.Expr) []tree.Type {
	types := make([]tree.Type, len(list))
	for i, e := range list {
		types[i] = c.expr(e)
	}
	return types
}

func (c *typeChecker) instantiate(routine tree.Node, call *tree.Label, params []*tree.Local, args []tree.Type, body func() tree.Type) tree.Type {
	signature := make([]byte, len(args))
	for i, arg := range args {
		signature[i] = byte(arg)
	}
	key := instance{routine, string(signature)}
	if result, done := c.results[key]; done {
		return result
	}
	outer := c.caller
	if len(params) == 0 {
		c.caller = nil
	} else if c.caller == nil {
		c.caller = call
	}
	for i, param := range params {
		c.locals[param.Index] = args[i]
	}
	c.results[key] = body()
	c.caller = outer
	return c.results[key]
}

func (c *typeChecker) def(def *tree.Def, call *tree.Label, args []tree.Type) tree.Type {
	return c.instantiate(def, call, def.Params, args, func() tree.Type { return c.expr(def.Body) })
}

func (c *typeChecker) action(action *tree.Action, call *tree.Label, args []tree.Type) {
	c.instantiate(action, call, action.Params, args, func() tree.Type {
		c.block(action.Body)
		return tree.Invalid
	})
}

// spend stops a file that calls its defs in very many different ways.
func (c *typeChecker) spend(at tree.Node) bool {
	const most = 5 * tree.MaxExpansion
	if c.steps++; c.steps == most {
		c.fail(at, "the rules are too large: with every def and action written out they have over %s parts", text.Number(most))
	}
	return c.steps < most
}

func (c *typeChecker) block(body []tree.Stmt) {
	for _, s := range body {
		if c.spend(s) {
			c.stmt(s)
		}
	}
}

func (c *typeChecker) stmt(s tree.Stmt) {
	switch s := s.(type) {
	case *tree.Put:
		c.want(s.Kind, tree.Piece, `what comes before "on"`)
		c.want(s.Cells, tree.Cells, "the place to put a piece")
		c.want(s.Owner, tree.Side, `what follows "for"`)
	case *tree.Remove:
		c.want(s.Cells, tree.Cells, `what follows "remove"`)
	case *tree.Carry:
		c.want(s.From, tree.Cells, `what follows "carry"`)
		c.want(s.To, tree.Cells, `what follows "->"`)
	case *tree.Assign:
		c.assign(s)
	case *tree.Let:
		c.locals[s.Local.Index] = c.expr(s.Value)
	case *tree.If:
		c.condition(s.When)
		c.block(s.Then)
		c.block(s.Else)
	case *tree.For:
		c.bind(s.Over)
		c.condition(s.Where)
		c.block(s.Body)
	case *tree.Require:
		c.condition(s.When)
	case *tree.Call:
		if args := c.each(s.Args); s.Action != nil {
			c.action(s.Action, &s.Label, args)
		}
	}
}

func (c *typeChecker) assign(s *tree.Assign) {
	v := tree.Variable(s.Target)
	if v == nil {
		if s.Target.Ref != nil {
			c.fail(s.Target, `%s cannot be changed; only a name declared with "var" can`, text.Quote(s.Target.Name))
		}
		c.expr(s.Value)
		return
	}
	c.element(s.Target, v, s.Indexes)
	c.want(s.Value, v.Type, "the new value of "+v.Name)
}

// element checks the indexes given to a variable.
func (c *typeChecker) element(at tree.Node, v *tree.Var, indexes []tree.Expr) tree.Type {
	if len(indexes) != len(v.Dimensions) {
		return c.fail(at, "%s is declared with %s in square brackets, but here it has %d",
			text.Quote(v.Name), text.Count(len(v.Dimensions), "index", "indexes"), len(indexes))
	}
	for i, dimension := range v.Dimensions {
		c.want(indexes[i], dimension.Type, "this index of "+v.Name)
	}
	return v.Type
}
