package facts

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Margin bounds the first player's final lead, in a game of bounded length whose
// score adds up variables that each move can change only so much.
type Margin struct {
	// Decides is set if every game is won by the score, and by no other rule.
	Decides bool
	// PerMove bounds what one move adds to the lead.
	PerMove    model.Span
	terms      []term
	alternates bool
	fixed      model.Span
}

// term is one number of the position, and its weight in the lead.
type term struct {
	variable *ir.Var
	element  int
	weight   int64
	// perMove bounds what a move by each player adds to it.
	perMove [2]model.Span
}

// Lead bounds the final lead from a packed position.
func (m *Margin) Lead(position []uint64, pliesLeft int) model.Span {
	lead, turn := m.fixed, model.Status(position[0]).Turn()
	for _, t := range m.terms {
		now := int64(position[t.variable.Word+t.element])
		own, other := t.perMove[turn], t.perMove[1-turn]
		if !m.alternates {
			own, other = own.Hull(other), own.Hull(other)
		}
		final := sum(model.Span{Low: now, High: now}, sum(scaled(own, int64(pliesLeft+1)/2), scaled(other, int64(pliesLeft)/2)))
		final = model.Span{Low: max(final.Low, t.variable.Span.Low), High: min(final.High, t.variable.Span.High)}
		lead = sum(lead, scaled(final, t.weight))
	}
	return lead
}

func margin(p *ir.Program, moves []*effect, isFinite bool) *Margin {
	if p.Score == nil || !isFinite {
		return nil
	}
	m, effort := &Margin{alternates: alternates(p, moves)}, 1000
	if m.add(p.Score.Nodes[len(p.Score.Nodes)-1].Args[0], 1, &effort); effort < 0 {
		return nil
	}
	verdicts, isUseful := stuckVerdicts(p), false
	for _, e := range moves {
		var lead model.Span
		for i, t := range m.terms {
			by := t.changeIn(e)
			m.terms[i].perMove[e.player], lead = t.perMove[e.player].Hull(by), sum(lead, scaled(by, t.weight))
		}
		m.PerMove = m.PerMove.Hull(lead)
		for _, status := range statuses(e.status) {
			verdicts = append(verdicts, status.Verdict())
		}
	}
	for _, t := range m.terms {
		isUseful = isUseful || t.perMove[0].Hull(t.perMove[1]).Len() < 2*t.variable.Span.Len()-1
	}
	if !isUseful {
		return nil
	}
	m.Decides = !slices.ContainsFunc(verdicts, func(v model.Verdict) bool {
		return v != model.Undecided && v != model.ByScore && v != model.Passes
	})
	return m
}

// add takes a sum apart. Whatever is not a variable counts with its whole span.
func (m *Margin) add(n *ir.Node, weight int64, effort *int) {
	const heaviest = 1000 // This keeps every product far from overflow.
	x, y := n.Args[0], n.Args[1]
	switch *effort--; {
	case *effort < 0:
	case n.Op == ir.Check:
		m.add(x, weight, effort)
	case n.Op == ir.Add:
		m.add(x, weight, effort)
		m.add(y, weight, effort)
	case n.Op == ir.Sub:
		m.add(x, weight, effort)
		m.add(y, -weight, effort)
	case n.Op == ir.Mul && y.Op == ir.Const && max(weight*y.Imm, -weight*y.Imm) <= heaviest:
		m.add(x, weight*y.Imm, effort)
	case n.Entry:
		m.terms = append(m.terms, term{variable: n.Var, weight: weight})
	case n.Op == ir.LoadAt && x.Op == ir.Const && x.Imm >= 0 && x.Imm < int64(n.Var.Len):
		m.terms = append(m.terms, term{variable: n.Var, element: int(x.Imm), weight: weight})
	default:
		m.fixed = sum(m.fixed, scaled(n.Span, weight))
	}
}

func (t term) changeIn(e *effect) (by model.Span) {
	for _, c := range e.changes {
		switch {
		case c.word != t.variable.Word:
		case c.element == t.element:
			by = sum(by, c.by)
		case c.element == anyElement:
			by = sum(by, c.by.Hull(model.Span{}))
		}
	}
	widest := t.variable.Span.Len() - 1
	return model.Span{Low: min(max(by.Low, -widest), widest), High: max(min(by.High, widest), -widest)}
}
