package search

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gamerun/gamerun/internal/scout"
)

// monteCarlo gives each thread a tree of its own, and adds their roots up at the
// end. So no thread ever waits for another, and a fixed budget is repeatable.
func (d *driver) monteCarlo() {
	d.algorithm = MonteCarlo
	budget := d.maxNodes - d.nodes
	trees := d.table.treesFor(d.position.Turn(), int(min(uint64(d.options.threads()), budget/leastShare+1)))
	samplers, errs := make([]*sampler, len(trees)), make([]error, len(trees))
	var done atomic.Uint64
	var isOver atomic.Bool
	work := func(i int, mayGoOn func() bool) {
		s := samplers[i]
		if informed, ok := s.position.(scout.Informed); ok {
			informed.InterruptWhen(func() bool { return isOver.Load() || !mayGoOn() })
		}
		// The first thread also takes what does not divide.
		quota := budget / uint64(len(trees))
		if i == 0 {
			quota += budget % uint64(len(trees))
		}
		for ; quota > 0 && !isOver.Load() && mayGoOn(); quota-- {
			if _, isSettled := s.settled(0); isSettled {
				isOver.Store(true)
			} else if errs[i] = s.sample(); errs[i] != nil {
				isOver.Store(true)
			} else if quota%reportEvery == 0 {
				done.Add(reportEvery)
			}
		}
	}
	before := int64(0)
	for i, t := range trees {
		samplers[i] = newSampler(d.position.Fork(), t, d.options.Seed, uint64(i))
		before += t.positions.Items[0].visits
	}
	var helpers sync.WaitGroup
	for i := 1; i < len(samplers); i++ {
		helpers.Go(func() { work(i, func() bool { return true }) })
	}
	start, tries := d.nodes, 0
	work(0, func() bool {
		if tries++; tries%clockPlayouts == 0 {
			d.watchClock()
		}
		if d.attention.Load() {
			d.nodes = start + min(done.Load(), budget-1)
			d.attend()
		}
		return d.stopped == ""
	})
	if d.stopped != "" {
		isOver.Store(true)
	}
	helpers.Wait()
	d.nodes = start - uint64(before)
	for _, t := range trees {
		d.nodes += uint64(t.positions.Items[0].visits)
	}
	if d.ok(cmp.Or(errs...)) {
		d.readTrees(samplers)
	}
	if d.stopped == "" && !d.isDone() && d.lower <= 0 && d.upper >= 0 {
		d.attend()
	}
}

const (
	// leastShare is the playouts that are worth a thread.
	leastShare = 1000
	// reportEvery keeps the threads from meeting at one counter.
	reportEvery = 64
	// clockPlayouts is how often the first thread reads the clock.
	clockPlayouts = 8
)

// readTrees picks a proven win, or else the most tried move that is not proven to lose.
func (d *driver) readTrees(samplers []*sampler) {
	totals := slices.Clone(samplers[0].twigsOf(0))
	places := make(map[Move]int, len(totals))
	for i, t := range totals {
		places[t.move] = i
	}
	for _, s := range samplers[1:] {
		for _, t := range s.twigsOf(0) {
			total := &totals[places[t.move]]
			if total.visits, total.halfPoints = total.visits+t.visits, total.halfPoints+t.halfPoints; t.isSettled && !total.isSettled {
				total.isSettled, total.sure = true, t.sure
			}
		}
	}
	worth := func(t twig) score {
		if t.sure == 0 && d.isRuledOut(t.move) {
			return -1
		}
		return t.sure
	}
	best := slices.MaxFunc(totals, func(a, b twig) int {
		return cmp.Or(cmp.Compare(worth(a), worth(b)), cmp.Compare(a.visits, b.visits), cmp.Compare(a.halfPoints, b.halfPoints))
	})
	d.line = samplers[0].line(places[best.move])
	d.depth, d.guess = len(d.line), 0
	if best.visits > 0 {
		d.guess = score(math.Round(100 * (float64(best.halfPoints)/float64(best.visits) - 1)))
	}
	_, isFinite := d.options.pliesLeft(d.position)
	isAllSettled := !slices.ContainsFunc(totals, func(t twig) bool { return !t.isSettled })
	top := slices.MaxFunc(totals, func(a, b twig) int { return cmp.Compare(a.sure, b.sure) })
	switch value := top.sure.Later(1); {
	case value > 0 && value > d.lower:
		d.lower, d.keeper = value, top.move
	case value < 0:
		d.upper = min(d.upper, value)
	case value == 0 && isAllSettled && isFinite: // Where positions repeat, a draw may hold only for its path.
		d.lower, d.upper, d.keeper = 0, 0, top.move
	}
	d.isAnswered = top.sure > 0 || isAllSettled
}

// line follows the most tried moves from one of the root's.
func (t *tree) line(first int) (line []Move) {
	for chosen := t.twigsOf(0)[first]; ; {
		if line = append(line, chosen.move); chosen.next == 0 {
			return line
		}
		chosen = slices.MaxFunc(t.twigsOf(chosen.next), func(a, b twig) int {
			return cmp.Or(cmp.Compare(a.sure, b.sure), cmp.Compare(a.visits, b.visits))
		})
	}
}

// treesFor keeps each player's trees apart, so that two engines on one Table do not think for each other.
func (t *Table) treesFor(player Player, count int) []*tree {
	trees := &t.trees[player&1]
	if len(*trees) != count {
		for _, old := range *trees {
			old.release()
		}
		*trees = nil
		for range count {
			*trees = append(*trees, &tree{})
		}
	}
	spare := max(t.spareBytes(), 0) / count
	for _, kept := range *trees {
		kept.maxBytes = min(kept.peak+spare, t.maxBytes/4/count, maxTreeBytes)
	}
	return *trees
}

var errNotASolver = errors.New("search: mcts is for Best, with a table and no depth")
