// Package game is what interp and search agree on: the position that the engines
// work with, its optional capabilities, and scores.
//
// Move, Player, Outcome and Key mirror the types of package search. They are not
// aliases of each other, so that go doc shows the public ones whole and these can change.
package game

import (
	"errors"
	"math/bits"
)

// Move is a search.Move.
type Move uint64

// Player is a search.Player.
type Player int

// The players. Nobody is the winner of a draw.
const (
	Nobody Player = iota
	First
	Second
)

// Outcome is a search.Outcome.
type Outcome struct {
	Over   bool
	Winner Player
	Margin int
}

// Key is a search.Key.
type Key struct{ High, Low uint64 }

// Hash spreads keys evenly, in its high bits most of all.
func (k Key) Hash() uint64 {
	high, low := bits.Mul64(k.Low^0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9)
	high, low = bits.Mul64(high^low^k.High, 0x94d049bb133111eb)
	return (high ^ low) * 0x9e3779b97f4a7c15
}

// Position has the contract of a search.Position, and declares its capabilities.
type Position interface {
	Fork() Position
	Turn() Player
	Outcome() (Outcome, error)
	AppendMoves(moves []Move) []Move
	Play(move Move) error
	Undo()
	Key() Key
	Capabilities() Capabilities
}

// Native is a search.Position with a Position inside, which the engines can use with no conversion.
type Native interface {
	Native() Position
}

// The limits that package search publishes.
const (
	MaxPlies    = 250_000
	MaxEstimate = 1 << 30
)

// ErrNoMoves is a Position that breaks its contract.
var ErrNoMoves = errors.New("search: a position has no moves, yet its game is not over")
