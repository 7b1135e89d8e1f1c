package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
)

// These methods are for a solver that keeps positions itself, and so needs no history. They
// are false after a fault, and word no error. They are not for rules that look back.

// Set puts the machine in a packed position.
func (m *Machine) Set(position []uint64) {
	copyWords(m.Words(), position)
	m.settled = false
}

// Advance puts the machine in the position after a legal move from another.
func (m *Machine) Advance(from []uint64, move game.Move) bool {
	copyWords(m.Words(), from)
	return m.apply(move)
}

// Settle is Outcome. Mobility is then the number of moves.
func (m *Machine) Settle() (game.Outcome, bool) {
	ok := m.settled || m.settle()
	return m.outcome, ok
}

// Listing is lists of moves, kept as the machine makes them.
type Listing []group

// AppendSettled adds the legal moves to a list, after Settle.
func (m *Machine) AppendSettled(moves []game.Move) ([]game.Move, bool) {
	ok := m.filterAll()
	return Listing(m.groups).AppendMoves(moves), ok
}

// IsListed reports, after Settle, whether the machine has no requires left to try.
func (m *Machine) IsListed() bool { return m.isFiltered }

// List adds the legal moves to a Listing, after Settle.
func (m *Machine) List(l Listing) (Listing, bool) {
	ok := m.filterAll()
	for _, g := range m.groups { // For so few groups this is quicker than a call to memmove.
		l = append(l, g)
	}
	return l, ok
}

// AppendMoves writes a Listing out.
func (l Listing) AppendMoves(moves []game.Move) []game.Move {
	for _, g := range l {
		for mask := g.mask; mask != 0; mask &= mask - 1 {
			moves = append(moves, game.Move(g.move(uint64(bits.TrailingZeros64(mask)))))
		}
	}
	return moves
}

// Estimate is Evaluate.
func (m *Machine) Estimate() (int, bool) {
	if m.program.evaluate == nil {
		return 0, true
	}
	lead, ok := m.call(m.program.evaluate)
	return int(int64(lead)) * (1 - 2*m.status().Turn()), ok
}
