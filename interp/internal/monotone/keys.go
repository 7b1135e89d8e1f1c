package monotone

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Keys are Zobrist hashes of a board, and so leave out the cells that no longer matter.
// Of a board's images, the one with the least hash stands for all. Saved tables depend on this file.

const (
	mostImages = 12
	// openPlane follows the players' planes.
	openPlane = 2
	// keyTag keeps these keys apart from all others.
	keyTag = 0x6d6f6e6f746f6e65
)

type zobrist struct {
	// images has where each cell goes, and sources where it comes from. The first is the identity.
	images, sources [][]int
	// weights has what a cell of each plane adds to the hash of each image.
	weights [openPlane + 1][]hashes
}

// hashes has a hash for each image.
type hashes [mostImages]game.Key

func randomKey(kind, number int) game.Key {
	return model.Absorb(game.Key{High: keyTag, Low: uint64(kind)}, model.Scramble(uint64(number)+keyTag))
}

func newZobrist(rules *model.Game, relabellings []facts.Relabelling) *zobrist {
	size := rules.Board.Size()
	identity := make([]int, size)
	for cell := range identity {
		identity[cell] = cell
	}
	z := &zobrist{images: [][]int{identity}}
	for _, r := range relabellings {
		if image := cellImage(rules, r); image != nil && len(z.images) < mostImages {
			z.images = append(z.images, image)
		}
	}
	for plane := range z.weights {
		z.weights[plane] = make([]hashes, size)
	}
	for i, image := range z.images {
		z.sources = append(z.sources, make([]int, size))
		for cell := range rules.Board.All.Cells() {
			z.sources[i][image[cell]] = cell
			for plane := range z.weights {
				z.weights[plane][cell][i] = randomKey(plane, image[cell])
			}
		}
	}
	return z
}

// cellImage is nil unless a relabelling moves both players' pieces alike, and keeps their owners.
func cellImage(rules *model.Game, r facts.Relabelling) []int {
	image := make([]int, rules.Board.Size())
	firsts := [2]ground.Atom{ground.AtomAt(rules.PlaneWord(0), 0), ground.AtomAt(rules.PlaneWord(1), 0)}
	for cell := range rules.Board.All.Cells() {
		to := r.Image[firsts[0]+ground.Atom(cell)] - firsts[0]
		if r.SwapsPlayers || to < 0 || int(to) >= len(image) || r.Image[firsts[1]+ground.Atom(cell)] != firsts[1]+to {
			return nil
		}
		image[cell] = int(to)
	}
	return image
}

// hashAll turns the hashes of one board into those of another.
func (x *expander[S]) hashAll(h *hashes, before, after *board[S]) {
	x.hashPlane(h, 0, before.stones[0], after.stones[0])
	x.hashPlane(h, 1, before.stones[1], after.stones[1])
	x.hashPlane(h, openPlane, before.open, after.open)
}

func (x *expander[S]) hashPlane(h *hashes, plane int, before, after S) {
	for word := range len(before) {
		for changed := before[word] ^ after[word]; changed != 0; changed &= changed - 1 {
			weights := &x.zobrist.weights[plane][64*word+bits.TrailingZeros64(changed)]
			for i := range h[:x.images] {
				h[i].High ^= weights[i].High
				h[i].Low ^= weights[i].Low
			}
		}
	}
}

// locate gives a node its key, from the hashes of its board.
func (x *expander[S]) locate(n *node[S], h *hashes) {
	n.image = 0
	for i := 1; i < x.images; i++ {
		if h[i].Low < h[n.image].Low {
			n.image = i
		}
	}
	// If a full board wins, then how soon it comes is a part of the value.
	circumstances := n.turn | int(x.full)<<1 | int(x.scale)<<4
	if x.scale == game.SameValue && x.fullValue(0, 0) != 0 {
		circumstances |= n.plies << 6
	}
	n.key = model.SumKeys(h[n.image], randomKey(openPlane+1, circumstances))
}
