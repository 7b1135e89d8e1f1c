// Package learn is an evaluation that needs no knowledge of a game: an n-tuple network, which is trained by
// temporal-difference learning. It only ever orders moves, so it cannot spoil a proof.
//
// [NewLayout] chooses the tuples, and [Network] has their weights. Package expand plays the games that train it.
package learn

import (
	"math"

	"github.com/gamerun/gamerun/internal/game"
)

// A Network has a set of weights for each stage of the game and each player to move.
const stages = 4

// Network is a view of some weights, which it shares. They start with a header.
type Network struct {
	*Layout
	weights []float32
}

// The header has the plies that the first stage starts from, the size of a usual margin, and whether the stages are in use.
const (
	pliesAt = iota
	marginAt
	isSplitAt
	headerSize
)

func (l *Layout) stride() int { return l.size + len(l.numbers) }

// Size is the number of a Network's weights. The last set is padded, so that no index needs a check.
func (l *Layout) Size() int { return headerSize + (2*stages-1)*l.stride() + len(l.numbers) + tableSize }

// NewWeights makes weights that know nothing, for games of some length and margin.
func (l *Layout) NewWeights(plies int, margin float64) []float32 {
	weights := make([]float32, l.Size())
	weights[pliesAt], weights[marginAt] = float32(plies), float32(margin)
	return weights
}

// Network is false for weights that were made for another layout.
func (l *Layout) Network(weights []float32) (n Network, fits bool) {
	return Network{l, weights}, len(weights) == l.Size()
}

// Stage is for a position with some plies left.
func (n *Network) Stage(plies int) int {
	if n.weights[isSplitAt] == 0 {
		return 0
	}
	return min(max(int(float32(plies*stages)/(n.weights[pliesAt]+1)), 0), stages-1)
}

// Split gives each stage weights of its own. Until then they share one set, which learns sooner.
func (n *Network) Split() {
	first := n.weights[headerSize:][:2*n.stride()]
	for stage := 1; stage < stages; stage++ {
		copy(n.weights[headerSize+stage*len(first):], first)
	}
	n.weights[isSplitAt] = 1
}

func (n *Network) table(stage int, position []uint64) (slopes []float32, patterns *[tableSize]float32) {
	weights := n.weights[headerSize+(2*stage+int(position[0]&1))*n.stride():]
	return weights[:len(n.numbers)], (*[tableSize]float32)(weights[len(n.numbers):])
}

// Value is what a position is worth to the player to move. [Squash] makes it the expected reward.
func (n *Network) Value(stage int, position []uint64, indexes Indexes) float32 {
	slopes, patterns := n.table(stage, position)
	var a, b, c, d float32
	for _, four := range indexes {
		a += patterns[uint16(four)]
		b += patterns[uint16(four>>16)]
		c += patterns[uint16(four>>32)]
		d += patterns[four>>48]
	}
	for i, slope := range slopes {
		a += slope * n.numbers[i].size(position)
	}
	return a + b + c + d
}

// size is the input that a number has besides its digit, so that what is learnt of one value carries over to the others.
func (n *number) size(position []uint64) float32 {
	return float32(int64(position[n.word])-n.lowest) * n.unit
}

// Final is the Value to a player of a game that is over.
func (n *Network) Final(outcome game.Outcome, player int) float32 {
	const sure = 4
	value := float32(sure)
	if usual := n.weights[marginAt]; usual > 0 {
		value = (float32(outcome.Margin) + 0.5) / (2 * usual)
	}
	switch outcome.Winner {
	case game.Nobody:
		return 0
	case game.First + game.Player(player):
		return value
	}
	return -value
}

// Squash turns a Value into a reward, from -1 to 1.
func Squash(value float32) float32 { return float32(math.Tanh(float64(value))) }

// Train is a step of gradient descent, which moves a position's Value by about so much.
func (n *Network) Train(stage int, position []uint64, indexes Indexes, by float32) {
	slopes, patterns := n.table(stage, position)
	step := by / float32(4*len(indexes))
	for _, four := range indexes {
		patterns[uint16(four)] += step
		patterns[uint16(four>>16)] += step
		patterns[uint16(four>>32)] += step
		patterns[four>>48] += step
	}
	for i := range slopes {
		slopes[i] += step * n.numbers[i].size(position)
	}
}
