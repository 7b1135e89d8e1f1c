package ground

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/model"
)

// largest bounds every number but a constant, which keeps products far from overflow.
const largest = 1 << 31

// Summand is a term and its weight.
type Summand struct {
	Term   *Term
	Weight int64
}

// Linear is a weighted sum. Any term can be read as one.
type Linear struct {
	Summands []Summand
	Constant int64
}

// Add adds a multiple of a term, and opens it if it is a sum itself.
func (l *Linear) Add(t *Term, weight int64) {
	switch t.Op {
	case Const:
		l.Constant += weight * t.Value
	case Not:
		l.Constant += weight
		l.Add(t.Args[0], -weight)
	case Sum:
		l.Constant += weight * t.Value
		for i, arg := range t.Args {
			l.Summands = append(l.Summands, Summand{arg, weight * t.Weights[i]})
		}
	default:
		l.Summands = append(l.Summands, Summand{t, weight})
	}
}

// LinearOf reads a term as a sum, with each summand once.
func LinearOf(t *Term) (l Linear) {
	l.Add(t, 1)
	return l
}

func (m *Terms) checkSize(numbers ...int64) {
	if slices.Min(numbers) < -largest || slices.Max(numbers) > largest {
		m.giveUp("has numbers too large to reason about")
	}
}

// Sum collects like terms. It reorders l's summands.
func (m *Terms) Sum(l Linear) *Term {
	slices.SortFunc(l.Summands, func(a, b Summand) int { return byID(a.Term, b.Term) })
	t := Term{Op: Sum, Value: l.Constant, Span: model.Span{Low: l.Constant, High: l.Constant}}
	for i := 0; i < len(l.Summands); {
		arg, weight := l.Summands[i].Term, int64(0)
		for ; i < len(l.Summands) && l.Summands[i].Term == arg; i++ {
			weight += l.Summands[i].Weight
		}
		if weight != 0 {
			t.Args = append(t.Args, arg)
			t.Weights = append(t.Weights, weight)
			t.Span.Low += min(weight*arg.Span.Low, weight*arg.Span.High)
			t.Span.High += max(weight*arg.Span.Low, weight*arg.Span.High)
			m.checkSize(weight, t.Span.Low, t.Span.High)
		}
	}
	switch {
	case t.Span.Low == t.Span.High:
		return m.Const(t.Span.Low)
	case len(t.Args) == 1 && t.Weights[0] == 1 && t.Value == 0:
		return t.Args[0]
	case len(t.Args) == 1 && t.Weights[0] == -1 && t.Value == 1 && t.Args[0].IsFlag():
		return m.Not(t.Args[0])
	}
	m.Spend(termEffort)
	return m.intern(&t)
}

func (m *Terms) combine(a *Term, weight int64, b *Term) *Term {
	if a.Op == Const && b.Op == Const {
		return m.Const(a.Value + weight*b.Value)
	}
	l := LinearOf(a)
	l.Add(b, weight)
	return m.Sum(l)
}

// Add is a + b.
func (m *Terms) Add(a, b *Term) *Term { return m.combine(a, 1, b) }

// Subtract is a - b.
func (m *Terms) Subtract(a, b *Term) *Term { return m.combine(a, -1, b) }

// Multiply multiplies out, so that what a branch takes from one number and adds to another cancels in their sum.
func (m *Terms) Multiply(a, b *Term) *Term {
	m.checkSize(a.Span.Low, a.Span.High, b.Span.Low, b.Span.High)
	x, y := LinearOf(a), LinearOf(b)
	var product Linear
	product.Add(b, x.Constant)
	for _, s := range x.Summands {
		product.Add(s.Term, s.Weight*y.Constant)
		for _, t := range y.Summands {
			m.checkSize(s.Weight * t.Weight)
			product.Add(m.product(s.Term, t.Term), s.Weight*t.Weight)
		}
	}
	return m.Sum(product)
}

func (m *Terms) product(a, b *Term) *Term {
	if a.IsFlag() && b.IsFlag() {
		return m.And(a, b)
	}
	if b.IsFlag() || !a.IsFlag() && a.ID > b.ID {
		a, b = b, a
	}
	if a.IsFlag() {
		if value, isFixed := fixedBy(a, b); isFixed {
			return m.combine(m.False, value, a)
		}
		if b.Op == Product && b.Args[0].IsFlag() {
			return m.Multiply(m.And(a, b.Args[0]), b.Args[1])
		}
	}
	x, y := a.Span, b.Span
	return m.opaque(Product, a, b, x.Low*y.Low, x.Low*y.High, x.High*y.Low, x.High*y.High)
}

