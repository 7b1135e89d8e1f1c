package adapter

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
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

// relabel writes a position's image, but for its status.
func (g *Game) relabel(image, position []uint64, r *facts.Relabelling) {
	clear(image[1:])
	moveSets := func(from, to int) {
		for word := from; word < to; word++ {
			for rest := position[word]; rest != 0; rest &= rest - 1 {
				atom := r.Image[ground.AtomAt(word, bits.TrailingZeros64(rest))]
				image[atom.Word()] |= atom.Mask()
			}
		}
	}
	moveSets(g.model.PlaneWord(0), g.model.PlaneWord(g.model.Planes()))
	for _, v := range g.model.Vars {
		if v.Type == ast.Cells {
			moveSets(v.Word, v.Word+v.Len*g.setSize)
			continue
		}
		for word := v.Word; word < v.Word+v.Len; word++ {
			image[r.Image[ground.AtomAt(word, 0)].Word()] = position[word]
		}
	}
}

// symmetric is the knowledge that has every symmetry. Rules that look back cannot be grounded, so they gain none by a longer proof.
func (g *Game) symmetric() *knowledge {
	if g.looksBack() {
		return g.quick()
	}
	return g.thorough()
}

// Symmetries counts the symmetries that are proven for the rules, and that keep the players.
func (p *Position) Symmetries() int { return 1 + len(p.game.symmetric().keepingPlayers) }

// CanonicalKey is the PlainKey of one of the position's images under those symmetries, and the same for them all.
func (p *Position) CanonicalKey() game.Key {
	known := p.game.symmetric()
	if len(known.keepingPlayers) == len(known.permutations) {
		return p.FormerKey()
	}
	size := len(p.Words())
	p.plain = append(p.plainWords(), p.Words()...)
	least, image := p.plain[:size], p.plain[size:]
	for i := range known.keepingPlayers {
		p.game.relabel(image, p.Words(), &known.keepingPlayers[i])
		if slices.Compare(image[1:], least[1:]) < 0 {
			copy(least[1:], image[1:])
		}
	}
	return p.game.keys.Of(least)
}

// FormerKey is part of game.Expanding. It is the PlainKey of the least of the position's images
// under the symmetries that value numbering proves. They are compared a set at a time.
func (p *Position) FormerKey() game.Key {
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
