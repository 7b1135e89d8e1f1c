package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// CountBelow is perft with bulk counting, as game.Counter describes it.
func (m *Machine) CountBelow(counts []uint64, maxMoves int) (made int, ok bool) {
	ok = m.isFiltered && m.countBelow(counts, &made, maxMoves)
	return made, ok
}

func (m *Machine) countBelow(counts []uint64, made *int, maxMoves int) bool {
	counts[0] += uint64(m.count)
	*made += m.count
	if *made > maxMoves {
		return false
	}
	first := len(m.outer)
	visits := len(m.past.visits)
	ok := true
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
			copyWords(m.Words(), before)
			if len(m.past.visits) > visits {
				m.forget(visits)
			}
		}
	}
	m.outer = m.outer[:first]
	m.history = m.history[:len(m.history)-len(before)-1]
	m.settled = false
	return ok
}

// advance makes a move and finds the legal moves after it. It runs as a playout of
// one ply, in which the move's routine runs on into the next routine with no call.
func (m *Machine) advance(move uint64) (ok bool) {
	if game.Move(move) == model.Pass {
		return m.apply(model.Pass) && m.settle() && m.filterAll()
	}
	m.registers[m.program.move] = move
	m.pliesLeft = 1
	m.isFiltered = !m.program.hasTrials
	_, ok = m.call(m.program.play[m.status().Turn()][move>>model.RuleShift])
	m.pliesLeft = 0
	ok = ok && m.filterAll()
	if !ok || m.count > 0 {
		return ok
	}
	return m.settleWithoutMoves() && m.filterAll()
}
