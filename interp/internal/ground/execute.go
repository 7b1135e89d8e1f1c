package ground

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// executor is symbolic execution with state merging: it runs both sides of each
// branch, and joins what they store with a Select. Loops are unrolled.
type executor struct {
	*Terms
	// nodes is by ID.
	nodes []*node
	// state has what has been stored. The rest of the position is as the routine found it.
	state map[place]value
	// ranks numbers the Vars as they are first stored.
	ranks map[*ir.Var]int
	// path has the conditions of the branches that are open, and scopes where each open Scope starts in it.
	path   []*Term
	scopes map[*ir.Node]int
	// exits has the jumps whose targets are still open, in order. hasLeft is set after one, until the branches join.
	exits   []exit
	hasLeft bool
	emitted map[game.Move]*Term

	move  game.Move
	given map[Atom]int64
	// If maySplit is set, a loop or an index that depends on a number ends the run, and sets needed to that number.
	maySplit bool
	needed   *Term
}

// node is what is known of an ir.Node. A pure one is computed only when it is needed.
type node struct {
	value
	isComputed bool
	// If a value depends on nothing that changes, it isFixed. If it depends on
	// only one loop or argument, that is its source, and bySource memoises it.
	isFixed  bool
	source   *ir.Node
	bySource map[int64]value
	// ordinal is which number or cell a source has now.
	ordinal int64
}

// value is a number, or a set with a flag for each cell.
type value struct {
	number *Term
	cells  []*Term
	// at is where it was stored.
	at ast.Pos
}

type place struct {
	v     *ir.Var
	index int
}

func (x *executor) comparePlaces(a, b place) int {
	return cmp.Or(cmp.Compare(x.ranks[a.v], x.ranks[b.v]), cmp.Compare(a.index, b.index))
}

// exit is a Leave, or with no target a Return. It is taken when its condition holds, unless an earlier one was.
type exit struct {
	target *ir.Node
	when   *Term
	state  map[place]value
	result *Term
	at     ast.Pos
}

func newExecutor(terms *Terms) *executor {
	return &executor{
		Terms: terms, state: map[place]value{}, ranks: map[*ir.Var]int{}, scopes: map[*ir.Node]int{},
	}
}

// run gives a routine's returns, and leaves its final state.
func (x *executor) run(routine *ir.Block) []exit {
	clear(x.state)
	x.path, x.exits, x.hasLeft = x.path[:0], x.exits[:0], false
	x.block(routine)
	x.join(x.exits)
	return x.exits
}

func (x *executor) block(b *ir.Block) {
	for _, n := range b.Nodes {
		if x.hasLeft || x.needed != nil {
			return
		}
		x.Blame(n.At)
		x.Spend(2)
		switch known := x.node(n); {
		case known.isFixed:
		case n.Op == ir.Arg || n.Op == ir.ArgCell:
			known.ordinal = int64(x.argument(n))
			known.isComputed = false
		case isLazy(n):
			known.isComputed = false
		case n.HasEffect():
			x.perform(n)
		default:
			known.value = x.compute(n)
		}
	}
}

func (x *executor) perform(n *ir.Node) {
	a, b := n.Args[0], n.Args[1]
	switch n.Op {
	case ir.Store:
		x.store(place{n.Var, 0}, x.of(a), n.At)
	case ir.StoreAt:
		x.eachIndex(x.number(b), n.Var.Len, func(i int, is *Term) {
			x.store(place{n.Var, i}, x.choose(is, x.of(a), x.load(place{n.Var, i})), n.At)
		})
	case ir.CopyVar:
		for i := range n.Var.Len {
			x.store(place{n.Var, i}, x.load(place{n.From, i}), n.At)
		}
	case ir.Emit:
		for cell, is := range x.cells(b) {
			x.emit(x.number(a), int64(cell), is)
		}
	case ir.EmitRange:
		for i := range min(x.number(b).Span.High, b.Span.High) {
			x.emit(x.number(a), i, x.Less(x.Const(i), x.number(b)))
		}
	case ir.Return:
		x.leave(nil, x.number(a))
	case ir.Leave:
		x.leave(n.Target, nil)
	case ir.Scope:
		x.scope(n)
	case ir.If:
		x.branch(x.flag(a), n.Body, n.Else)
	case ir.EachCell:
		for cell, is := range x.cells(a) {
			if is != x.False {
				x.node(n).value, x.node(n).ordinal = value{cells: x.only(cell)}, int64(cell)
				x.branch(is, n.Body, nil)
			}
		}
	case ir.EachNumber:
		x.eachNumber(n, x.number(a), x.number(b))
	case ir.EndMoves:
	default:
		x.giveUp("cannot be written out move by move")
	}
}

func (x *executor) eachNumber(loop *ir.Node, low, high *Term) {
	if x.splitsOn(low, high) {
		return
	}
	for i := max(low.Span.Low, loop.Span.Low); i <= min(high.Span.High, loop.Span.High); i++ {
		number := x.Const(i)
		x.node(loop).value, x.node(loop).ordinal = value{number: number}, i
		if low.Op == Const && high.Op == Const {
			x.block(loop.Body)
		} else {
			x.branch(x.And(x.Not(x.Less(number, low)), x.Not(x.Less(high, number))), loop.Body, nil)
		}
	}
}

