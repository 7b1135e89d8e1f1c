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

// mayHold is abstract interpretation of a set: it gives a superset of the cells that
// the set can ever hold, if the move's argument is one of the cells of single. It
// looks depth levels down.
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

// mayBe is a superset of the cells that a move's argument can be.
func mayBe(board *geom.Board, arg *ir.Node) geom.Set {
	return mayHold(board, arg.Within, board.All, lookDepth)
}

// spanOf is a number's interval. For a count of cells near the move's one argument,
// it narrows that by trying each cell that the argument can be.
func (p *path) spanOf(n *ir.Node) model.Span {
	if n.Op != ir.Count || len(p.cells) != 1 {
		return n.Span
	}
	var most model.Span
	choices := mayBe(p.board, p.cells[0])
	for cell := range choices.Cells() {
		counted := mayHold(p.board, n.Args[0], geom.Only(cell), lookDepth)
		most.High = max(most.High, int64(counted.Count()))
		if most.High >= n.Span.High {
			return n.Span
		}
	}
	return most
}
