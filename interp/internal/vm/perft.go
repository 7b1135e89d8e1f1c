package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/interp/internal/model"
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
			ok = m.advance(g.move(uint64(bits.TrailingZeros64(mask))))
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

// advance makes a move and finds the legal moves after it. It borrows the way
// that a playout runs from the one into the other, which saves most of the calls.
func (m *Machine) advance(move uint64) (ok bool) {
	if search.Move(move) == model.Pass {
		return m.apply(model.Pass) && m.settle() && m.siftAll()
	}
	m.registers[m.program.move], m.pliesLeft, m.isSifted = move, 1, !m.program.hasTrials
	_, ok = m.call(m.program.play[m.status().Turn()][move>>model.RuleShift])
	m.pliesLeft = 0
	if ok = ok && m.siftAll(); !ok || m.count > 0 {
		return ok
	}
	return m.settleWithoutMoves() && m.siftAll()
}
