package monotone

import (
	"math/bits"

	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// circuits is the analyst for any goals. It runs their gates bit-sliced, on 64 boards at once, with a lane of each wire for each.
type circuits[S set] struct {
	*shared[S]
	wires []uint64
	// both and ones count, by cell, the random fillings that have it and win, and that have it.
	both, ones []int32
}

const (
	lanes    = 64
	allLanes = ^uint64(0)
)

func newCircuits[S set](g *shared[S]) *circuits[S] {
	return &circuits[S]{
		shared: g, wires: make([]uint64, max(g.Goals[0].Wires, g.Goals[1].Wires)),
		both: make([]int32, g.size), ones: make([]int32, g.size),
	}
}

func (c *circuits[S]) at(w facts.Wire) uint64 { return c.wires[w>>1] ^ -uint64(w&1) }

// load gives every lane the same cells.
func (c *circuits[S]) load(cells S) {
	clear(c.wires[:c.size])
	for cell := range geom.Members(cells) {
		c.wires[cell] = allLanes
	}
}

// run gives the lanes in which a player's goal holds.
func (c *circuits[S]) run(player int) uint64 {
	goal := &c.Goals[player]
	for i := range goal.Gates {
		switch gate := &goal.Gates[i]; gate.Op {
		case ground.And:
			all := allLanes
			for _, input := range gate.Inputs {
				all &= c.at(input)
			}
			c.wires[gate.First] = all
		case ground.Flood:
			c.flood(gate)
		default:
			c.wires[gate.First] = c.threshold(gate)
		}
	}
	return c.at(goal.Output)
}

// flood sweeps up and down the board until nothing changes.
func (c *circuits[S]) flood(gate *facts.Gate) {
	reached, within := c.wires[gate.First:][:c.size], gate.Inputs[c.size:]
	for cell := range reached {
		reached[cell] = c.at(gate.Inputs[cell])
	}
	for cell, step, grown := 0, 1, allLanes; grown != 0; cell, step = cell-step, -step {
		for grown = 0; uint(cell) < uint(len(reached)); cell += step {
			room := c.at(within[cell]) &^ reached[cell]
			if room == 0 {
				continue
			}
			var near uint64
			for _, source := range gate.Sources[cell] {
				near |= reached[source]
			}
			reached[cell] |= near & room
			grown |= near & room
		}
	}
}

// threshold adds the weights to a binary counter, which starts as far below a power of two as they must reach.
func (c *circuits[S]) threshold(gate *facts.Gate) (reached uint64) {
	if gate.Least <= 0 {
		return allLanes
	}
	var digits [64]uint64
	counter := digits[:bits.Len64(uint64(gate.Least))]
	for i := range counter {
		counter[i] = -(uint64(-gate.Least) >> i & 1)
	}
	for i, input := range gate.Inputs {
		holds, weight := c.at(input), min(gate.Weights[i], gate.Least)
		var carry uint64
		for j, digit := range counter {
			added := holds & -uint64(weight>>j&1)
			counter[j], carry = digit^added^carry, digit&added|carry&(digit^added)
		}
		reached |= carry
	}
	return reached
}

func (c *circuits[S]) holds(player int, cells S) bool {
	c.load(cells)
	return c.run(player) != 0
}

// flipping gives those of some cells that each make a goal hold, when that one alone is added to a set or taken from it.
func (c *circuits[S]) flipping(player int, base, cells S) (found S) {
	for !geom.IsEmpty(cells) {
		c.load(base)
		batch := cells
		for lane := 0; lane < lanes && !geom.IsEmpty(cells); lane, cells = lane+1, rest(cells) {
			c.wires[geom.First(cells)] ^= 1 << lane
		}
		for holds := c.run(player); batch != cells; holds, batch = holds>>1, rest(batch) {
			if holds&1 != 0 {
				found = geom.With(found, geom.First(batch))
			}
		}
	}
	return found
}

func (c *circuits[S]) examine(s *survey[S]) {
	winning := [2]S{c.flipping(0, s.stones[0], s.open), c.flipping(1, s.stones[1], s.open)}
	s.heedThreats(winning, func(player, cell int) bool {
		return !c.holds(player, geom.Union(s.stones[player], without(s.open, cell)))
	})
	for player := 0; player < 2 && !s.isSettled(); player++ {
		switch {
		case !geom.IsEmpty(winning[player]):
		case c.holds(player, geom.Union(s.stones[player], s.open)):
			s.boundByNeed(player, 2)
		default:
			s.boundByNeed(player, never)
		}
	}
	if !s.isSettled() && s.atBest(s.turn, never) < s.goal && c.isBlockedByPairs(s.turn, s.stones[s.turn], s.open) {
		s.bound(s.turn, never, s.open)
	}
	if other := 1 - s.turn; !s.isSettled() && -s.atBest(other, never) >= s.goal && c.isBlockedByPairs(other, s.stones[other], rest(s.open)) {
		s.bound(other, never, s.open)
	}
}

// isBlockedByPairs pairs the first open cells off in order. It reports whether a player
// falls short with either cell of each pair and all the rest, which takes a lane for each choice.
func (c *circuits[S]) isBlockedByPairs(player int, stones, open S) bool {
	choices := [...]uint64{0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000}
	c.load(geom.Union(stones, open))
	for _, choice := range choices[:min(geom.Count(open)/2, len(choices))] {
		c.wires[geom.First(open)], c.wires[geom.First(rest(open))] = choice, ^choice
		open = rest(rest(open))
	}
	return c.run(player) == 0
}

func (*circuits[S]) dominators(int, S) (none S) { return none }

// reduce keeps only the cells that a goal reads.
func (c *circuits[S]) reduce(child *node[S], _ bool) (winner int, isWon bool) {
	reads := [2]S{setOf[S](c.Goals[0].Reads[:]), setOf[S](c.Goals[1].Reads[:])}
	child.stones = [2]S{geom.Common(child.stones[0], reads[0]), geom.Common(child.stones[1], reads[1])}
	child.open = geom.Common(child.open, geom.Union(reads[0], reads[1]))
	return 0, false
}

// rank fills the board at random. A cell ranks by the covariance, for each player, of having it and reaching the goal.
// Every position gets the same fillings, so that like positions agree on a move, which makes for more transpositions.
func (c *circuits[S]) rank(s *survey[S], moves S) {
	const mostRounds, mostWires, scale = 64, 1 << 17, 4096
	rounds := max(min(geom.Count(s.open)*geom.Count(s.open)/32, mostRounds, mostWires/len(c.wires)), 1)
	for cell := range geom.Members(moves) {
		s.ranks[cell] = 0
	}
	for player := range 2 {
		clear(c.both)
		clear(c.ones)
		c.load(s.stones[player])
		wins := 0
		for round := range rounds {
			for cell := range geom.Members(s.open) {
				c.wires[cell] = model.Scramble(uint64(1+round*c.size+cell) * 0x9e3779b97f4a7c15)
			}
			won := c.run(player)
			wins += bits.OnesCount64(won)
			for cell := range geom.Members(moves) {
				c.both[cell] += int32(bits.OnesCount64(won & c.wires[cell]))
				c.ones[cell] += int32(bits.OnesCount64(c.wires[cell]))
			}
		}
		for cells, n := moves, rounds*lanes; !geom.IsEmpty(cells); cells = rest(cells) {
			cell := geom.First(cells)
			s.ranks[cell] += int32((int(c.both[cell])*n - int(c.ones[cell])*wins) * scale / (n * n))
		}
	}
}
