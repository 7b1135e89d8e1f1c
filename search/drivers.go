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

	// prover is nil unless the game is searched to its end, and suits it.
	prover *prover
	// horizon is how far the prover has looked for a quick end.
	horizon int
	// isAnswered is set if a search has nothing left to look at, though the value may not be exact.
	isAnswered bool
}

func (d *driver) isExact() bool { return d.lower >= d.upper }

func (d *driver) isDone() bool {
	return d.isExact() || d.options.Weak && (d.lower > 0 || d.upper < 0)
}

// pass searches the root once, and keeps whatever that proves.
func (d *driver) pass(depth int32, alpha, beta score) score {
	if d.tracer != nil {
		d.tracer.enter(d.searcher, d.tracer.root, alpha, beta)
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
		d.table.depths.round++
	}
	var value score
	d.hasOvertaken = false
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
	// An unfinished depth still counts if it has found a move better than the last depth's.
	if d.stopped != "" && d.hasOvertaken && d.algorithm == Negamax {
		d.line = []Move{d.overtaker}
	}
	if d.stopped != "" || depth == unlimited {
		return
	}
	// Any better win would have been shorter, and so within the depth too.
	if won := max(value, -value); won.IsWin() && won.Margin() == d.maxMargin && won.Plies() <= int(depth) {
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
