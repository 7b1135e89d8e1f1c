package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/search"
)

// random is wyrand: one multiplication for each number.
type random uint64

// below gives a number from 0 up to but excluding n.
func (r *random) below(n int) int {
	*r += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(*r), uint64(*r)^0xe7037ed1a0b428db)
	picked, _ := bits.Mul64(high^low, uint64(n))
	return int(picked)
}

// nth is one of the settled moves, found without listing them.
func (m *Machine) nth(n int) search.Move {
	g := &m.groups[0]
	for i := 1; i < len(m.groups) && n >= bits.OnesCount64(g.mask); i++ {
		n -= bits.OnesCount64(g.mask)
		g = &m.groups[i]
	}
	mask := g.mask
	for ; n > 0; n-- {
		mask &= mask - 1
	}
	return search.Move(g.base + uint64(bits.TrailingZeros64(mask)))
}

// Playout plays uniformly random moves until the game ends or maxPlies are
// played, and then puts the position back.
func (m *Machine) Playout(seed uint64, maxPlies int) (outcome search.Outcome, plies int, err error) {
	depth := len(m.history)
	m.history = append(m.history, m.registers[:m.program.move+1]...)
	dice, ok := random(scramble(seed)), m.settle()
	for ; ok && m.count > 0 && plies < maxPlies; plies++ {
		ok = m.apply(m.nth(dice.below(m.count))) && m.settle()
	}
	outcome = m.outcome
	m.Undo()
	if ok {
		return outcome, plies, nil
	}
	// The moves that led to the fault were not kept, so play them again.
	dice = random(scramble(seed))
	for _, err = m.Outcome(); err == nil; {
		if err = m.Play(m.nth(dice.below(m.count))); err == nil {
			_, err = m.Outcome()
		}
	}
	for len(m.history) > depth {
		m.Undo()
	}
	return search.Outcome{}, plies, err
}
