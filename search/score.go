package search

// score orders everything that a position can be worth, for the player to move:
//
//	losses < estimates, and a draw at 0 < wins
//
// A win is (margin+2)<<32 less its plies from the root, so the margin comes
// first and then speed. A loss is the winner's score negated.
type score int64

const (
	infinity  score = 1<<63 - 1
	marginOne score = 1 << 32
)

func winScore(margin, plies int) score { return score(margin+2)*marginOne - score(plies) }

func (s score) isWin() bool  { return s > marginOne }
func (s score) isLoss() bool { return s < -marginOne }

// margin and plies are for wins.
func (s score) margin() int { return int((s+marginOne/2)/marginOne) - 2 }
func (s score) plies() int  { return int(winScore(s.margin(), 0) - s) }

// later moves the end of a win or a loss further from the root. The table counts
// from the position itself, so that an entry holds wherever that turns up.
func (s score) later(plies int) score {
	switch {
	case s == infinity || s == -infinity:
	case s.isWin():
		return s - score(plies)
	case s.isLoss():
		return s + score(plies)
	}
	return s
}

// result is for a score that is proven.
func (s score) result() Result {
	switch {
	case s > 0:
		return Win
	case s < 0:
		return Loss
	}
	return Draw
}

func (s score) value(exact bool) Value {
	switch {
	case s.isWin():
		return Value{Result: Win, Exact: exact, Margin: s.margin(), Plies: s.plies()}
	case s.isLoss():
		return Value{Result: Loss, Exact: exact, Margin: -(-s).margin(), Plies: (-s).plies()}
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
