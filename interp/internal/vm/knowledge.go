package vm

import (
	"github.com/gamerun/gamerun/internal/scout"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/kinarow"
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/search"
)

// knowledge is a game's facts, in the forms that run fast. It is made when first asked for.
type knowledge struct {
	*facts.Facts
	mirrors []mirror
	placing *kinarow.Game
}

func newKnowledge(board *geom.Board, proven *facts.Facts) *knowledge {
	k := &knowledge{Facts: proven}
	for _, symmetry := range k.Symmetries[1:] {
		k.mirrors = append(k.mirrors, newMirror(board, symmetry))
	}
	if k.Placement != nil {
		k.placing = kinarow.New(board, k.Placement, k.Symmetries)
	}
	return k
}

// Facts is what is proven about the game.
func (p *Program) Facts() *facts.Facts { return p.knowledge().Facts }

func (m *Machine) knowledge() *knowledge {
	if m.known == nil {
		m.known = m.program.knowledge()
	}
	return m.known
}

// PliesLeft bounds the rest of the game, if the rules are proven to bring it to an end.
func (m *Machine) PliesLeft() (plies int, known bool) {
	if length := m.knowledge().Length; length != nil {
		return length.PliesLeft(m.Words()), true
	}
	return 0, false
}

// Scout is part of scout.Informed.
func (m *Machine) Scout(wanted scout.Wanted) scout.Scout {
	game := m.knowledge().placing
	if game == nil || !wanted.Threats {
		return nil
	}
	words := m.Words()
	return game.Scout([2]uint64{words[1], words[2]}, m.status().Turn(), wanted)
}

// LooksBack is part of scout.Informed.
func (m *Machine) LooksBack() bool { return m.program.compared != nil }

// MayKeepTurn is part of scout.Informed.
func (m *Machine) MayKeepTurn(move uint64) bool {
	rules, rule := m.program.keepsTurn[m.status().Turn()], move>>model.RuleShift
	return rule < uint64(len(rules)) && rules[rule]
}

// SuitsSampling is part of scout.Informed.
func (m *Machine) SuitsSampling() bool { return m.program.evaluate == nil || m.knowledge().Connects }

// Choices is part of scout.Informed.
func (m *Machine) Choices() int { return m.count }

// Prospects is part of scout.Informed.
func (m *Machine) Prospects() (lower, upper scout.Score) {
	k := m.knowledge()
	if k.Margin == nil {
		return -scout.Infinity, scout.Infinity
	}
	plies := k.Length.PliesLeft(m.Words())
	// Near the end a search is as quick, and its exact answer serves later questions too.
	const nearEnd = 6
	if plies <= nearEnd {
		return -scout.Infinity, scout.Infinity
	}
	lead := k.Margin.Lead(m.Words(), plies)
	if m.Turn() == search.Second {
		lead.Low, lead.High = -lead.High, -lead.Low
	}
	best := func(lead int64) scout.Score {
		switch lead = min(max(lead, -search.MaxEstimate), search.MaxEstimate); {
		case lead > 0 || !k.Margin.Decides:
			return scout.Win(int(max(lead, 0)), 1)
		case lead < 0:
			return -scout.Win(int(-lead), plies)
		}
		return 0
	}
	return -best(-lead.Low), best(lead.High)
}
