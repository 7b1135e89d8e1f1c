package opt

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ir"
)

// dropOverwrittenStores removes a Store that another replaces before anything
// could read it. A failed Check reads nothing: the whole move is undone.
func dropOverwrittenStores(routine *ir.Block) {
	eachBlock(routine, func(block *ir.Block) {
		overwritten := map[*ir.Var]bool{}
		for i, n := range slices.Backward(block.Nodes) {
			switch {
			case n.Op == ir.Store && overwritten[n.Var]:
				block.Nodes[i] = nil
			case n.Op == ir.Store:
				overwritten[n.Var] = true
			case n.Op == ir.Load:
				delete(overwritten, n.Var)
			case n.Body != nil || n.Op == ir.Return || n.Op == ir.Leave || n.Op == ir.Visits:
				clear(overwritten)
			}
		}
		block.Nodes = slices.DeleteFunc(block.Nodes, func(n *ir.Node) bool { return n == nil })
	})
}
