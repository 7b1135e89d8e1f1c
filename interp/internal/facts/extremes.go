package facts

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ground"
)

// maximiser bounds a term from above, where a premise holds. It takes a sum apart into components that share no
// cell or number, and splits each into cases. Since terms are hash-consed, its memo makes that dynamic programming.
type maximiser struct {
	*ground.Rules
	known map[subsum]int64
	sites map[*ground.Term][]ground.Atom
	// casesLeft is what one question may still try. After that, spans have to do.
	casesLeft int64
}

type subsum struct{ sum, premise *ground.Term }

// impossible is the bound where the premise never holds.
const impossible = -1 << 40

func newMaximiser(rules *ground.Rules) *maximiser {
	return &maximiser{Rules: rules, known: map[subsum]int64{}, sites: map[*ground.Term][]ground.Atom{}}
}

// most is at least every value that a term has where a premise holds.
func (m *maximiser) most(t, premise *ground.Term) int64 { return m.mostUpTo(t, premise, -impossible) }

// mostUpTo is most, but gives up on a bound once it is above a limit.
func (m *maximiser) mostUpTo(t, premise *ground.Term, limit int64) int64 {
	m.casesLeft = 500 + 4*int64(len(t.Args))
	return m.mostOfSum(t, premise, limit)
}

func (m *maximiser) mostOfSum(t, premise *ground.Term, limit int64) int64 {
	switch {
	case premise == m.False:
		return impossible
	case t.Op == ground.Const || m.casesLeft <= 0:
		return t.Span.High
	}
	sum := ground.LinearOf(t)
	total := sum.Constant
	all := m.components(sum.Summands, ground.Conjuncts(premise))
	for i, c := range all {
		bound, isKnown := m.known[c]
		if !isKnown {
			own := int64(-impossible)
			if i == len(all)-1 {
				own = limit - total
			}
			bound = m.mostByCases(c, own)
			if bound <= own {
				m.known[c] = bound
			}
		}
		total = max(total+bound, impossible)
	}
	return total
}

func (m *maximiser) mostByCases(c subsum, limit int64) int64 {
	summands := ground.LinearOf(c.sum).Summands
	if c.premise == m.True && len(summands) == 1 && summands[0].Term.IsAtom() {
		return c.sum.Span.High
	}
	atom := m.pivot(summands)
	values := m.Atom(atom).Span
	// A large premise is slow to rewrite.
	cost := values.Len() * int64(1+len(c.premise.Args))
	if cost > m.casesLeft {
		return c.sum.Span.High
	}
	m.casesLeft -= cost
	best := int64(impossible)
	for value := values.High; value >= values.Low && best < c.sum.Span.High; value-- {
		known := map[ground.Atom]int64{atom: value}
		if value == 1 {
			known = m.Implied(m.Atom(atom))
		}
		assume := m.Assuming(known)
		best = max(best, m.mostOfSum(assume(c.sum), assume(c.premise), limit))
		if best > limit {
			return c.sum.Span.High
		}
	}
	return min(best, c.sum.Span.High)
}

// pivot is the atom to split on: the first that a flag reads, since the rest is often linear once the flags are settled.
func (m *maximiser) pivot(summands []ground.Summand) ground.Atom {
	var flags, others []*ground.Term
	for _, s := range summands {
		if s.Term.IsFlag() {
			flags = append(flags, s.Term)
		} else {
			others = append(others, s.Term)
		}
	}
	if flags == nil {
		flags = others
	}
	reads := ground.Reads(flags...)
	m.Spend(20 * len(reads))
	return slices.MinFunc(reads, func(a, b ground.Atom) int { return int(m.siteOf(a) - m.siteOf(b)) })
}

// siteOf is the same for all the atoms that are about one cell's piece, since they are not independent.
func (m *maximiser) siteOf(a ground.Atom) ground.Atom {
	if _, cell, isPiece := m.Piece(a); isPiece {
		return ground.AtomAt(m.Game.PlaneWord(0), cell)
	}
	return a
}

func (m *maximiser) sitesOf(t *ground.Term) []ground.Atom {
	if m.sites[t] == nil {
		for part := range ground.Parts(t) {
			m.Spend(12)
			if part.IsAtom() {
				m.sites[t] = append(m.sites[t], m.siteOf(part.Atom()))
			}
		}
	}
	m.Spend(8 * len(m.sites[t]))
	return m.sites[t]
}

// components groups summands and conjuncts by union-find. Conjuncts that bear on no summand are dropped.
func (m *maximiser) components(summands []ground.Summand, conjuncts []*ground.Term) (all []subsum) {
	parents := map[ground.Atom]ground.Atom{}
	var find func(site ground.Atom) ground.Atom
	find = func(site ground.Atom) ground.Atom {
		parent, hasParent := parents[site]
		if !hasParent {
			return site
		}
		parents[site] = find(parent)
		return parents[site]
	}
	groupOf := func(t *ground.Term) ground.Atom {
		sites := m.sitesOf(t)
		group := find(sites[0])
		for _, site := range sites[1:] {
			if other := find(site); other != group {
				parents[other] = group
			}
		}
		return group
	}
	for _, s := range summands {
		groupOf(s.Term)
	}
	for _, conjunct := range conjuncts {
		groupOf(conjunct)
	}
	var groups []ground.Atom
	sums, premises := map[ground.Atom][]ground.Summand{}, map[ground.Atom][]*ground.Term{}
	for _, s := range summands {
		group := groupOf(s.Term)
		if sums[group] == nil {
			groups = append(groups, group)
		}
		sums[group] = append(sums[group], s)
	}
	for _, conjunct := range conjuncts {
		group := groupOf(conjunct)
		premises[group] = append(premises[group], conjunct)
	}
	for _, group := range groups {
		all = append(all, subsum{m.Sum(ground.Linear{Summands: sums[group]}), m.And(premises[group]...)})
	}
	return all
}
