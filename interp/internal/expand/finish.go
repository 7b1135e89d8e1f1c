package expand

import "github.com/gamerun/gamerun/internal/game"

// The last plies are searched lightly: with no keys, no table and no order. Where that pays differs
// from game to game, so both ways are measured as the search goes, for each number of plies left.
const (
	lightPlies = 40
	// The way that has not paid is still tried once in sampleEvery times.
	sampleEvery = 128
	// Trials of light search may take one part in trialShare of the work.
	trialShare = 32
	// It must beat the usual search by a margin, since that also fills the table.
	worthwhile = 0.7
	// mostLightWork is more than the nodes that a solver lends at once are good for.
	mostLightWork = 400
)

type finisher struct {
	levels [lightPlies]level
	// nodesLeft is negative once a light search has been given up.
	nodesLeft int
	moves     []game.Move
	// tried is the work of the trials.
	tried uint64
}

// level has moving averages of the work that each way takes.
type level struct {
	light, heavy float32
	visits       uint32
}

func average(mean *float32, sample uint64) {
	const memory = 32
	if *mean == 0 {
		*mean = float32(sample)
	}
	*mean += (float32(sample) - *mean) / memory
}

func (e *Expander) levelOf(position []uint64) *level {
	if e.length == nil || e.isAlwaysHeavy {
		return nil
	}
	if plies := e.length.PliesLeft(position); plies < lightPlies {
		return &e.finisher.levels[plies]
	}
	return nil
}

// Finish is part of game.Finisher.
func (e *Expander) Finish(beta game.Score, maxNodes int) (bound game.Score, nodes int, isFinished bool) {
	l, last := e.levelOf(e.current()), &e.line[len(e.line)-1]
	if l == nil {
		return 0, 0, false
	}
	f, work := &e.finisher, e.work
	paysOff := l.light > 0 && l.light < worthwhile*l.heavy
	l.visits++
	isSample := l.visits%sampleEvery == 0 || l.visits < sampleEvery && l.visits%2 == 0
	mayTry := l.heavy > 0 && l.heavy < mostLightWork && (paysOff || f.tried < work/trialShare)
	if !mayTry || paysOff == isSample || !e.listMoves(last.slot) {
		last.level = l
		return 0, 0, false
	}
	f.nodesLeft = maxNodes
	f.moves = append(f.moves[:0], e.moves...)
	bound = e.searchLightly(last.slot, 0, beta)
	average(&l.light, e.work-work)
	if !paysOff {
		f.tried += e.work - work
	}
	e.dropChildren()
	return bound, maxNodes - max(f.nodesLeft, 0), f.nodesLeft >= 0
}

// searchLightly is a fail-soft null-window search of a position whose moves are the finisher's, from first on.
// It gives up at a fault, which the usual search will then report.
func (e *Expander) searchLightly(at int32, first int, beta game.Score) game.Score {
	f := &e.finisher
	goal, best := beta.Later(-1), -game.Infinity
	last, slots := len(f.moves), len(e.slots)
	if !e.makeRoom(1) {
		f.nodesLeft = -1
	}
	var child game.Child
	for i := first; i < last && f.nodesLeft >= 0; i++ {
		if !e.advance(&child, e.position(at), f.moves[i], goal) {
			f.nodesLeft = -1
		} else if child.IsOpen(goal) {
			e.descendLightly(&child, at, goal)
			f.moves, e.slots, e.words = f.moves[:last], e.slots[:slots], e.words[:slots*e.model.Words]
		}
		if child.Lower >= goal {
			return child.Lower.Later(1)
		}
		best = max(best, child.Upper)
	}
	return best.Later(1)
}

// descendLightly narrows the bounds of the child that the machine is in to one side of the goal.
func (e *Expander) descendLightly(child *game.Child, parent int32, goal game.Score) {
	f := &e.finisher
	if _, ok := e.settle(child); !ok {
		f.nodesLeft = -1
	}
	if !child.IsOpen(goal) || f.nodesLeft < 0 {
		return
	}
	first, at, beta := len(f.moves), e.addSlot(e.machine.Words()), betaIn(child, goal)
	moves, ok := e.machine.AppendSettled(f.moves)
	f.moves = moves
	f.nodesLeft--
	if !ok {
		f.nodesLeft = -1
	}
	e.pushThreats(e.position(parent), e.position(at))
	child.Answer(e.searchLightly(at, first, beta), beta)
	e.popThreats()
}