// splitsOn reports whether the run is to be repeated for each value of a number that some terms read.
func (x *executor) splitsOn(terms ...*Term) bool {
	const mostCases = 500
	if !x.maySplit || !slices.ContainsFunc(terms, func(t *Term) bool { return t.Op != Const }) {
		return false
	}
	for t := range Parts(terms...) {
		x.Spend(termEffort)
		if t.Op == Number && t.Span.Len() <= mostCases && x.needed == nil {
			x.needed = t
		}
	}
	return x.needed != nil
}

// eachIndex runs through the places in a table that an index may name, with the condition that it does.
func (x *executor) eachIndex(index *Term, size int, visit func(i int, is *Term)) {
	if x.splitsOn(index) {
		return
	}
	for i := max(index.Span.Low, 0); i <= min(index.Span.High, int64(size)-1); i++ {
		visit(int(i), x.Equal(index, x.Const(i)))
	}
}

func (x *executor) emit(base *Term, offset int64, is *Term) {
	if is == x.False {
		return
	}
	conditions := append(slices.Clone(x.path), is)
	for _, e := range x.exits {
		conditions = append(conditions, x.Not(e.when))
	}
	code, legal := game.Move(base.Value+offset), x.And(conditions...)
	if earlier := x.emitted[code]; earlier != nil {
		legal = x.Or(earlier, legal)
	}
	if legal != x.False {
		x.Spend(termEffort)
		x.emitted[code] = legal
	}
}

func (x *executor) atomAt(p place) Atom {
	if p.v.Type == ir.Set {
		return AtomAt(p.v.Word+p.index*x.Game.Board.Words(), 0)
	}
	return AtomAt(p.v.Word+p.index, 0)
}

func (x *executor) store(p place, stored value, at ast.Pos) {
	x.Spend(termEffort)
	if _, isRanked := x.ranks[p.v]; !isRanked {
		x.ranks[p.v] = len(x.ranks)
	}
	stored.at = at
	x.state[p] = stored
}

func (x *executor) load(p place) value {
	if stored, isStored := x.state[p]; isStored {
		return stored
	}
	return x.entry(p)
}

// entry is what the routine found in a place.
func (x *executor) entry(p place) value {
	if p.v.Word == 0 {
		return x.nothing(p.v.Type)
	}
	first := x.atomAt(p)
	if p.v.Type == ir.Set {
		return value{cells: x.where(func(cell int) *Term { return x.Atom(first + Atom(cell)) })}
	}
	if number, isGiven := x.given[first]; isGiven {
		return value{number: x.Const(number)}
	}
	if number := x.Atom(first); number.Span.Len() > 1 {
		return value{number: number}
	}
	return value{number: x.Const(p.v.Span.Low)}
}

func (x *executor) cloneState() map[place]value {
	x.Spend(termEffort * (1 + len(x.state)))
	return maps.Clone(x.state)
}

// branch runs two blocks, of which the second may be nil.
func (x *executor) branch(flag *Term, then, otherwise *ir.Block) {
	side := func(condition *Term, b *ir.Block) {
		if b != nil && condition != x.False {
			x.path = append(x.path, condition)
			x.block(b)
			x.path = x.path[:len(x.path)-1]
		}
	}
	if flag.Op == Const || x.hasLeft {
		side(flag, then)
		side(x.Not(flag), otherwise)
		return
	}
	before := x.cloneState()
	side(flag, then)
	taken, hasLeft := x.state, x.hasLeft
	x.state, x.hasLeft = before, false
	side(x.Not(flag), otherwise)
	if !hasLeft {
		x.merge(flag, taken)
	}
}

// merge joins another way of getting here, which is the one taken if a flag holds.
func (x *executor) merge(flag *Term, other map[place]value) {
	if x.hasLeft {
		x.state, x.hasLeft = other, false
		return
	}
	// In a fixed order, so that the terms' IDs do not depend on the order of a map.
	places := slices.Concat(slices.Collect(maps.Keys(other)), slices.Collect(maps.Keys(x.state)))
	slices.SortFunc(places, x.comparePlaces)
	for _, p := range slices.Compact(places) {
		x.Spend(termEffort)
		theirs, isInOther := other[p]
		ours, isInState := x.state[p]
		switch {
		case p.v.Word == 0 && !isInOther:
		case p.v.Word == 0 && !isInState:
			x.state[p] = theirs
		case !isInOther:
			x.store(p, x.choose(flag, x.entry(p), ours), ours.at)
		default:
			x.store(p, x.choose(flag, theirs, x.load(p)), max(theirs.at, ours.at))
		}
	}
}

func (x *executor) leave(target *ir.Node, result *Term) {
	when := x.And(x.path[x.scopes[target]:]...)
	state := x.state
	if len(x.path) > 0 {
		state = x.cloneState()
	}
	x.exits = append(x.exits, exit{target, when, state, result, x.at})
	x.hasLeft = true
}

func (x *executor) scope(n *ir.Node) {
	first := len(x.exits)
	x.scopes[n] = len(x.path)
	x.block(n.Body)
	inner := slices.Clone(x.exits[first:])
	x.exits = x.exits[:first]
	var own []exit
	for _, e := range inner {
		if e.target == n {
			own = append(own, e)
			continue
		}
		for _, earlier := range own {
			e.when = x.And(e.when, x.Not(earlier.when))
		}
		x.exits = append(x.exits, e)
	}
	x.join(own)
}

func (x *executor) join(exits []exit) {
	for _, e := range slices.Backward(exits) {
		x.merge(e.when, e.state)
	}
}
