package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/interp/internal/model"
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

// nth finds one of the settled moves without listing them: its group, and its place in that.
func (m *Machine) nth(n int) (*group, uint64) {
	g := &m.groups[0]
	for i := 1; i < len(m.groups) && n >= bits.OnesCount64(g.mask); i++ {
		n -= bits.OnesCount64(g.mask)
		g = &m.groups[i]
	}
	return g, uint64(n)
}

// nthInByte has, for each byte, where its set bits are.
var nthInByte = func() (table [256][8]uint8) {
	for b := range table {
		for n, rest := 0, uint8(b); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[b][n] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return table
}()

// nthBit finds a set bit by counting all eight bytes at once. A loop that clears
// n bits was measured and lost: its end is mispredicted on almost every move.
func nthBit(mask, n uint64) uint64 {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	counts := mask - mask>>1&0x5555555555555555
	counts = counts&0x3333333333333333 + counts>>2&0x3333333333333333
	counts = (counts + counts>>4) & 0x0f0f0f0f0f0f0f0f * ones
	start := uint64(bits.TrailingZeros64(^((n*ones|tops)-counts)&tops)) & 56
	return start + uint64(nthInByte[uint8(mask>>start)][(n-counts<<8>>start)&7])
}

// pick draws candidates until one is legal, dropping those that are not. So each legal move has the same chance.
func (m *Machine) pick(player int, dice *random) (move uint64, ok bool) {
	for m.steps = 0; m.count > 0; {
		g, n := m.nth(dice.below(m.count))
		bit := nthBit(g.mask, n)
		if m.isSifted {
			return g.move(bit), true
		}
		if isLegal, ok := m.try(player, g, bit); isLegal || !ok {
			return g.move(bit), ok
		}
	}
	return 0, true
}

// pickInPlayout gives the routine that makes a random legal move, or nil if there is none.
func (m *Machine) pickInPlayout(player int) (play *instruction, ok bool) {
	pliesLeft := m.pliesLeft
	m.pliesLeft = 0 // A trial returns here, and does not run on.
	move, ok := m.pick(player, &m.dice)
	if m.pliesLeft = pliesLeft; !ok || m.count == 0 {
		return nil, ok
	}
	m.registers[m.program.move], m.steps = move, 0
	return m.program.play[player][move>>model.RuleShift], true
}

// playRandomly leaves it to run to go from move to move, because a call costs
// as much as simple rules do. It steps in only when a player has no move.
func (m *Machine) playRandomly(maxPlies int) (plies int, ok bool) {
	for {
		if m.status().Verdict() == model.Undecided {
			m.pliesLeft = maxPlies - plies
			ok = m.list(m.status().Turn())
			plies, m.pliesLeft = maxPlies-m.pliesLeft, 0
			ok = ok && (m.isSifted || m.sift(m.status().Turn(), true))
			if m.outcome = (search.Outcome{}); !ok || m.count > 0 {
				return plies, ok
			}
		}
		if ok = m.settleWithoutMoves(); !ok || m.outcome.Over || plies == maxPlies {
			return plies, ok
		}
		m.dice.below(1) // A pass uses up a number, as any move does.
		m.apply(model.Pass)
		plies++
	}
}

// Playout plays uniformly random moves until the game ends or maxPlies are
// played, and then puts the position back.
func (m *Machine) Playout(seed uint64, maxPlies int) (outcome search.Outcome, plies int, err error) {
	depth, dice := len(m.history), random(scramble(seed))
	m.history = append(m.history, m.registers[:m.program.move+1]...)
	m.dice = dice
	plies, ok := m.playRandomly(max(maxPlies, 0))
	outcome = m.outcome
	if m.Undo(); ok {
		return outcome, plies, nil
	}
	// The moves that led to the fault were not kept, so play them again.
	wasLazy := m.isLazy
	m.isLazy = false
	for _, err = m.Outcome(); err == nil; {
		// The same draws need the same candidates. Outcome has shown that none of them faults.
		m.list(m.status().Turn())
		move, _ := m.pick(m.status().Turn(), &dice)
		if m.count == 0 {
			move = uint64(model.Pass)
			dice.below(1)
		}
		m.settled = false
		if err = m.Play(search.Move(move)); err == nil {
			_, err = m.Outcome()
		}
	}
	m.isLazy = wasLazy
	for len(m.history) > depth {
		m.Undo()
	}
	return search.Outcome{}, plies, err
}
