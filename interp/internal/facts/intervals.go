package facts

import (
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

func sum(a, b model.Span) model.Span { return model.Span{Low: a.Low + b.Low, High: a.High + b.High} }

func scaled(s model.Span, by int64) model.Span {
	return model.Span{Low: min(s.Low*by, s.High*by), High: max(s.Low*by, s.High*by)}
}

// mayHold has every cell that a set can ever hold, given some that a single cell may be.
func mayHold(board *geom.Board, set *ir.Node, single geom.Set, depth int) geom.Set {
	part := func(i int) geom.Set { return mayHold(board, set.Args[i], single, depth-1) }
	switch {
	case set.Op == ir.Const:
		return *set.Cells
	case depth == 0:
		return board.All
	case set.Op == ir.ArgCell:
		return single
	case set.Op == ir.And:
		return part(0).And(part(1))
	case set.Op == ir.Or:
		return part(0).Or(part(1))
	case set.Op == ir.AndNot:
		return part(0)
	case set.Op == ir.Step:
		return board.Step(part(0), *set.Directions)
	}
	return board.All
}

const lookDepth = 4

// mayBe has every cell that a move's argument can ever be.
func mayBe(board *geom.Board, arg *ir.Node) geom.Set {
	return mayHold(board, arg.Within, board.All, lookDepth)
}

// spanOf is a number's span, narrowed if it counts cells near the move's one argument.
func (e *effect) spanOf(n *ir.Node) model.Span {
	if n.Op != ir.Count || len(e.cells) != 1 {
		return n.Span
	}
	var most model.Span
	choices := mayBe(e.board, e.cells[0])
	for cell := range choices.Cells() {
		counted := mayHold(e.board, n.Args[0], geom.Only(cell), lookDepth)
		if most.High = max(most.High, int64(counted.Count())); most.High >= n.Span.High {
			return n.Span
		}
	}
	return most
}
