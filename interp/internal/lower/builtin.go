package lower

import (
	"fmt"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

func (l *lowerer) builtin(x *ast.Name, name ast.Builtin, args []value) value {
	l.At = x.Pos
	switch name {
	case ast.True, ast.False:
		return flag(l.Bool(name == ast.True))
	case ast.Me:
		return l.side(l.me)
	case ast.Them:
		return l.side(1 - l.me)
	case ast.Min:
		return number(l.Arithmetic(ir.Min, args[0].node, args[1].node))
	case ast.Max:
		return number(l.Arithmetic(ir.Max, args[0].node, args[1].node))
	case ast.Abs:
		return number(l.Arithmetic(ir.Max, args[0].node, l.Arithmetic(ir.Sub, l.Int(0), args[0].node)))
	case ast.Count:
		return number(l.Count(args[0].node))
	case ast.RowOf, ast.ColumnOf:
		return number(l.CellValue(l.coordinates(name), l.oneCell(args[0])))
	case ast.Repeated:
		return flag(l.Not(l.Less(l.Visits(l.status(model.Undecided)), args[0].node)))
	case ast.Leap:
		const what = "the size of a leap"
		return directions(geom.Leap(int(constantOf(x.Args[0], args[0], what)), int(constantOf(x.Args[1], args[1], what))))
	}
	if ast.Signatures[name].Result == ast.Cells {
		return l.cells(l.cellsBuiltin(x, name, args))
	}
	return directions(l.board.Named(name, l.me))
}

func (l *lowerer) occupied() *ir.Node {
	held := l.Or(l.Load(l.state[0]), l.Load(l.state[1]))
	for kind := range l.game.Kinds() {
		if l.game.IsNeutral(kind) {
			held = l.Or(held, l.ofKind(kind))
		}
	}
	return held
}

func (l *lowerer) ofKind(kind int) *ir.Node {
	if l.game.Planes() == 2 {
		return l.occupied()
	}
	return l.Load(l.state[2+kind])
}

func (l *lowerer) cellTable(name string, valueOf func(cell int) int) *ir.Table {
	return l.Table(name, func() *ir.Table {
		table := &ir.Table{Ints: make([]int64, l.board.Size())}
		for cell := range table.Ints {
			table.Ints[cell] = int64(valueOf(cell))
		}
		return table
	})
}

// coordinates is the table of each cell's row or column, for RowOf or ColumnOf.
func (l *lowerer) coordinates(name ast.Builtin) *ir.Table {
	return l.cellTable(string(name), func(cell int) int {
		if name == ast.RowOf {
			return l.board.Place(cell).Row + 1
		}
		return l.board.Place(cell).Column + 1
	})
}

// strip is the cells of the rows or columns that which names, as a number or a
// range. If reversed, they count from the far side. A range is the difference of
// two entries in a table of prefix unions.
func (l *lowerer) strip(coordinate ast.Builtin, reversed bool, which value) *ir.Node {
	numbers := l.coordinates(coordinate).Ints
	count := numbers[len(numbers)-1]
	table := func(cumulative bool) *ir.Table {
		return l.Table(fmt.Sprint(coordinate, reversed, cumulative), func() *ir.Table {
			sets := make([]geom.Set, count+1)
			for cell := range l.board.All.Cells() {
				if reversed {
					sets[count+1-numbers[cell]].Add(cell)
				} else {
					sets[numbers[cell]].Add(cell)
				}
			}
			for i := 1; i < len(sets) && cumulative; i++ {
				sets[i] = sets[i].Or(sets[i-1])
			}
			return &ir.Table{Sets: sets}
		})
	}
	if which.typ != ast.Range {
		return l.Lookup(table(false), which.node)
	}
	upTo := func(n *ir.Node) *ir.Node { return l.Lookup(table(true), l.Arithmetic(ir.Min, n, l.Int(count))) }
	return l.AndNot(upTo(which.extra), upTo(l.Arithmetic(ir.Sub, which.node, l.Int(1))))
}

// cellsBuiltin lowers a built-in whose result is a set of cells.
func (l *lowerer) cellsBuiltin(x *ast.Name, name ast.Builtin, args []value) *ir.Node {
	all := l.Set(l.board.All)
	directionsOr := func(usual geom.Directions) geom.Directions {
		if last := args[len(args)-1]; last.typ == ast.Directions {
			return last.directions
		}
		return usual
	}
	for _, arg := range args {
		l.spend(x, len(arg.directions))
	}
	switch name {
	case ast.All:
		return all
	case ast.Empty:
		return l.AndNot(all, l.occupied())
	case ast.Occupied:
		return l.occupied()
	case ast.Mine:
		return l.Load(l.state[l.me])
	case ast.Theirs:
		return l.Load(l.state[1-l.me])
	case ast.At:
		return l.And(l.strip(ast.ColumnOf, false, args[0]), l.strip(ast.RowOf, false, args[1]))
	case ast.Column, ast.FileNumber:
		return l.strip(ast.ColumnOf, name == ast.FileNumber && l.me == 1, args[0])
	case ast.Row, ast.Rank:
		return l.strip(ast.RowOf, name == ast.Rank && l.me == 1, args[0])
	case ast.Edge:
		l.spend(x, len(args[0].directions)*l.board.Size()/16)
		return l.Set(l.board.Edge(args[0].directions))
	case ast.Step:
		return l.Step(args[0].node, args[1].directions)
	case ast.Slide:
		return l.Slide(args[0].node, args[1].directions, args[2].node)
	case ast.Between:
		if l.level == Fast && l.board.Words() == 1 && args[0].node.IsOneCell() && args[1].node.IsOneCell() {
			return l.Between(args[0].node, args[1].node)
		}
		found := l.Zero(ir.Set)
		for _, direction := range l.board.Straight() {
			found = l.Or(found, l.And(l.Slide(args[0].node, geom.Directions{direction}, all), l.Slide(args[1].node, geom.Directions{direction.Reverse()}, all)))
		}
		return found
	case ast.Flood:
		return l.Flood(args[0].node, args[1].node, directionsOr(l.board.Touching()))
	case ast.Line:
		return l.Line(args[0].node, constantOf(x.Args[1], args[1], "the length of a line"), directionsOr(l.board.Straight()))
	}
	return l.Zero(ir.Set)
}
