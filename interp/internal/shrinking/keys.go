package shrinking

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// keyTag keeps these keys apart from all others. Saved tables depend on it, and on the order of the moves.
const keyTag = 0x3f84d5b5b5470917

// zobrist hashes the sets of legal moves, in each image of a position. The least key stands for them all.
type zobrist struct {
	// weights has a run for each move of each player, with a key for each of the count images.
	weights [2][]game.Key
	count   int
	// The first kept images keep the players.
	kept int
}

func weightOf(player, move int) game.Key {
	return model.Absorb(game.Key{High: keyTag, Low: uint64(player)}, uint64(move))
}

func newZobrist(images []facts.MoveImage) *zobrist {
	z := &zobrist{count: len(images), kept: len(images)}
	if first := slices.IndexFunc(images, func(image facts.MoveImage) bool { return image.SwapsPlayers }); first >= 0 {
		z.kept = first
	}
	for player := range 2 {
		for move := range images[0].Of[player] {
			for _, image := range images {
				z.weights[player] = append(z.weights[player], weightOf(image.Player(player), image.Of[player][move]))
			}
		}
	}
	return z
}

// hasher has the keys of a position's images, and room for those of a child's.
type hasher struct {
	*zobrist
	parent, child []game.Key
	turns         [2]game.Key
}

func newHasher(z *zobrist) hasher {
	return hasher{z, make([]game.Key, z.count), make([]game.Key, z.count), [2]game.Key{weightOf(0, -1), weightOf(1, -1)}}
}

func xor(keys, weights []game.Key) {
	weights = weights[:len(keys)]
	for i := range keys {
		keys[i].High ^= weights[i].High
		keys[i].Low ^= weights[i].Low
	}
}

func (h *hasher) flip(player, move int) { xor(h.parent, h.weights[player][move*h.count:]) }

func (t *tracker[B]) Key(parent, position []uint64) game.Key {
	legal, h := t.legalIn(parent, position), &t.hasher
	// Where the players can be swapped, the first is always the one to move in the image.
	turn, from, to := turnOf(position), 0, h.kept
	if turn == 1 && h.kept < h.count {
		turn, from, to = 0, h.kept, h.count
	}
	keys := h.child[:to-from]
	copy(keys, h.parent[from:to])
	for player := range 2 {
		for move := range geom.Members(geom.Minus(t.legal[player], legal[player])) {
			xor(keys, h.weights[player][move*h.count+from:])
		}
	}
	least := keys[0]
	for _, key := range keys[1:] {
		if key.Low < least.Low {
			least = key
		}
	}
	return game.Key{High: least.High ^ h.turns[turn].High, Low: least.Low ^ h.turns[turn].Low}
}
