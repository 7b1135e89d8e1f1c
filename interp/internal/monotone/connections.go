package monotone

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
)

// network is the graph of a player's connection. Its two ends are vertices too, numbered after the cells.
type network[S set] struct {
	neighbours []S
	// A path may go through the fixed cells, and the usable ones that the player has.
	usable, fixed S
	ends          [2]int
}

// newNetwork takes nil for a player who cannot win.
func newNetwork[S set](c *facts.Connection, size int) *network[S] {
	n := &network[S]{neighbours: make([]S, size+2), ends: [2]int{size, size + 1}}
	if c == nil {
		return n
	}
	n.usable, n.fixed = setOf[S](c.Cells[:]), setOf[S](c.Fixed[:])
	for cell, neighbours := range c.Neighbours {
		for _, next := range neighbours {
			n.neighbours[cell] = with(n.neighbours[cell], int(next))
		}
	}
	for i, end := range n.ends {
		n.neighbours[end] = setOf[S](c.Ends[i][:])
		for cell := range c.Ends[i].Cells() {
			n.neighbours[cell] = with(n.neighbours[cell], end)
		}
	}
	return n
}

// group grows some vertices through a player's stones. It also gives all that are next to the result.
func (n *network[S]) group(from, stones S) (group, near S) {
	for edge := from; !isEmpty(edge); edge = minus(and(near, stones), group) {
		group = or(group, edge)
		for ; !isEmpty(edge); edge = rest(edge) {
			near = or(near, n.neighbours[first(edge)])
		}
	}
	return group, near
}

func (n *network[S]) bothEnds() S { return with(only[S](n.ends[0]), n.ends[1]) }

// held is all that a player's paths may go through for nothing.
func (n *network[S]) held(stones S) S { return or(or(and(stones, n.usable), n.fixed), n.bothEnds()) }

// graph is a network with the player's stones contracted, and the opponent's deleted.
// What is left is the open cells and the ends. The cells next to one end are next to each other too.
type graph[S set] struct {
	*network[S]
	// near is by vertex, and has the vertex itself. It may still have those that are gone from vertices.
	near     []S
	vertices S
}

func (g *graph[S]) contract(b *board[S], player int) {
	held := g.held(b.stones[player])
	g.vertices = or(and(b.open, g.usable), g.bothEnds())
	for cells := g.vertices; !isEmpty(cells); cells = rest(cells) {
		g.near[first(cells)] = with(g.neighbours[first(cells)], first(cells))
	}
	for left := held; !isEmpty(left); {
		group, near := g.group(only[S](first(left)), held)
		g.join(and(or(group, near), g.vertices))
		left = minus(left, group)
	}
}

func (g *graph[S]) join(clique S) {
	for cells := clique; !isEmpty(cells); cells = rest(cells) {
		g.near[first(cells)] = or(g.near[first(cells)], clique)
	}
}

// around is a cell and its neighbours, or nothing if the player cannot use it.
func (g *graph[S]) around(cell int) (near S) {
	if has(g.vertices, cell) {
		near = and(g.near[cell], g.vertices)
	}
	return near
}

// take gives the player a cell.
func (g *graph[S]) take(cell int) {
	g.join(g.around(cell))
	g.remove(cell)
}

func (g *graph[S]) remove(cell int) { g.vertices = without(g.vertices, cell) }

func (g *graph[S]) isConnected() bool { return has(g.near[g.ends[0]], g.ends[1]) }

// isClique holds for the neighbours of a cell that no shortest path needs (a simplicial vertex).
func (g *graph[S]) isClique(vertices S) bool {
	for cells := vertices; !isEmpty(cells); cells = rest(cells) {
		if !isWithin(vertices, g.near[first(cells)]) {
			return false
		}
	}
	return true
}

