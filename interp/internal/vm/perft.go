package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/search"
)

// CountBelow is part of scout.Informed.
func (m *Machine) CountBelow(counts []uint64, maxMoves int) (made int, ok bool) {
	ok = m.isSifted && m.countBelow(counts, &made, maxMoves)
	return made, ok
}

func (m *Machine) countBelow(counts []uint64, made *int, maxMoves int) bool {
	counts[0] += uint64(m.count)
	if *made += m.count; *made > maxMoves {
		return false
	}
	first, visits, ok := len(m.outer), len(m.past.visits), true
	m.outer = append(m.outer, m.groups...)
	m.record()
	before := m.history[len(m.history)-len(m.Words())-1 : len(m.history)-1]
	for _, g := range m.outer[first:] {
		for mask := g.mask; mask != 0 && ok; mask &= mask - 1 {
			ok = m.apply(search.Move(g.move(uint64(bits.TrailingZeros64(mask))))) && m.settle() && (m.isSifted || m.sift(m.status().Turn(), false))
			if len(counts) == 2 {
				counts[1] += uint64(m.count)
			} else if ok && m.count > 0 {
				ok = m.countBelow(counts[1:], made, maxMoves)
			}
			if copyWords(m.Words(), before); len(m.past.visits) > visits {
				m.forget(visits)
			}
		}
	}
	m.outer, m.history, m.settled = m.outer[:first], m.history[:len(m.history)-len(before)-1], false
	return ok
}
