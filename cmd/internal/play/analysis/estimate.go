package analysis

import (
	"math"
	"slices"

	"github.com/gamerun/gamerun/cmd/internal/play/player"
	"github.com/gamerun/gamerun/search"
)

const (
	deepest      = 100
	mostGames    = 1 << 22
	longestGame  = 2000
	firstGames   = 16
	gamesPerTwig = 40
)

func (a *analyser) needsEstimates() bool {
	return slices.ContainsFunc(a.Moves, isUnknown) && a.Effort < map[Scale]int{Evaluate: deepest, Percent: mostGames}[a.Scale]
}

// estimate takes one step further. All the moves get the same effort, and
// change together, so that their estimates can be compared.
func (a *analyser) estimate() error {
	effort := a.Effort + 1
	judge := a.searched
	if a.Scale == Percent {
		effort = max(2*a.Effort, firstGames)
		judge = a.sampled
	}
	estimates := make([]int, len(a.Moves))
	for i := range a.Moves {
		if !isUnknown(a.Moves[i]) {
			continue
		}
		value, err := a.after(&a.Moves[i], func() (search.Value, error) { return judge(i, effort) })
		if err != nil || a.ctx.Err() != nil {
			return err
		}
		estimates[i] = value.Estimate
		a.tell()
	}
	for i := range a.Moves {
		if m := &a.Moves[i]; isUnknown(*m) {
			m.Estimate = estimates[i]
			m.HasEstimate = true
		}
	}
	a.Effort = effort
	return nil
}

// searched values the position after a move, which counts as one of the plies.
func (a *analyser) searched(_, depth int) (search.Value, error) {
	if depth > 1 {
		report, err := search.Best(a.ctx, a.position, search.Options{Algorithm: search.Negamax, Depth: depth - 1, Table: a.Table})
		return report.Value, err
	}
	estimate, err := a.position.Fork().(search.Evaluator).Evaluate()
	return search.Value{Result: search.Unknown, Estimate: estimate}, err
}

// sampled plays random games after a move, or once there are enough for each reply, guided ones.
func (a *analyser) sampled(move, games int) (search.Value, error) {
	if games >= gamesPerTwig*max(len(a.Moves), firstGames) {
		report, err := search.Best(a.ctx, a.position, search.Options{Algorithm: search.MonteCarlo, Nodes: uint64(games), Threads: 1})
		report.Estimate /= 2
		return report.Value, err
	}
	simulator := player.Simulator(a.ctx, a.position)
	for ; a.games[move] < games && a.ctx.Err() == nil; a.games[move]++ {
		outcome, _, err := simulator.Playout(uint64(move*mostGames+a.games[move]), longestGame)
		switch {
		case err != nil:
			return search.Value{}, err
		case outcome.Winner == a.position.Turn():
			a.points[move]++
		case outcome.Winner != search.Nobody:
			a.points[move]--
		}
	}
	return search.Value{Result: search.Unknown, Estimate: int(math.Round(50 * float64(a.points[move]) / float64(games)))}, nil
}
