// Package expanders gives the solvers a game.Expander for any position.
package expanders

import (
	"errors"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/leaf"
	"github.com/gamerun/gamerun/search/internal/path"
)

// childrenPerCheck keeps a position with very many slow moves from holding a search up.
const childrenPerCheck = 32

// ErrRepeats is a position that has occurred earlier in the line. The game's own Expanders do not look for that.
var ErrRepeats = errors.New("search: a position repeats")

// New gives the fastest Expander for a position, which it takes over.
func New(position game.Position, setup game.Setup) game.Expander {
	offered := position.Capabilities().Using(setup.Facts)
	if offered.Expanding != nil {
		if own := offered.Expanding.Expander(setup); own != nil {
			return own
		}
	}
	e := &playingExpander{
		position: position, scorer: leaf.NewScorer(position), isOverdue: setup.IsOverdue,
		key: position.Key, bounder: offered.Bounder, mobile: offered.Mobile,
	}
	if offered.Symmetric != nil && offered.Historical == nil && offered.Symmetric.Symmetries() > 1 {
		e.key = offered.Symmetric.CanonicalKey
	}
	if !offered.MustEnd() {
		e.path = &path.Path{}
		e.path.Push(e.key())
	}
	return e
}

// playingExpander is for games written in Go, and for rules that look back. It plays each move to see where it leads.
type playingExpander struct {
	position  game.Position
	scorer    leaf.Scorer
	isOverdue func() bool
	key       func() game.Key
	bounder   game.Bounder
	mobile    game.Mobile
	// path is nil if positions are known never to repeat.
	path  *path.Path
	moves []game.Move
}

func (e *playingExpander) Ask(game.Score) game.Child { return game.Child{Key: e.key()} }

func (e *playingExpander) Play(child *game.Child) error {
	err := e.position.Play(child.Move)
	if err == nil && e.path != nil {
		e.path.Push(e.key())
	}
	return err
}

func (e *playingExpander) Undo() {
	e.position.Undo()
	if e.path != nil {
		e.path.Pop()
	}
}

func (e *playingExpander) AppendChildren(children []game.Child, goal game.Score) ([]game.Child, error) {
	if _, err := e.position.Outcome(); err != nil {
		return children, err
	}
	e.moves = e.position.AppendMoves(e.moves[:0])
	if len(e.moves) == 0 {
		return children, game.ErrNoMoves
	}
	mover := e.position.Turn()
	for i, move := range e.moves {
		if i%childrenPerCheck == childrenPerCheck-1 && e.isOverdue() {
			return children, game.ErrOverdue
		}
		if err := e.position.Play(move); err != nil {
			return children, err
		}
		var child *game.Child
		children, child = game.AppendChild(children)
		child.Move = move
		child.Again = e.position.Turn() == mover
		err := e.describe(child, goal)
		e.position.Undo()
		if err != nil || child.Lower >= goal {
			return children, err
		}
	}
	return children, nil
}

// describe fills in the key, the bounds and the rank of the child that has just been played.
func (e *playingExpander) describe(child *game.Child, goal game.Score) error {
	child.Key = e.key()
	child.Rank = 0
	// Repetition comes first, so that a game's own draw by repetition is not taken for the position's value.
	if e.path != nil {
		if _, repeats := e.path.Find(child.Key); repeats {
			return ErrRepeats
		}
	}
	final, over, err := e.scorer.Final(0)
	lower, upper := final, final
	if !over {
		lower, upper = -e.scorer.Ceiling(0), e.scorer.Ceiling(0)
		if e.bounder != nil {
			least, most := e.bounder.Bounds()
			lower, upper = max(lower, least), min(upper, most)
		}
	}
	if !child.Again {
		lower, upper = -upper, -lower
	}
	child.Lower, child.Upper = lower, upper
	if err != nil || lower >= goal || upper < goal && goal != game.Infinity || over {
		return err
	}
	estimate, err := e.scorer.Estimate()
	rank := 4*int64(estimate) + 2*int64(e.mobile.Mobility())
	if !child.Again {
		rank = -rank
	}
	child.Rank = int32(min(max(rank, -game.MaxEstimate), game.MaxEstimate))
	return err
}
