package monotone

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// connections is the analyst for two connections that cannot both be made. So a player who is sure to connect wins.
type connections[S set] struct {
	*circuits[S]
	// graphs is by player for the position that was last examined, and scratch for a child of it.
	graphs, scratch [2]graph[S]
	// needs is how many more cells each player needs there.
	needs   [2]int
	lengths []int
	ranked  []int
	search  hSearch[S]
}

func newConnections[S set](goals *circuits[S]) *connections[S] {
	vertices := goals.size + endVertices
	c := &connections[S]{circuits: goals, lengths: make([]int, vertices)}
	for player, n := range goals.networks {
		c.graphs[player] = graph[S]{network: n, near: make([]S, vertices)}
		c.scratch[player] = graph[S]{network: n, near: make([]S, vertices)}
	}
	return c
}

func (c *connections[S]) examine(s *survey[S]) {
	needs := &c.needs
	var quickest, winning [2]S
	for player := range c.graphs {
		c.graphs[player].contract(&s.board, player)
		needs[player], quickest[player] = c.graphs[player].shortest(c.lengths)
		if needs[player] == 1 {
			winning[player] = quickest[player]
		}
	}
	mover, other := s.turn, 1-s.turn
	s.heedThreats(winning, func(int, int) bool { return true })
	if !geom.IsEmpty(s.winning) {
		return
	}
	s.boundByNeed(mover, needs[mover])
	s.boundByNeed(other, needs[other])
	s.refute(geom.Minus(s.open, quickest[mover]), s.open, s.atBest(mover, needs[mover]+1))
	if s.isSettled() {
		return
	}
	// A player who follows a virtual connection makes every other move in its carrier.
	if needs[other] != never && -s.atBest(other, needs[other]) < s.goal {
		for _, semi := range c.semiConnections(s, other) {
			if semi.key == anywhere {
				s.refute(s.open, semi.carrier, -s.winIn(geom.Count(semi.carrier)&^1-1))
			} else {
				s.refute(geom.Minus(s.open, semi.carrier), semi.carrier, -s.winIn((geom.Count(semi.carrier)-1)|1))
			}
		}
	}
	if needs[mover] != never && geom.Count(s.moves) > 1 {
		for _, semi := range c.semiConnections(s, mover) {
			if semi.key == anywhere {
				s.prove(geom.First(semi.carrier), semi.carrier, s.winIn(geom.Count(semi.carrier)&^1))
			} else {
				s.prove(semi.key, semi.carrier, s.winIn((geom.Count(semi.carrier)-1)&^1))
			}
		}
	}
}

func (c *connections[S]) semiConnections(s *survey[S], player int) []semiConnection[S] {
	n := c.networks[player]
	return c.search.run(n, n.held(s.stones[player]), geom.Common(s.open, n.usable), player == s.turn, s.x.setup.Reserve)
}

// rank favours the moves that leave the opponent the fewest replies, as a proof-number search would.
func (c *connections[S]) rank(s *survey[S], moves S) {
	// Only the best few by sampling are looked at. leastRank lets a forcing move come first even if it samples badly.
	const mostProbed, leastRank = 16, 50
	c.circuits.rank(s, moves)
	if c.needs[s.turn] == never {
		return
	}
	n, cells := c.networks[s.turn], geom.Count(s.open)
	c.ranked = c.ranked[:0]
	for cell := range geom.Members(moves) {
		c.ranked = append(c.ranked, cell)
	}
	slices.SortFunc(c.ranked, func(a, b int) int { return cmp.Or(cmp.Compare(s.ranks[b], s.ranks[a]), a-b) })
	for _, cell := range c.ranked[:min(len(c.ranked), mostProbed)] {
		if s.x.setup.IsOverdue() {
			return
		}
		c.search.run(n, n.held(geom.With(s.stones[s.turn], cell)), geom.Common(without(s.open, cell), n.usable), false, s.x.setup.Reserve)
		replies := geom.Count(c.search.mustplay)
		if replies == 0 {
			s.ranks[cell] = game.MaxEstimate
			return
		}
		s.ranks[cell] = (max(s.ranks[cell], 0) + leastRank) * int32(cells+1) / int32(replies+1)
	}
}

func (c *connections[S]) dominators(cell int, among S) (better S) {
	a, b := &c.graphs[0], &c.graphs[1]
	for by := range geom.Members(geom.Common(among, geom.Union(a.around(cell), b.around(cell)))) {
		if a.canReplace(cell, by) && b.canReplace(cell, by) {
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
		graphs[player].vertices, graphs[player].isConnected = c.graphs[player].vertices, false
	}
	graphs[1-child.turn].take(child.cell)
	graphs[child.turn].remove(child.cell)
	for before := only[S](child.cell); before != child.open; {
		before = child.open
		for cells := child.open; !geom.IsEmpty(cells); cells = geom.Common(rest(cells), child.open) {
			cell := geom.First(cells)
			if graphs[0].isUseless(graphs[0].around(cell)) && graphs[1].isUseless(graphs[1].around(cell)) {
				child.open = without(child.open, cell)
				graphs[0].remove(cell)
				graphs[1].remove(cell)
			} else if mayCapture && !c.capture(child, 0, cell) {
				c.capture(child, 1, cell)
			}
		}
		for player := range graphs {
			if graphs[player].isConnected {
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
	for twin := range geom.Members(without(geom.Common(near, child.open), cell)) {
		if own.around(twin) != near || !other.isUseless(without(other.around(cell), twin)) || !other.isUseless(without(other.around(twin), cell)) {
			continue
		}
		pair := geom.With(only[S](cell), twin)
		child.open, child.stones[player] = geom.Minus(child.open, pair), geom.Union(child.stones[player], pair)
		child.captured[player], child.halves = geom.Union(child.captured[player], pair), geom.With(child.halves, cell)
		own.take(cell)
		own.take(twin)
		other.vertices = geom.Minus(other.vertices, pair)
		return true
	}
	return false
}
