package search

import (
	"cmp"
	"context"
	"slices"
)

// Solve proves the value of a position for the player to move.
//
// Running out of budget, or being cancelled, is not an error: the Report has
// what was proven by then, and says why it stopped.
func Solve(ctx context.Context, source Source, options Options) (Report, error) {
	if options.Algorithm == MonteCarlo {
		return Report{}, errNotASolver
	}
	return run(ctx, source, options, nil, (*driver).solve)
}

// Best picks a move. It searches until the budget is used or the value is proven,
// so with no budget it plays perfectly, if slowly. All but [MonteCarlo] and [Auto] go one ply deeper each time.
func Best(ctx context.Context, source Source, options Options) (Report, error) {
	return run(ctx, source, options, nil, (*driver).choose)
}

func (d *driver) solve() {
	switch depth := d.options.Depth; {
	case d.algorithm == Auto && depth == 0:
		d.alternate()
	case d.algorithm == Auto || d.algorithm == Deepening:
		d.algorithm = Deepening
		d.deepen()
	case depth > 0:
		d.toDepth(int32(depth))
	case d.algorithm == DepthFirst:
		d.hireProver()
		d.bisect()
	case d.algorithm == Retrograde:
		d.retrograde()
	default:
		d.toDepth(unlimited)
	}
	if d.guessMove(); d.table != nil {
		d.table.hasSolved, d.table.isProving = true, false
	}
	if d.algorithm != Deepening && d.options.Depth == 0 {
		d.readWholeLine()
	}
}

func (d *driver) readWholeLine() {
	if d.isExact() && !d.readProvenLine() {
		d.readLine(d.keeper, d.lower, unlimited)
	}
}

func run(ctx context.Context, source Source, options Options, t *tracer, plan func(*driver)) (Report, error) {
	position, err := fork(ctx, source)
	if err = cmp.Or(err, options.validate()); err != nil {
		return Report{}, err
	}
	if options.NoTable {
		options.Table = nil
	} else {
		if options.Table == nil {
			options.Table = &Table{}
			defer options.Table.Clear()
		}
		if err := options.Table.acquire(position); err != nil {
			return Report{}, err
		}
		defer options.Table.busy.Store(false)
	}
	m := newMonitor(ctx, options.Time, options.Nodes, options.OnProgress)
	defer m.close()
	m.table = options.Table
	s := newSearcher(m, position, &options)
	s.tracer = t
	report := s.drive(&options, plan)
	if options.Each && m.err == nil && len(report.Line) > 0 {
		s.valueMoves(&report, options, plan)
	}
	if m.err != nil {
		return Report{}, m.err
	}
	return report, nil
}

// drive runs a plan from the searcher's current position.
func (s *searcher) drive(options *Options, plan func(*driver)) Report {
	d := &driver{searcher: s, options: options, algorithm: cmp.Or(options.Algorithm, Auto)}
	if final, over := s.ended(0); over {
		d.lower, d.upper = final, final
		return d.report()
	}
	if d.line = s.position.AppendMoves(nil); len(d.line) == 0 {
		s.ok(errNoMoves)
		return Report{}
	}
	d.lower, d.upper, d.keeper, d.line = -s.ceiling(0), s.ceiling(0), d.line[0], d.line[:1]
	s.hasRootHint, s.ruledOut = false, nil
	s.byDistance = s.tracer == nil && !slices.Contains([]Algorithm{SSS, Dual, MTDF}, d.algorithm)
	plan(d)
	report := d.report()
	if !d.isDone() && !d.isAnswered {
		report.Stopped = cmp.Or(s.stopped, DepthLimit)
	}
	return report
}

func (d *driver) report() Report {
	r := Report{
		Value: valueOf(d.guess, false), AtLeast: resultOf(d.lower), AtMost: resultOf(d.upper),
		Line: slices.Clone(d.line), Algorithm: d.algorithm, Depth: d.depth, Progress: d.progress(),
	}
	switch {
	case d.isExact() || d.lower > 0:
		r.Value = valueOf(d.lower, d.isExact())
	case d.upper < 0:
		r.Value = valueOf(d.upper, false)
	}
	if len(r.Line) == 0 {
		return r
	}
	if r.Line[0] != d.keeper && (d.isExact() || d.lower > 0 || d.lower == 0 && d.guess <= 0) {
		r.Line = []Move{d.keeper}
	}
	r.Best = r.Line[0]
	return r
}

// valueMoves searches after each legal move, within what is left of the budget.
func (s *searcher) valueMoves(report *Report, options Options, plan func(*driver)) {
	options.OnDepth, s.tracer = nil, nil
	if options.Depth == 1 {
		plan = func(*driver) {}
	}
	options.Depth = max(options.Depth-1, 0)
	if _, over := s.ended(0); over {
		return
	}
	mover, budget := s.position.Turn(), s.maxNodes
	moves := s.position.AppendMoves(nil)
	report.Moves = make([]MoveValue, len(moves))
	stops := slices.Repeat([]Stop{NodeLimit}, len(moves))
	// Each move first gets a short turn, so that a hard one cannot use up the budget of the easy ones.
	const shortTurn = 100_000
	for _, turn := range []uint64{shortTurn, noNodeLimit} {
		for i, move := range moves {
			if stops[i] != NodeLimit {
				continue
			}
			if s.err != nil || !s.ok(s.position.Play(move)) {
				return
			}
			s.maxNodes = s.nodes + min(turn, budget-s.nodes)
			after := s.drive(&options, plan)
			if turn == shortTurn || after.Stopped == "" || after.Result != Unknown || report.Moves[i].Result == Unknown {
				report.Moves[i] = MoveValue{move, after.Before(s.position.Turn() != mover)}
			}
			if stops[i] = after.Stopped; s.stopped == NodeLimit || s.stopped == PathLimit || s.stopped == MemoryLimit {
				s.stopped = ""
			}
			s.position.Undo()
		}
	}
	report.Stopped, report.Progress = cmp.Or(report.Stopped, cmp.Or(stops...)), s.progress()
}
