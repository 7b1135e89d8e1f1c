package facts

import (
	"fmt"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Symmetry is the ways of changing a position that keep its value.
type Symmetry struct {
	// Symmetries has those that only turn the sets of cells. It starts with the identity.
	Symmetries []*geom.Symmetry
	// Relabellings has every one but the identity. With that, they are a group.
	Relabellings []Relabelling
}

// Relabelling is a permutation of a position's atoms that keeps its value for the player to move.
type Relabelling struct {
	// Image is where each atom goes, by its number. A number goes to one with the same range.
	Image []ground.Atom
	// SwapsPlayers is set if the other player is to move in the image.
	SwapsPlayers bool
}

func (p *prover) proveSymmetry() {
	p.Symmetries = symmetries(p.program)
	for _, s := range p.Symmetries[1:] {
		p.Relabellings = append(p.Relabellings, turning(p.program.Game, s))
	}
}

// turning moves the cells of every set.
func turning(game *model.Game, s *geom.Symmetry) Relabelling {
	image := make([]ground.Atom, ground.AtomAt(game.Words, 0))
	for atom := range image {
		image[atom] = ground.Atom(atom)
	}
	starts := game.SetWords()
	for plane := range game.Planes() {
		starts = append(starts, game.PlaneWord(plane))
	}
	for _, start := range starts {
		for cell := range game.Board.All.Cells() {
			image[ground.AtomAt(start, cell)] = ground.AtomAt(start, s.Image[cell])
		}
	}
	return Relabelling{Image: image}
}

// Describe says what is proven, for people. It is empty if nothing is.
func (s *Symmetry) Describe() string {
	if len(s.Relabellings) == 0 {
		return ""
	}
	return fmt.Sprintf("the rules are the same with the board turned or reflected, so each position stands for up to %d", len(s.Relabellings)+1)
}
