package depthtable

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/proven"
)

// Entry bounds the value of one position searched to one depth. Its scores count from the position itself.
type Entry struct {
	Key          game.Key
	Lower, Upper game.Score
	Best         game.Move
	// Depth is 0 in an empty entry.
	Depth int32
	// Proven says which of the bounds hold at any depth.
	Proven proven.Sides
	// Work is the logarithm of the nodes that the entry cost.
	Work uint8
	// Searches counts how often the position has been searched.
	Searches   uint8
	generation uint8
}

func (e *Entry) dropEstimates() {
	if e.Proven&proven.AtLeast == 0 {
		e.Lower = -game.Infinity
	}
	if e.Proven&proven.AtMost == 0 {
		e.Upper = game.Infinity
	}
}

// Narrow takes in a fail-soft score that came from the window alpha..beta.
// Estimates can contradict each other where positions repeat, and then the newer one stands.
func (e *Entry) Narrow(score game.Score, sides proven.Sides, alpha, beta game.Score) {
	if (score > alpha || sides&proven.AtLeast != 0) && score >= e.Lower {
		if score > e.Lower {
			e.Proven &^= proven.AtLeast
		}
		e.Lower = score
		e.Proven |= sides & proven.AtLeast
		if e.Upper < e.Lower {
			e.Upper = game.Infinity
			e.Proven &^= proven.AtMost
		}
	}
	if (score < beta || sides&proven.AtMost != 0) && score <= e.Upper {
		if score < e.Upper {
			e.Proven &^= proven.AtMost
		}
		e.Upper = score
		e.Proven |= sides & proven.AtMost
		if e.Lower > e.Upper {
			e.Lower = -game.Infinity
			e.Proven &^= proven.AtLeast
		}
	}
}

// Cutoff gives a fail-soft score for the window alpha..beta, if the entry has one.
func (e *Entry) Cutoff(alpha, beta game.Score) (score game.Score, sides proven.Sides, ok bool) {
	switch {
	case e.Lower == e.Upper:
		return e.Lower, e.Proven, true
	case e.Lower >= beta:
		return e.Lower, e.Proven & proven.AtLeast, true
	case e.Upper <= alpha:
		return e.Upper, e.Proven & proven.AtMost, true
	}
	return 0, 0, false
}
