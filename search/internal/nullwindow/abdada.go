package nullwindow

import (
	"sync"
	"sync/atomic"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/boundtable"
)

const markBits = 12

// helpers is the extra threads on one question, which work as in simplified ABDADA. All start at
// the root and share the table. Each marks the positions that it is in, and the others put those off.
// Whoever finishes first has the answer, which is as proven as any other.
type helpers struct {
	marks [1 << markBits]atomic.Uint64
	// pause is held for reading by each helper, except while it checks in.
	pause    sync.RWMutex
	isOver   atomic.Bool
	answer   atomic.Pointer[Answer]
	finished sync.WaitGroup
}

func (s *Solver) startHelpers(beta game.Score) {
	h := &helpers{}
	s.helpers = h
	for len(s.helperWorkers) < s.Threads-1 {
		s.helperWorkers = append(s.helperWorkers, s.newWorker())
	}
	for _, w := range s.helperWorkers {
		// Threads that order moves differently prove the same position by different moves, and so twice.
		w.history = s.main.history
		h.finished.Go(func() {
			h.pause.RLock()
			defer h.pause.RUnlock()
			found, isAnswered := w.work(beta)
			if isAnswered {
				h.answer.CompareAndSwap(nil, &found)
				h.isOver.Store(true)
			}
		})
	}
}

// stopHelpers waits for the helpers, and gives the answer that one of them found, if any did.
func (s *Solver) stopHelpers() *Answer {
	h := s.helpers
	h.isOver.Store(true)
	h.finished.Wait()
	s.helpers = nil
	return h.answer.Load()
}

func (s *Solver) withHelpersPaused(change func()) {
	if s.helpers != nil {
		s.helpers.pause.Lock()
		defer s.helpers.pause.Unlock()
	}
	change()
}

// syncMarks marks the positions on the worker's path, and unwinds out of any that another thread has settled.
// ABDADA marks by depth. Marking only at check-ins instead picks out the large subtrees in any game,
// and spares the small ones the traffic between cores.
func (w *worker) syncMarks() {
	if w != w.main {
		// Letting go for a moment admits a main worker that waits for the pause.
		w.helpers.pause.RUnlock()
		w.helpers.pause.RLock()
	}
	if w.helpers.isOver.Load() {
		w.unwindTo = unwindPastRoot
		return
	}
	for ply := 1; ply < len(w.frames) && !w.isUnwinding(); ply++ {
		f := &w.frames[ply]
		switch lower, upper := w.Table.Find(boundtable.IDOf(f.position.Key), f.hash).Bounds(f.position); {
		case lower >= f.beta:
			w.unwindTo, w.unwoundScore = ply, lower
		case upper < f.beta:
			w.unwindTo, w.unwoundScore = ply, upper
		case !f.isMarked:
			f.isMarked = w.helpers.mark(f.hash).CompareAndSwap(0, f.hash)
		}
	}
}

func (h *helpers) mark(hash uint64) *atomic.Uint64 { return &h.marks[hash>>(64-markBits)] }

func (w *worker) unmark(f *frame) {
	if f.isMarked {
		w.helpers.mark(f.hash).Store(0)
	}
}

func (w *worker) isMarked(hash uint64) bool {
	return w.helpers != nil && w.helpers.mark(hash).Load() == hash
}
