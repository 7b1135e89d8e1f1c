// Package count counts what a game holds: its positions, and its move sequences.
package count

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/budget"
)

// Positions visits each key that can be reached once, depth first, and so leaves their number in the monitor's Nodes.
func Positions(position game.Position, key func() game.Key, monitor *budget.Monitor, maxBytes int64) {
	seen := &keySet{}
	// The walk keeps its own stack, since a line can pass through every position.
	// Starts has where each position's untried moves begin in pending.
	var pending []game.Move
	var starts []int
	for !monitor.IsStopped() {
		starts = append(starts, len(pending))
		isNew := seen.add(key())
		if isNew && monitor.Enter() {
			if outcome, err := position.Outcome(); monitor.OK(err) && !outcome.Over {
				pending = position.AppendMoves(pending)
			}
		}
		for len(starts) > 1 && starts[len(starts)-1] == len(pending) {
			starts = starts[:len(starts)-1]
			position.Undo()
		}
		if len(pending) == 0 || monitor.IsStopped() {
			break
		}
		if seen.bytes+8*int64(cap(pending)+cap(starts)) > maxBytes {
			monitor.Stopped = budget.MemoryLimit
		}
		monitor.OK(position.Play(pending[len(pending)-1]))
		pending = pending[:len(pending)-1]
	}
}
