package plain

import (
	"slices"

	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

func (e *Evaluator) builtin(x *tree.Name, name tree.Builtin, args []value) value {
	switch name {
	case tree.True, tree.False:
		return flag(name == tree.True)
	case tree.Me:
		return side(e.mover(x))
	case tree.Them:
		return side(1 - e.mover(x))
	case tree.Min:
		return number(min(args[0].n, args[1].n))
	case tree.Max:
		return number(max(args[0].n, args[1].n))
	case tree.Abs:
		return number(max(args[0].n, -args[0].n))
	case tree.Repeated:
		return flag(e.visits() >= args[0].n)
	}
	e.needBoard(x)
	board := e.game.Board
	switch name {
	case tree.Count:
		return number(int64(args[0].cells.Count()))
	case tree.RowOf:
		return number(int64(board.Place(e.oneCell(x.Args[0], args[0])).Row + 1))
	case tree.ColumnOf:
		return number(int64(board.Place(e.oneCell(x.Args[0], args[0])).Column + 1))
	case tree.Leap:
		return ways(geom.Leap(int(args[0].n), int(args[1].n)))
	}
	if tree.Signatures[name].Result == tree.Cells {
		return cells(e.set(x, name, args))
	}
	if geom.IsRelative(name) {
		e.needPosition(x)
	}
	return ways(board.Named(name, e.me))
}

func (e *Evaluator) mover(x *tree.Name) int {
	e.needPosition(x)
	return e.me
}

func (e *Evaluator) oneCell(at tree.Node, v value) int {
	count := v.cells.Count()
	for cell := range v.cells.Cells() {
		if count == 1 {
			return cell
		}
	}
	fail(at, "this must be exactly one cell, but it holds %d", count)
	return 0
}

func (e *Evaluator) piecesWhere(test func(model.Piece) bool) geom.Set {
	return e.game.Board.Where(func(cell int) bool { return test(e.state.Pieces[cell]) })
}

func (e *Evaluator) set(x *tree.Name, name tree.Builtin, args []value) geom.Set {
	board := e.game.Board
	placed := func(test func(column, row int64) bool) geom.Set {
		return board.Where(func(cell int) bool {
			place := board.Place(cell)
			return test(int64(place.Column+1), int64(place.Row+1))
		})
	}
	ownedBy := func(owner model.Owner) geom.Set {
		e.needPosition(x)
		return e.piecesWhere(func(p model.Piece) bool { return p.Owner == owner })
	}
	for _, arg := range args {
		e.spend(x, len(arg.ways)*board.Size()/8)
	}
	switch name {
	case tree.All:
		return board.All
	case tree.Empty:
		return ownedBy(model.Nobody)
	case tree.Occupied:
		return board.All.AndNot(ownedBy(model.Nobody))
	case tree.Mine:
		return ownedBy(model.OwnerOf(e.me))
	case tree.Theirs:
		return ownedBy(model.OwnerOf(1 - e.me))
	case tree.At:
		return placed(func(column, row int64) bool { return column == args[0].n && row == args[1].n })
	case tree.Column, tree.FileNumber:
		wanted := e.strip(x, args[0], name == tree.FileNumber, board.Columns)
		return placed(func(column, _ int64) bool { return wanted.Has(column) })
	case tree.Row, tree.Rank:
		wanted := e.strip(x, args[0], name == tree.Rank, board.Rows)
		return placed(func(_, row int64) bool { return wanted.Has(row) })
	case tree.Edge:
		return board.Edge(args[0].ways)
	case tree.Step:
		return board.Step(args[0].cells, args[1].ways)
	case tree.Slide:
		return slide(board, args[0].cells, args[1].ways, args[2].cells)
	case tree.Between:
		e.spend(x, args[0].cells.Count()*board.Longest())
		return between(board, args[0].cells, args[1].cells)
	case tree.Flood:
		return flood(board, args[0].cells, args[1].cells, lastWays(args, board.Touching()))
	case tree.Line:
		e.spend(x, args[0].cells.Count()*len(lastWays(args, board.Straight()))*int(min(max(args[1].n, 0), int64(board.Longest())))/8)
		return line(board, args[0].cells, args[1].n, lastWays(args, board.Straight()))
	}
	return geom.Set{}
}

// strip is the rows or columns that an argument names, out of so many.
func (e *Evaluator) strip(x *tree.Name, arg value, fromMover bool, count int) model.Span {
	if arg.typ != tree.Range {
		arg.span = model.Span{Low: arg.n, High: arg.n}
	}
	if fromMover && e.mover(x) == 1 {
		return model.Span{Low: int64(count) + 1 - arg.span.High, High: int64(count) + 1 - arg.span.Low}
	}
	return arg.span
}

// visits counts how often the position after the move being made has occurred, this time included.
func (e *Evaluator) visits() int64 {
	now, turn, count := e.state, 1-e.me, int64(1)
	if e.again {
		turn = e.me
	}
	for past := now.Previous; past != nil; past = past.Previous {
		differs := func(v model.Var) bool {
			if v.Type == tree.Cells {
				return !v.Counter && !slices.Equal(past.Sets[v.Offset:][:v.Len], now.Sets[v.Offset:][:v.Len])
			}
			return !v.Counter && !slices.Equal(past.Numbers[v.Offset:][:v.Len], now.Numbers[v.Offset:][:v.Len])
		}
		if past.Turn == turn && slices.Equal(past.Pieces, now.Pieces) && !slices.ContainsFunc(e.game.Vars, differs) {
			count++
		}
	}
	return count
}

func lastWays(args []value, usual geom.Ways) geom.Ways {
	if last := args[len(args)-1]; last.typ == tree.Ways {
		return last.ways
	}
	return usual
}

// walk visits the cells beyond one in a straight line, for as long as visit gives true.
func walk(board *geom.Board, from int, way geom.Way, visit func(cell int) bool) {
	cell, ok := board.Neighbour(from, way)
	for ok && visit(cell) {
		cell, ok = board.Neighbour(cell, way)
	}
}

func slide(board *geom.Board, from geom.Set, ways geom.Ways, through geom.Set) geom.Set {
	var reached geom.Set
	for start := range from.Cells() {
		for _, way := range ways {
			walk(board, start, way, func(cell int) bool {
				reached.Add(cell)
				return through.Has(cell) && !from.Has(cell)
			})
		}
	}
	return reached
}

func between(board *geom.Board, from, to geom.Set) geom.Set {
	var found geom.Set
	for _, way := range board.Straight() {
		for start := range from.Cells() {
			var passed geom.Set
			walk(board, start, way, func(cell int) bool {
				if to.Has(cell) {
					found = found.Or(passed)
				}
				passed.Add(cell)
				return true
			})
		}
	}
	return found
}

func flood(board *geom.Board, from, within geom.Set, ways geom.Ways) geom.Set {
	reached := from
	for frontier := from; !frontier.IsEmpty(); {
		frontier = board.Step(frontier, ways).And(within).AndNot(reached)
		reached = reached.Or(frontier)
	}
	return reached
}

func line(board *geom.Board, s geom.Set, length int64, ways geom.Ways) geom.Set {
	return board.Where(func(cell int) bool {
		if !s.Has(cell) {
			return false
		}
		for _, way := range ways {
			run := int64(1)
			count := func(next int) bool {
				if s.Has(next) {
					run++
				}
				return s.Has(next) && run < length
			}
			walk(board, cell, way, count)
			walk(board, cell, way.Reverse(), count)
			if run >= length {
				return true
			}
		}
		return false
	})
}
