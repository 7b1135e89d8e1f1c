package ir

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/model"
)

// nest builds a block. The node that owns it joins the parent only afterwards, so
// that values hoisted out of the block come before it.
func (b *Builder) nest(isLoop bool, body func()) *Block {
	block := &Block{parent: b.block, depth: b.block.depth + 1, isLoop: isLoop}
	b.buildIn(block, body)
	return block
}

// buildIn adds to a block, and then undoes what was learnt about Vars inside it.
func (b *Builder) buildIn(block *Block, body func()) {
	b.block = block
	block.closed = false
	body()
	for _, was := range slices.Backward(block.undo) {
		was.v.known = was.node
		was.v.dirty = was.dirty
	}
	block.undo = nil
	block.closed = true
	b.block = block.parent
}

// finish appends a node that owns blocks, and invalidates each Var that they may change.
func (b *Builder) finish(n *Node) {
	invalidated := map[*Var]bool{}
	for _, block := range []*Block{n.Body, n.Else} {
		if block == nil || n.Op == If && block.returns() {
			continue
		}
		for _, v := range block.written {
			if !invalidated[v] {
				invalidated[v] = true
				b.invalidate(v)
			}
		}
	}
	b.block.Nodes = append(b.block.Nodes, n)
}

// returns reports whether the block ends in a Return, so that nothing after it can see what it did.
func (b *Block) returns() bool { return len(b.Nodes) > 0 && b.Nodes[len(b.Nodes)-1].Op == Return }

// If runs one of two bodies. The second may be nil.
func (b *Builder) If(flag *Node, then, otherwise func()) {
	if otherwise == nil {
		otherwise = func() {}
	}
	switch {
	case flag.Is(0):
		otherwise()
	case flag.Is(1):
		then()
	default:
		n := b.register(&Node{Op: If, Args: [3]*Node{flag}})
		n.Body = b.nest(false, then)
		n.Else = b.nest(false, otherwise)
		b.finish(n)
	}
}

// Choose gives the values of one of two bodies. The flag must not be constant.
// If both are cheap and cannot fault, both run and a Select picks (if-conversion).
// Otherwise each result goes through a temporary, in place of a phi node.
func (b *Builder) Choose(flag *Node, then, otherwise func() []*Node) []*Node {
	var yes, no []*Node
	n := b.register(&Node{Op: If, Args: [3]*Node{flag}})
	n.Body = b.nest(false, func() { yes = then() })
	n.Else = b.nest(false, func() { no = otherwise() })
	chosen := make([]*Node, len(yes))
	if both := slices.Concat(n.Body.Nodes, n.Else.Nodes); isCheap(both) {
		for _, node := range both {
			node.block = b.block
		}
		b.block.Nodes = append(b.block.Nodes, both...)
		for i := range chosen {
			chosen[i] = b.Select(flag, yes[i], no[i])
		}
		return chosen
	}
	results := make([]*Var, len(yes))
	for i := range results {
		if yes[i] != no[i] {
			results[i] = &Var{Type: yes[i].Type, Span: yes[i].Span.Hull(no[i].Span)}
			b.buildIn(n.Body, func() { b.Store(results[i], yes[i]) })
			b.buildIn(n.Else, func() { b.Store(results[i], no[i]) })
		}
	}
	b.finish(n)
	for i, result := range results {
		chosen[i] = yes[i]
		if result != nil {
			chosen[i] = b.Load(result)
		}
	}
	return chosen
}

func isCheap(nodes []*Node) bool {
	const most = 8
	return len(nodes) <= most && !slices.ContainsFunc(nodes, func(n *Node) bool {
		return n.HasEffect() || n.Op == Flood || n.Op == Line || n.Op == Slide
	})
}

// Scope runs a body that can be left early.
func (b *Builder) Scope(body func(leave func())) {
	n := b.register(&Node{Op: Scope})
	n.Body = b.nest(false, func() {
		body(func() { b.append(Node{Op: Leave, Target: n}) })
	})
	b.finish(n)
}

// Loop describes what a loop's body does.
type Loop struct {
	// Changes must list every Var that was set before the loop and is changed in it.
	Changes []*Var
	// Ordered is set if the result may depend on the order of the iterations.
	Ordered bool
}

func (b *Builder) loop(n *Node, loop Loop, body func(*Node)) {
	b.register(n).Ordered = loop.Ordered
	for _, v := range loop.Changes {
		b.invalidate(v)
	}
	n.Body = b.nest(true, func() {
		n.block = b.block
		body(n)
	})
	b.finish(n)
}

// EachCell runs body for each cell of a set, in rising order.
func (b *Builder) EachCell(cells *Node, loop Loop, body func(cell *Node)) {
	switch {
	case cells.IsOneCell():
		body(cells)
	case cells != b.Zero(Set):
		b.loop(&Node{Op: EachCell, Type: Set, Args: [3]*Node{cells}, Within: cells}, loop, body)
	}
}

// EachNumber runs body for each number from low to high.
func (b *Builder) EachNumber(low, high *Node, loop Loop, body func(number *Node)) {
	if span := (model.Span{Low: low.Span.Low, High: high.Span.High}); span.Len() > 0 {
		b.loop(&Node{Op: EachNumber, Type: Int, Args: [3]*Node{low, high}, Span: span}, loop, body)
	}
}
