package expand

import (
	"sync"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/shrinking"
)

type shrinkingTables struct {
	once sync.Once
	shrinking.Game
}

func (e *Expander) useShrinking() {
	if !e.setup.Facts.Shrinking || e.proven.Shrinking == nil {
		return
	}
	e.shrinking.once.Do(func() { e.shrinking.Game = shrinking.New(e.proven.Shrinking) })
	tracker := e.shrinking.Tracker(e.setup.Facts.Symmetry)
	e.recaster = func(child *game.Child, position []uint64) bool {
		child.Key = tracker.Key(e.current(), position)
		return true
	}
	if e.proven.Shrinking.StuckLoses() && e.setup.Facts.Symmetry {
		e.late = append(e.late, func(position []uint64, _ game.Score) (lower, upper game.Score) {
			return -game.Infinity, tracker.Mirrored(e.current(), position)
		})
	}
	if !e.proven.Shrinking.HasSafeMoves() {
		return
	}
	var guess int32
	e.late = append(e.late, func(position []uint64, _ game.Score) (lower, upper game.Score) {
		lower, upper, guess = tracker.Judge(e.current(), position)
		return lower, upper
	})
	e.guide = func([]uint64) int32 { return guess }
	e.pruner = func(moves []game.Move) []game.Move { return tracker.Undominated(e.current(), moves) }
	e.isAlwaysHeavy = true
}
