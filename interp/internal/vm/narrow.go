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

func flood(s, within uint64, hops []hop) uint64 {
	for front := s; front != 0; s |= front {
		front = step(front, hops) & within &^ s
	}
	return s
}
