package search

import (
	"cmp"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/gamerun/gamerun/internal/scout"
	"github.com/gamerun/gamerun/search/internal/bounds"
)

// prover answers one kind of question, on any number of threads: is the root
// worth at least so much? It searches to the end of the game, so all that it
// finds is proven, and it stops for good as soon as a position repeats, so
// nothing that it finds depends on the path. That is what makes it faster than
// alphaBeta, which takes over from there.
type prover struct {
	monitor *monitor
	table   *Table
	proofs  *bounds.Table
	// root is never moved. Each worker has a fork of it.
	root     Position
	settings *Options
	threads  int
	shuffler *uint64
	// first works on the caller's goroutine, and alone sees to the monitor and to growing the table.
	first *worker
	// crew is nil until a question has proved worth more threads.
	crew    *crew
	helpers []*worker
	// The padding keeps what every thread reads at each node off the cache line that they all write.
	_ [64]byte
	// allowance is the nodes that no worker has leased, out of granted.
	allowance atomic.Int64
	_         [64]byte
	granted   int64
	counted   int64
	// The progress report has the root's moves, and the goal of the main question.
	rootLeads []scout.Lead
	rootMoves int
	rootGoal  score
	failure   atomic.Pointer[error]
}

// A worker checks in every leaseNodes, and a prover does soloNodes on one thread before it starts the others. Tests lower both.
var (
	leaseNodes int64  = 256
	soloNodes  uint64 = 20_000
)

func newProver(s *searcher, o *Options) *prover {
	p := &prover{
		monitor: s.monitor, table: s.table, proofs: s.table.proofs, root: s.position.Fork(), settings: o,
		threads: o.threads(), rootMoves: len(s.position.AppendMoves(nil)),
	}
	if s.shuffler != nil {
		p.shuffler = new(s.shuffler.Uint64())
	}
	p.first = p.newWorker()
	return p
}

func (p *prover) newWorker() *worker {
	return &worker{prover: p, scout: newScout(p.root.Fork(), p.settings, p.monitor)}
}

// isFast reports whether the game's facts stand in for its rules.
func (p *prover) isFast() bool {
	_, glances := p.first.scout.(*glancer)
	return !glances
}

// lot is a move's place in the shuffle.
func (p *prover) lot(move uint64) int64 { return int64(Key{*p.shuffler, move}.hash()) }

// answer is what a worker found at the root.
type answer struct {
	score score
	move  Move
}

// ask proves a bound on one side of beta or the other, unless the monitor stops it or there is an error.
func (p *prover) ask(beta score) (found answer, err error) {
	p.granted = int64(min(p.monitor.maxNodes-p.monitor.nodes, 1<<62))
	p.counted = 0
	p.allowance.Store(p.granted)
	found, isAnswered := p.first.work(beta)
	if p.crew != nil {
		if theirs := p.dismiss(); !isAnswered && theirs != nil {
			found, isAnswered = *theirs, true
		}
	}
	p.count()
	if failure := p.failure.Load(); failure != nil && errors.Is(*failure, errOverdue) {
		p.failure.Store(nil)
		p.monitor.attend()
	} else if failure != nil {
		return found, *failure
	}
	if !isAnswered {
		p.monitor.stopped = cmp.Or(p.monitor.stopped, NodeLimit)
	}
	return found, nil
}

// count tells the monitor of the nodes leased so far. At the end of a question, those are the ones spent.
func (p *prover) count() {
	leased := p.granted - p.allowance.Load()
	p.monitor.nodes += uint64(leased - p.counted)
	p.counted = leased
}

func (w *worker) work(beta score) (found answer, isAnswered bool) {
	id := bounds.IDOf(w.scout.Key())
	w.abandon, w.leads, w.options = nothing, w.leads[:0], w.options[:0]
	value := w.prove(frame{id: id, hash: id.Hash(), beta: beta})
	w.allowance.Add(int64(w.leased - w.spent))
	w.proofs.Count(w.filled)
	w.leased, w.filled = w.spent, 0
	return answer{value, w.choice}, w.abandon == nothing
}

