package opt

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ir"
)

// eliminateUnreachableCode cuts each block after its first Return or Leave.
func eliminateUnreachableCode(routine *ir.Block) {
	eachBlock(routine, func(block *ir.Block) {
		last := slices.IndexFunc(block.Nodes, func(n *ir.Node) bool { return n.Op == ir.Return || n.Op == ir.Leave })
		if last >= 0 {
			block.Nodes = block.Nodes[:last+1]
		}
	})
}
