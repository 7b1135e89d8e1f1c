package ground

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// isLazy reports whether a node has the same value whenever it is computed, up to the next time that it is reached.
func isLazy(n *ir.Node) bool { return n.IsPure() || n.Entry || n.Op == ir.Check }

func (x *executor) node(n *ir.Node) *node {
	if n.ID < len(x.nodes) && x.nodes[n.ID] != nil {
		return x.nodes[n.ID]
	}
	known := &node{isFixed: isLazy(n) && (!n.Entry || n.Type == ir.Set)}
	isMixed := !known.isFixed
	for arg := range n.Inputs() {
		from := x.node(arg)
		known.isFixed = known.isFixed && from.isFixed
		isMixed = isMixed || !from.isFixed && (from.source == nil || from.source != cmp.Or(known.source, from.source))
		known.source = cmp.Or(known.source, from.source)
	}
	switch {
	case n.IsLoop() || n.Op == ir.Arg || n.Op == ir.ArgCell:
		known.isFixed, known.source = false, n
	case isMixed:
		known.source = nil
	}
	x.nodes = append(x.nodes, make([]*node, max(n.ID+1-len(x.nodes), 0))...)
	x.nodes[n.ID] = known
	return known
}

func (x *executor) of(n *ir.Node) value {
	known := x.node(n)
	if known.isComputed || !isLazy(n) {
		return known.value
	}
	x.Spend(8)
	known.isComputed = true
	if known.source == nil {
		known.value = x.compute(n)
		return known.value
	}
	ordinal := x.node(known.source).ordinal
	if _, isKnown := known.bySource[ordinal]; !isKnown {
		if known.bySource == nil {
			known.bySource = map[int64]value{}
		}
		known.bySource[ordinal] = x.compute(n)
	}
	known.value = known.bySource[ordinal]
	return known.value
}

func (x *executor) number(n *ir.Node) *Term  { return x.of(n).number }
func (x *executor) flag(n *ir.Node) *Term    { return x.asFlag(x.number(n)) }
func (x *executor) cells(n *ir.Node) []*Term { return x.of(n).cells }

func (x *executor) noCells() []*Term {
	x.Spend(4 + x.Game.Board.Size()/2)
	return slices.Repeat([]*Term{x.False}, x.Game.Board.Size())
}

func (x *executor) nothing(t ir.Type) value {
	if t == ir.Set {
		return value{cells: x.noCells()}
	}
	return value{number: x.False}
}

func (x *executor) only(cell int) []*Term {
	cells := x.noCells()
	cells[cell] = x.True
	return cells
}

func (x *executor) where(flagOf func(cell int) *Term) []*Term {
	cells := x.noCells()
	x.Spend(len(cells))
	for cell := range x.Game.Board.All.Cells() {
		cells[cell] = flagOf(cell)
	}
	return cells
}

func (x *executor) constant(set *geom.Set) value {
	return value{cells: x.where(func(cell int) *Term { return x.Flag(set.Has(cell)) })}
}

func (x *executor) choose(flag *Term, yes, no value) value {
	switch {
	case flag == x.True:
		return yes
	case yes.number != nil:
		return value{number: x.Select(flag, yes.number, no.number)}
	}
	return value{cells: x.where(func(cell int) *Term { return x.Select(flag, yes.cells[cell], no.cells[cell]) })}
}

// compute gives the value of a node that has no effect.
func (x *executor) compute(n *ir.Node) value {
	switch {
	case n.Op == ir.Const && n.Type == ir.Set:
		return x.constant(n.Cells)
	case n.Op == ir.Check:
		return x.of(n.Args[0])
	case n.Op == ir.Select:
		return x.choose(x.flag(n.Args[0]), x.of(n.Args[1]), x.of(n.Args[2]))
	case n.Entry:
		return x.entry(place{n.Var, 0})
	case n.Op == ir.Load:
		return x.load(place{n.Var, 0})
	case n.Op == ir.LoadAt:
		return x.indexed(n, n.Var.Len, func(i int) value { return x.load(place{n.Var, i}) })
	case n.Op == ir.Lookup && n.Type == ir.Set:
		return x.indexed(n, len(n.Table.Sets), func(i int) value { return x.constant(&n.Table.Sets[i]) })
	case n.Op == ir.Lookup:
		return x.indexed(n, len(n.Table.Ints), func(i int) value { return value{number: x.Const(n.Table.Ints[i])} })
	case n.Type == ir.Set:
		return value{cells: x.computeSet(n)}
	}
	return value{number: x.computeNumber(n)}
}

func (x *executor) indexed(n *ir.Node, size int, item func(i int) value) value {
	found := x.nothing(n.Type)
	x.eachIndex(x.number(n.Args[0]), size, func(i int, is *Term) { found = x.choose(is, item(i), found) })
	return found
}

func (x *executor) argument(n *ir.Node) int {
	return int(x.move >> n.Field.Shift & (1<<n.Field.Bits - 1))
}

