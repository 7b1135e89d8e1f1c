// Package endgames builds endgame tables while a solve is under way, for games that have the fact facts.Endgames.
// A table has what the player to move will add to their lead with best play, for every position with a small total.
//
// Start at [Game.Gain]. index.go says where a position is, and build.go solves the layers.
package endgames

import (
	"math"

	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/vm"
)

// Game is what all the threads share. The layers themselves are kept in a game.Study.
type Game struct {
	*index
	additive *facts.Additive
	program  *vm.Program
	// blank is a position whose numbers are all in range.
	blank []uint64
}

// New takes the facts of a game that has Endgames, and takes over any of its packed positions.
func New(proven *facts.Scoring, program *vm.Program, blank []uint64) *Game {
	proven.Additive.MakeRoom(blank)
	return &Game{newIndex(proven.Endgames), proven.Additive, program, blank}
}

// An entry is unsolved, or unknown, or a gain: as it is if that is negative, and otherwise one more.
const (
	unsolved = 0
	// unknown is for a gain that does not fit, and for a position from which the rules can fault.
	unknown = math.MinInt8
)

func entryOf(gain int) int8 {
	switch {
	case gain <= unknown || gain >= math.MaxInt8:
		return unknown
	case gain < 0:
		return int8(gain)
	}
	return int8(gain + 1)
}

func gainOf(entry int8) int {
	if entry < 0 {
		return int(entry)
	}
	return int(entry) - 1
}

// Gain is the final lead of the player to move, less what the counters hold of it. No end rule may have decided the position.
func (g *Game) Gain(layers [][]int8, position []uint64) (gain int, isKnown bool) {
	layer := g.layerOf(position)
	if layer >= len(layers) {
		return 0, false
	}
	entry := layers[layer][g.placeOf(position, layer)]
	return gainOf(entry), entry != unsolved && entry != unknown
}