func (w *worker) fail(err error) {
	w.failure.CompareAndSwap(nil, &err)
	w.abandon = everything
}

// enter counts a node, if the work may go on.
func (w *worker) enter() bool {
	if w.spent == w.leased || w.monitor.attention.Load() {
		if w.checkIn(); w.abandon != nothing {
			return false
		}
	}
	w.spent++
	return true
}

func (w *worker) checkIn() {
	w.proofs.Count(w.filled)
	w.filled = 0
	if w == w.first {
		w.oversee()
	}
	if w.crew != nil {
		w.confer()
	}
	if w.spent == w.leased && !w.lease() || w.failure.Load() != nil {
		w.abandon = everything
	}
}

func (w *worker) lease() bool {
	for {
		left := w.allowance.Load()
		if taken := min(left, leaseNodes); w.allowance.CompareAndSwap(left, left-taken) {
			w.leased += uint64(taken)
			return taken > 0
		}
	}
}

// oversee does what only the first worker may.
func (w *worker) oversee() {
	if w.monitor.watchClock(); w.monitor.attention.Load() {
		w.count()
		w.monitor.settled, w.monitor.moves = w.rootMoves-len(w.openLeads()), w.rootMoves
		w.alone(w.monitor.attend) // OnProgress may save the table.
	}
	if w.monitor.stopped != "" {
		w.abandon = everything
		return
	}
	if w.proofs.WantsToDouble() && w.table.mayDouble(w.proofs.Bytes(), w.monitor) {
		w.alone(func() { w.proofs.Double(w.threads) })
	}
	if w.crew == nil && w.threads > 1 && w.spent >= soloNodes && len(w.frames) > 0 {
		w.hire(w.frames[0].beta)
	}
}

func (p *prover) listRoot() []scout.Lead {
	if p.rootLeads == nil {
		// The search itself will report any error.
		if leads, err := newScout(p.root.Fork(), p.settings, p.monitor).AppendLeads(nil, infinity); err == nil {
			p.rootLeads = leads
		}
	}
	return p.rootLeads
}

// boundsOf joins what a glance and the table know of a lead.
func (p *prover) boundsOf(lead *scout.Lead) (lower, upper score) {
	if lead.Lower == lead.Upper {
		return lead.Lower, lead.Upper // It may have no key.
	}
	id := bounds.IDOf(lead.Key)
	lower, upper = moverBounds(p.proofs.Find(id, id.Hash()), lead)
	return max(lower, lead.Lower), min(upper, lead.Upper)
}

// openLeads lists the root's leads that the main question is not yet answered for.
func (p *prover) openLeads() []scout.Lead {
	return slices.DeleteFunc(slices.Clone(p.listRoot()), func(lead scout.Lead) bool {
		lower, upper := p.boundsOf(&lead)
		return lower >= p.rootGoal || upper < p.rootGoal
	})
}

// guessMove gives a solve that has stopped, and has no estimate, the likeliest move that is not ruled out.
func (d *driver) guessMove() {
	if d.prover == nil || d.depth > 0 || d.isDone() {
		return
	}
	if open := d.prover.openLeads(); len(open) > 0 {
		d.line = []Move{Move(slices.MaxFunc(open, func(a, b scout.Lead) int { return cmp.Compare(a.Rank, b.Rank) }).Move)}
	}
}

// test asks the prover whether the root is worth at least beta, or asks alphaBeta if the game does not suit it.
func (d *driver) test(beta score) {
	if d.prover == nil {
		d.pass(unlimited, beta-1, beta)
		return
	}
	d.prover.rootGoal = d.nextQuestion().Later(-1)
	found, err := d.prover.ask(beta)
	switch {
	case errors.Is(err, errUnsuited):
		d.prover, d.sawCycle = nil, d.sawCycle || errors.Is(err, errRepeats)
	case !d.ok(err) || d.stopped != "":
	case found.score >= beta:
		d.lower, d.keeper = found.score, found.move
	default:
		d.upper = found.score
	}
}
