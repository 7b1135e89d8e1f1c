package facts

import (
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Margin bounds the first player's final lead, by interval analysis. It needs a
// game of bounded length, whose score is a weighted sum of variables that each
// move changes by a bounded amount.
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
	lead := m.fixed
	turn := model.Status(position[0]).Turn()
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

func (p *prover) proveMargin() {
	if p.paths != nil {
		p.Margin = margin(p.program, p.paths, p.Length != nil)
	}
	switch {
	case p.program.Score == nil || p.Margin != nil:
	case p.Length == nil:
		p.Obstacles.Margin = p.needsLength()
	default:
		p.Obstacles.Margin = &ground.Obstacle{At: p.scoreAt(), Reason: "is not a sum of variables that each move changes by only a little"}
	}
}

// scoreAt is for a game that keeps a score.
func (p *prover) scoreAt() ast.Pos { return p.program.Game.File.Score.Start() }

// needsLength is the obstacle to a fact about the score, in a game that may not end.
func (p *prover) needsLength() *ground.Obstacle {
	if p.Obstacles.Length != nil {
		return p.Obstacles.Length
	}
	return &ground.Obstacle{At: p.scoreAt(), Reason: "is the score of a game that is not proven to end"}
}

func margin(program *ir.Program, paths []*path, isFinite bool) *Margin {
	if program.Score == nil || !isFinite {
		return nil
	}
	m := &Margin{alternates: alternates(program, paths)}
	effort := 1000
	m.add(program.Score.Nodes[len(program.Score.Nodes)-1].Args[0], 1, &effort)
	if effort < 0 {
		return nil
	}
	verdicts := stuckVerdicts(program)
	for _, p := range paths {
		var lead model.Span
		for i, t := range m.terms {
			by := t.changeIn(p)
			m.terms[i].perMove[p.player] = t.perMove[p.player].Hull(by)
			lead = sum(lead, scaled(by, t.weight))
		}
		m.PerMove = m.PerMove.Hull(lead)
		for _, status := range statuses(p.status) {
			verdicts = append(verdicts, status.Verdict())
		}
	}
	// The bound says nothing if one move can take every term across its whole range.
	isUseful := false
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

// add breaks weight*n into linear terms. A part that is not a variable adds its whole interval to m.fixed.
func (m *Margin) add(n *ir.Node, weight int64, effort *int) {
	const heaviest = 1000 // This keeps every product far from overflow.
	x, y := n.Args[0], n.Args[1]
	*effort--
	switch {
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

// changeIn bounds what a path adds to the term's number.
func (t term) changeIn(p *path) (by model.Span) {
	for _, c := range p.changes {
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