// canReplace reports whether a path through one cell, and not through another, can go through that other instead.
func (g *graph[S]) canReplace(cell, by int) bool {
	near := without(g.around(cell), by)
	for cells := minus(near, g.around(by)); !isEmpty(cells); cells = rest(cells) {
		if !isWithin(near, g.near[first(cells)]) {
			return false
		}
	}
	return true
}

// shortest gives how many cells the player needs, and the cells of the paths that need no more.
func (g *graph[S]) shortest(layers []S) (need int, cells S) {
	seen := only[S](g.ends[0])
	for layer := seen; !has(layer, g.ends[1]); need++ {
		if isEmpty(layer) {
			return never, cells
		}
		layers[need] = layer
		layer = minus(g.step(layer), seen)
		seen = or(seen, layer)
	}
	for i, layer := need-1, only[S](g.ends[1]); i > 0; i-- {
		layer = and(g.step(layer), layers[i])
		cells = or(cells, layer)
	}
	return need - 1, cells
}

func (g *graph[S]) step(from S) (to S) {
	for ; !isEmpty(from); from = rest(from) {
		to = or(to, g.near[first(from)])
	}
	return and(to, g.vertices)
}

// connections is the analyst for two connections that cannot both be made. So a player who is sure to connect wins.
type connections[S set] struct {
	*circuits[S]
	setup game.Setup
	// graphs is by player for the position that was last examined, and scratch for a child of it.
	graphs, scratch [2]graph[S]
	// needs is how many more cells each player needs there.
	needs  [2]int
	layers []S
	ranked []int
	search hSearch[S]
}

func newConnections[S set](goals *circuits[S], setup game.Setup) *connections[S] {
	vertices := goals.size + 2
	c := &connections[S]{circuits: goals, setup: setup, layers: make([]S, vertices)}
	for player, n := range goals.networks {
		c.graphs[player] = graph[S]{network: n, near: make([]S, vertices)}
		c.scratch[player] = graph[S]{network: n, near: make([]S, vertices)}
	}
	return c
}

func (c *connections[S]) examine(s *survey[S]) error {
	needs := &c.needs
	var quickest, winning [2]S
	for player := range c.graphs {
		c.graphs[player].contract(&s.board, player)
		needs[player], quickest[player] = c.graphs[player].shortest(c.layers)
		if needs[player] == 1 {
			winning[player] = quickest[player]
		}
	}
	mover, other := s.turn, 1-s.turn
	s.heedThreats(winning, func(int, int) bool { return true })
	if !isEmpty(s.winning) {
		return nil
	}
	s.boundByNeed(mover, needs[mover])
	s.boundByNeed(other, needs[other])
	s.refute(minus(s.open, quickest[mover]), s.open, s.atBest(mover, needs[mover]+1))
	if s.isSettled() {
		return nil
	}
	if c.setup.IsOverdue() {
		return game.ErrOverdue
	}
	// A player who follows a virtual connection makes every other move in its carrier.
	if needs[other] != never && -s.atBest(other, needs[other]) < s.goal {
		for _, semi := range c.semiConnections(s, other) {
			if semi.key == anywhere {
				s.refute(s.open, semi.carrier, -s.winIn(count(semi.carrier)&^1-1))
			} else {
				s.refute(minus(s.open, semi.carrier), semi.carrier, -s.winIn((count(semi.carrier)-1)|1))
			}
		}
	}
	if needs[mover] != never && count(s.moves) > 1 {
		for _, semi := range c.semiConnections(s, mover) {
			if semi.key == anywhere {
				s.prove(first(semi.carrier), semi.carrier, s.winIn(count(semi.carrier)&^1))
			} else {
				s.prove(semi.key, semi.carrier, s.winIn((count(semi.carrier)-1)&^1))
			}
		}
	}
	return nil
}

func (c *connections[S]) semiConnections(s *survey[S], player int) []semiConnection[S] {
	n := c.networks[player]
	return c.search.run(n, n.held(s.stones[player]), and(s.open, n.usable), player == s.turn, c.setup.Reserve)
}