func (x *executor) computeNumber(n *ir.Node) *Term {
	a, b := n.Args[0], n.Args[1]
	switch n.Op {
	case ir.Const:
		return x.Const(n.Imm)
	case ir.Arg:
		return x.Const(int64(x.argument(n)))
	case ir.Add:
		return x.Add(x.number(a), x.number(b))
	case ir.Sub:
		return x.Subtract(x.number(a), x.number(b))
	case ir.Mul:
		return x.Multiply(x.number(a), x.number(b))
	case ir.Div:
		return x.Divide(Quotient, x.number(a), x.number(b))
	case ir.Mod:
		return x.Divide(Remainder, x.number(a), x.number(b))
	case ir.Min:
		return x.Select(x.Less(x.number(a), x.number(b)), x.number(a), x.number(b))
	case ir.Max:
		return x.Select(x.Less(x.number(a), x.number(b)), x.number(b), x.number(a))
	case ir.Less:
		return x.Less(x.number(a), x.number(b))
	case ir.Equal:
		return x.equal(x.of(a), x.of(b))
	case ir.Not:
		return x.Not(x.flag(a))
	case ir.And:
		return x.And(x.flag(a), x.flag(b))
	case ir.Or:
		return x.Or(x.flag(a), x.flag(b))
	case ir.NonEmpty:
		return x.Or(x.cells(a)...)
	case ir.Count:
		return x.total(x.cells(a), func(int) int64 { return 1 })
	case ir.CellValue:
		return x.total(x.cells(a), func(cell int) int64 { return n.Table.Ints[cell] })
	case ir.CellCode:
		return x.total(x.cells(a), func(cell int) int64 { return int64(cell) })
	case ir.HasMoves:
		return x.Or(slices.SortedFunc(maps.Values(x.emitted), byID)...)
	case ir.Pack:
		if code := x.number(b); code.Op == Const {
			return x.Const(x.number(a).Value + code.Value<<n.Imm)
		}
	}
	x.giveUp("cannot be written out move by move")
	return nil
}

func (x *executor) equal(a, b value) *Term {
	if a.number != nil {
		return x.Equal(a.number, b.number)
	}
	same := make([]*Term, len(a.cells))
	for cell, is := range a.cells {
		same[cell] = x.Select(is, b.cells[cell], x.Not(b.cells[cell]))
	}
	return x.And(same...)
}

func (x *executor) total(cells []*Term, weightOf func(cell int) int64) *Term {
	x.Spend(len(cells))
	var sum Linear
	for cell, is := range cells {
		sum.Add(is, weightOf(cell))
	}
	return x.Sum(sum)
}

func (x *executor) computeSet(n *ir.Node) []*Term {
	var args [3][]*Term
	for i, arg := range n.Args {
		if arg != nil {
			args[i] = x.cells(arg)
		}
	}
	a, b, c := args[0], args[1], args[2]
	switch n.Op {
	case ir.ArgCell:
		return x.only(x.argument(n))
	case ir.And:
		return x.where(func(cell int) *Term { return x.both(a[cell], b[cell]) })
	case ir.AndNot:
		return x.where(func(cell int) *Term { return x.both(a[cell], x.Not(b[cell])) })
	case ir.Or:
		return x.where(func(cell int) *Term { return x.Not(x.both(x.Not(a[cell]), x.Not(b[cell]))) })
	case ir.Step:
		return x.slide(a, x.noCells(), *n.Directions)
	case ir.Slide:
		return x.slide(a, b, *n.Directions)
	case ir.Flood:
		return x.flood(a, b, *n.Directions)
	case ir.Line:
		return x.line(a, int(n.Imm), *n.Directions)
	case ir.Carry:
		carried := x.Or(x.where(func(cell int) *Term { return x.both(a[cell], b[cell]) })...)
		return x.where(func(cell int) *Term { return x.Select(c[cell], carried, x.both(a[cell], x.Not(b[cell]))) })
	}
	x.giveUp("cannot be written out move by move")
	return nil
}

// both is And, with the usual cases first.
func (x *executor) both(a, b *Term) *Term {
	switch {
	case a == x.False || b == x.True:
		return a
	case b == x.False || a == x.True:
		return b
	}
	return x.And(a, b)
}

// anyOf gives each cell the Or of its list.
func (x *executor) anyOf(ways [][]*Term) []*Term {
	return x.where(func(cell int) *Term {
		if len(ways[cell]) == 0 {
			return x.False
		}
		return x.Or(ways[cell]...)
	})
}

func (x *executor) slide(from, through []*Term, directions geom.Directions) []*Term {
	ways := make([][]*Term, len(from))
	for start, is := range from {
		for i := 0; i < len(directions) && is != x.False; i++ {
			cell, ok := x.Game.Board.Neighbour(start, directions[i])
			for arrives := is; ok && arrives != x.False; {
				x.Spend(termEffort)
				ways[cell] = append(ways[cell], arrives)
				arrives = x.both(arrives, through[cell])
				cell, ok = x.Game.Board.Neighbour(cell, directions[i])
			}
		}
	}
	return x.anyOf(ways)
}

func (x *executor) line(cells []*Term, length int, axes geom.Directions) []*Term {
	ways := make([][]*Term, len(cells))
	for start := range x.Game.Board.All.Cells() {
		for _, axis := range axes {
			var run []int
			var flags []*Term
			for cell, ok := start, true; ok && len(run) < length && cells[cell] != x.False; cell, ok = x.Game.Board.Neighbour(cell, axis) {
				run = append(run, cell)
				flags = append(flags, cells[cell])
			}
			x.Spend(4 + 4*len(run))
			if len(run) < length {
				continue
			}
			isFull := x.And(flags...)
			for _, cell := range run {
				ways[cell] = append(ways[cell], isFull)
			}
		}
	}
	return x.anyOf(ways)
}
