package search

import "github.com/gamerun/gamerun/internal/scout"

type score = scout.Score

const infinity = scout.Infinity

// resultOf is for a score that is proven.
func resultOf(s score) Result {
	switch {
	case s > 0:
		return Win
	case s < 0:
		return Loss
	}
	return Draw
}

func valueOf(s score, exact bool) Value {
	switch {
	case s.IsWin():
		return Value{Result: Win, Exact: exact, Margin: s.Margin(), Plies: s.Plies()}
	case s.IsLoss():
		return Value{Result: Loss, Exact: exact, Margin: -(-s).Margin(), Plies: (-s).Plies()}
	case exact:
		return Value{Result: Draw, Exact: true}
	}
	return Value{Result: Unknown, Estimate: int(s)}
}

// proof says which way a score bounds the true value of the whole game. A score
// that rests on the depth limit proves nothing.
type proof uint8

const (
	atLeast proof = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// finding is what a search of one position gives.
type finding struct {
	score score
	// repeats is the earliest ply whose position recurs in the lines that the
	// score rests on. Above that ply the score depends on the path.
	repeats int32
	proof   proof
}

const noRepeat = MaxPlies + 1

func proven(s score, p proof) finding { return finding{s, noRepeat, p} }

// flipped is the finding from the other player's side.
func (f finding) flipped() finding {
	return finding{-f.score, f.repeats, f.proof&atLeast<<1 | f.proof&atMost>>1}
}

// tally backs the findings for a position's moves up into one.
type tally struct {
	finding
	best Move
}

func newTally() tally { return tally{finding: proven(-infinity, atMost)} }

func (t *tally) add(move Move, child finding) {
	t.repeats = min(t.repeats, child.repeats)
	t.proof &= child.proof | atLeast
	if child.score > t.score || child.score == t.score && child.proof&^t.proof&atLeast != 0 {
		t.score, t.best = child.score, move
		t.proof = t.proof&atMost | child.proof&atLeast
	}
}
