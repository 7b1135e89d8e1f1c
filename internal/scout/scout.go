// Package scout is how the prover in package search sees a game: not a position
// at a time, but as the moves from one, each with what is known of it unsearched.
// Package interp puts the facts that it proves into this form.
package scout

import "slices"

// Key is a search.Key.
type Key struct{ High, Low uint64 }

// Lead is a move, and what can be told at a glance about where it leads.
type Lead struct {
	// Key is shared only by positions with the same value. A lead whose bounds are equal need not have one.
	Key  Key
	Move uint64
	// Lower and Upper are proven bounds for the player who moves, counted from after the move.
	Lower, Upper Score
	// Rank is a guess. Higher ranks are tried first.
	Rank int32
	// Again is set if the turn does not pass.
	Again bool
}

// Scout is a position that is not over.
type Scout interface {
	Key() Key
	// AppendLeads adds at least one lead. It may leave out a move that is worse
	// than one that it adds, and stop after a lead whose Lower reaches goal.
	AppendLeads(leads []Lead, goal Score) ([]Lead, error)
	// Play makes the move of a lead whose bounds differ.
	Play(move uint64) error
	Undo()
}

// Wanted says which facts a Scout may use.
type Wanted struct{ Symmetry, Threats, Pairing bool }

// Informed is a search.Position that knows more than the public interfaces can say.
type Informed interface {
	// Scout gives a faster Scout for the current position, or nil if there is none.
	Scout(Wanted) Scout
	// LooksBack reports whether the Key holds some of the past, so that a canonical key cannot stand for it.
	LooksBack() bool
	// Repeats reports whether the rules, if they look back, would find that the position has occurred before.
	Repeats() bool
	// CountBelow follows AppendMoves, and adds the move sequences of each length from 1 to two or
	// more counts. It gives up at a fault, which Play or Outcome will word, or rather than make too many moves.
	CountBelow(counts []uint64, maxMoves int) (made int, ok bool)
	// MayKeepTurn is false if a legal move is known to hand the turn over.
	MayKeepTurn(move uint64) bool
	// SuitsSampling guesses whether random games judge a position better than Evaluate does.
	SuitsSampling() bool
	// InterruptWhen makes a slow Playout end, unfinished, once mustStop holds.
	InterruptWhen(mustStop func() bool)
	// Choices is about the number of legal moves, after Outcome.
	Choices() int
	// Prospects bounds the value for the player to move, in a game that is not over.
	Prospects() (lower, upper Score)
}

// Extend adds an item to a list, to be filled in field by field, since it may hold old values.
// Appending a whole struct measured far slower: the copy waits for every earlier read of the table.
func Extend[T any](list []T) ([]T, *T) {
	if len(list) == cap(list) {
		list = slices.Grow(list, 1)
	}
	list = list[:len(list)+1]
	return list, &list[len(list)-1]
}
