package ir

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
)

// These bound unrolling: the rounds of a loop, and the weight that is added to a routine and to a program.
const (
	maxRounds        = 16
	maxGrowth        = 800
	maxProgramGrowth = 8 * maxGrowth
)

// repeat rebuilds a loop. A short one over constants is unrolled, so that what depends on its item folds.
func (r *rebuilder) repeat(n, x, y *Node) {
	round := func(item *Node) {
		r.made[n] = item
		r.replay(n.Body.Nodes)
	}
	items := r.constantItems(x, y)
	if items != nil && r.grow((len(items)-1)*r.weight(n.Body.Nodes)) {
		for _, item := range items {
			round(item)
		}
		return
	}
	loop := Loop{Ordered: n.Ordered}
	for inner := range n.Body.All() {
		if inner.HasEffect() && inner.Var != nil {
			loop.Changes = append(loop.Changes, r.variable(inner))
		}
	}
	if n.Op == EachCell {
		r.EachCell(x, loop, round)
	} else {
		r.EachNumber(x, y, loop, round)
	}
}

// constantItems lists the cells of x, or the numbers from x to y, if they are constants and few.
func (r *rebuilder) constantItems(x, y *Node) (items []*Node) {
	switch {
	case x.Op != Const:
	case x.Type == Set && x.Cells.Count() <= maxRounds:
		for cell := range x.Cells.Cells() {
			items = append(items, r.Set(geom.Only(cell)))
		}
	case x.Type == Int && y.Op == Const && y.Imm-x.Imm < maxRounds:
		for k := x.Imm; k <= y.Imm; k++ {
			items = append(items, r.Int(k))
		}
	}
	return items
}

// weight is roughly the size of some nodes, and the work of running each once.
func (r *rebuilder) weight(nodes []*Node) (weight int) {
	for n := range (&Block{Nodes: nodes}).All() {
		weight++
		switch {
		case n.Directions != nil:
			weight += len(*n.Directions) * r.board.Words()
		case n.Op == CopyVar:
			weight += n.Var.Len
		}
	}
	return weight
}

// grow takes room for more code, if there is enough.
func (r *rebuilder) grow(weight int) bool {
	if weight > r.room || r.grown+weight > maxProgramGrowth {
		return false
	}
	r.room -= weight
	r.grown += weight
	return true
}

// splitCases makes the rest of a routine once for each cell that an argument can be, if
// they are few and a loop calculates with it. The loop's work may then be tabulated.
func (r *rebuilder) splitCases(arg *Node, rest []*Node) bool {
	const mostCases = 4
	cell := r.made[arg]
	cases := r.constantItems(cell.Within, nil)
	if !(&Block{Nodes: rest}).returns() || len(cases) < 2 || len(cases) > mostCases || !feedsLoop(arg, rest) || !r.grow((len(cases)-1)*r.weight(rest)) {
		return false
	}
	for i, constant := range cases {
		r.made[arg] = constant
		isCase := r.Bool(true)
		if i < len(cases)-1 {
			isCase = r.Equal(cell, constant)
		}
		r.If(isCase, func() { r.replay(rest) }, nil)
	}
	return true
}

// feedsLoop reports whether a loop among the nodes has arithmetic that depends on arg.
func feedsLoop(arg *Node, nodes []*Node) bool {
	depends := map[*Node]bool{arg: true}
	for n := range (&Block{Nodes: nodes}).All() {
		depends[n] = n.IsPure() && slices.ContainsFunc(n.Args[:], func(x *Node) bool { return depends[x] })
		if depends[n] && n.Type == Int && n.block.isLoop {
			return true
		}
	}
	return false
}
