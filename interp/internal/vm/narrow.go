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

// axis finds runs along one line by doubling: three shifts cover runs of up to eight.
type axis struct {
	// room is the cells from which a whole run fits on the board.
	room   uint64
	shifts [3]uint8
}

// lineTable has an axis for each line; any left over find nothing.
type lineTable [4]axis

func (a *axis) starts(s uint64) uint64 {
	s &= s >> (a.shifts[0] & 63)
	s &= s >> (a.shifts[1] & 63)
	s &= s >> (a.shifts[2] & 63)
	return s & a.room
}

// shortStarts is starts for a table that isShort.
func (a *axis) shortStarts(s uint64) uint64 {
	s &= s >> (a.shifts[0] & 63)
	return s & (s >> (a.shifts[1] & 63)) & a.room
}

func (t *lineTable) isShort() bool {
	return t[0].shifts[2]|t[1].shifts[2]|t[2].shifts[2]|t[3].shifts[2] == 0
}

func (t *lineTable) cells(s uint64) (found uint64) {
	for i := range t {
		a := &t[i]
		run := a.starts(s)
		run |= run << (a.shifts[0] & 63)
		run |= run << (a.shifts[1] & 63)
		found |= run | run<<(a.shifts[2]&63)
	}
	return found
}

// newLineTable is false for lines that a lineTable cannot describe.
func newLineTable(board *geom.Board, axes geom.Ways, length int) (t lineTable, ok bool) {
	if board.Words() > 1 || len(axes) > len(t) || length > 1<<len(t[0].shifts) {
		return t, false
	}
	for i, way := range axes {
		hops := board.Hops(way)
		if len(hops) > 1 {
			return t, false
		}
		room := board.All
		for range length - 1 {
			room = board.Step(room, geom.Ways{way.Reverse()})
		}
		t[i].room = room[0]
		for shift, covered := 0, 1; covered < length && t[i].room != 0; shift++ {
			more := min(covered, length-covered)
			t[i].shifts[shift] = uint8(more * hops[0].Delta)
			covered += more
		}
	}
	return t, true
}
