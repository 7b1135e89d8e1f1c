package facts

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ground"
)

// formulas turns ground terms into BDDs, which decide what their normal form does not.
type formulas struct {
	*bdd
	rules *ground.Rules
	// sums has the terms that have been translated. An atom that is not there beforehand can have any value.
	sums     map[*ground.Term]weighted
	floods   map[*ground.Term][]formula
	chains   chains
	hasChain map[string]formula
	// isImpossible, if it is set, knows of Ands that hold in no position that matters.
	isImpossible func(all *ground.Term) bool
}

// weighted is a number, as a pseudo-Boolean sum: the total of the weights of the formulas that hold.
type weighted map[formula]int64

func (w weighted) add(f formula, weight int64) {
	w[f] += weight
	if f == never || w[f] == 0 {
		delete(w, f)
	}
}

func (w weighted) addAll(other weighted, times int64) {
	for f, weight := range other {
		w.add(f, weight*times)
	}
}

func newFormulas(rules *ground.Rules, shared *bdd) *formulas {
	return &formulas{
		bdd: shared, rules: rules, sums: map[*ground.Term]weighted{}, floods: map[*ground.Term][]formula{},
		chains: chains{rules, map[*ground.Term]*chain{}}, hasChain: map[string]formula{},
	}
}

// holds is the formula for a flag.
func (m *formulas) holds(flag *ground.Term) formula { return m.atLeast(m.sum(flag), 1) }

func (m *formulas) sum(t *ground.Term) weighted {
	if m.sums[t] == nil {
		m.rules.Spend(40 + 20*len(t.Args))
		m.sums[t] = m.translate(t)
	}
	return m.sums[t]
}

func (m *formulas) translate(t *ground.Term) weighted {
	w := weighted{}
	switch t.Op {
	case ground.Const, ground.Sum:
		w.add(always, t.Value)
		for i, arg := range t.Args {
			w.addAll(m.sum(arg), t.Weights[i])
		}
	case ground.Not:
		w.add(m.not(m.holds(t.Args[0])), 1)
	case ground.And:
		if m.isImpossible != nil && m.isImpossible(t) {
			break
		}
		w.add(m.all(t.Args), 1)
	case ground.Positive:
		w.add(m.atLeast(m.sum(t.Args[0]), 1), 1)
	case ground.Zero:
		w.add(m.isZero(m.sum(t.Args[0])), 1)
	case ground.Product:
		a, b := m.sum(t.Args[0]), m.sum(t.Args[1])
		m.rules.Spend(20 * len(a) * len(b))
		for _, x := range slices.Sorted(maps.Keys(a)) {
			for _, y := range slices.Sorted(maps.Keys(b)) {
				w.add(m.and(x, y), a[x]*b[y])
			}
		}
	case ground.Reached:
		w.add(m.flood(t.Args[0])[t.Value], 1)
	default:
		m.leaveOpen(t)
		return m.sums[t]
	}
	return w
}

// leaveOpen lets some terms be any number in their spans, and perhaps some above, with a variable for each
// binary digit. The digits are interleaved, which keeps a comparison of two of the numbers small.
func (m *formulas) leaveOpen(numbers ...*ground.Term) {
	for _, t := range numbers {
		m.sums[t] = weighted{}
		m.sums[t].add(always, t.Span.Low)
	}
	for digit := 62; digit >= 0; digit-- {
		for _, t := range numbers {
			if (t.Span.High-t.Span.Low)>>digit > 0 {
				m.sums[t].add(m.atom(), 1<<digit)
			}
		}
	}
}

// all is a conjunction. Whether there is a chain is left open: each has a variable, the same whichever way it is spelt.
func (m *formulas) all(flags []*ground.Term) formula {
	all := always
	denied, rest := m.chains.deniedBy(flags)
	for _, flag := range slices.Backward(rest) {
		all = m.and(m.holds(flag), all)
	}
	for _, c := range denied {
		name := c.String()
		if _, isKnown := m.hasChain[name]; !isKnown {
			m.hasChain[name] = m.atom()
		}
		all = m.andNot(all, m.hasChain[name])
	}
	return all
}

func (m *formulas) isZero(w weighted) formula { return m.andNot(m.atLeast(w, 0), m.atLeast(w, 1)) }

// atLeast compares a sum with a threshold, by dynamic programming over its summands.
func (m *formulas) atLeast(w weighted, threshold int64) formula {
	m.rules.Spend(10 + 10*len(w))
	// With the heaviest first, the bounds below settle most branches early.
	threshold -= w[always]
	parts := slices.DeleteFunc(slices.Collect(maps.Keys(w)), func(f formula) bool { return f == always })
	slices.SortFunc(parts, func(a, b formula) int {
		return cmp.Or(cmp.Compare(max(w[b], -w[b]), max(w[a], -w[a])), cmp.Compare(a, b))
	})
	// least and most bound the total of the summands from each one on.
	least, most := make([]int64, len(parts)+1), make([]int64, len(parts)+1)
	for i, f := range slices.Backward(parts) {
		least[i] = least[i+1] + min(w[f], 0)
		most[i] = most[i+1] + max(w[f], 0)
	}
	known := map[[2]int64]formula{}
	var from func(i int, needed int64) formula
	from = func(i int, needed int64) formula {
		key := [2]int64{int64(i), needed}
		switch result, isKnown := known[key]; {
		case needed <= least[i]:
			return always
		case needed > most[i] || m.gaveUp():
			return never
		case isKnown:
			return result
		}
		m.rules.Spend(20)
		known[key] = m.ite(parts[i], from(i+1, needed-w[parts[i]]), from(i+1, needed))
		return known[key]
	}
	return from(0, threshold)
}

// flood is the least fixed point of a flood fill. Only a small board's is within reach.
func (m *formulas) flood(region *ground.Term) []formula {
	if m.floods[region] != nil {
		return m.floods[region]
	}
	board, size := m.rules.Game.Board, len(region.Args)/2
	reached, within := make([]formula, size), make([]formula, size)
	for cell := range size {
		within[cell] = m.holds(region.Args[size+cell])
		reached[cell] = m.holds(region.Args[cell])
	}
	for before := []formula(nil); !slices.Equal(before, reached) && !m.gaveUp(); {
		before = slices.Clone(reached)
		m.rules.Spend(10 * size * len(region.Directions))
		for cell := range board.All.Cells() {
			for _, direction := range region.Directions {
				if next, ok := board.Neighbour(cell, direction); ok {
					reached[next] = m.or(reached[next], m.and(within[next], reached[cell]))
				}
			}
		}
	}
	m.floods[region] = reached
	return reached
}
