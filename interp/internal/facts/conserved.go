package facts

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Conserved bounds the final lead by potential functions. Each player has a pot: a total
// that no move raises, and that falls by at least as much as a move adds to that player's lead.
type Conserved struct {
	// Decides is set if every game is won by the score, and by no other rule.
	Decides bool
	// Prizes is nil unless the pots are prizes, in a game of a form that makes some moves worse than others.
	Prizes *Prizes
	// Counted is the part of the first player's lead that is only added to.
	Counted *Total
	// pots is by player. Where they are the same they are one pointer.
	pots [2]*Total
	// slack is by how much the rest of each player's lead can exceed their pot.
	slack  [2]int64
	reason string
}

// Lead bounds the first player's final lead from a packed position.
func (c *Conserved) Lead(position []uint64) model.Span {
	counted, first := c.Counted.In(position), c.pots[0].In(position)
	second := first
	if c.pots[1] != c.pots[0] {
		second = c.pots[1].In(position)
	}
	return model.Span{Low: counted - second - c.slack[1], High: counted + first + c.slack[0]}
}

// Describe says what is proven, for people. It is empty if nothing is.
func (c *Conserved) Describe() string {
	if c == nil {
		return ""
	}
	if c.Prizes != nil {
		return "the margin is within what is left to be won, since " + c.reason + "; and as a prize earns another move, few moves are worth trying while one is on offer"
	}
	return "the margin is within what is left to be won, since " + c.reason
}

// pot is a candidate for a player's pot. Its term is never negative.
type pot struct {
	reason string
	term   *ground.Term
	delta  func(*moveCase) *ground.Term
}

func (p *prover) proveConserved(l *ledger) *ground.Obstacle {
	counted := l.termOf(l.counters)
	c := &Conserved{Decides: l.undecided == nil, Counted: newTotal(counted)}
	var terms [2]*ground.Term
	var shared []pot
	if len(l.counters) > 0 {
		shared = l.countPots()
	}
	for player := range 2 {
		rest := l.Multiply(l.Const(signOf(player)), l.Subtract(l.Lead, counted))
		gains := l.gains(player)
		candidates := slices.Concat([]pot{l.potOf(measure{})}, l.prizePots(gains), shared, []pot{l.potOf(favourable(rest))})
		// The pot that is kept is the one whose bound is the least when it is half gone.
		var least int64
		for i, candidate := range candidates {
			if slices.ContainsFunc(candidates[:i], func(tried pot) bool { return tried.term == candidate.term }) {
				continue
			}
			term := l.scaledToPay(candidate, gains)
			if term == nil {
				continue
			}
			slack := l.most(l.Subtract(rest, term), l.True)
			if typical := l.most(term, l.True)/2 + slack; terms[player] == nil || typical < least {
				terms[player], c.slack[player], least = term, slack, typical
				if candidate.reason != "" {
					c.reason = candidate.reason
				}
			}
		}
		if terms[player] == nil {
			return &ground.Obstacle{At: l.firstGain(gains).move.At, Reason: "has a move that adds to the score, and is not proven to use anything up for it"}
		}
		c.pots[player] = newTotal(terms[player])
	}
	if c.reason == "" {
		return &ground.Obstacle{At: p.scoreAt(), Reason: "is a score that can rise as well as fall"}
	}
	if terms[0] == terms[1] {
		c.pots[1] = c.pots[0]
	}
	c.Prizes = l.prizesOf()
	p.Conserved = c
	return nil
}

// gains has what each transition adds to a player's lead, by those counters that move their way.
// So a pot that pays for it also bounds how far any one counter can go.
func (l *ledger) gains(player int) []*ground.Term {
	gains := make([]*ground.Term, len(l.transitions))
	for i, t := range l.transitions {
		gains[i] = l.False
		for _, change := range t.Changes {
			weight := signOf(player) * l.counters[change.Atom]
			if weight == 0 {
				continue
			}
			gain := l.delta(t, weights{change.Atom: weight})
			switch {
			case l.neverAbove(t, gain):
			case l.neverAbove(t, l.Subtract(l.False, gain)):
				gains[i] = l.Add(gains[i], gain)
			default:
				gains[i] = l.Add(gains[i], l.Multiply(l.Less(l.False, gain), gain))
			}
		}
	}
	return gains
}

