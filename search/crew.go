package search

import (
	"sync"
	"sync/atomic"
)

// crew is the extra threads on one question. All start at the root, and share
// the work through the table and through marks on the positions they are in.
// Whoever finishes first has the answer, which is as proven as any other.
type crew struct {
	marks [1 << 12]atomic.Uint64
	// pause is held for reading by each helper, except while it checks in.
	pause    sync.RWMutex
	isOver   atomic.Bool
	answer   atomic.Pointer[answer]
	finished sync.WaitGroup
}

func (p *prover) hire(beta score) {
	c := &crew{}
	p.crew = c
	for len(p.helpers) < p.threads-1 {
		p.helpers = append(p.helpers, p.newWorker())
	}
	for _, helper := range p.helpers {
		// Threads that order moves differently prove the same position by different moves, and so twice.
		helper.history = p.first.history
		c.finished.Go(func() {
			c.pause.RLock()
			defer c.pause.RUnlock()
			if found, isAnswered := helper.work(beta); isAnswered {
				c.answer.CompareAndSwap(nil, &found)
				c.isOver.Store(true)
			}
		})
	}
}

// dismiss waits for the helpers, and gives the answer that one of them found, if any did.
func (p *prover) dismiss() *answer {
	c := p.crew
	c.isOver.Store(true)
	c.finished.Wait()
	p.crew = nil
	return c.answer.Load()
}

// alone runs a change while the helpers wait.
func (p *prover) alone(change func()) {
	if p.crew != nil {
		p.crew.pause.Lock()
		defer p.crew.pause.Unlock()
	}
	change()
}

// confer marks the positions that the worker is in, and leaves any that another
// has settled. Doing so only now and then picks out the large ones, in any game,
// and spares the small ones the traffic between cores.
func (w *worker) confer() {
	if w != w.first {
		w.crew.pause.RUnlock()
		w.crew.pause.RLock() // This lets the first worker in.
	}
	if w.crew.isOver.Load() {
		w.abandon = everything
		return
	}
	for ply := 1; ply < len(w.frames) && w.abandon == nothing; ply++ {
		f := &w.frames[ply]
		switch lower, upper := w.proofs.Find(f.id, f.hash).Bounds(); {
		case lower >= f.beta:
			w.abandon, w.salvaged = ply, lower
		case upper < f.beta:
			w.abandon, w.salvaged = ply, upper
		case !f.isMarked:
			f.isMarked = w.crew.mark(f.hash).CompareAndSwap(0, f.hash)
		}
	}
}

func (c *crew) mark(hash uint64) *atomic.Uint64 { return &c.marks[hash>>(64-12)] }

func (w *worker) unmark(f *frame) {
	if f.isMarked {
		w.crew.mark(f.hash).Store(0)
	}
}

func (w *worker) isBusy(hash uint64) bool { return w.crew != nil && w.crew.mark(hash).Load() == hash }
