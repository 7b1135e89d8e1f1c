package vm

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ir"
)

// Dispatch is the main cost of running, so a node that only one neighbour uses
// shares that neighbour's instruction where there is a form for the pair.

// findFused marks the nodes that are worked out by their user, not on their own.
func (s *selector) findFused(routine *ir.Block) {
	s.fused = map[*ir.Node]bool{}
	uses := map[*ir.Node]int{}
	blocks := []*ir.Block{routine}
	for n := range routine.All() {
		for arg := range n.Inputs() {
			uses[arg]++
		}
		for _, inner := range []*ir.Block{n.Body, n.Else} {
			if inner != nil {
				blocks = append(blocks, inner)
			}
		}
	}
	for _, block := range blocks {
		// Fusing across blocks would undo the lifting of values out of loops.
		free := map[*ir.Node]bool{}
		for _, n := range block.Nodes {
			free[n] = uses[n] == 1 && n.IsPure()
		}
		for _, n := range block.Nodes {
			if n.Op == ir.If {
				s.fuseCondition(n.Args[0], free)
			}
		}
		for _, n := range block.Nodes {
			if part := s.fusiblePart(n, free); part != nil && !s.fused[n] {
				s.fused[part] = true
			}
		}
	}
}

func (s *selector) fuseCondition(n *ir.Node, free map[*ir.Node]bool) {
	if !free[n] {
		return
	}
	switch x := n.Args[0]; n.Op {
	case ir.Not, ir.And, ir.Or:
		s.fused[n] = true
		for arg := range n.Inputs() {
			s.fuseCondition(arg, free)
		}
	case ir.Less, ir.Equal:
		s.fused[n] = s.wordsOf(x.Type) == 1
	case ir.NonEmpty:
		s.fused[n] = s.words == 1
		s.fused[x] = s.words == 1 && free[x] && (x.Op == ir.And || x.Op == ir.Line && s.lineTable(x) != noTable)
	}
}

func (s *selector) fusiblePart(n *ir.Node, free map[*ir.Node]bool) *ir.Node {
	for i, part := range n.Args {
		if part == nil || !free[part] {
			continue
		}
		_, isHop := s.oneHop(part)
		switch {
		case n.Op == ir.AndNot && i == 1 && part.Op == ir.Or && s.fusiblePart(part, free) == nil,
			n.Op == ir.Or && part.Op == ir.ArgCell,
			s.words > 1 && n.Op == ir.NonEmpty && (part.Op == ir.And || part.Op == ir.Line):
			return part
		case s.words > 1:
		case isHop && (n.Op == ir.And || n.Op == ir.Or),
			n.Op == ir.Emit && i == 1 && part.Op == ir.AndNot && s.fusiblePart(part, free) == nil,
			n.Op == ir.Select && i == 0 && part.Op == ir.NonEmpty,
			n.Op == ir.Pack && i == 1 && part.Op == ir.CellCode:
			return part
		}
	}
	return nil
}

// fusedValue is the instruction for a node together with its fused part, if it has one.
func (s *selector) fusedValue(n *ir.Node) (draft, bool) {
	x, y := n.Args[0], n.Args[1]
	if !s.fused[x] && !s.fused[y] {
		return draft{}, false
	}
	switch n.Op {
	case ir.AndNot:
		return draft{op: s.either(ir.Set, opNeither, opWideNeither), a: s.operand(y.Args[0]), b: s.operand(y.Args[1]), c: s.operand(x)}, true
	case ir.NonEmpty:
		return s.wideTest(x), true
	case ir.Select:
		return draft{op: opSelect, a: s.operand(x.Args[0]), b: s.operand(y), c: s.operand(n.Args[2])}, true
	case ir.Pack:
		return draft{op: opPackCell, a: s.operand(x), b: s.operand(y.Args[0]), k: uint8(n.Imm)}, true
	}
	if s.fused[y] {
		x, y = y, x
	}
	if x.Op == ir.ArgCell {
		d := s.value(x)
		d.op, d.b = s.either(ir.Set, opAddArgCell, opWideAddArgCell), s.operand(y)
		return d, true
	}
	h, _ := s.oneHop(x)
	d := draft{op: opHopOr, a: s.operand(x.Args[0]), b: s.operand(y), c: s.number(h.targets), k: uint8(h.turn)}
	if n.Op == ir.And {
		d.op = opHopAnd
	}
	return d, true
}

