package facts

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Connection is the goal of a group of the player's cells that touches each of two or three ends.
type Connection struct {
	Ends []geom.Set
	// The group may have the Fixed cells, and those of Cells that the player has. The two do not overlap.
	Cells, Fixed geom.Set
	// Neighbours is by cell, and goes both ways.
	Neighbours [][]int32
}

// connectionReader is abstract interpretation of flood fills: each is the groups that touch all of some ends.
type connectionReader struct {
	*goalReader
	// Connection has what the first flood spreads through, which all the others must too.
	Connection
	first *ground.Term
	ends  map[*ground.Term][]geom.Set
}

// connectionOf is nil if a flag is not shown to be a Connection.
func (r *goalReader) connectionOf(flag *ground.Term) *Connection {
	c := &connectionReader{goalReader: r, ends: map[*ground.Term][]geom.Set{}}
	for t := range ground.Parts(flag) {
		r.Spend(8)
		if t.Op == ground.Flood && !c.spreadsAlike(t) {
			return nil
		}
	}
	if c.first == nil {
		return nil
	}
	ways := r.Disjuncts(flag)
	cells := make([]int, len(ways))
	for i, way := range ways {
		cells[i] = c.cellNamedBy(ground.Conjuncts(way)[0])
	}
	c.Ends = c.endsOf(ways, cells)
	if len(c.Ends) < 2 {
		c.Ends = c.endsFromEachCell(ways)
	}
	if len(c.Ends) < 2 || len(c.Ends) > 3 {
		return nil
	}
	return &c.Connection
}

// spreadsAlike reports whether a flood goes through the same cells, in the same ways, as the first.
func (c *connectionReader) spreadsAlike(flood *ground.Term) bool {
	board := c.Game.Board
	within := flood.Args[board.Size():]
	if c.first != nil {
		return slices.Equal(within, c.first.Args[board.Size():]) && slices.Equal(flood.Directions, c.first.Directions)
	}
	c.first, c.Neighbours = flood, c.sourcesOf(flood.Directions)
	for cell := range board.All.Cells() {
		switch within[cell] {
		case c.True:
			c.Fixed.Add(cell)
		case c.Atom(pieceAtom(c.Rules, c.player, cell)):
			c.Cells.Add(cell)
		case c.False:
		default:
			return false
		}
		if slices.ContainsFunc(c.Neighbours[cell], func(next int32) bool { return !slices.Contains(c.Neighbours[next], int32(cell)) }) {
			return false
		}
	}
	return true
}

// cellNamedBy is negative unless a flag is about one cell.
func (c *connectionReader) cellNamedBy(flag *ground.Term) int {
	switch flag.Op {
	case ground.Reached:
		return int(flag.Value)
	case ground.Bit:
		return c.cellOf(flag)
	}
	return -1
}

// endsOf takes a flag for each of some cells, which must say that the cell is in a group, and that the same floods reach it.
// It gives the ends that a group must touch for one of the flags to hold in it, or nil.
func (c *connectionReader) endsOf(flags []*ground.Term, cells []int) []geom.Set {
	var floods []*ground.Term
	var last geom.Set
	for i, flag := range flags {
		reaching, ok := c.floodsInto(flag, cells[i])
		if !ok || i > 0 && !slices.Equal(reaching, floods) {
			return nil
		}
		floods = reaching
		last.Add(cells[i])
	}
	ends := []geom.Set{last}
	for _, flood := range floods {
		earlier := c.endsOfFlood(flood)
		if earlier == nil {
			return nil
		}
		ends = append(ends, earlier...)
	}
	return leastEnds(ends)
}

func (c *connectionReader) floodsInto(flag *ground.Term, cell int) (floods []*ground.Term, ok bool) {
	if flag == c.True || cell < 0 {
		return nil, cell >= 0 && c.Fixed.Has(cell)
	}
	for _, part := range ground.Conjuncts(flag) {
		if c.cellNamedBy(part) != cell || part.Op == ground.Bit && !c.Cells.Has(cell) {
			return nil, false
		}
		if part.Op == ground.Reached {
			floods = append(floods, part.Args[0])
		}
	}
	slices.SortFunc(floods, func(a, b *ground.Term) int { return a.ID - b.ID })
	return floods, true
}

func (c *connectionReader) seedsOf(flood *ground.Term) (seeds []*ground.Term, cells []int) {
	c.Spend(c.Game.Board.Size())
	for cell, seed := range flood.Args[:c.Game.Board.Size()] {
		if seed != c.False {
			seeds, cells = append(seeds, seed), append(cells, cell)
		}
	}
	return seeds, cells
}

func (c *connectionReader) endsOfFlood(flood *ground.Term) []geom.Set {
	if _, isKnown := c.ends[flood]; !isKnown {
		c.ends[flood] = c.endsOf(c.seedsOf(flood))
	}
	return c.ends[flood]
}

// leastEnds leaves out an end that has all of another.
func leastEnds(ends []geom.Set) (least []geom.Set) {
	slices.SortStableFunc(ends, func(a, b geom.Set) int { return a.Count() - b.Count() })
	for _, end := range ends {
		if !slices.ContainsFunc(least, func(kept geom.Set) bool { return kept.AndNot(end) == geom.Set{} }) {
			least = append(least, end)
		}
	}
	return least
}

// endsFromEachCell is for ways that each flood from one of the player's cells, and ask for it to reach the same ends.
// A way is silent about an end that has its own cell.
func (c *connectionReader) endsFromEachCell(ways []*ground.Term) []geom.Set {
	var starts geom.Set
	var ends []geom.Set
	asked := map[int][]geom.Set{}
	for _, way := range ways {
		start, reached := c.floodFromCell(way)
		if reached == nil || starts.Has(start) {
			return nil
		}
		starts.Add(start)
		asked[start] = reached
		ends = leastEnds(append(ends, reached...))
	}
	for start := range starts.Cells() {
		for _, end := range ends {
			if !end.Has(start) && !slices.Contains(asked[start], end) {
				return nil
			}
		}
	}
	return leastEnds(append(ends, starts))
}

// floodFromCell is for a flag that the player has a cell, and that a flood from just there reaches each of some ends.
func (c *connectionReader) floodFromCell(flag *ground.Term) (start int, ends []geom.Set) {
	parts := ground.Conjuncts(flag)
	own := slices.IndexFunc(parts, func(part *ground.Term) bool { return part.Op == ground.Bit })
	if own < 0 || !c.Cells.Has(c.cellOf(parts[own])) {
		return 0, nil
	}
	start = c.cellOf(parts[own])
	for _, part := range slices.Delete(slices.Clone(parts), own, own+1) {
		var end geom.Set
		for _, target := range c.Disjuncts(part) {
			if target.Op != ground.Reached {
				return 0, nil
			}
			seeds, cells := c.seedsOf(target.Args[0])
			if !slices.Equal(cells, []int{start}) || seeds[0] != c.True && seeds[0] != parts[own] {
				return 0, nil
			}
			end.Add(int(target.Value))
		}
		ends = append(ends, end)
	}
	return start, ends
}