// fixedBy gives a number's value wherever a flag holds, if the flag plainly says what it is.
func fixedBy(flag, number *Term) (value int64, isFixed bool) {
	for _, part := range Conjuncts(flag) {
		switch {
		case part.Op == Zero:
			if l := LinearOf(part.Args[0]); len(l.Summands) == 1 && l.Summands[0] == (Summand{number, 1}) {
				return -l.Constant, true
			}
		case part.Op == Not && part.Args[0].Op == Positive:
			l := LinearOf(part.Args[0].Args[0])
			if len(l.Summands) == 1 && l.Summands[0] == (Summand{number, 1}) && -l.Constant == number.Span.Low {
				return -l.Constant, true
			}
		}
	}
	return 0, false
}

// opaque is an operation that has no normal form. Its value lies among some extremes.
func (m *Terms) opaque(op Op, a, b *Term, extremes ...int64) *Term {
	m.checkSize(extremes...)
	span := model.Span{Low: slices.Min(extremes), High: slices.Max(extremes)}
	if span.Len() == 1 {
		return m.Const(span.Low)
	}
	return m.intern(&Term{Op: op, Args: []*Term{a, b}, Span: span})
}

// Divide is Quotient or Remainder.
func (m *Terms) Divide(op Op, a, b *Term) *Term {
	x, y := a.Span, b.Span
	least, remainder := model.FloorDivide(x.Low, y.Low)
	most, _ := model.FloorDivide(x.High, y.Low)
	switch {
	case op == Quotient && b.Op == Const:
		return m.opaque(op, a, b, least, most)
	case op == Quotient:
		return m.opaque(op, a, b, x.Low, -x.Low, x.High, -x.High)
	case a.Op == Const && b.Op == Const:
		return m.Const(remainder)
	case b.Op == Const && b.Value != 0 && least == most:
		return m.Subtract(a, m.Const(least*b.Value))
	}
	return m.opaque(op, a, b, 0, min(y.Low+1, 0), max(y.High-1, 0))
}

// Less is a < b.
func (m *Terms) Less(a, b *Term) *Term { return m.positive(m.Subtract(b, a)) }

// Equal is a = b.
func (m *Terms) Equal(a, b *Term) *Term { return m.zero(m.Subtract(a, b)) }

// positive makes the first weight positive, and turns a count of flags into Or or And where it is one.
func (m *Terms) positive(t *Term) *Term {
	if t.Span.Low > 0 || t.Span.High <= 0 {
		return m.Flag(t.Span.Low > 0)
	}
	l := LinearOf(t)
	var flags []*Term
	lightest := int64(largest)
	for _, s := range l.Summands {
		lightest = min(lightest, max(s.Weight, -s.Weight))
		if s.Term.IsFlag() && s.Weight > 0 {
			flags = append(flags, s.Term)
		} else if s.Term.IsFlag() {
			flags = append(flags, m.Not(s.Term))
		}
	}
	switch areFlags := len(flags) == len(l.Summands); {
	case areFlags && t.Span.Low+lightest > 0:
		return m.Or(flags...)
	case areFlags && t.Span.High-lightest <= 0:
		return m.And(flags...)
	case l.Summands[0].Weight < 0:
		return m.Not(m.positive(m.Subtract(m.True, t)))
	}
	if flag := m.decidingFlag(l); flag != nil {
		return flag
	}
	return m.intern(&Term{Op: Positive, Args: []*Term{t}, Span: flagSpan})
}

func (m *Terms) zero(t *Term) *Term {
	switch {
	case !t.Span.Has(0):
		return m.False
	case t.Span.Low == 0:
		return m.Not(m.positive(t))
	case t.Span.High == 0 || LinearOf(t).Summands[0].Weight < 0 && t.Op == Sum:
		return m.zero(m.Subtract(m.False, t))
	}
	return m.intern(&Term{Op: Zero, Args: []*Term{t}, Span: flagSpan})
}
