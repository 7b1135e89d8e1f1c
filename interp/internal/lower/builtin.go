package lower

import (
	"fmt"

	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

func (l *lowerer) builtin(x *tree.Name, name tree.Builtin, args []value) value {
	switch l.At = x.Pos; name {
	case tree.True, tree.False:
		return flag(l.Bool(name == tree.True))
	case tree.Me:
		return l.side(l.me)
	case tree.Them:
		return l.side(1 - l.me)
	case tree.Min:
		return number(l.Arithmetic(ir.Min, args[0].node, args[1].node))
	case tree.Max:
		return number(l.Arithmetic(ir.Max, args[0].node, args[1].node))
	case tree.Abs:
		return number(l.Arithmetic(ir.Max, args[0].node, l.Arithmetic(ir.Sub, l.Int(0), args[0].node)))
	case tree.Count:
		return number(l.Count(args[0].node))
	case tree.RowOf, tree.ColumnOf:
		return number(l.CellValue(l.coordinates(name), l.oneCell(args[0])))
	case tree.Repeated:
		return flag(l.Not(l.Less(l.Visits(l.status(model.Undecided)), args[0].node)))
	case tree.Leap:
		const what = "the size of a leap"
		return ways(geom.Leap(int(known(x.Args[0], args[0], what)), int(known(x.Args[1], args[1], what))))
	}
	if tree.Signatures[name].Result == tree.Cells {
		return l.cells(l.set(x, name, args))
	}
	return ways(l.board.Named(name, l.me))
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

// coordinates has the RowOf or the ColumnOf each cell.
func (l *lowerer) coordinates(name tree.Builtin) *ir.Table {
	return l.cellTable(string(name), func(cell int) int {
		if name == tree.RowOf {
			return l.board.Place(cell).Row + 1
		}
		return l.board.Place(cell).Column + 1
	})
}

// strip is the cells whose RowOf or ColumnOf, counted from the far side if
// reversed, is a number or in a range.
func (l *lowerer) strip(coordinate tree.Builtin, reversed bool, which value) *ir.Node {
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
	if which.typ != tree.Range {
		return l.Lookup(table(false), which.node)
	}
	upTo := func(n *ir.Node) *ir.Node { return l.Lookup(table(true), l.Arithmetic(ir.Min, n, l.Int(count))) }
	return l.AndNot(upTo(which.extra), upTo(l.Arithmetic(ir.Sub, which.node, l.Int(1))))
}

func (l *lowerer) set(x *tree.Name, name tree.Builtin, args []value) *ir.Node {
	all := l.Set(l.board.All)
	lastWays := func(usual geom.Ways) geom.Ways {
		if last := args[len(args)-1]; last.typ == tree.Ways {
			return last.ways
		}
		return usual
	}
	for _, arg := range args {
		l.spend(x, len(arg.ways))
	}
	switch name {
	case tree.All:
		return all
	case tree.Empty:
		return l.AndNot(all, l.occupied())
	case tree.Occupied:
		return l.occupied()
	case tree.Mine:
		return l.Load(l.state[l.me])
	case tree.Theirs:
		return l.Load(l.state[1-l.me])
	case tree.At:
		return l.And(l.strip(tree.ColumnOf, false, args[0]), l.strip(tree.RowOf, false, args[1]))
	case tree.Column, tree.FileNumber:
		return l.strip(tree.ColumnOf, name == tree.FileNumber && l.me == 1, args[0])
	case tree.Row, tree.Rank:
		return l.strip(tree.RowOf, name == tree.Rank && l.me == 1, args[0])
	case tree.Edge:
		l.spend(x, len(args[0].ways)*l.board.Size()/16)
		return l.Set(l.board.Edge(args[0].ways))
	case tree.Step:
		return l.Step(args[0].node, args[1].ways)
	case tree.Slide:
		return l.Slide(args[0].node, args[1].ways, args[2].node)
	case tree.Between:
		if l.level == Fast && l.board.Words() == 1 && args[0].node.IsOneCell() && args[1].node.IsOneCell() {
			return l.Between(args[0].node, args[1].node)
		}
		found := l.Zero(ir.Set)
		for _, way := range l.board.Straight() {
			found = l.Or(found, l.And(l.Slide(args[0].node, geom.Ways{way}, all), l.Slide(args[1].node, geom.Ways{way.Reverse()}, all)))
		}
		return found
	case tree.Flood:
		return l.Flood(args[0].node, args[1].node, lastWays(l.board.Touching()))
	case tree.Line:
		return l.Line(args[0].node, known(x.Args[1], args[1], "the length of a line"), lastWays(l.board.Straight()))
	}
	return l.Zero(ir.Set)
}
