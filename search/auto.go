package search

import "github.com/gamerun/gamerun/internal/scout"

func (d *driver) hireProver() {
	if d.table != nil && d.ordering {
		d.prover = newProver(d.searcher, d.options)
	}
}

// bisect searches to the end of the game with null windows: first for the
// result, then for the winner's margin, then for the distance.
func (d *driver) bisect() {
	for d.stopped == "" && !d.isDone() {
		d.test(d.nextQuestion())
	}
}

func (d *driver) nextQuestion() (beta score) {
	switch {
	case d.lower > 0:
		return between(d.lower, d.upper)
	case d.upper < 0:
		return 1 - between(-d.upper, -d.lower)
	case d.upper > 0:
		return 1
	}
	return 0
}

// between is a winning score above sure and at most possible.
func between(sure, possible score) score {
	if low, high := sure.Margin(), possible.Margin(); low < high {
		return scout.Win(min((low+high)/2, 2*low+2), 0) // The bound on the margin is often far too high.
	}
	return sure + (possible-sure+1)/2
}

// lookNear asks whether either player wins within a few plies, and then a few
// more. In a game with no score such questions cut every line off at that depth.
func (d *driver) lookNear() {
	for d.stopped == "" && d.prover != nil && d.lower <= 0 && d.upper >= 0 && !d.isExact() && d.horizon < maxDeepening {
		switch win := scout.Win(0, d.horizon); {
		case d.upper >= win:
			d.test(win)
		case d.lower <= -win:
			d.test(1 - win)
		default:
			d.horizon++
		}
	}
}

// alternate gives turns of growing length to a search for a quick win and to a
// search to the end. The table lets each go on from where it was. Depth-first
// search can take exponential time once positions repeat, so then retrograde
// analysis has its turns.
func (d *driver) alternate() {
	const firstTurn, share = 2000, 8
	if _, known := d.solved.lookUp(d.position.Key()); known {
		d.algorithm = Retrograde
		d.retrograde()
		return
	}
	d.hireProver()
	canDeepen, canDive, canList := true, true, true
	for turn := uint64(firstTurn); d.stopped == "" && !d.isDone() && (canDeepen || canDive || canList && d.sawCycle); turn *= 2 {
		if d.table != nil {
			d.table.isProving = d.prover != nil
		}
		// Deepening gives an estimate, and sees quick wins whatever the score, but it has only one thread.
		switch isLong := turn > 16*firstTurn; {
		case d.prover != nil && d.maxMargin == 0 && (isLong || d.prover.isFast()):
			d.takeTurn(DepthFirst, turn, d.lookNear)
		case canDeepen && d.prover != nil && isLong:
			d.takeTurn(Deepening, turn/4, func() { canDeepen = d.deepen() })
		case canDeepen:
			d.takeTurn(Deepening, turn, func() { canDeepen = d.deepen() })
		}
		switch {
		case d.stopped != "" || d.isDone():
		case canList && d.sawCycle:
			canList = d.takeTurn(Retrograde, share*turn, d.retrograde)
		case canDive:
			canDive = d.takeTurn(DepthFirst, share*turn, d.bisect)
		}
	}
	if d.stopped == "" && !d.isDone() {
		d.stopped = PathLimit
	}
}

// takeTurn is false if the work met a limit that more nodes would not lift.
func (d *driver) takeTurn(algorithm Algorithm, nodes uint64, work func()) (canGoOn bool) {
	budget := d.maxNodes
	d.algorithm, d.maxNodes = algorithm, min(budget, d.nodes+nodes)
	work()
	metLimit := algorithm != Deepening && (d.stopped == PathLimit || d.stopped == MemoryLimit)
	if d.maxNodes = budget; metLimit || d.stopped == NodeLimit && d.nodes < budget {
		d.stopped = ""
	}
	return !metLimit
}
