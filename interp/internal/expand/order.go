package expand

import "github.com/gamerun/gamerun/internal/game"

// order ranks moves by the positions that they lead to.
type order struct{}

func (e *Expander) rank(child *game.Child, position []uint64, mobility int) error {
	var rank int64
	if e.guide != nil {
		rank = int64(e.guide(position))
	} else {
		e.machine.Set(position)
		estimate, ok := e.machine.Estimate()
		if !ok {
			return e.explain(child.Move)
		}
		rank = 4*int64(estimate) + 2*int64(mobility)
	}
	if !child.Again {
		rank = -rank
	}
	child.Rank = int32(min(max(rank, -game.MaxEstimate), game.MaxEstimate))
	return nil
}