func (l *ledger) firstGain(gains []*ground.Term) *moveCase {
	return l.transitions[slices.IndexFunc(gains, func(gain *ground.Term) bool { return gain != l.False })]
}

// scaledToPay is the least multiple of a pot that pays for every gain, or nil.
func (l *ledger) scaledToPay(p pot, gains []*ground.Term) *ground.Term {
	const heaviest = 1000
	// One example of a move that raises it is far quicker than a proof that fails.
	inBlank := l.ValuesIn(l.Game.Pack(l.Game.Blank))
	var deltas []*ground.Term
	for _, t := range l.transitions {
		deltas = append(deltas, p.delta(t))
		if inBlank(deltas[len(deltas)-1]) > 0 {
			return nil
		}
	}
	scale := int64(1)
	for i, t := range l.transitions {
		pays := func(scale int64) bool { return l.neverAbove(t, l.Add(gains[i], l.Multiply(l.Const(scale), deltas[i]))) }
		if pays(scale) {
			continue
		}
		enough := min(gains[i].Span.High, heaviest)
		if enough <= scale || !pays(enough) {
			return nil
		}
		for tooFew := scale; tooFew+1 < enough; {
			if middle := (tooFew + enough) / 2; pays(middle) {
				enough = middle
			} else {
				tooFew = middle
			}
		}
		scale = enough
	}
	return l.Multiply(l.Const(scale), p.term)
}

func (l *ledger) potOf(m measure) pot {
	p := pot{term: l.raisedFromLeast(l.termOf(m.weights)), delta: func(t *moveCase) *ground.Term { return l.delta(t, m.weights) }}
	if len(m.weights) > 0 {
		p.reason = m.reason
	}
	return p
}

// countPots lists the totals of pieces and of numbers.
func (l *ledger) countPots() (pots []pot) {
	for _, m := range l.counts(func(a ground.Atom) bool { return l.counters[a] != 0 }) {
		m.reason = "a move that scores " + m.reason
		pots = append(pots, l.potOf(m))
	}
	return pots
}

// favourable is the atoms that count for a player in their lead.
func favourable(lead *ground.Term) measure {
	m := measure{"no move adds to what the score counts", weights{}}
	for _, s := range ground.LinearOf(lead).Summands {
		if s.Term.IsAtom() && s.Weight > 0 {
			m.weights[s.Term.Atom()] = s.Weight
		}
	}
	return m
}

// prizePots has the total of the prizes that are still open, if there are any. A prize is
// read off a gain: it is taken once the gain's condition holds, and the move has made its mark.
func (l *ledger) prizePots(gains []*ground.Term) []pot {
	if !slices.ContainsFunc(gains, func(gain *ground.Term) bool { return gain != l.False }) {
		return nil
	}
	oneWay := l.oneWay(func(a ground.Atom) bool { return l.Atom(a).Span == model.Span{High: 1} })
	worths := map[*ground.Term]int64{}
	for i, t := range l.transitions {
		var marks []*ground.Term
		for _, change := range t.Changes {
			if atom := l.Atom(change.Atom); oneWay[change.Atom] != 0 && change.To.Op == ground.Const && t.assume(atom).Op == ground.Const {
				marks = append(marks, l.Equal(atom, change.To))
			}
		}
		gain := ground.LinearOf(gains[i])
		for _, s := range append(gain.Summands, ground.Summand{Term: l.True, Weight: gain.Constant}) {
			if s.Weight <= 0 || len(marks) == 0 {
				continue
			}
			literals := slices.DeleteFunc(slices.Clone(ground.Conjuncts(s.Term)), func(t *ground.Term) bool { return !isFlagLiteral(t) })
			taken := l.And(append(literals, marks...)...)
			worths[taken] = max(worths[taken], s.Weight)
		}
	}
	var open ground.Linear
	for _, taken := range slices.SortedFunc(maps.Keys(worths), byID) {
		open.Add(l.Not(taken), worths[taken])
	}
	term := l.Sum(open)
	if term.Op == ground.Const {
		return nil
	}
	return []pot{{"each prize is won only once", term, func(t *moveCase) *ground.Term {
		return l.Subtract(l.After(t.move, t.Case)(term), t.assume(term))
	}}}
}

func isFlagLiteral(t *ground.Term) bool { return isLiteral(t) && t.IsFlag() }
