// Package opt holds the passes that run over finished routines, one to a file.
package opt

import "github.com/gamerun/gamerun/interp/internal/ir"

// passes run in this order.
var passes = []func(*ir.Block){
	dropUnreachable,
	dropOverwrittenStores,
	dropUnused,
}

// Run optimises every routine of a program.
func Run(p *ir.Program) {
	for _, routine := range p.Routines() {
		for _, pass := range passes {
			pass(routine)
		}
	}
}

// eachBlock visits a routine's blocks, inner ones first.
func eachBlock(block *ir.Block, visit func(*ir.Block)) {
	if block == nil {
		return
	}
	for _, n := range block.Nodes {
		eachBlock(n.Body, visit)
		eachBlock(n.Else, visit)
	}
	visit(block)
}
