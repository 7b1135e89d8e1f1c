// Package proven keeps what is proven apart from what is only estimated.
package proven

import "github.com/gamerun/gamerun/internal/game"

// Sides says which way a score bounds the true value of the whole game. A score
// that rests on the depth limit has neither side. Saved tables hold these bits.
type Sides uint8

// The sides.
const (
	AtLeast Sides = 1 << iota
	AtMost
	Exactly = AtLeast | AtMost
)

// Flipped is for the negated score.
func (s Sides) Flipped() Sides { return s&AtLeast<<1 | s&AtMost>>1 }

// Root is the bounds on the value of a search's root. Every engine narrows the same one.
type Root struct {
	Lower, Upper game.Score
	// Move is worth at least Lower.
	Move game.Move
	// Weak is set if the result alone is wanted.
	Weak bool
}

// IsExact reports whether the bounds have met.
func (r *Root) IsExact() bool { return r.Lower >= r.Upper }

// IsDecided reports whether the root is a win or a loss, by whatever margin.
func (r *Root) IsDecided() bool { return r.Lower > 0 || r.Upper < 0 }

// IsDone reports whether all that is wanted is known.
func (r *Root) IsDone() bool { return r.IsExact() || r.Weak && r.IsDecided() }

// RaiseLower notes that a move is worth at least a score.
func (r *Root) RaiseLower(score game.Score, move game.Move) {
	if score > r.Lower {
		r.Lower = score
		r.Move = move
	}
}

// DropUpper notes that no move is worth more than a score.
func (r *Root) DropUpper(score game.Score) { r.Upper = min(r.Upper, score) }

// Settle notes the exact value, and a move that is worth it.
func (r *Root) Settle(score game.Score, move game.Move) {
	r.Lower, r.Upper = score, score
	r.Move = move
}
