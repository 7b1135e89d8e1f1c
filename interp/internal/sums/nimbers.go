package sums

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// nimbers is the algebra of impartial games (Sprague-Grundy). It reads only the first player's options.
type nimbers struct {
	isOption []bool
	// counting has 0, 1, 2 and so on.
	counting []value
}

// nimberTag keeps these keys apart from all others. Saved tables depend on it.
const nimberTag = 0x9216d5d98979fb1b

// of is the least that is not an option.
func (n *nimbers) of(options [2][]value) value {
	size := len(options[0]) + 1
	n.isOption = slices.Grow(n.isOption[:0], size)[:size]
	clear(n.isOption)
	for _, option := range options[0] {
		if int(option) < size {
			n.isOption[option] = true
		}
	}
	return value(slices.Index(n.isOption, false))
}

func (*nimbers) add(a, b value) value { return a ^ b }

func (n *nimbers) options(v value, _ int) []value {
	for len(n.counting) < int(v) {
		n.counting = append(n.counting, value(len(n.counting)))
	}
	return n.counting[:v]
}

func (*nimbers) isAsGood(a, b value, _ int) bool { return a == b }

func (*nimbers) resultOf(v value, _ int) Result {
	if v == zero {
		return Lost
	}
	return Won
}

func (*nimbers) key(v value, _ bool) game.Key {
	return model.Absorb(game.Key{High: nimberTag}, uint64(v))
}