// rank favours the moves that leave the opponent the fewest replies, as a proof-number search would.
func (c *connections[S]) rank(s *survey[S], moves S) {
	// Only the best few by sampling are looked at. leastRank lets a forcing move come first even if it samples badly.
	const mostProbed, leastRank = 16, 50
	c.circuits.rank(s, moves)
	if c.needs[s.turn] == never {
		return
	}
	n, cells := c.networks[s.turn], count(s.open)
	c.ranked = c.ranked[:0]
	for ; !isEmpty(moves); moves = rest(moves) {
		c.ranked = append(c.ranked, first(moves))
	}
	slices.SortFunc(c.ranked, func(a, b int) int { return cmp.Or(cmp.Compare(s.ranks[b], s.ranks[a]), a-b) })
	for _, cell := range c.ranked[:min(len(c.ranked), mostProbed)] {
		if c.setup.IsOverdue() {
			return
		}
		c.search.run(n, n.held(with(s.stones[s.turn], cell)), and(without(s.open, cell), n.usable), false, c.setup.Reserve)
		replies := count(c.search.mustplay)
		if replies == 0 {
			s.ranks[cell] = game.MaxEstimate
			return
		}
		s.ranks[cell] = (max(s.ranks[cell], 0) + leastRank) * int32(cells+1) / int32(replies+1)
	}
}

func (c *connections[S]) dominators(cell int, among S) (better S) {
	a, b := &c.graphs[0], &c.graphs[1]
	for cells := and(among, or(a.around(cell), b.around(cell))); !isEmpty(cells); cells = rest(cells) {
		if by := first(cells); a.canReplace(cell, by) && b.canReplace(cell, by) {
			return only[S](by)
		}
	}
	return better
}

// reduce takes dead cells off the board, and gives captured ones to their captors, until there are no more.
func (c *connections[S]) reduce(child *node[S], mayCapture bool) (winner int, isWon bool) {
	graphs := &c.scratch
	for player := range graphs {
		copy(graphs[player].near, c.graphs[player].near)
		graphs[player].vertices = c.graphs[player].vertices
	}
	graphs[1-child.turn].take(child.cell)
	graphs[child.turn].remove(child.cell)
	for before := only[S](child.cell); before != child.open; {
		before = child.open
		for cells := child.open; !isEmpty(cells); cells = and(rest(cells), child.open) {
			cell := first(cells)
			if graphs[0].isClique(graphs[0].around(cell)) && graphs[1].isClique(graphs[1].around(cell)) {
				child.open = without(child.open, cell)
				graphs[0].remove(cell)
				graphs[1].remove(cell)
			} else if mayCapture && !c.capture(child, 0, cell) {
				c.capture(child, 1, cell)
			}
		}
		for player := range graphs {
			if graphs[player].isConnected() {
				return player, true
			}
		}
	}
	return 0, false
}

// capture looks for a second cell, such that it is all one to both goals whether a player has one of the two or both.
// The player can answer a move in either with the other, and so may as well have them now.
func (c *connections[S]) capture(child *node[S], player, cell int) (isCaptured bool) {
	own, other := &c.scratch[player], &c.scratch[1-player]
	near := own.around(cell)
	for twins := without(and(near, child.open), cell); !isEmpty(twins); twins = rest(twins) {
		twin := first(twins)
		if own.around(twin) != near || !other.isClique(without(other.around(cell), twin)) || !other.isClique(without(other.around(twin), cell)) {
			continue
		}
		pair := with(only[S](cell), twin)
		child.open, child.stones[player] = minus(child.open, pair), or(child.stones[player], pair)
		child.captured[player], child.halves = or(child.captured[player], pair), with(child.halves, cell)
		own.take(cell)
		own.take(twin)
		other.vertices = minus(other.vertices, pair)
		return true
	}
	return false
}
