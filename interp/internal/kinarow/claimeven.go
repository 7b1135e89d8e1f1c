package kinarow

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
)

// claimeven is Allis's pairing strategy. It gives what the player who has just moved can be sure
// of by only ever replying, or -Infinity. It may say less where that could not reach the goal.
//
// The empty cells of each stack are paired from the top. When the opponent takes
// the lower cell of a pair, the reply is the upper one. A stack with an odd
// number of empty cells has its playable cell left over. A move there is answered in
// another such stack, so the board must have an even number of empty cells. The player
// then gets every paired upper cell, and the opponent cannot win unless a line avoids them.
//
// If the board has an odd number, the player needs a threat in a lower cell (an odd threat).
// The opponent dare not fill the cell under it, which takes an odd number of cells out of
// the pairing. Once the rest is full, the opponent is in zugzwang and has to fill it.
func (g *Game) claimeven(mine, theirs, threats, playable uint64, goal game.Score) game.Score {
	empty := g.all &^ (mine | theirs)
	plies := bits.OnesCount64(empty)
	win := game.Win(0, plies)
	if goal > win {
		return -game.Infinity
	}
	sure := empty & g.upper &^ playable
	open := empty &^ sure
	// A threat in a cell that one is sure of ends the game before anything above it is filled.
	for cell := range cells(threats & sure) {
		open &^= g.above[cell&63]
	}
	if plies%2 == 0 {
		switch {
		case g.lines.AreIn(theirs | open):
			return -game.Infinity
		case g.lines.AreIn(mine | sure):
			return win
		}
		return 0
	}
	for cell := range cells(threats &^ g.upper &^ playable) {
		stack := g.stack[cell&63]
		under := stack & empty &^ g.above[cell&63] &^ (1 << cell)
		if !g.lines.AreIn(theirs | open&^stack | under&(g.upper|playable)) {
			return win
		}
	}
	if goal <= 0 && !g.lines.AreIn(theirs|empty) {
		return 0
	}
	return -game.Infinity
}
