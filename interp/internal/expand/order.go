package expand

import (
	"math"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/learn"
)

// order ranks moves by the positions that they lead to. Until a network has been learnt, it goes by the rules' own
// estimate. Either way it prefers moves that leave few replies, since those are the quickest to prove (fastest first).
type order struct {
	network  learn.Network
	isLearnt bool
	// indexes has the network's indexes of the current position, if isIndexed, and then those of a lookahead.
	indexes   []uint64
	isIndexed bool
	stage     int
	// plies has the work that the positions at each ply have taken, and lookaheads that of a shallow search to each depth.
	plies      []effort
	lookaheads [deepestLookahead + 1]effort
	// aside is the work that was no part of the search: lookaheads and self-play.
	aside uint64
	// depth is that of the lookahead for the current position's children.
	depth  int
	tried  []scoredMove
	boards []uint64
}

const (
	// In a learnt order, a unit of value is worth valueRanks, and half as many replies doublingRanks.
	valueRanks, doublingRanks = 30, 10
	// Past longLine plies, the moves that most shorten the game come first, which keeps the line within bounds.
	longLine = 128
)

// refreshOrder takes up what has been learnt.
func (e *Expander) refreshOrder() {
	o, study := &e.order, e.setup.Study
	o.isLearnt = false
	if e.setup.Facts.Learning && study.HasBetterOrder() {
		o.network, o.isLearnt = e.layout().Network(study.Weights)
		if o.indexes == nil {
			o.indexes = make([]uint64, (deepestLookahead+2)*o.network.Words())
			o.boards = make([]uint64, (deepestLookahead+1)*e.model.Words)
		}
	}
}

func (e *Expander) pliesLeft(position []uint64) int {
	if e.length == nil {
		return 0
	}
	return e.length.PliesLeft(position)
}

func (o *order) indexesAt(height int) learn.Indexes {
	size := o.network.Words()
	return o.indexes[height*size:][:size]
}

var logarithms = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(math.Log2(float64(i + 1)))
	}
	return table
}()

// doublings is the binary logarithm of one more than a count, up to a limit.
func doublings(count int) float32 { return logarithms[min(count, len(logarithms)-1)] }

func (e *Expander) rank(child *game.Child, position []uint64, mobility int) error {
	var rank int64
	o := &e.order
	switch {
	case e.guide != nil:
		rank = int64(e.guide(position))
	case len(e.line) > longLine && e.length != nil:
		child.Rank = int32(-min(e.length.PliesLeft(position), game.MaxEstimate/4) * 4)
		return nil
	case o.isLearnt:
		rank = int64(valueRanks*e.learntValue(position) + doublingRanks*doublings(mobility))
	default:
		e.work++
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

func (e *Expander) learntValue(position []uint64) float32 {
	o := &e.order
	if !o.isIndexed {
		o.network.Index(o.indexesAt(0), e.current())
		o.isIndexed = true
		o.stage = o.network.Stage(e.pliesLeft(e.current()))
		o.depth = e.affordableDepth()
	}
	e.work += o.network.Work()
	o.network.Update(o.indexesAt(1), o.indexesAt(0), e.current(), position)
	value := o.network.Value(o.stage, position, o.indexesAt(1))
	if o.depth == 0 {
		return value
	}
	work := e.work
	e.machine.Set(position)
	value = e.lookAhead(1, o.depth, -math.MaxFloat32, math.MaxFloat32)
	o.lookaheads[o.depth].add(e.work - work)
	o.aside += e.work - work
	return value
}
