package ground

import (
	"cmp"
	"slices"
)

// decidingFlag is for a sum of nested flags, each of which implies the one before, as when the cells
// of a slide are counted. It gives the flag that makes the sum positive, or nil for any other sum.
func (m *Terms) decidingFlag(sum Linear) (deciding *Term) {
	simple := 0
	for _, s := range sum.Summands {
		if s.Term.Op != And {
			simple++
		}
		if s.Weight < 0 || !s.Term.IsFlag() || simple > 1 {
			return nil
		}
	}
	nested := slices.Clone(sum.Summands)
	slices.SortFunc(nested, func(a, b Summand) int { return cmp.Compare(len(Conjuncts(a.Term)), len(Conjuncts(b.Term))) })
	total := sum.Constant
	var before []*Term
	for _, s := range nested {
		parts := Conjuncts(s.Term)
		m.Spend(2 * len(parts))
		if slices.ContainsFunc(before, func(part *Term) bool { return !slices.Contains(parts, part) }) {
			return nil
		}
		before = parts
		total += s.Weight
		if total > 0 && deciding == nil {
			deciding = s.Term
		}
	}
	return deciding
}
