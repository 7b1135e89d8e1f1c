// Package opt holds the optimisation passes that need a whole routine, one to a
// file. Local rewrites, such as constant folding, are already done by ir.Builder.
//
// [Run] takes an ir.Program and rewrites it in place. Start at passes, which
// lists them in order.
package opt

import "github.com/gamerun/gamerun/interp/internal/ir"

// passes run in this order.
var passes = []func(*ir.Block){
	eliminateUnreachableCode,
	eliminateDeadStores,
	eliminateDeadCode,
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
