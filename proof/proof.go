// Package proof writes down the strategies behind a solved value, and checks them
// by replaying the rules, with no search.
package proof

import (
	"time"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// MaxSteps bounds the steps of a proof's strategies together.
const MaxSteps = 2_000_000

// Claim says which position a proof is about, and what it is worth to the player to move.
type Claim struct {
	Game     string            `json:"game"`
	Params   map[string]string `json:"params"`
	Position string            `json:"position,omitempty"`
	Moves    []string          `json:"moves,omitempty"`
	Result   search.Result     `json:"result"`
	// Margin is nil if only the result is claimed.
	Margin *int `json:"margin,omitempty"`
}

// Proof backs a Claim with a strategy for each player who has something to show.
type Proof struct {
	Claim
	// strategies are in the order of Claim.goals.
	strategies []strategy
}

// strategy is a graph of steps, which starts at the first.
type strategy []step

// step is a position. It has one reply if the strategy's own player is to move, and otherwise every legal move.
type step []reply

type reply struct {
	move string
	// next is the step that the move leads to, counting from 1, or 0 if it ends the game.
	next int
}

// Steps is the size of the proof.
func (p *Proof) Steps() (n int) {
	for _, s := range p.strategies {
		n += len(s)
	}
	return n
}

// goal is the least that a strategy must get for its player. A draw is worth 0,
// a win one more than its margin, and a loss the negative of that.
type goal struct {
	player search.Player
	worth  int
}

func (g goal) isMetBy(outcome search.Outcome) bool {
	switch outcome.Winner {
	case search.Nobody:
		return g.worth <= 0
	case g.player:
		return g.worth <= outcome.Margin+1
	}
	return g.worth <= -outcome.Margin-1
}

// goals has one for the winner, and one for a player who claims to do no worse than a draw or a margin.
func (c Claim) goals(mover search.Player) (goals []goal) {
	worth := map[search.Result]int{search.Win: 1, search.Loss: -1}[c.Result]
	if c.Margin != nil {
		worth += *c.Margin
	}
	for _, g := range []goal{{mover, worth}, {search.First + search.Second - mover, -worth}} {
		if g.worth >= 0 || c.Margin != nil {
			goals = append(goals, g)
		}
	}
	return goals
}

// meter reports the steps done, now and then.
type meter struct {
	onProgress func(search.Progress)
	started    time.Time
	steps      uint64
}

func newMeter(onProgress func(search.Progress)) *meter {
	return &meter{onProgress: onProgress, started: time.Now()}
}

func (m *meter) step() {
	m.steps++
	if m.onProgress != nil && m.steps%4096 == 0 {
		m.onProgress(search.Progress{Nodes: m.steps, Elapsed: time.Since(m.started)})
	}
}

// walker keeps a position, for its text, in step with a fork, whose keys also hold what matters of the past.
type walker struct {
	*interp.Position
	fork search.Position
}

func newWalker(root *interp.Position) walker { return walker{root.Clone(), root.Fork()} }

func (w walker) play(move search.Move) error {
	if err := w.Play(move); err != nil {
		return err
	}
	return w.fork.Play(move)
}

func (w walker) undo() {
	w.Undo()
	w.fork.Undo()
}
