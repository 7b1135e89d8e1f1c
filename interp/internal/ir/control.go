package ir

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/model"
)

// nest builds a block. Its node joins the parent only afterwards, so that
// values lifted out of the block come before it.
func (b *Builder) nest(isLoop bool, body func()) *Block {
	block := &Block{parent: b.block, depth: b.block.depth + 1, isLoop: isLoop}
	b.reenter(block, body)
	return block
}

func (b *Builder) reenter(block *Block, body func()) {
	b.block, block.closed = block, false
	body()
	for _, was := range slices.Backward(block.undo) {
		was.v.known, was.v.dirty = was.node, was.dirty
	}
	b.block, block.closed, block.undo = block.parent, true, nil
}

func (b *Builder) finish(n *Node) {
	forgotten := map[*Var]bool{}
	for _, block := range []*Block{n.Body, n.Else} {
		if block == nil || n.Op == If && block.returns() {
			continue
		}
		for _, v := range block.written {
			if !forgotten[v] {
				forgotten[v] = true
				b.Forget(v)
			}
		}
	}
	b.block.Nodes = append(b.block.Nodes, n)
}

// returns reports whether nothing after the block can see what it did.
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
		n := b.number(&Node{Op: If, Args: [3]*Node{flag}})
		n.Body, n.Else = b.nest(false, then), b.nest(false, otherwise)
		b.finish(n)
	}
}

// Choose gives the values of one of two bodies. The flag must not be constant.
// If both are cheap and cannot fault, both run and no branch is needed.
func (b *Builder) Choose(flag *Node, then, otherwise func() []*Node) []*Node {
	var yes, no []*Node
	n := b.number(&Node{Op: If, Args: [3]*Node{flag}})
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
			b.reenter(n.Body, func() { b.Store(results[i], yes[i]) })
			b.reenter(n.Else, func() { b.Store(results[i], no[i]) })
		}
	}
	b.finish(n)
	for i, result := range results {
		if chosen[i] = yes[i]; result != nil {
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
	n := b.number(&Node{Op: Scope})
	n.Body = b.nest(false, func() {
		body(func() { b.append(Node{Op: Leave, Target: n}) })
	})
	b.finish(n)
}

// Loop describes what a loop's body does.
type Loop struct {
	// Changes must list every Var that was set before the loop and is changed in it.
	Changes []*Var
	Ordered bool
}

func (b *Builder) loop(n *Node, loop Loop, body func(*Node)) {
	b.number(n).Ordered = loop.Ordered
	for _, v := range loop.Changes {
		b.Forget(v)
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
