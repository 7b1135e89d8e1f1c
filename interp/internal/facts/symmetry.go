package facts

import (
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// symmetries lists the turns and reflections that both the board and the rules
// respect, each player keeping their side. The first is the identity.
//
// Every set operation commutes with a symmetry if its constants and directions
// are turned too. So the rules respect it if turning those leaves every value
// that reaches an effect the same, up to the order of commutative operations.
func symmetries(p *ir.Program) []*geom.Symmetry {
	candidates := p.Game.Board.Symmetries()
	names, pairs := map[string]int{}, pairSteps(p)
	same := &namer{p.Game.Board, candidates[0], pairs, names, map[*ir.Node]int{}}
	proven := candidates[:1:1]
	for _, s := range candidates[1:] {
		seen := slices.ContainsFunc(proven, func(other *geom.Symmetry) bool { return slices.Equal(other.Image, s.Image) })
		if !seen && respects(p, same, &namer{p.Game.Board, s, pairs, names, map[*ir.Node]int{}}) {
			proven = append(proven, s)
		}
	}
	return proven
}

func respects(p *ir.Program, same, turned *namer) bool {
	for _, routine := range p.Rules() {
		for n := range routine.All() {
			if n.IsPure() {
				continue
			}
			// The symmetry changes the order in which a loop meets the cells.
			if n.Op == ir.EachCell && n.Ordered {
				return false
			}
			for arg := range n.Inputs() {
				if same.name(arg) != turned.name(arg) {
					return false
				}
			}
		}
	}
	return true
}

// namer gives two values the same number only if they are always equal, once
// each has had its own namer's symmetry applied to its constants.
type namer struct {
	board    *geom.Board
	symmetry *geom.Symmetry
	pairs    map[*ir.Node]bool
	names    map[string]int
	known    map[*ir.Node]int
}

func (m *namer) name(n *ir.Node) int {
	if name, ok := m.known[n]; ok {
		return name
	}
	description := m.describe(n)
	if _, ok := m.names[description]; !ok {
		m.names[description] = len(m.names)
	}
	m.known[n] = m.names[description]
	return m.known[n]
}

func (m *namer) describe(n *ir.Node) string {
	switch {
	case !n.IsPure() || n.Op == ir.Arg || n.Op == ir.ArgCell:
		return fmt.Sprint("node ", n.ID)
	case n.Cells != nil:
		return fmt.Sprint(m.symmetry.Set(*n.Cells))
	}
	if ends, flood := m.connection(n); flood != nil {
		return fmt.Sprint("joins ", ends, m.name(flood.Args[1]), m.directions(flood))
	}
	var args []int
	switch n.Op {
	case ir.And, ir.Or, ir.Add, ir.Mul, ir.Min, ir.Max, ir.Equal:
		args = m.operands(n)
		slices.Sort(args)
	default:
		for arg := range n.Inputs() {
			args = append(args, m.name(arg))
		}
	}
	return fmt.Sprint(n.Op, n.Type, n.Imm, args, m.directions(n), m.table(n))
}

// connection recognises "flood(s & a, s) & b is not empty". If every step can be
// taken back, that asks whether s joins a to b, and the two ends can be swapped.
func (m *namer) connection(n *ir.Node) (ends [2]int, flood *ir.Node) {
	if n.Op != ir.NonEmpty || n.Args[0].Op != ir.And {
		return ends, nil
	}
	flood, b := n.Args[0].Args[0], n.Args[0].Args[1]
	if flood.Op != ir.Flood {
		flood, b = b, flood
	}
	if flood.Op != ir.Flood || flood.Args[0].Op != ir.And || 2*len(flood.Directions.Axes()) != len(*flood.Directions) {
		return ends, nil
	}
	within, a := flood.Args[0].Args[0], flood.Args[0].Args[1]
	if within != flood.Args[1] {
		within, a = a, within
	}
	if within != flood.Args[1] {
		return ends, nil
	}
	return [2]int{min(m.name(a), m.name(b)), max(m.name(a), m.name(b))}, flood
}

// operands flattens a chain of one associative operation, up to a size that keeps this quick.
func (m *namer) operands(n *ir.Node) []int {
	var names []int
	pending := slices.Collect(n.Inputs())
	for i := 0; i < len(pending); i++ {
		if arg := pending[i]; arg.Op == n.Op && n.Op != ir.Equal && len(pending) < 256 {
			pending = append(pending, arg.Args[0], arg.Args[1])
		} else {
			names = append(names, m.name(arg))
		}
	}
	return names
}

func (m *namer) directions(n *ir.Node) geom.Directions {
	switch {
	case n.Directions == nil:
		return nil
	case n.Op == ir.Line || m.pairs[n]:
		return m.symmetry.Directions(*n.Directions).Axes()
	}
	return m.symmetry.Directions(*n.Directions)
}

func (m *namer) table(n *ir.Node) ir.Table {
	if n.Table == nil {
		return ir.Table{}
	}
	turned := ir.Table{Ints: slices.Clone(n.Table.Ints)}
	for _, set := range n.Table.Sets {
		turned.Sets = append(turned.Sets, m.symmetry.Set(set))
	}
	if n.Op == ir.CellValue {
		for cell := range m.board.All.Cells() {
			turned.Ints[m.symmetry.Image[cell]] = n.Table.Ints[cell]
		}
	}
	return turned
}
