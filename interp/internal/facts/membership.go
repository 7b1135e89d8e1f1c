package facts

import (
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// anyCell translates a set into the formula for whether one arbitrary cell is in
// it, so what is proven of that cell holds for every cell. An operation that looks
// at other cells, such as Step, becomes a free variable.
type anyCell struct {
	*bdd
	game  *model.Game
	entry map[int]formula
	known map[*ir.Node]formula
	// loads has the value that a Load finds, where that is known.
	loads map[*ir.Node]*ir.Node
}

func newAnyCell(game *model.Game, loads map[*ir.Node]*ir.Node) *anyCell {
	c := &anyCell{bdd: newBDD(), game: game, entry: map[int]formula{}, known: map[*ir.Node]formula{}, loads: loads}
	// A cell has at most one owner and one kind, and a neutral piece has no owner.
	first := c.atom()
	second := c.andNot(c.atom(), first)
	c.entry[game.PlaneWord(0)], c.entry[game.PlaneWord(1)] = first, second
	earlier := never
	for kind := range game.Planes() - 2 {
		held := c.andNot(c.atom(), earlier)
		if game.IsNeutral(kind) {
			held = c.andNot(held, c.or(first, second))
		}
		c.entry[game.PlaneWord(2+kind)] = held
		earlier = c.or(earlier, held)
	}
	return c
}

// before is the set at a word of the position, as the routine found it.
func (c *anyCell) before(word int) formula {
	if _, known := c.entry[word]; !known {
		c.entry[word] = c.atom()
	}
	return c.entry[word]
}

// after is that set at the end of a path.
func (c *anyCell) after(p *path, word int) formula {
	switch value, changed := p.stored[word]; {
	case !changed:
		return c.before(word)
	case value == nil:
		return c.atom()
	default:
		return c.in(value)
	}
}

// in is the formula for whether the cell is in the set n.
func (c *anyCell) in(n *ir.Node) formula {
	if _, known := c.known[n]; !known {
		c.known[n] = c.translate(n)
	}
	return c.known[n]
}

func (c *anyCell) translate(n *ir.Node) formula {
	x, y, z := n.Args[0], n.Args[1], n.Args[2]
	switch {
	case n.Op == ir.Const && n.Cells.IsEmpty():
		return never
	case n.Op == ir.Const && *n.Cells == c.game.Board.All:
		return always
	case n.Entry:
		return c.before(n.Var.Word)
	case c.loads[n] != nil:
		return c.in(c.loads[n])
	case n.Op == ir.And:
		return c.and(c.in(x), c.in(y))
	case n.Op == ir.Or:
		return c.or(c.in(x), c.in(y))
	case n.Op == ir.AndNot:
		return c.andNot(c.in(x), c.in(y))
	case n.Op == ir.Select:
		return c.ite(c.flag(x), c.in(y), c.in(z))
	case n.Op == ir.Carry:
		return c.ite(c.in(z), c.atom(), c.andNot(c.in(x), c.in(y)))
	case n.Op == ir.Line:
		return c.and(c.in(x), c.atom())
	case n.Within != nil:
		return c.and(c.in(n.Within), c.atom())
	}
	return c.atom()
}

func (c *anyCell) flag(n *ir.Node) formula {
	if _, known := c.known[n]; !known {
		c.known[n] = c.atom()
	}
	return c.known[n]
}
