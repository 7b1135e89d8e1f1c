package expand

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
)

// properties is the proven facts that one Expander has at work. Any of them may be missing.
// The positions that they are given are packed, and no end rule has decided them.
type properties struct {
	// early judges are asked before the table is, and about every position of the last plies. The player may be stuck.
	early []judge
	// late judges are asked only if the table leaves a position open. The player has a move.
	late []judge
	// recaster may give a child a Key and a Scale of its own, and reports whether it did. It may narrow the child's bounds too.
	recaster func(child *game.Child, position []uint64) bool
	// pruner leaves out legal moves of the current position that are no better than one that it keeps. It works in place.
	pruner func(moves []game.Move) []game.Move
	// omitted lists the words that stay out of the key. If banker is set, it puts a child on the scale game.SameGain.
	omitted []int
	banker  func(child *game.Child, position []uint64)
	// guide guesses what a position is worth to the player to move, just after the late judges have seen it.
	// A difference of 4 outweighs the history heuristic. It takes the place of the usual order.
	guide func(position []uint64) int32
	// isAlwaysHeavy keeps the last plies from being searched lightly.
	isAlwaysHeavy bool
	students      []student
	// wins follows the patterns of facts.Threats. winsInThree is set wherever facts.Forcing holds.
	wins, winsInThree *watch
}

// student is the first half of a game.Student.
type student interface {
	Study(nodes uint64, mayGoOn func() bool)
}

// judge bounds a position's value for the player to move. It may say less where
// that could not tell whether the value is at least beta.
type judge func(position []uint64, beta game.Score) (lower, upper game.Score)

func (e *Expander) useFacts() {
	e.useThreats()
	e.useMargin()
	e.useScoring()
	e.useShrinking()
	e.useSums()
	e.useLearning()
}

// Work is part of game.Student.
func (e *Expander) Work() uint64 { return e.work }

// ProofWork is part of game.Student. It rises with the number of moves that must be written out.
func (e *Expander) ProofWork() uint64 {
	const least, perMove, most = 300_000, 400, 4_000_000
	cells, moves := max(e.model.Board.Size(), 1), 0
	for _, fields := range e.model.Fields {
		// A second cell is usually near the first, and so adds little.
		choices := cells
		for _, field := range fields {
			if field.Bits != bits.Len(uint(cells-1)) {
				choices = min(choices, most>>field.Bits) << field.Bits
			}
		}
		moves += choices
	}
	return min(least+perMove*uint64(moves), most)
}

// Study is part of game.Student.
func (e *Expander) Study(nodes uint64, mayGoOn func() bool) {
	for _, student := range e.students {
		student.Study(nodes, mayGoOn)
	}
}
