package search

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// monitor counts nodes and decides when to stop. Timers raise a flag, so the
// check at each node costs one load, and slow nodes cannot delay it.
type monitor struct {
	nodes uint64
	// stopped is why the work is unwinding, and err is set if that is an error.
	stopped Stop
	err     error

	ctx        context.Context
	started    time.Time
	budget     time.Duration
	maxNodes   uint64
	onProgress func(Progress)
	// table, settled and moves are for the progress report.
	table          *Table
	settled, moves int
	attention      atomic.Bool
	timer          *time.Timer
	release        func() bool
}

const (
	progressInterval = 100 * time.Millisecond
	clockNodes       = 256
	noNodeLimit      = ^uint64(0)

	failed Stop = "failed"
)

func fork(ctx context.Context, source Source) (Position, error) {
	if ctx == nil {
		return nil, errors.New("search: the context is nil")
	}
	return forkOf(source)
}

func forkOf(source Source) (Position, error) {
	if source != nil {
		if position := source.Fork(); position != nil {
			return position, nil
		}
	}
	return nil, errors.New("search: there is no position to search")
}

// newMonitor starts the clock. The caller must call close.
func newMonitor(ctx context.Context, budget time.Duration, maxNodes uint64, onProgress func(Progress)) *monitor {
	m := &monitor{ctx: ctx, started: time.Now(), budget: budget, maxNodes: cmp.Or(maxNodes, noNodeLimit), onProgress: onProgress}
	raise := func() { m.attention.Store(true) }
	m.timer, m.release = time.AfterFunc(m.nextWake(), raise), context.AfterFunc(ctx, raise)
	if ctx.Err() != nil {
		m.stopped = Cancelled
	}
	return m
}

func (m *monitor) close() {
	m.timer.Stop()
	m.release()
}

func (m *monitor) nextWake() time.Duration {
	if m.budget == 0 {
		return progressInterval
	}
	return min(progressInterval, m.budget-time.Since(m.started))
}

func (m *monitor) isLate() bool { return !m.canSpare(0) }

// isOverdue may be called from any thread. It leaves a moment for the work that follows a stop.
func (m *monitor) isOverdue() bool {
	const grace = 20 * time.Millisecond
	return m.ctx.Err() != nil || !m.canSpare(-grace)
}

// within gives work the start of the time budget, if there is one.
func (m *monitor) within(part time.Duration, work func()) {
	whole := m.budget
	m.budget = min(max(part, 1), whole)
	m.timer.Reset(m.nextWake())
	work()
	if m.budget = whole; m.stopped == TimeLimit && !m.isLate() {
		m.stopped = ""
	}
	m.timer.Reset(m.nextWake())
}

func (m *monitor) canSpare(d time.Duration) bool {
	return m.budget == 0 || time.Since(m.started)+d < m.budget
}

func (m *monitor) progress() Progress {
	return Progress{Nodes: m.nodes, Elapsed: time.Since(m.started), TableUse: m.table.use(), Settled: m.settled, Choices: m.moves}
}

// mayGoOn is false if the work must stop.
func (m *monitor) mayGoOn() bool {
	if m.attention.Load() || m.nodes >= m.maxNodes {
		m.attend()
	}
	return m.stopped == ""
}

// enter counts a node, if the work may go on.
func (m *monitor) enter() bool {
	if !m.mayGoOn() {
		return false
	}
	if m.nodes++; m.nodes%clockNodes == 0 {
		m.watchClock()
	}
	return true
}

// watchClock backs the timer up. When every core is searching, that fires only once the scheduler steps in.
func (m *monitor) watchClock() {
	if m.isLate() {
		m.attention.Store(true)
	}
}

func (m *monitor) attend() {
	m.attention.Store(false)
	switch {
	case m.stopped != "":
	case m.ctx.Err() != nil:
		m.stopped = Cancelled
	case m.isLate():
		m.stopped = TimeLimit
	case m.nodes >= m.maxNodes:
		m.stopped = NodeLimit
	case m.onProgress != nil:
		m.onProgress(m.progress())
	}
	m.timer.Reset(m.nextWake())
}

// ok stops the work if there is an error.
func (m *monitor) ok(err error) bool {
	if err != nil {
		m.stopped, m.err = failed, err
	}
	return err == nil
}

var errNoMoves = errors.New("search: a position has no moves, yet its game is not over")
