package alphabeta

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/proven"
)

// Finding is what a search of one position gives.
type Finding struct {
	Score game.Score
	// repeats is the earliest ply whose position recurs in the lines that the score rests on.
	// Deeper than that ply the score depends on the path: the graph history interaction problem.
	repeats int32
	Proven  proven.Sides
}

const noRepeat = game.MaxPlies + 1

// pathless is a finding that rests on no repetition.
func pathless(score game.Score, sides proven.Sides) Finding { return Finding{score, noRepeat, sides} }

// Flipped is the finding from the other player's side.
func (f Finding) Flipped() Finding { return Finding{-f.Score, f.repeats, f.Proven.Flipped()} }

// tally backs the findings for a position's moves up into one.
type tally struct {
	Finding
	best game.Move
}

func newTally() tally { return tally{Finding: pathless(-game.Infinity, proven.AtMost)} }

// add keeps an upper bound proven only if every move's is, and a lower bound if the best move's is.
func (t *tally) add(move game.Move, child Finding) {
	t.repeats = min(t.repeats, child.repeats)
	t.Proven &= child.Proven | proven.AtLeast
	provesMore := child.Proven&^t.Proven&proven.AtLeast != 0
	if child.Score > t.Score || child.Score == t.Score && provesMore {
		t.Score = child.Score
		t.best = move
		t.Proven = t.Proven&proven.AtMost | child.Proven&proven.AtLeast
	}
}
