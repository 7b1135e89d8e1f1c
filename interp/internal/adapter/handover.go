package adapter

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
)

// outgrowsKInARow reports whether a long solve is better off with the monotone fact, which a game with no gravity has too.
func (p *Position) outgrowsKInARow(known *knowledge, allowed game.Facts) bool {
	const fewCells = 16
	cells := p.game.model.Board.All[0]
	return allowed.Monotone && known.KInARow != nil && known.KInARow.Ground == cells && len(known.KInARow.Tallies) == 0 && bits.OnesCount64(cells) > fewCells
}

// stopgap is a game.Student that learns nothing. It only has the solver start again, once the solve has proved long.
type stopgap struct {
	game.Expander
	children uint64
}

func (s *stopgap) AppendChildren(children []game.Child, goal game.Score) ([]game.Child, error) {
	more, err := s.Expander.AppendChildren(children, goal)
	s.children += uint64(len(more) - len(children))
	return more, err
}

func (s *stopgap) Work() uint64            { return s.children }
func (*stopgap) ProofWork() uint64         { return 1_000_000 }
func (*stopgap) Study(uint64, func() bool) {}
func (*stopgap) ExpectsLoss() bool         { return false }
