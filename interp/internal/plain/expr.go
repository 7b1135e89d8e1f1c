package plain

import (
	"slices"
	"strings"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// holds is true for a condition that is absent.
func (e *Evaluator) holds(condition tree.Expr) bool {
	if condition == nil {
		return true
	}
	v := e.eval(condition)
	return v.truth()
}

func (e *Evaluator) evalAll(list []tree.Expr) []value {
	values := make([]value, len(list))
	for i, x := range list {
		values[i] = e.eval(x)
	}
	return values
}

func (e *Evaluator) eval(x tree.Expr) value {
	e.spend(x, 1)
	switch x := x.(type) {
	case *tree.Literal:
		return number(x.Value)
	case *tree.Words:
		return textValue(x.Value)
	case *tree.Template:
		return e.template(x)
	case *tree.Name:
		return e.name(x)
	case *tree.Index:
		return e.index(x)
	case *tree.Unary:
		if x.Op == tree.Not {
			return flag(!e.holds(x.X))
		}
		v := e.eval(x.X)
		v.n, v.ways = -v.n, v.ways.Reverse()
		return v
	case *tree.Binary:
		return e.binary(x)
	case *tree.Choice:
		if e.holds(x.When) {
			return e.eval(x.Then)
		}
		return e.eval(x.Else)
	case *tree.SetOf:
		var s geom.Set
		for _, item := range x.Items {
			s = s.Or(e.eval(item).cells)
		}
		return cells(s)
	case *tree.ListOf:
		return value{typ: tree.List, items: e.evalAll(x.Items)}
	}
	return e.aggregate(x.(*tree.Aggregate))
}

func (e *Evaluator) template(x *tree.Template) value {
	var written strings.Builder
	for _, part := range x.Parts {
		if written.WriteString(e.format(e.eval(part))); written.Len() > tree.MaxTextBytes {
			fail(x, "this text is too long; the limit is %s bytes", text.Number(tree.MaxTextBytes))
		}
	}
	return textValue(written.String())
}

func (e *Evaluator) needPosition(name *tree.Name) {
	if e.state == nil {
		fail(name, "%s changes during play, but this value must be known when the game loads", text.Quote(name.Name))
	}
}

func (e *Evaluator) needBoard(at tree.Node) {
	if e.game.Board == nil {
		fail(at, "parameters and the board's size come before the board, so they cannot use it")
	}
	e.spend(at, e.game.Board.Size()/8)
}

func (e *Evaluator) name(x *tree.Name) value {
	switch ref := x.Ref.(type) {
	case *tree.Param:
		if ref.Index >= len(e.game.Params) {
			fail(x, "a parameter can use only the parameters declared above it")
		}
		if ref.Range == nil {
			return flag(e.game.Params[ref.Index].Value != 0)
		}
		return number(e.game.Params[ref.Index].Value)
	case *tree.Var:
		return e.read(x, ref, nil)
	case *tree.Def:
		e.pass(ref.Params, x.Args)
		return e.eval(ref.Body)
	case *tree.Local:
		return e.locals[ref.Index]
	case *tree.Kind:
		e.needPosition(x)
		held := e.piecesWhere(func(p model.Piece) bool { return p.Owner != model.Nobody && int(p.Kind) == ref.Index })
		return value{typ: tree.Piece, n: int64(ref.Index), cells: held}
	case *tree.Player:
		return side(ref.Index)
	case tree.Cell:
		e.needBoard(x)
		return cells(geom.Only(CellNamed(e.game.Board, x)))
	}
	return e.builtin(x, x.Ref.(tree.Builtin), e.evalAll(x.Args))
}

// CellNamed finds the cell that a name refers to, or panics with a *tree.Fault.
func CellNamed(board *geom.Board, name *tree.Name) int {
	cell, ok := board.At(name.Ref.(tree.Cell))
	if !ok {
		if place := name.Ref.(tree.Cell); place.Column < board.Columns && place.Row < board.Rows {
			fail(name, "this board has no cell at %s", name.Name)
		}
		fail(name, "%s is neither a declared name nor a cell of this board, which runs from a1 to %s",
			text.Quote(name.Name), board.Place(board.Size()-1))
	}
	return cell
}

func (e *Evaluator) pass(params []*tree.Local, args []tree.Expr) {
	for i, arg := range e.evalAll(args) {
		e.locals[params[i].Index] = arg
	}
}

// element finds where one value of a variable is kept.
func (e *Evaluator) element(v model.Var, indexes []tree.Expr) int {
	offset := 0
	for i, span := range v.Indexes {
		given := e.eval(indexes[i])
		index := given.n
		if given.isSet() {
			index = int64(e.game.Ordinal(e.oneCell(indexes[i], given)))
		}
		if !span.Has(index) {
			fail(indexes[i], "this index is %d, but %s has the indexes %s", index, v.Name, formatSpan(span))
		}
		offset = offset*int(span.Len()) + int(index-span.Low)
	}
	return v.Offset + offset
}

func (e *Evaluator) read(name *tree.Name, declared *tree.Var, indexes []tree.Expr) value {
	e.needPosition(name)
	at := e.element(e.game.Vars[declared.Index], indexes)
	if declared.Type == tree.Cells {
		return cells(e.state.Sets[at])
	}
	return value{typ: declared.Type, n: e.state.Numbers[at]}
}

func (e *Evaluator) index(x *tree.Index) value {
	if v := tree.Variable(x.Of); v != nil {
		return e.read(x.Of.(*tree.Name), v, x.Indexes)
	}
	items, index := e.eval(x.Of).items, e.eval(x.Indexes[0]).n
	if index < 1 || index > int64(len(items)) {
		fail(x.Indexes[0], "this index is %d, but the list has the indexes 1..%d", index, len(items))
	}
	return items[index-1]
}

func (e *Evaluator) binary(x *tree.Binary) value {
	switch x.Op {
	case tree.And:
		return flag(e.holds(x.X) && e.holds(x.Y))
	case tree.Or:
		return flag(e.holds(x.X) || e.holds(x.Y))
	}
	a, b := e.eval(x.X), e.eval(x.Y)
	switch {
	case x.Op == tree.Equal || x.Op == tree.Unequal:
		return flag(equal(a, b) == (x.Op == tree.Equal))
	case a.typ == tree.Ways:
		e.spend(x, len(a.ways)*len(b.ways))
		return ways(CombineWays(x, a.ways, b.ways))
	case x.Op == tree.Join:
		return cells(a.cells.Or(b.cells))
	case x.Op == tree.Meet:
		return cells(a.cells.And(b.cells))
	case a.isSet():
		return cells(a.cells.AndNot(b.cells))
	}
	return arithmetic(x, x.Op, a.n, b.n)
}

// CombineWays applies an operator to directions, or panics with a *tree.Fault.
func CombineWays(x *tree.Binary, a, b geom.Ways) geom.Ways {
	combined := a.Combine(x.Op, b)
	if len(combined) > tree.MaxWays {
		fail(x, "this makes %s directions; the limit is %d", text.Number(len(combined)), tree.MaxWays)
	}
	for _, way := range combined {
		if max(way.East, -way.East, way.North, -way.North) > tree.MaxNumber {
			fail(x, "this makes a step of more than %s cells", text.Number(tree.MaxNumber))
		}
	}
	return combined
}

func equal(a, b value) bool {
	switch {
	case a.typ == tree.Bool || b.typ == tree.Bool:
		return a.truth() == b.truth()
	case a.typ == tree.Cells || b.typ == tree.Cells:
		return a.cells == b.cells
	}
	return a.n == b.n && slices.Equal(a.ways, b.ways)
}

func arithmetic(at tree.Node, op tree.Op, a, b int64) value {
	var n int64
	switch op {
	case tree.Less:
		return flag(a < b)
	case tree.AtMost:
		return flag(a <= b)
	case tree.Greater:
		return flag(a > b)
	case tree.AtLeast:
		return flag(a >= b)
	case tree.Through:
		return value{typ: tree.Range, span: model.Span{Low: a, High: b}}
	case tree.Plus:
		n = a + b
	case tree.Minus:
		n = a - b
	case tree.Times:
		n = a * b
	default:
		if b == 0 {
			fail(at, "this divides %d by zero", a)
		}
		quotient, remainder := model.FloorDivide(a, b)
		if n = quotient; op == tree.Remainder {
			n = remainder
		}
	}
	if max(n, -n) > tree.MaxNumber {
		fail(at, "this comes to %s, but numbers must stay within ±%s", text.Number(n), text.Number(tree.MaxNumber))
	}
	return number(n)
}
