package reference

import (
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// builtin evaluates a call of a built-in. Those that need no board come first.
func (e *Evaluator) builtin(x *ast.Name, name ast.Builtin, args []value) value {
	switch name {
	case ast.True, ast.False:
		return flag(name == ast.True)
	case ast.Me:
		return side(e.mover(x))
	case ast.Them:
		return side(1 - e.mover(x))
	case ast.Min:
		return number(min(args[0].n, args[1].n))
	case ast.Max:
		return number(max(args[0].n, args[1].n))
	case ast.Abs:
		return number(max(args[0].n, -args[0].n))
	case ast.Repeated:
		return flag(e.visits() >= args[0].n)
	}
	e.needBoard(x)
	board := e.game.Board
	switch name {
	case ast.Count:
		return number(int64(args[0].cells.Count()))
	case ast.RowOf:
		return number(int64(board.Place(e.oneCell(x.Args[0], args[0])).Row + 1))
	case ast.ColumnOf:
		return number(int64(board.Place(e.oneCell(x.Args[0], args[0])).Column + 1))
	case ast.Leap:
		return directions(geom.Leap(int(args[0].n), int(args[1].n)))
	}
	if ast.Signatures[name].Result == ast.Cells {
		return cells(e.cellsBuiltin(x, name, args))
	}
	if geom.IsRelative(name) {
		e.needPosition(x)
	}
	return directions(board.Named(name, e.me))
}

func (e *Evaluator) mover(x *ast.Name) int {
	e.needPosition(x)
	return e.me
}

func (e *Evaluator) oneCell(at ast.Node, v value) int {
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

// cellsBuiltin evaluates a built-in whose result is a set of cells.
func (e *Evaluator) cellsBuiltin(x *ast.Name, name ast.Builtin, args []value) geom.Set {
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
		e.spend(x, len(arg.directions)*board.Size()/8)
	}
	switch name {
	case ast.All:
		return board.All
	case ast.Empty:
		return ownedBy(model.Nobody)
	case ast.Occupied:
		return board.All.AndNot(ownedBy(model.Nobody))
	case ast.Mine:
		return ownedBy(model.OwnerOf(e.me))
	case ast.Theirs:
		return ownedBy(model.OwnerOf(1 - e.me))
	case ast.At:
		return placed(func(column, row int64) bool { return column == args[0].n && row == args[1].n })
	case ast.Column, ast.FileNumber:
		wanted := e.strip(x, args[0], name == ast.FileNumber, board.Columns)
		return placed(func(column, _ int64) bool { return wanted.Has(column) })
	case ast.Row, ast.Rank:
		wanted := e.strip(x, args[0], name == ast.Rank, board.Rows)
		return placed(func(_, row int64) bool { return wanted.Has(row) })
	case ast.Edge:
		return board.Edge(args[0].directions)
	case ast.Step:
		return board.Step(args[0].cells, args[1].directions)
	case ast.Slide:
		return slide(board, args[0].cells, args[1].directions, args[2].cells)
	case ast.Between:
		e.spend(x, args[0].cells.Count()*board.Longest())
		return between(board, args[0].cells, args[1].cells)
	case ast.Flood:
		return flood(board, args[0].cells, args[1].cells, directionsOr(args, board.Touching()))
	case ast.Line:
		e.spend(x, args[0].cells.Count()*len(directionsOr(args, board.Straight()))*int(min(max(args[1].n, 0), int64(board.Longest())))/8)
		return line(board, args[0].cells, args[1].n, directionsOr(args, board.Straight()))
	}
	return geom.Set{}
}

// strip is the rows or columns that an argument names, on a board that has count
// of them. If fromMover is set, the second player counts from the far side.
func (e *Evaluator) strip(x *ast.Name, arg value, fromMover bool, count int) model.Span {
	if arg.typ != ast.Range {
		arg.span = model.Span{Low: arg.n, High: arg.n}
	}
	if fromMover && e.mover(x) == 1 {
		return model.Span{Low: int64(count) + 1 - arg.span.High, High: int64(count) + 1 - arg.span.Low}
	}
	return arg.span
}

// visits counts how often the position after the move being made has occurred, this time included.
func (e *Evaluator) visits() int64 {
	now := e.state
	turn := 1 - e.me
	if e.again {
		turn = e.me
	}
	count := int64(1)
	for past := now.Previous; past != nil; past = past.Previous {
		differs := func(v model.Var) bool {
			if v.Type == ast.Cells {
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

// directionsOr is the optional last argument, if it is given, or else usual.
func directionsOr(args []value, usual geom.Directions) geom.Directions {
	if last := args[len(args)-1]; last.typ == ast.Directions {
		return last.directions
	}
	return usual
}

// walk visits the cells beyond one in a straight line, for as long as visit gives true.
func walk(board *geom.Board, from int, direction geom.Direction, visit func(cell int) bool) {
	cell, ok := board.Neighbour(from, direction)
	for ok && visit(cell) {
		cell, ok = board.Neighbour(cell, direction)
	}
}

func slide(board *geom.Board, from geom.Set, directions geom.Directions, through geom.Set) geom.Set {
	var reached geom.Set
	for start := range from.Cells() {
		for _, direction := range directions {
			walk(board, start, direction, func(cell int) bool {
				reached.Add(cell)
				return through.Has(cell) && !from.Has(cell)
			})
		}
	}
	return reached
}

func between(board *geom.Board, from, to geom.Set) geom.Set {
	var found geom.Set
	for _, direction := range board.Straight() {
		for start := range from.Cells() {
			var passed geom.Set
			walk(board, start, direction, func(cell int) bool {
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

func flood(board *geom.Board, from, within geom.Set, directions geom.Directions) geom.Set {
	reached := from
	for frontier := from; !frontier.IsEmpty(); {
		frontier = board.Step(frontier, directions).And(within).AndNot(reached)
		reached = reached.Or(frontier)
	}
	return reached
}

func line(board *geom.Board, s geom.Set, length int64, directions geom.Directions) geom.Set {
	return board.Where(func(cell int) bool {
		if !s.Has(cell) {
			return false
		}
		for _, direction := range directions {
			run := int64(1)
			count := func(next int) bool {
				if s.Has(next) {
					run++
				}
				return s.Has(next) && run < length
			}
			walk(board, cell, direction, count)
			walk(board, cell, direction.Reverse(), count)
			if run >= length {
				return true
			}
		}
		return false
	})
}
