package expand

import (
	"sync"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/sums"
)

type sumsTables struct {
	once sync.Once
	sums.Board
}

func (e *Expander) useSums() {
	switch proven := e.proven.Sums; {
	case !e.setup.Facts.Sums || proven == nil:
	case proven.Regions == nil:
		heaps := sums.NewHeaps(proven, e.setup)
		byValue := func(position []uint64, _ game.Score) (lower, upper game.Score) {
			return boundsOf(heaps.Result(position))
		}
		// The root's children are judged only late.
		e.early, e.late = append(e.early, byValue), append(e.late, byValue)
	case e.length != nil: // A position may share its key with one that it leads to, which must not be taken for a repetition.
		e.sums.once.Do(func() { e.sums.Board = sums.NewBoard(proven) })
		e.useRegions(e.sums.Regions(e.setup))
	}
}

// useRegions takes over from any other fact's keys while the question is only who wins.
func (e *Expander) useRegions(regions sums.Regions) {
	exact, undominated, isHeavy := e.recaster, e.pruner, e.isAlwaysHeavy
	isAtWork := func() bool { return !e.asksDistance && regions.PaysOff() }
	e.recaster = func(child *game.Child, position []uint64) bool {
		// Values settle the last plies sooner than a light search does. This turns on only as a question starts.
		e.isAlwaysHeavy = isHeavy || isAtWork()
		if !isAtWork() {
			return exact != nil && exact(child, position)
		}
		key, result := regions.Recast(e.current(), position)
		child.Key, child.Scale = key, game.SameResult
		child.Narrow(boundsOf(result))
		return true
	}
	e.pruner = func(moves []game.Move) []game.Move {
		if undominated != nil {
			moves = undominated(moves)
		}
		if !isAtWork() || len(e.line) == 1 {
			return moves
		}
		return regions.Needed(e.current(), moves)
	}
}

func boundsOf(result sums.Result) (lower, upper game.Score) {
	switch result {
	case sums.Won:
		return game.Win(0, game.Far), game.Infinity
	case sums.Lost:
		return -game.Infinity, -game.Win(0, game.Far)
	}
	return -game.Infinity, game.Infinity
}
