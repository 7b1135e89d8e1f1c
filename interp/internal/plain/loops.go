package plain

import (
	"slices"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

func (e *Evaluator) aggregate(x *tree.Aggregate) value {
	var result value
	switch x.Fold {
	case tree.Union:
		result = cells(geom.Set{})
	case tree.Sum:
		result = number(0)
	default:
		result = flag(x.Fold == tree.Every)
	}
	e.loop(x.Over, nil, func([]int) bool {
		if !e.holds(x.Where) {
			return true
		}
		switch item := e.eval(x.Body); x.Fold {
		case tree.Union:
			result.cells = result.cells.Or(item.cells)
		case tree.Sum:
			result = arithmetic(x, tree.Plus, result.n, item.n)
		default:
			result = flag(item.truth())
			return item.truth() == (x.Fold == tree.Every)
		}
		return true
	})
	return result
}

// loop calls body with each combination of the bindings, and with the codes
// that a move would store for it, for as long as body gives true.
func (e *Evaluator) loop(over []tree.Binding, codes []int, body func(codes []int) bool) bool {
	if len(over) == 0 {
		return body(codes)
	}
	domain := e.eval(over[0].Domain)
	for _, code := range codesOf(over[0].Domain, domain) {
		e.spend(over[0].Domain, 1)
		e.locals[over[0].Local.Index] = member(domain, code)
		if !e.loop(over[1:], append(codes, code), body) {
			return false
		}
	}
	return true
}

func codesOf(at tree.Node, domain value) []int {
	if domain.isSet() {
		return slices.Collect(domain.cells.Cells())
	}
	size := int64(len(domain.items) + len(domain.ways))
	if domain.typ == tree.Range {
		size = domain.span.Len()
	}
	if size > tree.MaxMoves {
		fail(at, "this range has %s values; the limit is %s", text.Number(size), text.Number(tree.MaxMoves))
	}
	codes := make([]int, size)
	for i := range codes {
		codes[i] = i
	}
	return codes
}

func member(domain value, code int) value {
	switch domain.typ {
	case tree.Range:
		return number(domain.span.Low + int64(code))
	case tree.Ways:
		return ways(domain.ways[code : code+1])
	case tree.List:
		return domain.items[code]
	}
	return cells(geom.Only(code))
}
