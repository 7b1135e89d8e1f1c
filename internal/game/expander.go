package game

import "slices"

// Expander is how the null-window solver sees a position that is not over: as all
// of its children at once, each with what is known of it before any search.
type Expander interface {
	Key() Key
	// AppendChildren adds at least one child. It may leave out a move that is worse
	// than one that it adds, and it may stop after a child whose Lower reaches goal.
	AppendChildren(children []Child, goal Score) ([]Child, error)
	// Play makes the move of a child whose bounds differ.
	Play(move Move) error
	Undo()
}

// Child is a move, and the position that it leads to.
type Child struct {
	// Key is shared only by positions with the same value. A child whose bounds are equal need not have one.
	Key  Key
	Move Move
	// Lower and Upper are proven bounds for the player who moves, counted from after the move.
	Lower, Upper Score
	// Rank is a guess. Higher ranks are tried first.
	Rank int32
	// Again is set if the turn does not pass.
	Again bool
}

// AppendChild adds a child that may hold old values, to be filled in field by field.
// Appending a whole struct measured far slower: the copy waits for every earlier read of the table.
func AppendChild(children []Child) ([]Child, *Child) {
	if len(children) == cap(children) {
		children = slices.Grow(children, 1)
	}
	children = children[:len(children)+1]
	return children, &children[len(children)-1]
}
