package facts

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// effect is what a move does along one way through its Play routine.
// The maps that take a number take the Word of a Var.
type effect struct {
	board        *geom.Board
	player, rule int
	// cells are the move's arguments, and tests the branches that lead this way.
	cells []*ir.Node
	tests []test
	// stored has the last value of each single Var that was changed, or nil if that is not known.
	stored map[int]*ir.Node
	loads  map[*ir.Node]*ir.Node
	// changes has what is added to each Var that holds numbers.
	changes []change
	// fresh has the LoadAts that no StoreAt has outdated.
	fresh []*ir.Node
	// plain is false if the move can fault, or does anything that is not listed here.
	plain  bool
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

func (e *effect) clone() *effect {
	c := *e
	c.stored, c.loads = maps.Clone(e.stored), maps.Clone(e.loads)
	c.cells, c.tests, c.changes, c.fresh = slices.Clip(e.cells), slices.Clip(e.tests), slices.Clip(e.changes), slices.Clone(e.fresh)
	return &c
}

// tracer follows every way through the routines, up to a fixed effort.
type tracer struct {
	found  []*effect
	effort int
}

func effectsOf(p *ir.Program) (found []*effect, ok bool) {
	t := &tracer{effort: 20_000}
	for player, routines := range p.Play {
		for rule, routine := range routines {
			if p.Offered[player][rule] {
				t.follow(&effect{board: p.Game.Board, player: player, rule: rule, stored: map[int]*ir.Node{}, loads: map[*ir.Node]*ir.Node{}, plain: true}, routine.Nodes)
			}
		}
	}
	return t.found, t.effort >= 0
}

func (t *tracer) follow(e *effect, nodes []*ir.Node) {
	for i, n := range nodes {
		if t.effort--; t.effort < 0 {
			return
		}
		switch {
		case n.Op == ir.Return:
			const perDirection = 100
			e.status, t.found, t.effort = n.Args[0], append(t.found, e), t.effort-perDirection
			return
		case n.Op == ir.If && (matters(n.Body) || matters(n.Else)):
			for side, branch := range []*ir.Block{n.Body, n.Else} {
				taken := e.clone()
				taken.tests = append(taken.tests, test{n.Args[0], side == 0})
				t.effort -= len(nodes) / 16
				t.follow(taken, slices.Concat(branch.Nodes, nodes[i+1:]))
			}
			return
		case n.Body != nil:
			t.passOver(e, n)
		default:
			if e.step(n); changesPosition(n) && n.Var.Type == ir.Int {
				t.effort -= e.board.Size() / 4
			}
		}
	}
}

func changesPosition(n *ir.Node) bool { return n.HasEffect() && n.Var != nil && n.Var.Word != 0 }

func matters(block *ir.Block) bool {
	for n := range block.All() {
		if n.Op == ir.Return || changesPosition(n) {
			return true
		}
	}
	return false
}

// passOver forgets whatever a loop, a scope or a branch can change.
func (t *tracer) passOver(e *effect, outer *ir.Node) {
	e.plain = false
	for n := range outer.Body.All() {
		if t.effort--; n.Op == ir.Return {
			t.effort = -1
		}
		if changesPosition(n) {
			e.store(n.Var, nil, change{n.Var.Word, anyElement, anyAmount})
		}
	}
}

func (e *effect) step(n *ir.Node) {
	switch {
	case n.Op == ir.ArgCell:
		e.cells = append(e.cells, n)
	case n.Op == ir.Load && !n.Entry && n.Var.Word != 0:
		if value, changed := e.stored[n.Var.Word]; changed {
			e.loads[n] = value
		} else {
			e.loads[n] = &ir.Node{Op: ir.Load, Type: n.Type, Entry: true, Var: n.Var, Span: n.Span}
		}
	case n.Op == ir.LoadAt:
		e.fresh = append(e.fresh, n)
	case changesPosition(n):
		c := change{n.Var.Word, anyElement, e.added(n, n.Args[0])}
		if index := n.Args[1]; index == nil {
			c.element = 0
		} else if index.Op == ir.Const {
			c.element = int(index.Imm)
		}
		e.store(n.Var, n.Args[0], c)
	case n.HasEffect():
		e.plain = false
	}
}

func (e *effect) store(v *ir.Var, value *ir.Node, c change) {
	if e.stored[v.Word] = value; v.Type == ir.Int {
		e.changes = append(e.changes, c)
	}
	e.fresh = slices.DeleteFunc(e.fresh, func(load *ir.Node) bool { return load.Var == v })
}

// added bounds how much more a value is than what a store replaces.
func (e *effect) added(store, value *ir.Node) model.Span {
	for by, depth := (model.Span{}), 0; value != nil && depth < 32; depth++ {
		x, y := value.Args[0], value.Args[1]
		switch {
		case e.isReplacedBy(store, value):
			return by
		case value.Op == ir.Load:
			value = e.loads[value]
		case value.Op == ir.Check:
			value = x
		case value.Op == ir.Sub:
			value, by = x, sum(by, scaled(e.spanOf(y), -1))
		case value.Op == ir.Add && e.isReplacedBy(store, y):
			value, by = y, sum(by, e.spanOf(x))
		case value.Op == ir.Add:
			value, by = x, sum(by, e.spanOf(y))
		default:
			return anyAmount
		}
	}
	return anyAmount
}

func (e *effect) isReplacedBy(store, value *ir.Node) bool {
	if store.Op == ir.StoreAt {
		return value.Var == store.Var && slices.Contains(e.fresh, value) && value.Args[0] == store.Args[1]
	}
	if last, changed := e.stored[store.Var.Word]; changed {
		return value == last
	}
	return value.Entry && value.Var == store.Var
}

// statuses lists what a routine may return through n.
func statuses(n *ir.Node) (all []model.Status) {
	if n.Op == ir.Select {
		return append(statuses(n.Args[1]), statuses(n.Args[2])...)
	}
	for status := range int64(1 << model.StatusBits) {
		if n.Span.Has(status) {
			all = append(all, model.Status(status))
		}
	}
	return all
}

// stuckVerdicts lists what the stuck rules may decide.
func stuckVerdicts(p *ir.Program) (all []model.Verdict) {
	for _, routine := range p.Stuck {
		for n := range routine.All() {
			if n.Op == ir.Return {
				all = append(all, model.Verdict(n.Args[0].Imm))
			}
		}
	}
	return all
}

func mayPass(p *ir.Program) bool { return slices.Contains(stuckVerdicts(p), model.Passes) }

// alternates reports whether the players always make their moves in turn.
func alternates(p *ir.Program, moves []*effect) bool {
	return !mayPass(p) && !slices.ContainsFunc(moves, func(e *effect) bool { return MayKeepTurn(p.Play[e.player][e.rule], e.player) })
}

// MayKeepTurn is false if a player's Play routine always hands the turn over.
func MayKeepTurn(play *ir.Block, player int) bool {
	for n := range play.All() {
		if n.Op == ir.Return && slices.ContainsFunc(statuses(n.Args[0]), func(s model.Status) bool { return s.Turn() == player }) {
			return true
		}
	}
	return false
}
