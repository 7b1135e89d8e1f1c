package ir

// setQuery decides whether one set is a subset of another, or disjoint from it,
// from how the two were built. It is conservative: false means only "not shown".
// Each query gets a fixed effort, to keep compile time linear.
type setQuery struct {
	all, none *Node
	effort    int
}

func (b *Builder) newSetQuery() *setQuery {
	q := &setQuery{all: b.all(), none: b.Zero(Set)}
	if b.Simplify {
		q.effort = 80
	}
	return q
}

// isSubset reports whether every cell of x is known to be in y.
func (b *Builder) isSubset(x, y *Node) bool { return b.newSetQuery().isSubset(x, y) }

func (b *Builder) areDisjoint(x, y *Node) bool { return b.newSetQuery().areDisjoint(x, y) }

// superset is a set that holds all of n, if n's operation gives one, and otherwise nil.
func superset(n *Node) *Node {
	if n.Op == AndNot || n.Op == Line {
		return n.Args[0]
	}
	return n.Within
}

func (q *setQuery) isSubset(x, y *Node) bool {
	q.effort--
	switch {
	case x == y || x == q.none || y == q.all:
		return true
	case x.Op == Const && y.Op == Const:
		return x.Cells.AndNot(*y.Cells) == *q.none.Cells
	case q.effort < 0:
		return false
	case x.Op == Or:
		return q.isSubset(x.Args[0], y) && q.isSubset(x.Args[1], y)
	case superset(x) != nil && q.isSubset(superset(x), y):
		return true
	case x.Op == And && (q.isSubset(x.Args[0], y) || q.isSubset(x.Args[1], y)):
		return true
	case y.Op == Or:
		return q.isSubset(x, y.Args[0]) || q.isSubset(x, y.Args[1])
	case y.Op == And:
		return q.isSubset(x, y.Args[0]) && q.isSubset(x, y.Args[1])
	case y.Op == AndNot:
		return q.isSubset(x, y.Args[0]) && q.areDisjoint(x, y.Args[1])
	}
	return false
}

func (q *setQuery) areDisjoint(x, y *Node) bool {
	q.effort--
	switch {
	case x == q.none || y == q.none:
		return true
	case x.Op == Const && y.Op == Const:
		return x.Cells.And(*y.Cells) == *q.none.Cells
	case q.effort < 0 || x == y:
		return false
	case x.Entry && y.Entry:
		return x.Var != y.Var && x.Var.Apart&y.Var.Apart != 0
	}
	return q.partsDisjoint(x, y) || q.partsDisjoint(y, x)
}

// partsDisjoint tries to show x and y disjoint by taking only x apart.
func (q *setQuery) partsDisjoint(x, y *Node) bool {
	switch {
	case x.Op == Or:
		return q.areDisjoint(x.Args[0], y) && q.areDisjoint(x.Args[1], y)
	case x.Op == And:
		return q.areDisjoint(x.Args[0], y) || q.areDisjoint(x.Args[1], y)
	case x.Op == AndNot && q.isSubset(y, x.Args[1]):
		return true
	}
	return superset(x) != nil && q.areDisjoint(superset(x), y)
}
