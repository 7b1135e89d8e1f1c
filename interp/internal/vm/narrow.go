package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/interp/internal/geom"
)

// hop is a geom.Hop in one word. A rotation serves both directions, and the
// mask drops whatever wraps round.
type hop struct {
	targets uint64
	turn    int
}

func narrowHops(wide []geom.Hop) []hop {
	hops := make([]hop, len(wide))
	for i, h := range wide {
		hops[i] = hop{h.Targets[0], h.Delta & 63}
	}
	return hops
}

func step(s uint64, hops []hop) (reached uint64) {
	for _, h := range hops {
		reached |= bits.RotateLeft64(s, h.turn) & h.targets
	}
	return reached
}

type stepTable struct {
	hops   []hop
	byCell *[byCellSize]uint64
}

// from looks up a cell or two, such as a king or the knights, and hops any more.
func (t *stepTable) from(s uint64) uint64 {
	if rest := s & (s - 1); rest&(rest-1) == 0 {
		return t.byCell[bits.TrailingZeros64(s)] | t.byCell[bits.TrailingZeros64(rest)]
	}
	return step(s, t.hops)
}

// slide needs each hop to be one whole direction.
func slide(s, through uint64, hops []hop) (reached uint64) {
	for _, h := range hops {
		for front := s; front != 0; front &= through {
			front = bits.RotateLeft64(front, h.turn) & h.targets
			reached |= front
		}
	}
	return reached
}

// maxShortSlide is the longest side of a board that three doublings cross.
const maxShortSlide = 9

// shortSlide is slide with no branch to mispredict.
func shortSlide(s, through uint64, hops []hop) (reached uint64) {
	if s == 0 {
		return 0
	}
	for _, h := range hops {
		open := through & h.targets
		run := s | open&bits.RotateLeft64(s, h.turn)
		open &= bits.RotateLeft64(open, h.turn)
		run |= open & bits.RotateLeft64(run, 2*h.turn)
		open &= bits.RotateLeft64(open, 2*h.turn)
		run |= open & bits.RotateLeft64(run, 4*h.turn)
		reached |= bits.RotateLeft64(run, h.turn) & h.targets
	}
	return reached
}

func flood(s, within uint64, hops []hop) uint64 {
	for front := s; front != 0; s |= front {
		front = step(front, hops) & within &^ s
	}
	return s
}