// wideTest is the instruction for whether an And or a Line has any cell.
func (s *selector) wideTest(n *ir.Node) draft {
	if n.Op == ir.And {
		return draft{op: opWideMeet, a: s.operand(n.Args[0]), b: s.operand(n.Args[1])}
	}
	if table := s.trackTable(n); table != noTable && s.memos < maxMemos {
		return draft{op: opWideHasLine, a: s.operand(n.Args[0]), c: s.memo(s.words + s.tracks[table].count), x: table}
	}
	return draft{op: opWideNonZero, a: s.operand(n)}
}

// jumpIf jumps when a flag has the wanted value.
func (s *selector) jumpIf(n *ir.Node, wanted bool, to *label) {
	branch := func(ifTrue, ifFalse opcode, a, b *ir.Node) {
		if !wanted {
			ifTrue = ifFalse
		}
		s.emit(draft{op: ifTrue, a: s.operand(a), b: s.operand(b), to: to})
	}
	x, y := n.Args[0], n.Args[1]
	switch past := (&label{}); {
	case !s.fused[n]:
		branch(opIfNonZero, opIfZero, n, nil)
	case n.Op == ir.Not:
		s.jumpIf(x, !wanted, to)
	case n.Op == ir.Or && wanted, n.Op == ir.And && !wanted:
		s.jumpIf(x, wanted, to)
		s.jumpIf(y, wanted, to)
	case n.Op == ir.Or, n.Op == ir.And:
		s.jumpIf(x, !wanted, past)
		s.jumpIf(y, wanted, to)
		s.place(past)
	case n.Op == ir.Less:
		branch(opIfLess, opIfNotLess, x, y)
	case n.Op == ir.Equal:
		branch(opIfEqual, opIfUnequal, x, y)
	case !s.fused[x]:
		branch(opIfNonZero, opIfZero, x, nil)
	case x.Op == ir.And:
		branch(opIfMeet, opIfApart, x.Args[0], x.Args[1])
	case wanted:
		s.jumpIf(n, false, past)
		s.emit(draft{op: opJump, to: to})
		s.place(past)
	default:
		s.emit(draft{op: opIfNoLine, a: s.operand(x.Args[0]), x: s.lineTable(x), to: to})
	}
}

// guesses is how many cells opWideGuess tries before the moves are listed after all.
const guesses = 6

// addGuess serves a routine that only emits one large set. A cell drawn from the
// whole board and kept if it is in the set is as fair a pick as any, and needs no counting.
func (s *selector) addGuess() {
	last := len(s.drafts) - 1
	if last < 1 || s.hasTrials || s.drafts[last].op != opEndMoves || s.drafts[last-1].op != opWideEmit ||
		slices.ContainsFunc(s.drafts[:last-1], func(d draft) bool {
			return d.to != nil || d.op == opWideEmit || d.op == opWideEmitPairs || d.op == opEmit || d.op == opEmitRange
		}) {
		return
	}
	at, emit := last-1, s.drafts[last-1]
	guess := draft{op: opWideGuess, k: s.drafts[last].k, x: uint32(s.board.Size()), d: emit.a, a: s.noCells(), b: s.noCells(), c: emit.b}
	if before := s.drafts[max(at-1, 0)]; before.op == opWideNeither && before.d == emit.b {
		at, guess.a, guess.b, guess.c = at-1, before.a, before.b, before.c
	}
	if emit.a.fixed {
		s.drafts = slices.Insert(s.drafts, at, guess)
	}
}

// fuseReturns joins the instructions at the ways out of a routine.
func (s *selector) fuseReturns() {
	drafts, isTarget := s.drafts, map[int]bool{}
	for _, d := range drafts {
		if d.to != nil {
			isTarget[d.to.at] = true
		}
	}
	isReturn := func(i int) bool { return i < len(drafts) && drafts[i].op == opReturn && drafts[i].a.fixed }
	for i := range drafts {
		d := &drafts[i]
		if d.op == opEmit && drafts[i+1].op == opEndMoves {
			d.op, d.k = opEmitLast, drafts[i+1].k
		}
		if d.to == nil || d.to.at != i+2 || !isReturn(i+1) || !isReturn(i+2) || isTarget[i+1] {
			continue
		}
		switch {
		case d.op == opIfNoLine && s.lines[d.x].AreShort():
			d.op = opReturnByLine
		case d.op == opIfZero || d.op == opIfApart:
			d.op, d.b = opReturnByMeet, cmp.Or(d.b, d.a)
		default:
			continue
		}
		d.c, d.d, d.to, drafts[i+1].role = drafts[i+1].a, drafts[i+2].a, nil, dropped
	}
}
