package kinarow

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// A key is a mixed-radix number, so it is exact, and a move only adds to it. It has one
// digit for the turn and one for each stack. A stack's digit counts 1 for the first player's
// piece and 2 for the second's, doubled at each level. So the digit of a stack of n cells
// has 2^(n+1) - 1 values. Saved tables depend on all of this.

// number has 128 bits.
type number struct{ high, low uint64 }

func (a number) plus(b number) number {
	low, carry := bits.Add64(a.low, b.low, 0)
	high, _ := bits.Add64(a.high, b.high, carry)
	return number{high, low}
}

func (a number) isBelow(b number) bool {
	_, borrow := bits.Sub64(a.low, b.low, 0)
	_, borrow = bits.Sub64(a.high, b.high, borrow)
	return borrow != 0
}

// key adds a tag, which keeps these keys apart from model.KeyLayout's in one table.
func (a number) key() game.Key { return game.Key{High: a.high ^ 0xb5297a4d<<32, Low: a.low} }

// handOver is what the turn digit gains from each player's move.
var handOver = [2]number{{0, 1}, {^uint64(0), ^uint64(0)}}

func (g *Game) weigh(symmetries []*geom.Symmetry) {
	var unit [64]number
	place := number{low: 2}
	for foot := range cells(g.ground) {
		level, digits := place, place
		for cell := uint64(1) << foot; cell != 0; cell = g.up(cell) {
			unit[bits.TrailingZeros64(cell)] = level
			level = level.plus(level)
			digits = digits.plus(level)
		}
		place = digits
	}
	for cell := range cells(g.all) {
		for _, symmetry := range symmetries {
			one := unit[symmetry.Image[cell]]
			g.weights[0][cell] = append(g.weights[0][cell], one.plus(handOver[0]))
			g.weights[1][cell] = append(g.weights[1][cell], one.plus(one).plus(handOver[1]))
		}
	}
}

// keysOf gives the numbers of a position's first few images.
func (g *Game) keysOf(pieces [2]uint64, turn, images int) []number {
	keys := make([]number, images)
	for i := range keys {
		keys[i].low = uint64(turn)
		for player, own := range pieces {
			for cell := range cells(own) {
				keys[i] = keys[i].plus(g.weights[player][cell][i]).plus(handOver[1-player])
			}
		}
	}
	return keys
}
