package adapter

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// permutation applies a symmetry to bitboards.
type permutation struct {
	*geom.Symmetry
	// byByte has, on a one-word board, the image of each byte of a set.
	byByte *[8][256]uint64
}

func newPermutation(board *geom.Board, symmetry *geom.Symmetry) permutation {
	m := permutation{Symmetry: symmetry}
	if board.Words() > 1 {
		return m
	}
	m.byByte = new([8][256]uint64)
	for cell := range board.All.Cells() {
		for b := range 256 {
			m.byByte[cell/8][b] |= uint64(b>>(cell%8)&1) << symmetry.Image[cell]
		}
	}
	return m
}

func (m *permutation) apply(image, set []uint64) {
	if m.byByte != nil {
		var turned uint64
		for i, rest := 0, set[0]; rest != 0; i, rest = i+1, rest>>8 {
			turned |= m.byByte[i&7][uint8(rest)]
		}
		image[0] = turned
		return
	}
	clear(image)
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			if cell := 64*i + bits.TrailingZeros64(word); cell < len(m.Image) {
				image[m.Image[cell]/64] |= 1 << (m.Image[cell] % 64)
			}
		}
	}
}

// Symmetries counts the symmetries that are proven for the rules.
func (p *Position) Symmetries() int { return len(p.game.quick().Symmetries) }

// CanonicalKey is the PlainKey of the least of the position's images, which are compared a set at a time.
func (p *Position) CanonicalKey() game.Key {
	least := p.plainWords()
	permutations := p.game.quick().permutations
	image := p.imageSet[:p.game.setSize]
	for i := range permutations {
		order := 0
		for _, start := range p.game.sets {
			permutations[i].apply(image, p.Words()[start:start+len(image)])
			if order == 0 {
				order = slices.Compare(image, least[start:start+len(image)])
			}
			if order > 0 {
				break
			}
			copy(least[start:], image)
		}
	}
	return p.game.keys.Of(least)
}

// FormerKey is part of game.Expanding.
func (p *Position) FormerKey() game.Key { return p.CanonicalKey() }
