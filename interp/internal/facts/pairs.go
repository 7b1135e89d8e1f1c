package facts

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// pairSteps finds the Steps that pick the second cell of a move such as
//
//	move place(one in S, other in step(one, ways) & S) { put one | other }
//
// The move does the same with its cells swapped, so the positions that it can
// reach stay the same if any of those ways is reversed.
func pairSteps(p *ir.Program) map[*ir.Node]bool {
	steps := map[*ir.Node]bool{}
	for player, routine := range p.Moves {
		for _, loop := range routine.Nodes {
			if loop.Op != ir.EachCell {
				continue
			}
			if step, rule := pairStep(p.Game, loop); step != nil && usesCellsTogether(p.Play[player][rule]) {
				steps[step] = true
			}
		}
	}
	return steps
}

func pairStep(game *model.Game, loop *ir.Node) (step *ir.Node, rule int) {
	nodes := loop.Body.Nodes
	if len(nodes) == 0 {
		return nil, 0
	}
	emit := nodes[len(nodes)-1]
	for _, n := range nodes[:len(nodes)-1] {
		switch {
		case n.Op == ir.Step && n.Args[0] == loop && step == nil:
			step = n
		case !slices.Contains([]ir.Op{ir.And, ir.AndNot, ir.CellCode, ir.Pack}, n.Op):
			return nil, 0
		}
	}
	if step == nil || emit.Op != ir.Emit {
		return nil, 0
	}
	move := emit.Args[0]
	if move.Op != ir.Pack || move.Args[0].Op != ir.Const || move.Args[1].Op != ir.CellCode || move.Args[1].Args[0] != loop {
		return nil, 0
	}
	rule = int(uint64(move.Args[0].Imm) >> model.RuleShift)
	if c := newAnyCell(game, nil); len(game.Fields[rule]) != 2 || !c.same(c.in(emit.Args[1]), c.and(c.in(step), c.in(loop.Within))) {
		return nil, 0
	}
	return step, rule
}

// usesCellsTogether reports whether a routine sees its two cells only as one set.
func usesCellsTogether(play *ir.Block) bool {
	for n := range play.All() {
		x, y := n.Args[0], n.Args[1]
		if n.Op == ir.Or && x.Op == ir.ArgCell && y.Op == ir.ArgCell && x != y {
			continue
		}
		for arg := range n.Inputs() {
			if arg.Op == ir.ArgCell {
				return false
			}
		}
	}
	return true
}
