package nullwindow

// Workers lease nodes in batches, so that they share no counter at each node. Between batches they check in.

// enter counts a node, if the work may go on.
func (w *worker) enter() bool {
	if w.spent >= w.checkInAt || w.monitor.NeedsAttention() {
		w.checkIn()
		if w.isUnwinding() {
			return false
		}
	}
	w.spent++
	return true
}

func (w *worker) checkIn() {
	w.reportCostlyEntries()
	if w == w.main {
		w.supervise()
	}
	if w.helpers != nil {
		w.syncMarks()
	}
	w.lease()
	if w.spent == w.leased || w.failure.Load() != nil {
		w.unwindTo = unwindPastRoot
	}
}

// lease takes more nodes, if any are due and any are left. It keeps a batch in hand, for a game.Finisher.
func (w *worker) lease() {
	for w.spent >= w.checkInAt {
		left := w.unleased.Load()
		taken := min(left, 2*LeaseNodes-int64(w.spareNodes()))
		if w.unleased.CompareAndSwap(left, left-taken) {
			w.leased += uint64(taken)
			w.checkInAt = min(w.spent+uint64(LeaseNodes), w.leased)
			return
		}
	}
}

// spareNodes is what the worker may spend at once, with no check-in.
func (w *worker) spareNodes() int {
	return int(w.leased - w.spent)
}

func (w *worker) returnLease() {
	w.unleased.Add(int64(w.leased - w.spent))
	w.leased, w.checkInAt = w.spent, w.spent
}

func (w *worker) reportCostlyEntries() {
	w.Table.Count(w.costlyEntries)
	w.costlyEntries = 0
}

// supervise is the main worker's own duties: progress, limits, growing the table and starting helpers.
func (w *worker) supervise() {
	w.monitor.WatchClock()
	if w.monitor.NeedsAttention() {
		// The last lease may not be spent yet. Counting all of it would let the clock decide where a budget of nodes ends.
		w.countNodes(max(w.granted-1, 0))
		if !w.isTrial {
			w.monitor.Settled = w.rootMoves - len(w.openChildren())
			w.monitor.Choices = w.rootMoves
		}
		w.withHelpersPaused(w.monitor.Attend) // OnProgress may save the table.
	}
	if w.monitor.IsStopped() {
		w.unwindTo = unwindPastRoot
		return
	}
	if w.Table.WantsToDouble() && w.monitor.MayDouble(w.Table.Bytes(), w.Memory) {
		w.withHelpersPaused(func() { w.Table.Double(w.Threads) })
	}
	if w.helpers == nil && w.Threads > 1 && w.spent >= SoloNodes && len(w.frames) > 0 {
		w.startHelpers(w.frames[0].beta)
	}
}
