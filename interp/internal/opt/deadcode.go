package opt

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ir"
)

// dropUnused keeps only what the position, the moves, the result or a fault depends on.
func dropUnused(routine *ir.Block) {
	around := map[*ir.Node]*ir.Node{}
	writers := map[*ir.Var][]*ir.Node{}
	exits := map[*ir.Node][]*ir.Node{}
	var needed []*ir.Node
	for n := range routine.All() {
		for _, block := range []*ir.Block{n.Body, n.Else} {
			for i := 0; block != nil && i < len(block.Nodes); i++ {
				around[block.Nodes[i]] = n
			}
		}
		switch {
		case n.Op == ir.Leave:
			exits[n.Target] = append(exits[n.Target], n)
		case !n.HasEffect() || n.Body != nil:
		case n.Var != nil && n.Var.Word == 0:
			writers[n.Var] = append(writers[n.Var], n)
		default:
			needed = append(needed, n)
		}
	}
	live := map[*ir.Node]bool{}
	for len(needed) > 0 {
		n := needed[len(needed)-1]
		needed = needed[:len(needed)-1]
		if n == nil || live[n] {
			continue
		}
		live[n] = true
		needed = append(append(needed, n.Args[0], n.Args[1], n.Args[2], around[n]), exits[n]...)
		if n.Op == ir.Load || n.Op == ir.LoadAt {
			needed = append(needed, writers[n.Var]...)
			delete(writers, n.Var)
		}
	}
	eachBlock(routine, func(block *ir.Block) {
		block.Nodes = slices.DeleteFunc(block.Nodes, func(n *ir.Node) bool { return !live[n] })
	})
}
