package lower

import (
	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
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
	case tree.Leap:
		const what = "the size of a leap"
		return ways(geom.Leap(int(known(x.Args[0], args[0], what)), int(known(x.Args[1], args[1], what))))
	}
	if tree.Signatures[name].Result == tree.Cells {
		return l.cells(l.set(x, name, args))
	}
	return ways(l.board.Named(name, l.me))
}

func (l *lowerer) occupied() *ir.Node { return l.Or(l.Load(l.state[0]), l.Load(l.state[1])) }

func (l *lowerer) ofKind(kind int) *ir.Node {
	if l.game.Kinds() == 1 {
		return l.occupied()
	}
	return l.Load(l.state[2+kind])
}

// coordinates has the row or the column of each cell.
func (l *lowerer) coordinates(name tree.Builtin) *ir.Table {
	return l.Table(string(name), func() *ir.Table {
		table := &ir.Table{Ints: make([]int64, l.board.Size())}
		for cell := range table.Ints {
			if table.Ints[cell] = int64(l.board.Place(cell).Column + 1); name == tree.RowOf {
				table.Ints[cell] = int64(l.board.Place(cell).Row + 1)
			}
		}
		return table
	})
}

// strip is the cells whose RowOf or ColumnOf is n.
func (l *lowerer) strip(coordinate tree.Builtin, n *ir.Node) *ir.Node {
	table := l.Table("cells by "+string(coordinate), func() *ir.Table {
		numbers := l.coordinates(coordinate).Ints
		table := &ir.Table{Sets: make([]geom.Set, numbers[len(numbers)-1]+1)}
		for cell := range l.board.All.Cells() {
			table.Sets[numbers[cell]].Add(cell)
		}
		return table
	})
	return l.Lookup(table, n)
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
		return l.And(l.strip(tree.ColumnOf, args[0].node), l.strip(tree.RowOf, args[1].node))
	case tree.Column:
		return l.strip(tree.ColumnOf, args[0].node)
	case tree.Row, tree.Rank:
		if name == tree.Rank && l.me == 1 {
			return l.strip(tree.RowOf, l.Arithmetic(ir.Sub, l.Int(int64(l.board.Rows+1)), args[0].node))
		}
		return l.strip(tree.RowOf, args[0].node)
	case tree.Edge:
		l.spend(x, len(args[0].ways)*l.board.Size()/16)
		return l.Set(l.board.Edge(args[0].ways))
	case tree.Step:
		return l.Step(args[0].node, args[1].ways)
	case tree.Slide:
		return l.Slide(args[0].node, args[1].ways, args[2].node)
	case tree.Between:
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
