package game

import (
	"errors"
	"slices"
)

// Expander is how a solver sees a position that is not over: as all of its children
// at once, each with what is known of it before any search. It starts at the root.
// It may also be an [Appraiser], a [Finisher], a [Narrower] or a [Student].
type Expander interface {
	// Ask starts a question at the root: is it worth at least beta? It gives the root's Key, Scale and Banked.
	Ask(beta Score) Child
	// AppendChildren adds at least one child. It may leave out a move that is worse
	// than one that it adds, and it may stop after a child whose Lower reaches goal.
	// With the goal Infinity it does not stop, and every child whose bounds differ has a key.
	AppendChildren(children []Child, goal Score) ([]Child, error)
	// Play moves to one of the children that were last added here. Its bounds must differ after any appraisal.
	Play(child *Child) error
	Undo()
}

// Appraiser is an Expander that puts the costly half of its work off until the table has been asked.
type Appraiser interface {
	// Appraise finds out whether a child's game is over, narrows its bounds, and ranks it if it is
	// still open. It must be called once before the child is played.
	Appraise(child *Child, goal Score) error
}

// Finisher is an Expander that searches the last few plies itself, with no table.
type Finisher interface {
	// Finish gives a fail-soft bound on the current position, unless it finds that too large.
	// Either way it counts the positions below this one that it entered, which are at most maxNodes.
	Finish(beta Score, maxNodes int) (bound Score, nodes int, isFinished bool)
}

// Narrower is an Expander that learns about a position's moves from the proofs about the others.
// The children that it is given have bounds that include all that the solver has found.
type Narrower interface {
	// Narrow is called before each search of a child. It may lower any child's Upper.
	Narrow(children []Child, goal Score)
	// Conclude is called when the current position's search has ended with a fail-soft bound on its moves.
	// If that reaches the goal, it is the Lower of the child best.
	Conclude(children []Child, goal, bound Score, best int)
}

// Student is an Expander that can add to its [Study]. No other Expander of the game is in use meanwhile.
type Student interface {
	// Study has about as much time as a search of that many nodes takes. It ends early once mayGoOn is false.
	Study(nodes uint64, mayGoOn func() bool)
	// ProofWork is about the Work that it takes to prove every fact.
	ProofWork() uint64
	// ExpectsLoss guesses, by what has been learnt, that the root is lost.
	ExpectsLoss() bool
	// Work is in proportion to the time that the Expander has taken, but is the same on any machine.
	Work() uint64
}

// Study is what long solves work out ahead of their search. It is kept with the tables.
type Study struct {
	// IsThorough is set once it has been worth proving every fact that can be. Keys depend on those, so it is saved.
	IsThorough bool
	// Weights is a learnt evaluation, which only orders moves. It took Lessons games. Both are saved.
	Weights []float32
	Lessons uint64
	// Handicap is the work that a search takes in that order, over what it takes in the usual one. It is 0 until measured, and is saved too.
	Handicap float32
	// Points is the share that it took in a match with the game's own Evaluator, or 0. It is saved too.
	Points float32
	// Endgames has solved positions, in layers.
	Endgames [][]int8
}

// HasBetterOrder reports whether the learnt order has been measured to pay, by enough to be worth the change.
func (s *Study) HasBetterOrder() bool { return s.Handicap > 0 && s.Handicap < 0.8 }

// PlaysBetter reports whether the learnt evaluation has clearly won its match.
func (s *Study) PlaysBetter() bool { return s.Points >= 0.7 }

// Bytes is the memory that a Study takes.
func (s *Study) Bytes() int {
	bytes := 4 * len(s.Weights)
	for _, layer := range s.Endgames {
		bytes += len(layer)
	}
	return bytes
}

// Setup is what a solver gives each of its Expanders.
type Setup struct {
	Facts Facts
	Study *Study
	Notes Notes
	// Seed is for sampling and self-play.
	Seed uint64
	// IsOverdue is true once the search should have ended.
	IsOverdue func() bool
	// Reserve takes memory for the Expander's life, and is false if that does not fit. A negative count gives some back.
	Reserve func(bytes int) bool
	// SpareBytes is what the Study may still grow by. It is only for a Student at work.
	SpareBytes func() int
}

// Notes is a memo that all threads share, and that is saved with the table. It may forget.
// A note must be true for good, and its key must have a tag that keeps it apart from other keys.
type Notes interface {
	// Note keeps a value of NoteBits. Those that took more nodes are kept longer.
	Note(key Key, value, nodes uint64)
	Recall(key Key) (value uint64, found bool)
}

// NoteBits is the size of a note.
const NoteBits = 58

// The reasons that an Expander gives up.
var (
	ErrOverdue  = errors.New("search: out of time")
	ErrNoMemory = errors.New("search: out of memory")
)

// Scale says what the positions that share a key have in common.
type Scale uint8

// The scales. Keys on any but the first have a tag of their own.
const (
	// SameValue is the whole value.
	SameValue Scale = iota
	// SameResult is who wins, in a game with no score.
	SameResult
	// SameGain is what is still to be added to the lead, and when, in a game that the score decides.
	SameGain
)

// Child is a move, and the position that it leads to.
type Child struct {
	// Key is where the table has the position. A child whose bounds are equal, or on one side of the goal, need not have one.
	Key  Key
	Move Move
	// Lower and Upper are proven bounds for the player who moves, counted from after the move.
	Lower, Upper Score
	// Rank is a guess. Higher ranks are tried first.
	Rank int32
	// Banked is, on the scale SameGain, the lead that the key leaves out, for the player to move in the child.
	Banked int32
	// Slot is the Expander's own.
	Slot  int32
	Scale Scale
	// Plies is, on the scale SameGain, the length of every game from the child. It is 0 if that is not known.
	Plies uint8
	// Again is set if the turn does not pass.
	Again bool
}

// Narrow takes in bounds for the player to move in the child.
func (c *Child) Narrow(lower, upper Score) {
	if !c.Again {
		lower, upper = -upper, -lower
	}
	c.Lower = max(c.Lower, lower)
	c.Upper = min(c.Upper, upper)
}

// Answer takes in a fail-soft answer to whether the child is worth at least beta to the player to move there.
func (c *Child) Answer(bound, beta Score) {
	if bound >= beta {
		c.Narrow(bound, Infinity)
	} else {
		c.Narrow(-Infinity, bound)
	}
}

// IsOpen reports whether it takes a search to tell if the child reaches a goal.
func (c *Child) IsOpen(goal Score) bool { return c.Lower < goal && goal <= c.Upper }

// AppendChild adds a child that may hold old values, to be filled in field by field.
// Appending a whole struct measured far slower: the copy waits for every earlier read of the table.
func AppendChild(children []Child) ([]Child, *Child) {
	if len(children) == cap(children) {
		children = slices.Grow(children, len(children)+1)
	}
	children = children[:len(children)+1]
	return children, &children[len(children)-1]
}
