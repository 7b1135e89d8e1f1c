package search

// maxDeepening is where deepening gives up if no depth is given. Each depth
// repeats the one before, so in a very long game it would never finish.
const maxDeepening = 1000

// driver runs searches from one root and gathers what they show.
type driver struct {
	*searcher
	options *Options

	// lower and upper are the proven bounds, and keeper is a move that is worth at least lower.
	lower, upper score
	keeper       Move
	// guess and line come from the deepest finished depth.
	guess     score
	line      []Move
	depth     int
	algorithm Algorithm
}

func (d *driver) isExact() bool { return d.lower >= d.upper }

func (d *driver) isDone() bool {
	return d.isExact() || d.options.Weak && (d.lower > 0 || d.upper < 0)
}

// pass searches the root once, and keeps whatever that proves.
func (d *driver) pass(depth int32, alpha, beta score) score {
	if d.tracer != nil {
		d.tracer.start(d.searcher)
	}
	var f finding
	if d.algorithm == Minimax {
		f = d.minimax(depth, 0)
	} else {
		f = d.alphaBeta(depth, 0, alpha, beta)
	}
	if d.tracer != nil {
		d.tracer.ascend(d.searcher, f, alpha, beta)
	}
	if d.stopped != "" {
		return 0
	}
	if f.proof&atLeast != 0 && f.score > d.lower {
		d.lower, d.keeper = f.score, d.rootMove
	}
	if f.proof&atMost != 0 {
		d.upper = min(d.upper, f.score)
	}
	return f.score
}

// converge is the MT driver: null-window passes close in on the value from a
// first guess. From above it is SSS*, from below DUAL*, and otherwise MTD(f).
func (d *driver) converge(depth int32, guess score) score {
	lower, upper, best := -infinity, infinity, d.keeper
	for lower < upper && d.stopped == "" && (depth != unlimited || !d.isDone()) {
		beta := max(guess, lower+1)
		if guess = d.pass(depth, beta-1, beta); guess >= beta {
			lower, best = guess, d.rootMove
		} else {
			upper = guess
		}
	}
	d.rootMove = best
	return guess
}

// toDepth runs the algorithm once, to a depth or to the end of the game.
func (d *driver) toDepth(depth int32) {
	if d.table != nil {
		d.table.round++
	}
	var value score
	switch {
	case d.algorithm == SSS:
		value = d.converge(depth, d.ceiling(0))
	case d.algorithm == Dual:
		value = d.converge(depth, -d.ceiling(0))
	case d.algorithm == MTDF:
		value = d.converge(depth, d.guess)
	case d.options.Weak && depth == unlimited:
		d.pass(depth, -1, 1)
	default:
		value = d.pass(depth, -infinity, infinity)
	}
	if d.stopped != "" || depth == unlimited {
		return
	}
	// Any better win would have been shorter, and so within the depth too.
	if won := max(value, -value); won.isWin() && won.margin() == d.maxMargin && won.plies() <= int(depth) {
		d.lower, d.upper, d.keeper = value, value, d.rootMove
	}
	d.guess, d.depth = value, int(depth)
	if d.isExact() {
		d.readLine(d.keeper, d.lower, depth)
	} else {
		d.readLine(d.rootMove, value, depth)
	}
}

// deepen searches one ply deeper each time, and is false if it reaches the limit.
func (d *driver) deepen() (canGoOn bool) {
	limit := d.options.Depth
	if limit == 0 {
		limit = maxDeepening
	}
	for d.depth < limit && d.stopped == "" && !d.isDone() {
		next := d.depth + 1
		if d.toDepth(int32(next)); d.depth == next && d.options.OnDepth != nil {
			d.options.OnDepth(d.report())
		}
	}
	return d.depth < limit
}

// bisect searches to the end of the game with null windows: first for the
// result, then for the winner's margin, then for the distance.
func (d *driver) bisect() {
	for d.stopped == "" && !d.isDone() {
		var beta score
		switch {
		case d.lower > 0:
			beta = halfway(d.lower, d.upper)
		case d.upper < 0:
			beta = 1 - halfway(-d.upper, -d.lower)
		case d.upper > 0:
			beta = 1
		}
		d.pass(unlimited, beta-1, beta)
	}
}

// halfway is a winning score above sure and at most possible.
func halfway(sure, possible score) score {
	if low, high := sure.margin(), possible.margin(); low < high {
		return winScore((low+high)/2, 0)
	}
	return sure + (possible-sure+1)/2
}

// alternate gives deepening and a search to the end turns of growing length. The
// table lets each go on from where it was. Depth-first search can take
// exponential time once positions repeat, so then retrograde analysis has its turns.
func (d *driver) alternate() {
	const firstTurn, share = 2000, 8
	if _, known := d.solved.lookUp(d.position.Key()); known {
		d.takeTurn(Retrograde, firstTurn, d.retrograde)
	}
	canDeepen, canDive, canList := true, true, true
	for turn := uint64(firstTurn); d.stopped == "" && !d.isDone() && (canDeepen || canDive || canList && d.sawCycle); turn *= 2 {
		if canDeepen {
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
