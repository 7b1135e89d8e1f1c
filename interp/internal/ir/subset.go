package ir

// prover answers questions about sets from the way they were built. False means
// only "not shown". Each question gets a fixed effort, to keep compiling linear.
type prover struct {
	all, none *Node
	effort    int
}

func (b *Builder) prover() *prover {
	p := &prover{all: b.all(), none: b.Zero(Set)}
	if b.Simplify {
		p.effort = 80
	}
	return p
}

// Within reports whether every cell of x is known to be in y.
func (b *Builder) Within(x, y *Node) bool { return b.prover().within(x, y) }

func (b *Builder) apart(x, y *Node) bool { return b.prover().apart(x, y) }

// container is a set that holds all of n, if n's operation gives one.
func container(n *Node) *Node {
	if n.Op == AndNot || n.Op == Line {
		return n.Args[0]
	}
	return n.Within
}

func (p *prover) within(x, y *Node) bool {
	switch p.effort--; {
	case x == y || x == p.none || y == p.all:
		return true
	case x.Op == Const && y.Op == Const:
		return x.Cells.AndNot(*y.Cells) == *p.none.Cells
	case p.effort < 0:
		return false
	case x.Op == Or:
		return p.within(x.Args[0], y) && p.within(x.Args[1], y)
	case container(x) != nil && p.within(container(x), y):
		return true
	case x.Op == And && (p.within(x.Args[0], y) || p.within(x.Args[1], y)):
		return true
	case y.Op == Or:
		return p.within(x, y.Args[0]) || p.within(x, y.Args[1])
	case y.Op == And:
		return p.within(x, y.Args[0]) && p.within(x, y.Args[1])
	case y.Op == AndNot:
		return p.within(x, y.Args[0]) && p.apart(x, y.Args[1])
	}
	return false
}

func (p *prover) apart(x, y *Node) bool {
	switch p.effort--; {
	case x == p.none || y == p.none:
		return true
	case x.Op == Const && y.Op == Const:
		return x.Cells.And(*y.Cells) == *p.none.Cells
	case p.effort < 0 || x == y:
		return false
	case x.Entry && y.Entry:
		return x.Var != y.Var && x.Var.Apart&y.Var.Apart != 0
	}
	return p.partsApart(x, y) || p.partsApart(y, x)
}

// partsApart looks inside x only.
func (p *prover) partsApart(x, y *Node) bool {
	switch {
	case x.Op == Or:
		return p.apart(x.Args[0], y) && p.apart(x.Args[1], y)
	case x.Op == And:
		return p.apart(x.Args[0], y) || p.apart(x.Args[1], y)
	case x.Op == AndNot && p.within(y, x.Args[1]):
		return true
	}
	return container(x) != nil && p.apart(container(x), y)
}
