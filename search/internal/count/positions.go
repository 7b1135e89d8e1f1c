// Package count counts what a game holds: its positions, and its move sequences.
package count

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/budget"
)

// Positions visits each key that can be reached once, depth first, and so leaves their number in the monitor's Nodes.
func Positions(position game.Position, key func() game.Key, monitor *budget.Monitor, maxBytes int) {
	seen := &keySet{}
	monitor.DrawOn(budget.NewAllowance(maxBytes, func() int { return int(seen.bytes) }))
	// The walk keeps its own stack, since a line can pass through every position.
	// Starts has where each position's untried moves begin in pending.
	var pending, moves []game.Move
	var starts []int
	const plyBytes = 8
	line := monitor.Account(position, plyBytes)
	for !monitor.IsStopped() {
		starts = append(starts, len(pending))
		isNew := seen.add(key())
		if isNew && monitor.Enter() {
			if outcome, err := position.Outcome(); monitor.OK(err) && !outcome.Over {
				moves = position.AppendMoves(moves[:0])
				if monitor.Fits(budget.Grow(&line, &pending, len(moves))) {
					pending = append(pending, moves...)
				}
			}
		}
		for len(starts) > 1 && starts[len(starts)-1] == len(pending) {
			starts = starts[:len(starts)-1]
			position.Undo()
		}
		if len(pending) == 0 || monitor.IsStopped() {
			break
		}
		monitor.Fits(line.Reach(len(starts)) && int(seen.bytes)+line.Bytes() <= maxBytes)
		monitor.OK(position.Play(pending[len(pending)-1]))
		pending = pending[:len(pending)-1]
	}
}
