package monotone

import (
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// network is the graph of a player's connection. After the cells, it has a vertex for each set of its ends but none and all.
type network[S set] struct {
	size       int
	neighbours []S
	// A group may have the fixed cells, and the usable ones that the player has.
	usable, fixed S
	// ends has the vertices of single ends, and allEnds a bit for each end.
	ends    S
	allEnds int
}

// endVertices is enough for three ends.
const endVertices = 1<<3 - 2

// endVertex takes a bit for each of some ends, and endsAt gives those back. It gives none for a cell.
func (n *network[S]) endVertex(ends int) int { return n.size + ends - 1 }
func (n *network[S]) endsAt(vertex int) int  { return max(vertex-n.size+1, 0) }

// isPath reports whether there are two ends. All that touches one of those may as well be joined, which is not so of three.
func (n *network[S]) isPath() bool { return geom.Count(n.ends) == 2 }

// newNetwork takes nil for a player who cannot win, and gives them two ends with nothing between.
func newNetwork[S set](c *facts.Connection, size int) *network[S] {
	n := &network[S]{size: size, neighbours: make([]S, size+endVertices)}
	if c == nil {
		c = &facts.Connection{Ends: make([]geom.Set, 2)}
	}
	n.usable, n.fixed = setOf[S](c.Cells[:]), setOf[S](c.Fixed[:])
	for cell, neighbours := range c.Neighbours {
		for _, next := range neighbours {
			n.neighbours[cell] = geom.With(n.neighbours[cell], int(next))
		}
	}
	for i := range c.Ends {
		end := n.endVertex(1 << i)
		n.ends, n.allEnds = geom.With(n.ends, end), n.allEnds|1<<i
		n.neighbours[end] = setOf[S](c.Ends[i][:])
		for cell := range c.Ends[i].Cells() {
			n.neighbours[cell] = geom.With(n.neighbours[cell], end)
		}
	}
	return n
}

// group grows some vertices through a player's stones. It also gives all that are next to the result.
func (n *network[S]) group(from, stones S) (group, near S) {
	for edge := from; !geom.IsEmpty(edge); edge = geom.Minus(geom.Common(near, stones), group) {
		group = geom.Union(group, edge)
		for cell := range geom.Members(edge) {
			near = geom.Union(near, n.neighbours[cell])
		}
	}
	return group, near
}

// held is all that a player's groups may go through for nothing.
func (n *network[S]) held(stones S) S {
	held := geom.Union(geom.Common(stones, n.usable), n.fixed)
	if n.isPath() {
		return geom.Union(held, n.ends)
	}
	return held
}

// graph is a network with the player's stones contracted, and the opponent's deleted.
// What is left is the open cells and the ends. The ends count as next to each other.
type graph[S set] struct {
	*network[S]
	// near is by vertex, and has the vertex itself. It may still have those that are gone from vertices.
	near     []S
	vertices S
	// isConnected is set once the player takes a cell that touches every end.
	isConnected bool
}

func (g *graph[S]) contract(b *board[S], player int) {
	held := g.held(b.stones[player])
	g.vertices = geom.Union(geom.Common(b.open, g.usable), g.ends)
	for cell := range geom.Members(g.vertices) {
		g.near[cell] = geom.With(g.neighbours[cell], cell)
	}
	g.join(g.ends)
	for left := held; !geom.IsEmpty(left); {
		group, near := g.group(only[S](geom.First(left)), held)
		g.join(geom.Common(geom.Union(group, near), g.vertices))
		left = geom.Minus(left, group)
	}
}

func (g *graph[S]) join(clique S) {
	for cell := range geom.Members(clique) {
		g.near[cell] = geom.Union(g.near[cell], clique)
	}
}

// around is a cell and its neighbours, or nothing if the player cannot use it.
func (g *graph[S]) around(cell int) (near S) {
	if geom.Has(g.vertices, cell) {
		near = geom.Common(g.near[cell], g.vertices)
	}
	return near
}

// take gives the player a cell.
func (g *graph[S]) take(cell int) {
	g.isConnected = g.isConnected || isWithin(g.ends, g.around(cell))
	g.join(g.around(cell))
	g.remove(cell)
}

func (g *graph[S]) remove(cell int) { g.vertices = without(g.vertices, cell) }

// isUseless takes the neighbours of a cell. The player never needs it if they are all next to each other (a simplicial vertex), unless it wins.
func (g *graph[S]) isUseless(vertices S) bool {
	if isWithin(g.ends, vertices) {
		return false
	}
	for cell := range geom.Members(vertices) {
		if !isWithin(vertices, g.near[cell]) {
			return false
		}
	}
	return true
}

// canReplace reports whether a path through one cell, and not through another, can go through that other instead.
func (g *graph[S]) canReplace(cell, by int) bool {
	near := without(g.around(cell), by)
	if isWithin(g.ends, near) {
		return isWithin(g.ends, g.around(by))
	}
	for stranded := range geom.Members(geom.Minus(near, g.around(by))) {
		if !isWithin(near, g.near[stranded]) {
			return false
		}
	}
	return true
}

// shortest gives how many cells the player needs, and some that include all that would leave them needing fewer.
// The best group is made of shortest paths from one cell to each end.
func (g *graph[S]) shortest(lengths []int) (need int, cells S) {
	open := geom.Minus(g.vertices, g.ends)
	reached := open
	clear(lengths)
	for end := range geom.Members(g.ends) {
		unseen := open
		for layer, length := geom.Common(g.near[end], open), 0; !geom.IsEmpty(layer); layer, length = geom.Common(g.step(layer), unseen), length+1 {
			unseen = geom.Minus(unseen, layer)
			for cell := range geom.Members(layer) {
				lengths[cell] += length
			}
		}
		reached = geom.Minus(reached, unseen)
	}
	need = never
	for cell := range geom.Members(reached) {
		switch {
		case lengths[cell]+1 < need:
			need, cells = lengths[cell]+1, only[S](cell)
		case lengths[cell]+1 == need:
			cells = geom.With(cells, cell)
		}
	}
	if need > 1 && !g.isPath() {
		return need, reached
	}
	return need, cells
}

func (g *graph[S]) step(from S) (to S) {
	for cell := range geom.Members(from) {
		to = geom.Union(to, g.near[cell])
	}
	return to
}
