// Package facts proves things about a game from its IR. It never samples
// positions: what it cannot prove, it does not claim. Each fact holds for every
// position that can be written down, not only for those that play can reach.
package facts

import (
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// Facts is all that is proven about a game. A nil field is not proven.
type Facts struct {
	// Symmetries starts with the identity.
	Symmetries []*geom.Symmetry
	Length     *Length
	Margin     *Margin
	Placement  *Placement
	// Connects guides the choice of a player, and no proof rests on it.
	Connects bool
}

// Prove works the facts out.
func Prove(p *ir.Program) *Facts {
	f := &Facts{Symmetries: symmetries(p), Connects: connects(p)}
	if moves, ok := effectsOf(p); ok {
		f.Length = length(p, moves)
		f.Margin = margin(p, moves, f.Length != nil)
		f.Placement = placement(p, moves)
	}
	return f
}
