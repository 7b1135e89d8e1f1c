package expand

import (
	"math"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/learn"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Near the root, where a bad first move costs the most, a learnt order goes by a shallow search. That
// may take lookaheadShare of the work that a position at the same ply usually takes.
const (
	shallowestLookahead, deepestLookahead = 2, 14
	lookaheadShare                        = 0.03
)

// effort is a mean of the work that something takes, which slowly forgets.
type effort struct{ work, count float32 }

func (e *effort) add(work uint64) {
	const memory = 4096
	if e.count >= memory {
		e.work, e.count = e.work/2, e.count/2
	}
	e.work += float32(work)
	e.count++
}

func (e *effort) mean() float32 { return e.work / max(e.count, 1) }

type scoredMove struct {
	move  game.Move
	value float32
}

func (o *order) measure(ply int, work uint64) {
	for len(o.plies) <= ply {
		o.plies = append(o.plies, effort{})
	}
	o.plies[ply].add(work)
}

// affordableDepth is for the current position's children.
func (e *Expander) affordableDepth() (depth int) {
	o, ply := &e.order, len(e.line)-1
	var work float32
	if ply == 0 {
		work = float32(e.work - o.aside)
	} else if ply < len(o.plies) {
		work = o.plies[ply].mean()
	}
	share := lookaheadShare * work / float32(len(e.slots)-e.line[ply].slots)
	const growth = 4 // A guess, until a depth has been measured.
	for cost := float32(growth); depth < deepestLookahead; depth++ {
		cost *= growth
		if known := &o.lookaheads[depth+1]; known.count > 0 {
			cost = known.mean()
		}
		if cost > share {
			break
		}
	}
	if depth < shallowestLookahead {
		return 0
	}
	return depth
}

// ExpectsLoss is part of game.Student. It takes the mean of two depths, since odd ones flatter the player to move.
func (e *Expander) ExpectsLoss() bool {
	e.refreshOrder()
	o, started := &e.order, e.work
	if !o.isLearnt {
		return false
	}
	var values [2]float32
	o.network.Index(o.indexesAt(0), e.current())
	share := uint64(lookaheadShare / 8 * float64(e.work-o.aside))
	for depth := 1; depth <= deepestLookahead && e.work-started < share; depth++ {
		e.machine.Set(e.current())
		values[depth%2] = e.lookAhead(0, depth, -math.MaxFloat32, math.MaxFloat32)
	}
	o.aside += e.work - started
	return values[0]+values[1] < 0
}

// valueAfter is the network's value of a move, for its player. It leaves the machine in the position after it, and that one's indexes in into.
func (e *Expander) valueAfter(network *learn.Network, stage int, into, indexes learn.Indexes, position []uint64, move game.Move) float32 {
	e.work += 1 + network.Work()
	if !e.machine.Advance(position, move) {
		return 0
	}
	var value float32
	after := e.machine.Words()
	network.Update(into, indexes, position, after)
	if model.Status(after[0]).Verdict() == model.Undecided {
		value = network.Value(stage, after, into)
	} else {
		outcome, _ := e.machine.Settle()
		value = network.Final(outcome, turnOf(after))
	}
	if turnOf(after) != turnOf(position) {
		return -value
	}
	return value
}

// lookAhead is a shallow alpha-beta search by the network, of the position that the machine is in. It takes a fault for a draw.
func (e *Expander) lookAhead(height, depth int, alpha, beta float32) float32 {
	o, after := &e.order, e.machine.Words()
	position := o.boards[height*e.model.Words:][:e.model.Words]
	copy(position, after)
	e.work++
	outcome, ok := e.machine.Settle()
	if !ok || outcome.Over {
		return o.network.Final(outcome, turnOf(position))
	}
	if !e.listSettled() {
		return 0
	}
	first, stage, best := len(o.tried), o.network.Stage(e.pliesLeft(position)), float32(-math.MaxFloat32)
	defer func() { o.tried = o.tried[:first] }()
	for _, move := range e.moves {
		value := e.valueAfter(&o.network, stage, o.indexesAt(height+1), o.indexesAt(height), position, move)
		if depth == 1 {
			best = max(best, value)
			if best >= beta {
				break
			}
			continue
		}
		o.tried = append(o.tried, scoredMove{move, value})
		for i := len(o.tried) - 1; i > first && o.tried[i-1].value < value; i-- {
			o.tried[i-1], o.tried[i] = o.tried[i], o.tried[i-1]
		}
	}
	for i, last := first, len(o.tried); i < last && best < beta && !e.setup.IsOverdue(); i++ {
		e.work += 2
		if !e.machine.Advance(position, o.tried[i].move) {
			return 0
		}
		o.network.Update(o.indexesAt(height+1), o.indexesAt(height), position, after)
		if turnOf(after) == turnOf(position) {
			best = max(best, e.lookAhead(height+1, depth-1, max(alpha, best), beta))
		} else {
			best = max(best, -e.lookAhead(height+1, depth-1, -beta, -max(alpha, best)))
		}
	}
	return best
}
