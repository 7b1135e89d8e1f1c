package facts

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Connection is the goal of a Shannon switching game: a path of the player's cells from one end to the other.
type Connection struct {
	Ends [2]geom.Set
	// The path may go through the Fixed cells, and those of Cells that the player has. The two do not overlap.
	Cells, Fixed geom.Set
	// Neighbours is by cell, and goes both ways.
	Neighbours [][]int32
}

// connectionOf is for a flood that reaches any of some cells, or two floods that meet.
func (r *goalReader) connectionOf(flag *ground.Term) *Connection {
	var floods []*ground.Term
	var targets geom.Set
	for i, way := range r.Disjuncts(flag) {
		reaching, cell, ok := r.floodsInto(way)
		if !ok || i > 0 && !slices.Equal(reaching, floods) {
			return nil
		}
		floods = reaching
		targets.Add(cell)
	}
	if len(floods) == 0 || len(floods) > 2 {
		return nil
	}
	c := r.networkOf(floods[0])
	if c == nil {
		return nil
	}
	c.Ends[1] = targets
	if len(floods) == 2 {
		other := r.networkOf(floods[1])
		if other == nil || other.Cells != c.Cells || other.Fixed != c.Fixed ||
			!slices.Equal(floods[0].Directions, floods[1].Directions) || other.Ends[0].AndNot(targets) != (geom.Set{}) {
			return nil
		}
		c.Ends[1] = other.Ends[0]
	}
	// A target may also have been asked to be the player's own, which is more than a fixed cell is.
	for _, atom := range ground.Reads(flag) {
		if !c.Cells.Has(r.cellOf(r.Atom(atom))) {
			return nil
		}
	}
	return c
}

// floodsInto is for a flag that some floods all reach one cell. It may also say that the player has that cell.
func (r *goalReader) floodsInto(flag *ground.Term) (floods []*ground.Term, cell int, ok bool) {
	var cells []int
	for _, part := range ground.Conjuncts(flag) {
		switch part.Op {
		case ground.Reached:
			floods = append(floods, part.Args[0])
			cells = append(cells, int(part.Value))
		case ground.Bit:
			cells = append(cells, r.cellOf(part))
		default:
			return nil, 0, false
		}
	}
	if len(floods) == 0 || slices.Min(cells) != slices.Max(cells) {
		return nil, 0, false
	}
	slices.SortFunc(floods, func(a, b *ground.Term) int { return cmp.Compare(a.ID, b.ID) })
	return floods, cells[0], true
}

// networkOf is a flood as a Connection with only its first end.
func (r *goalReader) networkOf(flood *ground.Term) *Connection {
	board := r.Game.Board
	c := &Connection{Neighbours: r.sourcesOf(flood.Directions)}
	for cell := range board.All.Cells() {
		seed, within := flood.Args[cell], flood.Args[board.Size()+cell]
		if seed != r.False {
			c.Ends[0].Add(cell)
		}
		switch own := r.Atom(pieceAtom(r.Rules, r.player, cell)); {
		case seed == r.True || within == r.True && seed == r.False:
			c.Fixed.Add(cell)
		case within == own && (seed == own || seed == r.False):
			c.Cells.Add(cell)
		case within != r.False || seed != r.False:
			return nil
		}
		if slices.ContainsFunc(c.Neighbours[cell], func(next int32) bool { return !slices.Contains(c.Neighbours[next], int32(cell)) }) {
			return nil
		}
	}
	return c
}

// areRivals uses the crossing lemma: inside a convex shape, two paths must cross if their ends alternate round its edge.
// If steps are straight lines that only ever meet at cells, the paths then share a cell, which only one player can have.
func areRivals(rules *ground.Rules, m *Monotone) bool {
	var usable [2]geom.Set
	for player := range m.Goals {
		goal := &m.Goals[player]
		if c := goal.Connection; c != nil && c.Fixed.And(m.Cells) == (geom.Set{}) {
			usable[player] = c.Cells.Or(c.Fixed)
		} else if !goal.IsList || len(goal.Lines) > 0 {
			return false
		}
	}
	a, b := m.Goals[0].Connection, m.Goals[1].Connection
	if a == nil || b == nil {
		return a != b
	}
	board := rules.Game.Board
	return a.Fixed.And(b.Fixed) == (geom.Set{}) && endsAlternate(board, usable[0].Or(usable[1]), a, b) &&
		!stepsCross(rules, stepsOf(board, a, usable[0]), stepsOf(board, b, usable[1]))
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

// endsAlternate reports whether the four ends lie in turn round the rim. Each may share its last cell with the next.
func endsAlternate(board *geom.Board, cells geom.Set, a, b *Connection) bool {
	around := rim(board, cells)
	for _, ends := range [][4]geom.Set{{a.Ends[0], b.Ends[0], a.Ends[1], b.Ends[1]}, {a.Ends[0], b.Ends[1], a.Ends[1], b.Ends[0]}} {
		for start, cell := range around {
			if ends[0].Has(cell) && comeInTurn(slices.Concat(around[start:], around[:start+1]), ends) {
				return true
			}
		}
	}
	return false
}

func comeInTurn(walk []int, ends [4]geom.Set) bool {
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
