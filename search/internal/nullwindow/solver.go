// Package nullwindow is the fast solver. It answers one kind of question, on any
// number of threads: is the root worth at least so much?
//
// It always searches to the end of the game, so all that it finds is proven. It gives
// up as soon as a position repeats, so nothing that it finds depends on the path.
// That lets its table entries be small and shared, and makes it faster than package alphabeta.
package nullwindow

import (
	"cmp"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/boundtable"
	"github.com/gamerun/gamerun/search/internal/budget"
)

var (
	// ErrUnsuited is a game that must be left to alpha-beta: a position repeats,
	// or a line or a margin is beyond what the table holds.
	ErrUnsuited = errors.New("search: the game does not suit the null-window solver")
	// ErrRepeats is the first kind of ErrUnsuited.
	ErrRepeats = fmt.Errorf("%w: a position repeats", ErrUnsuited)

	// errOverdue is a list of children that was given up, since the search should have ended.
	errOverdue = errors.New("search: out of time")
)

// A worker checks in every LeaseNodes, and a solver does SoloNodes on one thread before it starts helpers. Tests lower both.
var (
	LeaseNodes int64  = 256
	SoloNodes  uint64 = 20_000
)

// Settings are fixed for a Solver's life.
type Settings struct {
	// Table grows within Memory.
	Table   *boundtable.Table
	Memory  budget.Memory
	Facts   game.Facts
	Threads int
	// Seed, if set, shuffles the root's moves, and so breaks ties at random.
	Seed *uint64
}

// Solver answers questions about one position.
type Solver struct {
	Settings
	monitor *budget.Monitor
	// root is never moved. Each worker has a fork of it.
	root game.Position
	// main works on the caller's goroutine. It alone sees to the monitor and to growing the table.
	main *worker
	// helpers is nil until a question has proved worth more threads. Their workers are kept for the next one.
	helpers       *helpers
	helperWorkers []*worker

	// The padding avoids false sharing: every thread reads the fields above at each node, and writes unleased.
	_ [64]byte
	// unleased is the nodes that no worker has taken, out of granted. Counted is those that the monitor has heard of.
	unleased atomic.Int64
	_        [64]byte
	granted  int64
	counted  int64
	failure  atomic.Pointer[error]

	rootChildren []game.Child
	rootMoves    int
	// mainGoal is what a root move must reach to answer the main question.
	mainGoal game.Score
}

// New makes a Solver for a position as it stands now.
func New(position game.Position, monitor *budget.Monitor, settings Settings) *Solver {
	s := &Solver{Settings: settings, monitor: monitor, root: position.Fork(), rootMoves: len(position.AppendMoves(nil))}
	s.main = s.newWorker()
	return s
}

func (s *Solver) newExpander() game.Expander { return newExpander(s.root.Fork(), s.Facts, s.monitor) }

func (s *Solver) newWorker() *worker { return &worker{Solver: s, expander: s.newExpander()} }

// IsSpecialised reports whether the game has an expander of its own, which is far faster than playing each move.
func (s *Solver) IsSpecialised() bool {
	_, isGeneral := s.main.expander.(*playingExpander)
	return !isGeneral
}

// Answer is a fail-soft bound on the root's value. If it is at least beta, Move is worth it.
type Answer struct {
	Score game.Score
	Move  game.Move
}

// Test proves a bound on one side of beta or the other, unless the monitor stops it or there is an error.
func (s *Solver) Test(beta game.Score) (Answer, error) {
	s.granted = int64(min(s.monitor.NodesLeft(), 1<<62))
	s.counted = 0
	s.unleased.Store(s.granted)
	found, isAnswered := s.main.work(beta)
	if s.helpers != nil {
		theirs := s.stopHelpers()
		if !isAnswered && theirs != nil {
			found, isAnswered = *theirs, true
		}
	}
	s.countNodes(s.granted)
	if failure := s.failure.Load(); failure != nil {
		if !errors.Is(*failure, errOverdue) {
			return found, *failure
		}
		s.failure.Store(nil)
		s.monitor.Attend()
	}
	if !isAnswered {
		s.monitor.Stopped = cmp.Or(s.monitor.Stopped, budget.NodeLimit)
	}
	return found, nil
}

// countNodes tells the monitor of the nodes leased so far, up to some number. At the end of a question, those are the ones spent.
func (s *Solver) countNodes(most int64) {
	leased := min(s.granted-s.unleased.Load(), most)
	s.monitor.Nodes += uint64(leased - s.counted)
	s.counted = leased
}

// boundsOf joins what the expander and the table know of a child.
func (s *Solver) boundsOf(child *game.Child) (lower, upper game.Score) {
	if child.Lower == child.Upper {
		return child.Lower, child.Upper // It may have no key.
	}
	id := boundtable.IDOf(child.Key)
	lower, upper = moverBounds(s.Table.Find(id, id.Hash()), child)
	return max(lower, child.Lower), min(upper, child.Upper)
}

// moverBounds turns a child's table entry to the side of the player who moves there.
func moverBounds(known boundtable.Entry, child *game.Child) (lower, upper game.Score) {
	lower, upper = known.Bounds()
	if child.Again {
		return lower, upper
	}
	return -upper, -lower
}
