package vm

import "github.com/gamerun/gamerun/interp/internal/ir"

// forms gives the instruction for an operation on one word and on several.
var forms = map[ir.Op][2]opcode{
	ir.Add: {opAdd}, ir.Sub: {opSub}, ir.Mul: {opMul}, ir.Div: {opDiv}, ir.Mod: {opMod},
	ir.Min: {opMin}, ir.Max: {opMax}, ir.Less: {opLess}, ir.HasMoves: {opHasMoves}, ir.Pack: {opPack}, ir.Visits: {opVisits},
	ir.Equal: {opEqual, opWideEqual}, ir.And: {opAnd, opWideAnd}, ir.Or: {opOr, opWideOr},
	ir.AndNot: {opAndNot, opWideAndNot}, ir.Select: {opSelect, opWideSelect}, ir.Carry: {opCarry, opWideCarry},
	ir.NonEmpty: {opNonZero, opWideNonZero}, ir.Count: {opCount, opWideCount},
	ir.CellCode: {opCellNumber, opWideCellNumber}, ir.Lookup: {opLookup, opWideLookup},
}

// operand gives the slot that holds a node, working it out first if need be.
func (s *selector) operand(n *ir.Node) *slot {
	switch {
	case n == nil:
		return nil
	case n.Op == ir.Const:
		return s.constant(n)
	case s.slots[n] != nil:
	case n.Op == ir.Load:
		s.slots[n] = s.fresh(n.Type)
		s.copy(s.slots[n], s.variable(n.Var), loads)
	default:
		d, ok := s.fusedValue(n)
		if !ok {
			d = s.value(n)
		}
		d.d = s.fresh(n.Type)
		s.slots[n] = d.d
		s.emit(d)
	}
	return s.slots[n]
}

func (s *selector) value(n *ir.Node) draft {
	d := draft{a: s.operand(n.Args[0]), b: s.operand(n.Args[1]), c: s.operand(n.Args[2])}
	switch n.Op {
	case ir.Not:
		d.op, d.b = opEqual, s.number(0)
	case ir.Step, ir.Slide, ir.Flood, ir.Line:
		return s.travel(n, d)
	case ir.Between:
		d.op, d.x = opBetween, s.betweenTable()
	case ir.CellValue:
		if d.op, d.x = opByCell, s.valueTable(n.Table); s.words > 1 {
			number := s.fresh(ir.Int)
			s.emit(draft{op: opWideCellNumber, d: number, a: d.a})
			d.op, d.a = opLookup, number
		}
	case ir.Arg, ir.ArgCell:
		d.op, d.a, d.k, d.x = opArg, s.move, uint8(n.Field.Shift), 1<<n.Field.Bits-1
		if n.Op == ir.ArgCell {
			d.op, d.b = s.either(ir.Set, opArgCell, opWideAddArgCell), s.noCells()
		}
	case ir.LoadAt:
		d = draft{op: s.either(n.Type, opLoadAt, opWideLoadAt), a: s.variable(n.Var), b: d.a, x: uint32(n.Var.Len)}
	default:
		typ := n.Type
		if n.Args[0] != nil && n.Args[0].Type == ir.Set {
			typ = ir.Set
		}
		d.op = s.either(typ, forms[n.Op][0], forms[n.Op][1])
		if n.Op == ir.Lookup {
			d.x = s.valueTable(n.Table)
		}
		if n.Op == ir.Pack {
			d.k = uint8(n.Imm)
		}
	}
	return d
}

// travel uses the fast form of a set operation if it fits the board.
func (s *selector) travel(n *ir.Node, d draft) draft {
	if local, fits := s.local(n, d); fits {
		return local
	}
	var general opcode
	switch n.Op {
	case ir.Step:
		if h, ok := s.oneHop(n); ok {
			return draft{op: opHop, a: d.a, c: s.number(h.targets), k: uint8(h.turn)}
		}
		if s.words == 1 && n.Args[0].IsOneCell() {
			return draft{op: opByCell, a: d.a, x: s.neighbourTable(n.Directions)}
		}
		if s.words == 1 {
			return draft{op: opStep, a: d.a, b: d.a, c: s.number(0), x: s.stepTable(n.Directions)}
		}
		d.x, general = noTable, opWideStep
	case ir.Slide:
		d.op, d.x, general = opSlide, s.slideTable(n.Directions), opWideSlide
		if s.board.Longest() <= maxShortSlide {
			d.op, d.c = opShortSlide, s.number(0)
		}
	case ir.Flood:
		d.op, d.x, general = opFlood, s.floodTable(n.Directions), opWideFlood
	default:
		d.op, d.x, d.b, general = opLine, s.lineTable(n), s.number(uint64(n.Imm)), opWideLine
	}
	if d.x == noTable {
		d.op, d.x = general, s.wideTable(n.Directions)
	}
	return d
}

func (s *selector) oneHop(n *ir.Node) (hop, bool) {
	if n.Op != ir.Step || s.words > 1 || len(s.stepHops(n.Directions)) != 1 {
		return hop{}, false
	}
	return s.stepHops(n.Directions)[0], true
}
