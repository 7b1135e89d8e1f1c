package searchtree

import (
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// listedSource makes a search meet the moves in the order that a reader
// expects, which is slower than the order that they are generated in.
type listedSource struct{ position *interp.Position }

type fullPosition interface {
	search.Position
	search.Evaluator
	search.Bounded
}

type listedPosition struct {
	fullPosition
	twin *interp.Position
}

func (s listedSource) Fork() search.Position {
	return listedPosition{s.position.Fork().(fullPosition), s.position.Clone()}
}

func (p listedPosition) Fork() search.Position { return listedSource{p.twin}.Fork() }

func (p listedPosition) AppendMoves(codes []search.Move) []search.Move {
	moves, err := p.twin.Moves()
	if err != nil { // The same fault is met, and reported, when the tree is worded.
		return p.fullPosition.AppendMoves(codes)
	}
	for _, move := range moves {
		codes = append(codes, move.Code)
	}
	return codes
}

func (p listedPosition) Play(move search.Move) error {
	if err := p.twin.Play(move); err != nil {
		return err
	}
	return p.fullPosition.Play(move)
}

func (p listedPosition) Undo() {
	p.twin.Undo()
	p.fullPosition.Undo()
}
