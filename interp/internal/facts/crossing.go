package facts

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// findRivalry tries the whole board, and then only the cells that the players can move on.
func (m *Monotone) findRivalry(rules *ground.Rules) {
	for player := range m.Goals {
		goal := &m.Goals[player]
		cannotHold := goal.IsList && len(goal.Lines) == 0
		if c := goal.Connection; !cannotHold && (c == nil || c.Fixed.And(m.Cells) != geom.Set{}) {
			return
		}
	}
	a, b := m.Goals[0].Connection, m.Goals[1].Connection
	if a == nil || b == nil {
		m.AreRivals = a != b
		return
	}
	for _, field := range []geom.Set{rules.Game.Board.All, m.Cells} {
		usable := [2]geom.Set{a.Cells.And(field).AndNot(b.Fixed).Or(a.Fixed), b.Cells.And(field).AndNot(a.Fixed).Or(b.Fixed)}
		if mustCross(rules, a, b, usable) {
			m.AreRivals, m.Vacant = true, [2]geom.Set{a.Cells.AndNot(usable[0]), b.Cells.AndNot(usable[1])}
			return
		}
	}
}

// mustCross is the crossing lemma. Inside a convex shape, two paths cross if their ends alternate round its edge, and
// so do two trees that touch the same three sides. If steps are straight lines that only ever meet at cells, then
// the groups share a cell, which only one player can have.
func mustCross(rules *ground.Rules, a, b *Connection, usable [2]geom.Set) bool {
	var orders [][]geom.Set
	switch x, y := endsWithin(a, usable[0]), endsWithin(b, usable[1]); {
	case len(x) == 2 && len(y) == 2:
		orders = [][]geom.Set{{x[0], y[0], x[1], y[1]}, {x[0], y[1], x[1], y[0]}}
	case len(x) == 3 && !slices.ContainsFunc(x, func(end geom.Set) bool { return !slices.Contains(y, end) }) && len(leastEnds(x)) == 3:
		orders = [][]geom.Set{{x[0], x[1], x[2]}, {x[0], x[2], x[1]}}
	}
	board := rules.Game.Board
	around := rim(board, usable[0].Or(usable[1]))
	return a.Fixed.And(b.Fixed) == geom.Set{} &&
		slices.ContainsFunc(orders, func(ends []geom.Set) bool { return lieRound(around, ends) }) &&
		!stepsCross(rules, stepsOf(board, a, usable[0]), stepsOf(board, b, usable[1]))
}

func endsWithin(c *Connection, cells geom.Set) (ends []geom.Set) {
	for _, end := range c.Ends {
		ends = append(ends, end.And(cells))
	}
	return ends
}

// point is where a cell is. A hex board is a grid that is sheared, which makes no lines cross or part.
type point struct{ x, y int }

func pointOf(board *geom.Board, cell int) point {
	place := board.Place(cell)
	return point{place.Column, place.Row}
}

// side is positive if c is to the left of the line from a to b, and 0 if it is on it.
func side(a, b, c point) int { return cmp.Compare((b.x-a.x)*(c.y-a.y), (b.y-a.y)*(c.x-a.x)) }

// rim lists the cells on the edge of a set's convex hull, in order, by Andrew's monotone chain. It is nil if they are all in a line.
func rim(board *geom.Board, set geom.Set) (around []int) {
	cells := slices.Collect(set.Cells())
	if len(cells) == 0 {
		return nil
	}
	for range 2 {
		var chain []int
		for _, cell := range cells {
			for n := len(chain); n >= 2 && side(pointOf(board, chain[n-2]), pointOf(board, chain[n-1]), pointOf(board, cell)) < 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, cell)
		}
		around = append(around, chain[:len(chain)-1]...)
		slices.Reverse(cells)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(around)))) < len(around) {
		return nil
	}
	return around
}

// lieRound reports whether some ends lie in turn round a rim. Each may share its last cell with the next.
func lieRound(around []int, ends []geom.Set) bool {
	for start, cell := range around {
		if ends[0].Has(cell) && comeInTurn(slices.Concat(around[start:], around[:start+1]), ends) {
			return true
		}
	}
	return false
}

func comeInTurn(walk []int, ends []geom.Set) bool {
	for _, end := range ends {
		for left := end.Count(); ; walk = walk[1:] {
			if len(walk) == 0 {
				return false
			}
			if end.Has(walk[0]) {
				left--
			}
			if left == 0 {
				break
			}
		}
	}
	return true
}

// segment is a step, from its lower cell to its higher.
type segment struct{ from, to point }

// stepsOf has a step of no length for each cell too. They come in the order of their lower cells.
func stepsOf(board *geom.Board, c *Connection, usable geom.Set) (steps []segment) {
	for cell := range usable.Cells() {
		steps = append(steps, segment{pointOf(board, cell), pointOf(board, cell)})
		for _, next := range c.Neighbours[cell] {
			if int(next) > cell && usable.Has(int(next)) {
				steps = append(steps, segment{pointOf(board, cell), pointOf(board, int(next))})
			}
		}
	}
	return steps
}

// stepsCross reports whether one of some steps meets one of the others, and not at an end of both.
func stepsCross(rules *ground.Rules, some, others []segment) bool {
	for _, s := range some {
		for len(others) > 0 && others[0].to.y < s.from.y {
			others = others[1:]
		}
		for i := 0; i < len(others) && others[i].from.y <= s.to.y; i++ {
			rules.Spend(1)
			if s.crosses(others[i]) {
				return true
			}
		}
	}
	return false
}

func (s segment) crosses(t segment) bool {
	if max(s.from.x, s.to.x) < min(t.from.x, t.to.x) || max(t.from.x, t.to.x) < min(s.from.x, s.to.x) {
		return false
	}
	parts := func(s, t segment) bool { return side(s.from, s.to, t.from)*side(s.from, s.to, t.to) < 0 }
	return parts(s, t) && parts(t, s) || s.passes(t.from) || s.passes(t.to) || t.passes(s.from) || t.passes(s.to)
}

// passes reports whether a point is on the step, between its ends.
func (s segment) passes(p point) bool {
	return side(s.from, s.to, p) == 0 && (p.x-s.from.x)*(p.x-s.to.x)+(p.y-s.from.y)*(p.y-s.to.y) < 0
}
