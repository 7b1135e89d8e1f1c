package search

import (
	"errors"
	"fmt"

	"github.com/gamerun/gamerun/internal/scout"
)

// errUnsuited is a game that the prover leaves to alphaBeta: a position repeats,
// or a line or a margin is beyond what its table holds.
var errUnsuited = errors.New("search: the game does not suit the prover")

var errRepeats = fmt.Errorf("%w: a position repeats", errUnsuited)

// errOverdue is a list of moves that was given up, since the search should have ended.
var errOverdue = errors.New("search: out of time")

// glancesPerCheck keeps a position with very many slow moves from holding a search up.
const glancesPerCheck = 32

// newScout gives the fastest Scout for a position, which it takes over.
func newScout(position Position, o *Options, m *monitor) scout.Scout {
	g := &glancer{monitor: m, judge: newJudge(position), key: position.Key}
	_, looksBack := position.(Historical)
	if g.informed != nil {
		wanted := scout.Wanted{Symmetry: o.uses(Symmetry), Threats: o.uses(Threats), Pairing: o.uses(Pairing)}
		if fast := g.informed.Scout(wanted); fast != nil {
			return fast
		}
		looksBack, g.usesMargin = g.informed.LooksBack(), o.uses(Margin)
	}
	if symmetric, ok := position.(Symmetric); ok && !looksBack && o.uses(Symmetry) && symmetric.Symmetries() > 1 {
		g.key = symmetric.CanonicalKey
	}
	if _, isFinite := o.pliesLeft(position); !isFinite {
		g.path = &path{}
		g.path.push(g.key())
	}
	return g
}

// glancer is the Scout for any Position. It plays each move to see where it leads.
type glancer struct {
	judge
	monitor    *monitor
	usesMargin bool
	key        func() Key
	// path is nil if positions are known never to repeat.
	path           *path
	moves, replies []Move
}

func (g *glancer) Key() scout.Key { return scout.Key(g.key()) }

func (g *glancer) Play(move uint64) error {
	err := g.position.Play(Move(move))
	if err == nil && g.path != nil {
		g.path.push(g.key())
	}
	return err
}

func (g *glancer) Undo() {
	if g.position.Undo(); g.path != nil {
		g.path.pop()
	}
}

func (g *glancer) AppendLeads(leads []scout.Lead, goal score) ([]scout.Lead, error) {
	if _, err := g.position.Outcome(); err != nil {
		return leads, err
	}
	if g.moves = g.position.AppendMoves(g.moves[:0]); len(g.moves) == 0 {
		return leads, errNoMoves
	}
	mover := g.position.Turn()
	for i, move := range g.moves {
		if i%glancesPerCheck == glancesPerCheck-1 && g.monitor.isOverdue() {
			return leads, errOverdue
		}
		if err := g.position.Play(move); err != nil {
			return leads, err
		}
		var lead *scout.Lead
		leads, lead = scout.Extend(leads)
		lead.Move, lead.Again, lead.Rank = uint64(move), g.position.Turn() == mover, 0
		err := g.glance(lead, goal)
		if g.position.Undo(); err != nil || lead.Lower >= goal {
			return leads, err
		}
	}
	return leads, nil
}

// glance fills a lead in from the position that it leads to.
func (g *glancer) glance(lead *scout.Lead, goal score) error {
	// This comes first, so that a game's own draw by repetition is not taken for the position's value.
	if lead.Key = g.Key(); g.path != nil {
		if _, repeats := g.path.find(Key(lead.Key)); repeats {
			return errRepeats
		}
	}
	final, over, err := g.final(0)
	if lead.Lower, lead.Upper = final, final; !over {
		lead.Lower, lead.Upper = -g.ceiling(0), g.ceiling(0)
		if g.usesMargin {
			lower, upper := g.informed.Prospects()
			lead.Lower, lead.Upper = max(lead.Lower, lower), min(lead.Upper, upper)
		}
	}
	if !lead.Again {
		lead.Lower, lead.Upper = -lead.Upper, -lead.Lower
	}
	if err != nil || lead.Lower >= goal || lead.Upper < goal {
		return err
	}
	estimate, err := g.evaluate()
	rank := 4*int64(estimate) + 2*int64(g.choices())
	if !lead.Again {
		rank = -rank
	}
	lead.Rank = int32(min(max(rank, -MaxEstimate), MaxEstimate))
	return err
}

func (g *glancer) choices() int {
	if g.informed != nil {
		return g.informed.Choices()
	}
	g.replies = g.position.AppendMoves(g.replies[:0])
	return len(g.replies)
}
