package search

import (
	"errors"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/alphabeta"
	"github.com/gamerun/gamerun/search/internal/expanders"
	"github.com/gamerun/gamerun/search/internal/nullwindow"
)

// startSolver makes the null-window solver, which cannot do without its table or its ordering.
func (d *driver) startSolver() {
	if d.tables == nil || d.options.NoOrdering {
		return
	}
	settings := nullwindow.Settings{
		Table: d.tables.Bounds, Memory: d.tables, Facts: d.options.facts(),
		Study: &d.tables.Study, HasFormerKeys: d.tables.HasFormerKeys, Threads: d.options.threads(), IsWeak: d.options.Weak,
	}
	if d.searcher.Shuffler != nil {
		settings.Seed = new(d.searcher.Shuffler.Uint64())
	}
	d.solver = nullwindow.New(d.position, d.monitor, settings)
}

func (d *driver) stopSolver() {
	if d.solver != nil {
		d.solver.Close()
		d.solver = nil
	}
}

// bisect searches to the end of the game with null windows: first for the
// result, then for the winner's margin, then for the distance.
func (d *driver) bisect() {
	for d.mayGoOn() {
		d.test(d.nextQuestion())
	}
}

func (d *driver) nextQuestion() (beta game.Score) {
	switch root := d.root; {
	case root.Lower > 0:
		return between(root.Lower, root.Upper)
	case root.Upper < 0:
		return 1 - between(-root.Upper, -root.Lower)
	case root.Upper > 0:
		return 1
	}
	return 0
}

// between is a winning score above sure and at most possible.
func between(sure, possible game.Score) game.Score {
	if low, high := sure.Margin(), possible.Margin(); low < high {
		// As in MTD(f), ask for just more than is proven, since the table has most of that proof and a refutation
		// is dear. The steps grow with the margin, so that there are never many.
		return game.Win(min((low+high)/2, low+low/8), 0)
	}
	return sure + (possible-sure+1)/2
}

// findQuickWin asks whether either player wins within a few plies, and then within a few
// more. In a game with no score, mate-distance pruning cuts every line off at that depth.
func (d *driver) findQuickWin() {
	for !d.monitor.IsStopped() && d.solver != nil && !d.root.IsDecided() && !d.root.IsExact() && d.horizon < maxDeepening {
		switch win := game.Win(0, d.horizon); {
		case d.root.Upper >= win:
			d.test(win)
		case d.root.Lower <= -win:
			d.test(1 - win)
		default:
			d.horizon++
		}
	}
}

// test asks the solver whether the root is worth at least beta, or asks alpha-beta if the game does not suit the solver.
func (d *driver) test(beta game.Score) {
	if d.solver == nil {
		d.searcher.Search(alphabeta.Unlimited, beta-1, beta)
		return
	}
	d.solver.SetMainQuestion(d.nextQuestion())
	found, err := d.solver.Test(beta)
	switch {
	case isUnsuited(err):
		d.stopSolver()
		d.solverSawCycle = d.solverSawCycle || errors.Is(err, expanders.ErrRepeats)
	case !d.monitor.OK(err) || d.monitor.IsStopped():
	case found.Score >= beta:
		d.root.RaiseLower(d.withinLength(found.Score), found.Move)
	default:
		d.root.DropUpper(d.withinLength(found.Score))
	}
}

func isUnsuited(err error) bool {
	return errors.Is(err, nullwindow.ErrUnsuited) || errors.Is(err, expanders.ErrRepeats)
}

// withinLength gives a win whose distance is not known the length of the game, which is always proven then.
func (d *driver) withinLength(score game.Score) game.Score {
	if !score.IsFar() {
		return score
	}
	plies, _ := d.position.Capabilities().Finite.PliesLeft()
	return score.Later(plies - max(score, -score).Plies())
}
