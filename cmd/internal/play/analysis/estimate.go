package analysis

import (
	"math"
	"slices"

	"github.com/gamerun/gamerun/search"
)

const (
	maxDepth         = 100
	maxPlayouts      = 1 << 22
	maxPlayoutPlies  = 2000
	firstPlayouts    = 16
	playoutsPerReply = 40
)

func (a *analyser) needsEstimates() bool {
	return slices.ContainsFunc(a.Moves, isUnknown) && a.Effort < map[Scale]int{Evaluate: maxDepth, Percent: maxPlayouts}[a.Scale]
}

// estimate searches one ply deeper, or doubles the playouts. All the moves get the same
// effort and are updated together, so that their estimates can be compared.
func (a *analyser) estimate() error {
	effort := a.Effort + 1
	evaluate := a.searchEstimate
	if a.Scale == Percent {
		effort = max(2*a.Effort, firstPlayouts)
		evaluate = a.playoutEstimate
	}
	estimates := make([]int, len(a.Moves))
	for i := range a.Moves {
		if !isUnknown(a.Moves[i]) {
			continue
		}
		value, err := a.valueOf(&a.Moves[i], func() (search.Value, error) { return evaluate(i, effort) })
		if err != nil || a.ctx.Err() != nil {
			return err
		}
		estimates[i] = value.Estimate
		a.notify()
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

// searchEstimate runs negamax on the position after a move. The depth includes that move.
func (a *analyser) searchEstimate(_, depth int) (search.Value, error) {
	if depth > 1 {
		report, err := search.Best(a.ctx, a.position, search.Options{Algorithm: search.Negamax, Depth: depth - 1, Table: a.Table})
		return report.Value, err
	}
	estimate, err := a.position.Fork().(search.Evaluator).Evaluate()
	return search.Value{Result: search.Unknown, Estimate: estimate}, err
}

// playoutEstimate uses flat Monte Carlo after a move, or MCTS once there are enough playouts for each reply.
func (a *analyser) playoutEstimate(move, games int) (search.Value, error) {
	if games >= playoutsPerReply*max(len(a.Moves), firstPlayouts) {
		report, err := search.Best(a.ctx, a.position, search.Options{Algorithm: search.MonteCarlo, Nodes: uint64(games), Threads: 1})
		report.Estimate /= 2
		return report.Value, err
	}
	simulator := a.position.Simulator(a.ctx)
	for ; a.games[move] < games && a.ctx.Err() == nil; a.games[move]++ {
		outcome, _, err := simulator.Playout(uint64(move*maxPlayouts+a.games[move]), maxPlayoutPlies)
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
