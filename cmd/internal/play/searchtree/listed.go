package searchtree

import (
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// listedSource makes a search try the moves in the order that they are listed for
// people. That is slower than the move generator's order, but easier to follow.
type listedSource struct{ position *interp.Position }

type fullPosition interface {
	search.Position
	search.Evaluator
	search.Bounded
}

type listedPosition struct {
	fullPosition
	// lister mirrors each move, and supplies the sorted move list.
	lister *interp.Position
}

func (s listedSource) Fork() search.Position {
	return listedPosition{s.position.Fork().(fullPosition), s.position.Clone()}
}

func (p listedPosition) Fork() search.Position { return listedSource{p.lister}.Fork() }

func (p listedPosition) AppendMoves(codes []search.Move) []search.Move {
	moves, err := p.lister.Moves()
	if err != nil { // The same fault is met, and reported, in newTree.
		return p.fullPosition.AppendMoves(codes)
	}
	for _, move := range moves {
		codes = append(codes, move.Code)
	}
	return codes
}

func (p listedPosition) Play(move search.Move) error {
	if err := p.lister.Play(move); err != nil {
		return err
	}
	return p.fullPosition.Play(move)
}

func (p listedPosition) Undo() {
	p.lister.Undo()
	p.fullPosition.Undo()
}
