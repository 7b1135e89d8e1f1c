package interp

import (
	"fmt"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/search"
)

// Fact is something that the compiler tried to prove from the rules, for the solver to use.
type Fact struct {
	Name search.Fact
	// Proven is false if the fact does not hold, or if it could not be shown to.
	Proven bool
	// Text says, for people, what is known.
	Text string
}

// Facts has one entry for each [search.Fact].
func (g *Game) Facts() []Fact {
	proven := g.compiled.Facts()
	symmetry := Fact{search.Symmetry, false, "no turn or reflection is proven to keep the rules"}
	if n := len(proven.Symmetries); n > 1 {
		symmetry = Fact{search.Symmetry, true, fmt.Sprintf("the rules are the same with the board turned or reflected, so each position stands for up to %d", n)}
	}
	length := Fact{search.Length, false, "positions may repeat, as far as is proven"}
	if l := proven.Length; l != nil {
		length = Fact{search.Length, true, fmt.Sprintf("no position repeats, and a game lasts at most %s: %s", text.Count(l.PliesLeft(g.start), "ply", "plies"), l.Reason)}
	}
	margin := Fact{search.Margin, false, "the game keeps no score"}
	if g.Scored() {
		margin.Text = "no bound is proven on what is still to be won"
	}
	if m := proven.Margin; m != nil {
		margin = Fact{search.Margin, true, fmt.Sprintf("one move adds from %d to %d to %s's lead", m.PerMove.Low, m.PerMove.High, g.PlayerName(search.First))}
	}
	threats := Fact{search.Threats, false, "the game is not proven to be one of filling cells to make a line, on up to 64 cells"}
	pairing := Fact{search.Pairing, false, "it needs threats"}
	if p := proven.KInARow; p != nil {
		threats = Fact{search.Threats, true, fmt.Sprintf("each move fills one cell and only %d in a line win, so the cells that win at once are known", p.Run)}
		pairing = Fact{search.Pairing, true, "a player with no line left to fill cannot win"}
		if p.Rise != 0 {
			pairing.Text = "cells fill in stacks, so a player who replies on top is sure of every second one"
		}
	}
	return []Fact{symmetry, length, margin, threats, pairing}
}
