package boundtable

import "github.com/gamerun/gamerun/internal/game"

// On the scale game.SameGain, each half of an Entry is what a player is sure to add to their lead, and how soon:
//
//	| gain, biased: 19 bits | timing: 10 |
//
// The timing is for a line that gains no more than that. Who wants it short depends on the lead that the key leaves
// out, so it says either that the player can end it within some plies, or that they can make it last as many.
const (
	gainBias = 1 << (sureBits - plyBits - 1)
	within   = 1 << (plyBits - 1)
)

func gainCode(s game.Score, banked int32) Entry {
	lead, timing := 0, 0
	switch {
	case s == -game.Infinity:
		return 0
	case s > 0 && s.Margin() == 0:
		lead = 1
	case s > 0:
		lead = s.Margin()
		if s.Plies() < within {
			timing = plyMask - s.Plies()
		}
	case s < 0 && (-s).Margin() > 0:
		lead, timing = -(-s).Margin(), min(max((-s).Plies(), 0), within-1)
	}
	gain := lead - int(banked) + gainBias
	if gain <= 0 || gain >= 2*gainBias {
		return 0
	}
	return Entry(gain<<plyBits + timing)
}

// gainScore needs no timing if every game has the same number of plies, which is otherwise 0.
func gainScore(code Entry, banked int32, plies uint8) game.Score {
	lead, timing := int(code>>plyBits)-gainBias+int(banked), int(code&plyMask)
	switch {
	case code == 0:
		return -game.Infinity
	case lead > 0 && plies > 0:
		return game.Win(lead, int(plies))
	case lead < 0 && plies > 0:
		return -game.Win(-lead, int(plies))
	case lead > 0 && timing >= within:
		return game.Win(lead, plyMask-timing)
	case lead > 0:
		return game.Win(lead, game.Far)
	case lead < 0 && timing < within:
		return -game.Win(-lead, timing)
	case lead < 0:
		return -game.Win(-lead, 0)
	}
	return 0
}

// resultOnly weakens a lower bound so that it says nothing of distance.
func resultOnly(s game.Score) game.Score {
	switch {
	case s > 0:
		return game.Win(0, game.Far)
	case s < 0:
		return -game.Infinity
	}
	return 0
}

// Proving is the Entry for a fail-soft answer to whether a position is worth at least beta, for the player to move there.
// It is false if that is too large or too distant a win.
func Proving(position *game.Child, bound, beta game.Score) (e Entry, fits bool) {
	banked, shift := position.Banked, 0
	if bound < beta {
		bound, banked, shift = -bound, -banked, sureBits
	}
	switch position.Scale {
	case game.SameGain:
		return gainCode(bound, banked) << shift, true
	case game.SameResult:
		bound = resultOnly(bound)
	}
	e, fits = sureCode(bound)
	return e << shift, fits
}

// Bounds gives the lower bound and the upper one on a position that has this Entry, for the player to move there.
func (e Entry) Bounds(position *game.Child) (lower, upper game.Score) {
	own, others := e&sureMask, e>>sureBits&sureMask
	if position.Scale == game.SameGain {
		return gainScore(own, position.Banked, position.Plies), -gainScore(others, -position.Banked, position.Plies)
	}
	return sureScore(own), -sureScore(others)
}

// Narrow adds what the table knows to an open child's bounds.
func (t *Table) Narrow(child *game.Child) {
	id := IDOf(child.Key)
	if known := t.Find(id, id.Hash()); known != 0 {
		child.Narrow(known.Bounds(child))
	}
}
