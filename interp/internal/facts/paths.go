package facts

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// path is what a move does along one path through its Play routine. A Var of the
// position is identified by its Word.
type path struct {
	board        *geom.Board
	player, rule int
	// cells are the move's arguments that are cells.
	cells []*ir.Node
	// tests is the path condition: the branches taken.
	tests []test
	// stored has the last value of each single Var that was changed, or nil if that is not known.
	stored map[int]*ir.Node
	// loads has the value that a Load finds, or nil if that is not known.
	loads map[*ir.Node]*ir.Node
	// changes has what is added to each Var that holds numbers.
	changes []change
	// fresh has the LoadAts that no StoreAt has outdated.
	fresh []*ir.Node
	// exact is false if the move can fault, or does anything that is not listed here.
	exact bool
	// status is the model.Status that the path returns.
	status *ir.Node
}

type test struct {
	flag  *ir.Node
	holds bool
}

// change adds a number in a span to a Var, or to an element of one, which may be anyElement.
type change struct {
	word, element int
	by            model.Span
}

const anyElement = -1

var anyAmount = model.Span{Low: -2 * ast.MaxNumber, High: 2 * ast.MaxNumber}

func (p *path) clone() *path {
	c := *p
	c.stored = maps.Clone(p.stored)
	c.loads = maps.Clone(p.loads)
	c.cells = slices.Clip(p.cells)
	c.tests = slices.Clip(p.tests)
	c.changes = slices.Clip(p.changes)
	c.fresh = slices.Clone(p.fresh)
	return &c
}

// tracer is symbolic execution of the Play routines, up to a fixed effort. It forks
// only at a branch that returns or changes the position, and does not enter loops.
type tracer struct {
	found  []*path
	effort int
}

// pathsOf lists the paths of every move that can be offered. ok is false if the
// effort ran out or a loop or scope returns, and the list then proves nothing.
func pathsOf(program *ir.Program) (found []*path, ok bool) {
	t := &tracer{effort: 20_000}
	for player, routines := range program.Play {
		for rule, routine := range routines {
			if program.Offered[player][rule] {
				t.follow(&path{board: program.Game.Board, player: player, rule: rule, stored: map[int]*ir.Node{}, loads: map[*ir.Node]*ir.Node{}, exact: true}, routine.Nodes)
			}
		}
	}
	return t.found, t.effort >= 0
}

func (t *tracer) follow(p *path, nodes []*ir.Node) {
	for i, n := range nodes {
		t.effort--
		if t.effort < 0 {
			return
		}
		switch {
		case n.Op == ir.Return:
			const perPath = 100
			p.status = n.Args[0]
			t.found = append(t.found, p)
			t.effort -= perPath
			return
		case n.Op == ir.If && (returnsOrWrites(n.Body) || returnsOrWrites(n.Else)):
			for side, branch := range []*ir.Block{n.Body, n.Else} {
				taken := p.clone()
				taken.tests = append(taken.tests, test{n.Args[0], side == 0})
				t.effort -= len(nodes) / 16
				t.follow(taken, slices.Concat(branch.Nodes, nodes[i+1:]))
			}
			return
		case n.Body != nil:
			t.havoc(p, n)
		default:
			p.step(n)
			if changesPosition(n) && n.Var.Type == ir.Int {
				t.effort -= p.board.Size() / 4
			}
		}
	}
}

func changesPosition(n *ir.Node) bool { return n.HasEffect() && n.Var != nil && n.Var.Word != 0 }

func returnsOrWrites(block *ir.Block) bool {
	for n := range block.All() {
		if n.Op == ir.Return || changesPosition(n) {
			return true
		}
	}
	return false
}

// havoc skips a loop, a scope or a branch, and makes whatever it can change unknown.
func (t *tracer) havoc(p *path, outer *ir.Node) {
	p.exact = false
	for n := range outer.Body.All() {
		t.effort--
		if n.Op == ir.Return {
			t.effort = -1
		}
		if changesPosition(n) {
			p.store(n.Var, nil, change{n.Var.Word, anyElement, anyAmount})
		}
	}
}

func (p *path) step(n *ir.Node) {
	switch {
	case n.Op == ir.ArgCell:
		p.cells = append(p.cells, n)
	case n.Op == ir.Load && !n.Entry && n.Var.Word != 0:
		if value, changed := p.stored[n.Var.Word]; changed {
			p.loads[n] = value
		} else {
			p.loads[n] = &ir.Node{Op: ir.Load, Type: n.Type, Entry: true, Var: n.Var, Span: n.Span}
		}
	case n.Op == ir.LoadAt:
		p.fresh = append(p.fresh, n)
	case changesPosition(n):
		c := change{n.Var.Word, anyElement, p.added(n, n.Args[0])}
		if index := n.Args[1]; index == nil {
			c.element = 0
		} else if index.Op == ir.Const {
			c.element = int(index.Imm)
		}
		p.store(n.Var, n.Args[0], c)
	case n.HasEffect():
		p.exact = false
	}
}

func (p *path) store(v *ir.Var, value *ir.Node, c change) {
	p.stored[v.Word] = value
	if v.Type == ir.Int {
		p.changes = append(p.changes, c)
	}
	p.fresh = slices.DeleteFunc(p.fresh, func(load *ir.Node) bool { return load.Var == v })
}

// added bounds the difference between a stored value and the one that it replaces.
// It follows a chain of additions back to the old value, or else gives anyAmount.
func (p *path) added(store, value *ir.Node) model.Span {
	for by, depth := (model.Span{}), 0; value != nil && depth < 32; depth++ {
		x, y := value.Args[0], value.Args[1]
		switch {
		case p.isReplacedBy(store, value):
			return by
		case value.Op == ir.Load:
			value = p.loads[value]
		case value.Op == ir.Check:
			value = x
		case value.Op == ir.Sub:
			value = x
			by = sum(by, scaled(p.spanOf(y), -1))
		case value.Op == ir.Add && p.isReplacedBy(store, y):
			value = y
			by = sum(by, p.spanOf(x))
		case value.Op == ir.Add:
			value = x
			by = sum(by, p.spanOf(y))
		default:
			return anyAmount
		}
	}
	return anyAmount
}

// isReplacedBy reports whether value is what the target of store holds just before it.
func (p *path) isReplacedBy(store, value *ir.Node) bool {
	if store.Op == ir.StoreAt {
		return value.Var == store.Var && slices.Contains(p.fresh, value) && value.Args[0] == store.Args[1]
	}
	if last, changed := p.stored[store.Var.Word]; changed {
		return value == last
	}
	return value.Entry && value.Var == store.Var
}
