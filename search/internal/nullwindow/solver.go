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
	"sync/atomic"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/boundtable"
	"github.com/gamerun/gamerun/search/internal/budget"
	"github.com/gamerun/gamerun/search/internal/expanders"
)

// ErrUnsuited is a game that must be left to alpha-beta, since a line or a margin is beyond what the table holds.
// So is one that gives expanders.ErrRepeats.
var ErrUnsuited = errors.New("search: the game does not suit the null-window solver")

// A worker checks in every LeaseNodes, and a solver does SoloNodes on one thread before it starts helpers. Tests lower both.
var (
	LeaseNodes int64  = 256
	SoloNodes  uint64 = 20_000
)

// Settings are fixed for a Solver's life.
type Settings struct {
	// Table grows within Memory.
	Table  *boundtable.Table
	Memory budget.Memory
	Facts  game.Facts
	Study  *game.Study
	// HasFormerKeys is set if the Table may have entries of version 1.
	HasFormerKeys bool
	Threads       int
	// IsWeak is set if no question about distance need be answered in the end.
	IsWeak bool
	// Seed, if set, shuffles the root's moves, and so breaks ties at random.
	Seed *uint64
}

// Solver answers questions about one position.
type Solver struct {
	Settings
	monitor *budget.Monitor
	// root is never moved. Each worker has a fork of it.
	root game.Position
	// mayRepeat is false if the game is known to end.
	mayRepeat bool
	// mayBeLong is set if it is, and no distance is wanted. A win too distant for the table is then kept as game.Far.
	mayBeLong bool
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

	// searched counts the nodes of all its questions, and studiedAt is what that was at the last study.
	searched, studiedAt uint64
	expectsLoss         bool
	// isTrial is set for a heat of a race, whose nodes and progress are not reported.
	isTrial bool

	rootChildren []game.Child
	rootMoves    int
	// mainGoal is what a root move must reach to answer the main question.
	mainGoal game.Score
}

// New makes a Solver for a position as it stands now.
func New(position game.Position, monitor *budget.Monitor, settings Settings) *Solver {
	s := &Solver{Settings: settings, monitor: monitor, root: position.Fork(), rootMoves: len(position.AppendMoves(nil))}
	s.start()
	return s
}

func (s *Solver) start() {
	s.mayRepeat = !s.Study.IsThorough || !s.root.Capabilities().Using(s.Facts).MustEnd()
	s.main = s.newWorker()
	s.helperWorkers = nil
}

// Close gives the workers' memory back. The Solver is of no further use.
func (s *Solver) Close() {
	for _, w := range append(s.helperWorkers, s.main) {
		account := w.account
		*w = worker{}
		account.Close()
	}
}

func (s *Solver) newExpander(root game.Position, account *budget.Account) game.Expander {
	setup := game.Setup{
		Facts: s.Facts, Study: s.Study, Notes: s.Table,
		IsOverdue: s.monitor.IsOverdue, Reserve: account.Reserve, SpareBytes: s.Memory.SpareBytes,
	}
	if s.Seed != nil {
		setup.Seed = *s.Seed
	}
	return expanders.New(root.Fork(), setup)
}

// IsSpecialised reports whether the game has a hand-tuned expander, which is far faster than any other search.
func (s *Solver) IsSpecialised() bool {
	offered := s.root.Capabilities().Expanding
	return offered != nil && offered.IsHandTuned(game.Setup{Facts: s.Facts, Study: s.Study})
}

// Answer is a fail-soft bound on the root's value. If it is at least beta, Move is worth it.
type Answer struct {
	Score game.Score
	Move  game.Move
}

// Test proves a bound on one side of beta or the other, unless the monitor stops it or there is an error.
func (s *Solver) Test(beta game.Score) (Answer, error) {
	for holdsDraw := false; ; {
		// If the root is lost, refuting a draw refutes a win too, and saves a second proof.
		asked := beta
		if beta == 1 && s.expectsLoss && !holdsDraw {
			asked = 0
		}
		before := s.monitor.Nodes
		found, isAnswered := s.stint(asked, min(s.monitor.NodesLeft(), s.nodesToStudy()))
		s.searched += s.monitor.Nodes - before
		switch failure := s.failure.Swap(nil); {
		case failure == nil:
		case errors.Is(*failure, game.ErrOverdue):
			s.monitor.Attend()
		case errors.Is(*failure, game.ErrNoMemory):
			s.monitor.Stopped = cmp.Or(s.monitor.Stopped, budget.MemoryLimit)
		case errors.Is(*failure, ErrUnsuited) && !s.Study.IsThorough && s.IsWeak && s.monitor.CanSpareProofs():
			s.beThorough()
		default:
			return found, *failure
		}
		if isAnswered && (asked == beta || found.Score != 0) {
			return found, nil
		}
		holdsDraw = holdsDraw || isAnswered
		if !s.monitor.MayGoOn() {
			return found, nil
		}
		if s.nodesToStudy() == 0 {
			s.study()
		}
	}
}

// stint works on a question for up to some nodes.
func (s *Solver) stint(beta game.Score, nodes uint64) (found Answer, isAnswered bool) {
	s.granted = int64(min(nodes, 1<<62))
	s.counted = 0
	s.mayBeLong = s.IsWeak && !s.mayRepeat && !beta.AsksDistance()
	s.unleased.Store(s.granted)
	found, isAnswered = s.main.work(beta)
	if s.helpers != nil {
		theirs := s.stopHelpers()
		if !isAnswered && theirs != nil {
			found, isAnswered = *theirs, true
		}
	}
	s.countNodes(s.granted)
	return found, isAnswered
}

// countNodes tells the monitor of the nodes leased so far, up to some number. At the end of a question, those are the ones spent.
func (s *Solver) countNodes(most int64) {
	leased := min(s.granted-s.unleased.Load(), most)
	if !s.isTrial {
		s.monitor.Nodes += uint64(leased - s.counted)
	}
	s.counted = leased
}
