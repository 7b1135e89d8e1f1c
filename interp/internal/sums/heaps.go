package sums

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
)

// Heaps works out each heap's values from the bottom up, as far as they are asked for.
type Heaps struct {
	*facts.Sums
	budget budget
	// scale multiplies the credit.
	scale   int
	algebra algebra
	// values is by heap and size.
	values  [][]value
	options [2][]value
}

// NewHeaps has no values yet.
func NewHeaps(proven *facts.Sums, setup game.Setup) *Heaps {
	const firstCredit = 20_000
	h := &Heaps{Sums: proven, budget: budget{setup: setup}, scale: 1, values: make([][]value, len(proven.Heaps))}
	if proven.IsImpartial {
		// A table of nimbers takes less work than any search that goes through those sizes.
		h.scale = 50
	}
	h.budget.credit = h.scale * firstCredit
	h.algebra = newAlgebra(proven.IsImpartial, &h.budget)
	return h
}

// Result is that of a packed position, unless its values take too much work.
func (h *Heaps) Result(position []uint64) Result {
	h.budget.credit += h.scale
	total := zero
	for i := range h.Heaps {
		heap := &h.Heaps[i]
		size := heap.Sign * (int64(position[heap.Word]) - heap.End)
		for int64(len(h.values[i])) <= size {
			if !h.extend(i) {
				return Open
			}
		}
		total = h.algebra.add(total, h.values[i][size])
		if total == unknown {
			return Open
		}
	}
	return h.algebra.resultOf(total, turnOf(position))
}

func (h *Heaps) extend(heap int) (ok bool) {
	const valueBytes, takesPerWork = 12, 256
	values, players := h.values[heap], 2
	if h.IsImpartial {
		players = 1
	}
	if !h.budget.spend(1+len(h.Heaps[heap].Takes[0])/takesPerWork, valueBytes) {
		return false
	}
	size := int64(len(values))
	for player := range players {
		options := h.options[player][:0]
		for _, take := range h.Heaps[heap].Takes[player] {
			switch {
			case !take.From.Has(size):
			case take.IsFixed:
				options = append(options, values[take.Amount])
			default:
				options = append(options, values[size-take.Amount])
			}
		}
		h.options[player] = options
	}
	next := h.algebra.of(h.options)
	if next != unknown {
		h.values[heap] = append(values, next)
	}
	return next != unknown
}
