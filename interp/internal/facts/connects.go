package facts

import (
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// connects reports whether moves name at most one cell each, and floods follow them
// or make the score. Such a game is about what is joined to what, which
// filling the board at random judges well and a short estimate does not.
func connects(p *ir.Program) bool {
	if slices.ContainsFunc(p.Game.File.Moves, func(rule *ast.Move) bool { return len(rule.Args) > 1 }) {
		return false
	}
	for _, routine := range slices.Concat(p.Play[0], p.Play[1], []*ir.Block{p.Score}) {
		for n := range routine.All() {
			if n.Op == ir.Flood && n.Args[1].Op != ir.Const {
				return true
			}
		}
	}
	return false
}
