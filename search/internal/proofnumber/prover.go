// Package proofnumber is depth-first proof-number search (df-pn), on one thread. It answers the
// same questions as package nullwindow, and shares that one's table of proven bounds.
//
// It always works on the line that looks cheapest to settle, so it finds deep, narrow proofs in
// games too large to search. The numbers only choose that line: all that it proves rests on bounds.
package proofnumber

import (
	"errors"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/boundtable"
	"github.com/gamerun/gamerun/search/internal/budget"
	"github.com/gamerun/gamerun/search/internal/expanders"
	"github.com/gamerun/gamerun/search/internal/path"
)

// ErrUnsuited is a game that must be left to alpha-beta, since a line or a margin is beyond what the table holds.
var ErrUnsuited = errors.New("search: the game does not suit proof-number search")

// Settings are fixed for a Prover's life.
type Settings struct {
	// Both tables grow within Memory, and Numbers to no more than MaxTableBytes.
	Bounds        *boundtable.Table
	Numbers       *Table
	Memory        budget.Memory
	MaxTableBytes int

	Facts game.Facts
	Study *game.Study
	// AddsToStudy is false if another solver sees to that.
	AddsToStudy bool
	// Seed, unless zero, breaks ties between the root's moves.
	Seed uint64
}

// Prover answers questions about one position.
type Prover struct {
	Settings
	monitor  *budget.Monitor
	account  budget.Account
	expander game.Expander
	// Each of these is the expander, or nil.
	appraiser game.Appraiser
	narrower  game.Narrower
	student   game.Student

	// path is nil if positions are known never to repeat.
	path *path.Path
	// children and branches have the moves of each position in the line, one position after another.
	children []game.Child
	branches []branch
	// widest is the most children that a position has had.
	widest int
	// rootMove is the one that reached the goal.
	rootMove game.Move
	failure  error
	// work counts the children listed. The search goes back to the root at pauseAt, and studies at studyAt.
	work, pauseAt, studyAt uint64
}

// New makes a Prover for a position as it stands now. The caller must call Close.
func New(position game.Position, monitor *budget.Monitor, settings Settings) *Prover {
	const plyBytes, firstStudy = 600, 100_000
	p := &Prover{Settings: settings, monitor: monitor, account: monitor.Account(position, plyBytes), studyAt: firstStudy}
	p.Numbers.open()
	p.expander = expanders.NewRepeating(position.Fork(), game.Setup{
		Facts: p.Facts, Study: p.Study, Notes: p.Bounds, Seed: p.Seed,
		IsOverdue: monitor.IsOverdue, Reserve: p.account.Reserve, SpareBytes: p.Memory.SpareBytes,
	})
	p.appraiser, _ = p.expander.(game.Appraiser)
	p.narrower, _ = p.expander.(game.Narrower)
	if p.AddsToStudy {
		p.student, _ = p.expander.(game.Student)
	}
	if !p.Study.IsThorough || !position.Capabilities().Using(p.Facts).MustEnd() {
		p.path = &path.Path{}
	}
	return p
}

// Close gives the working memory back. The Prover is of no further use.
func (p *Prover) Close() {
	account := p.account
	*p = Prover{}
	account.Close()
}

// Answer is what a test has come to.
type Answer struct {
	// If IsProven is set, Score is a fail-soft bound on the root's value. If that is at least beta, Move is worth it.
	IsProven bool
	Score    game.Score
	Move     game.Move
	// IsNarrow is set if the question is still open, but one side seems to have few lines left to settle.
	IsNarrow bool
}

// Work counts the children that have been listed. Each costs about as much as a node of depth-first search.
func (p *Prover) Work() uint64 { return p.work }

// Test works on whether the root is worth at least beta, until Work has reached some number or the monitor stops it.
func (p *Prover) Test(beta game.Score, until uint64) (Answer, error) {
	for {
		p.pauseAt = until
		if p.student != nil {
			p.pauseAt = min(until, p.studyAt)
		}
		p.failure = nil
		root := p.expander.Ask(beta)
		found := p.search(question{position: &root, beta: beta, hash: hashOf(&root, beta)}, numbers{unlimited, unlimited})
		switch {
		case errors.Is(p.failure, game.ErrOverdue):
			p.monitor.Attend()
			return Answer{}, nil
		case errors.Is(p.failure, game.ErrNoMemory):
			p.monitor.Fits(false)
			return Answer{}, nil
		case p.failure != nil || found.isAnswered || p.work >= until || p.monitor.IsStopped():
			return Answer{found.isAnswered, found.bound, p.rootMove, found.isNarrow()}, p.failure
		}
		p.study()
	}
}

// study comes each time that the work has doubled.
func (p *Prover) study() {
	p.studyAt = 2 * p.work
	p.student.Study(p.work, func() bool {
		p.monitor.WatchClock()
		return p.monitor.MayGoOn()
	})
	p.monitor.Recount()
}

func (p *Prover) mustPause() bool {
	return p.work >= p.pauseAt || p.failure != nil || p.monitor.IsStopped()
}

// ok ends the question if there is an error.
func (p *Prover) ok(err error) bool {
	if err != nil {
		p.failure = err
	}
	return err == nil
}

// prove keeps an answer that holds on any path.
func (p *Prover) prove(q question, bound game.Score, nodes uint64) {
	e, fits := boundtable.Proving(q.position, bound, q.beta)
	if !fits {
		p.failure = ErrUnsuited
		return
	}
	id := boundtable.IDOf(q.position.Key)
	p.Bounds.Count(p.Bounds.StoreAlone(id, id.Hash(), e.Costing(nodes)))
	if p.Bounds.WantsToDouble() && p.monitor.MayDouble(p.Bounds.Bytes(), p.Memory) {
		p.Bounds.Double(1)
	}
	p.Numbers.remove(q.hash)
}

// postpone keeps the numbers of a question that is left open.
func (p *Prover) postpone(q question, n numbers, nodes uint64) {
	p.Numbers.store(entry{q.hash, n, uint32(min(nodes, unlimited))})
	bytes := p.Numbers.Bytes()
	if p.Numbers.wantsToDouble() && 2*bytes <= p.MaxTableBytes && p.monitor.MayDouble(bytes, p.Memory) {
		p.Numbers.double()
	}
}
