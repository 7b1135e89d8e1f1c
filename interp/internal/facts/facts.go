// Package facts is static analysis: it proves things about a game from its IR, for
// the search to use. It never samples positions, and what it cannot prove it does
// not claim. Each fact holds for every position that can be written down, not only
// for those that play can reach.
//
// [Prove] takes an ir.Program, lowered at the Simplified level and optimised, and
// gives [Facts]. Start there. Each fact has one file:
//
//	symmetry.go    the rotations and reflections that keep the rules
//	length.go      a ranking function, which bounds the plies left
//	margin.go      bounds on the final score
//	kinarow.go     that the game is k in a row, which gives threats and pairing
//	connects.go    a guess, and no proof, that it is a connection game
//
// The other files are analyses that the facts share:
//
//	paths.go       symbolic execution: what a move does on each path through its routine
//	turns.go       who moves next, and how a game can end
//	intervals.go   abstract interpretation: bounds on numbers and on sets
//	membership.go  sets as Boolean formulas about one arbitrary cell
//	bdd.go         binary decision diagrams, which compare those formulas
package facts

import (
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// Facts is all that is proven about a game. A nil field is not proven.
type Facts struct {
	// Symmetries starts with the identity.
	Symmetries []*geom.Symmetry
	Length     *Length
	Margin     *Margin
	KInARow    *KInARow
	// Connects is a heuristic that guides the choice of playing algorithm. No proof rests on it.
	Connects bool
}

// Prove works the facts out.
func Prove(program *ir.Program) *Facts {
	f := &Facts{Symmetries: symmetries(program), Connects: connects(program)}
	if paths, ok := pathsOf(program); ok {
		f.Length = length(program, paths)
		f.Margin = margin(program, paths, f.Length != nil)
		f.KInARow = kInARow(program, paths)
	}
	return f
}
