package facts

import (
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

func sum(a, b model.Span) model.Span { return model.Span{Low: a.Low + b.Low, High: a.High + b.High} }

func hull(a, b model.Span) model.Span {
	return model.Span{Low: min(a.Low, b.Low), High: max(a.High, b.High)}
}

func scaled(s model.Span, by int64) model.Span {
	return model.Span{Low: min(s.Low*by, s.High*by), High: max(s.Low*by, s.High*by)}
}

// spanOf is a number's span, narrowed if it counts cells round a single one.
func spanOf(n *ir.Node) model.Span {
	if n.Op != ir.Count {
		return n.Span
	}
	return model.Span{High: mostCells(n.Args[0], n.Span.High, 4)}
}

func mostCells(set *ir.Node, most int64, depth int) int64 {
	switch {
	case set.IsOneCell():
		return 1
	case depth == 0:
		return most
	case set.Op == ir.And:
		return min(mostCells(set.Args[0], most, depth-1), mostCells(set.Args[1], most, depth-1))
	case set.Op == ir.AndNot:
		return mostCells(set.Args[0], most, depth-1)
	case set.Op == ir.Step:
		return min(most, mostCells(set.Args[0], most, depth-1)*int64(len(*set.Ways)))
	}
	return most
}
