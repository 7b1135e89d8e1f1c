package facts

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// chain says that a connected component of an undirected graph meets each of some sets. That is a normal form for
// flood fills that go from one side of the board to the next, since it does not matter in which order they do so.
type chain struct {
	// graph names the flood fill's directions, and the cells that it may enter.
	graph string
	// sides is the names of the sets, in order.
	sides []string
}

func (c chain) meeting(sides ...string) chain {
	all := slices.Concat(c.sides, sides)
	slices.Sort(all)
	return chain{c.graph, slices.Compact(all)}
}

func (c chain) String() string { return fmt.Sprint(c.graph, c.sides) }

// chains reads terms as chains.
type chains struct {
	rules *ground.Rules
	// ofFloods has the chain that a cell is part of just if a flood fill reaches it, or nil if there is no such chain.
	ofFloods map[*ground.Term]*chain
}

func graphOf(region *ground.Term) string {
	within := make([]int, len(region.Args)/2)
	for cell := range within {
		within[cell] = region.Args[len(within)+cell].ID
	}
	return fmt.Sprint(region.Directions, within)
}

func (m *chains) ofFlood(region *ground.Term) *chain {
	if c, isKnown := m.ofFloods[region]; isKnown {
		return c
	}
	m.rules.Spend(20 * len(region.Args))
	m.ofFloods[region] = nil
	if !slices.Equal(region.Directions, region.Directions.Reverse()) {
		return nil
	}
	size, graph := len(region.Args)/2, graphOf(region)
	var side geom.Set
	var shared chain
	for cell, seed := range region.Args[:size] {
		if seed == m.rules.False {
			continue
		}
		c, at, ok := chain{graph: graph}, cell, true
		if seed != region.Args[size+cell] {
			c, at, ok = m.ofFlag(seed)
		}
		if !ok || at != cell || c.graph != graph || !side.IsEmpty() && !slices.Equal(c.sides, shared.sides) {
			return nil
		}
		shared = c
		side.Add(cell)
	}
	whole := chain{graph, shared.sides}.meeting(fmt.Sprint(side))
	m.ofFloods[region] = &whole
	return &whole
}

// ofFlag reads a flag as saying that some cell is part of a chain.
func (m *chains) ofFlag(flag *ground.Term) (c chain, cell int, ok bool) {
	parts := ground.Conjuncts(flag)
	first := slices.IndexFunc(parts, func(t *ground.Term) bool { return t.Op == ground.Reached })
	if first < 0 {
		return c, 0, false
	}
	cell, region := int(parts[first].Value), parts[first].Args[0]
	within := ground.Conjuncts(region.Args[len(region.Args)/2+cell])
	for _, part := range parts {
		m.rules.Spend(40)
		if part.Op != ground.Reached && slices.Contains(within, part) {
			continue
		}
		if part.Op != ground.Reached || int(part.Value) != cell {
			return c, 0, false
		}
		next := m.ofFlood(part.Args[0])
		if next == nil || c.graph != "" && next.graph != c.graph {
			return c, 0, false
		}
		c = next.meeting(c.sides...)
	}
	return c, cell, true
}

// deniedBy takes the conjuncts of an And, and finds those that together say that there is no such chain.
func (m *chains) deniedBy(parts []*ground.Term) (denied []chain, rest []*ground.Term) {
	partial, ends := map[string]chain{}, map[string]geom.Set{}
	for _, part := range parts {
		c, cell, ok := chain{}, 0, false
		if part.Op == ground.Not {
			c, cell, ok = m.ofFlag(part.Args[0])
		}
		if !ok {
			rest = append(rest, part)
			continue
		}
		name := c.String()
		m.rules.Spend(len(name))
		partial[name], ends[name] = c, ends[name].Or(geom.Only(cell))
	}
	for _, name := range slices.Sorted(maps.Keys(partial)) {
		denied = append(denied, partial[name].meeting(fmt.Sprint(ends[name])))
	}
	return denied, rest
}
