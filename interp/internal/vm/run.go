package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// run runs a routine to its end. If it faults, m.fault says why. The "continue"
// in each branch keeps the compiler from turning it into a conditional move,
// which would make every later instruction wait for the test.
func (m *Machine) run(next *instruction) (result uint64, ok bool) {
	r := fileOf(m.registers)
	for {
		in := next
		next = in.following()
		switch in.op {
		case opCopy:
			*r.at(in.d) = *r.at(in.a)
		case opAnd:
			*r.at(in.d) = *r.at(in.a) & *r.at(in.b)
		case opOr:
			*r.at(in.d) = *r.at(in.a) | *r.at(in.b)
		case opAndNot:
			*r.at(in.d) = *r.at(in.a) &^ *r.at(in.b)
		case opNeither:
			*r.at(in.d) = *r.at(in.c) &^ (*r.at(in.a) | *r.at(in.b))
		case opHop:
			*r.at(in.d) = bits.RotateLeft64(*r.at(in.a), int(in.k)) & *r.at(in.c)
		case opHopOr:
			*r.at(in.d) = bits.RotateLeft64(*r.at(in.a), int(in.k))&*r.at(in.c) | *r.at(in.b)
		case opHopAnd:
			*r.at(in.d) = bits.RotateLeft64(*r.at(in.a), int(in.k)) & *r.at(in.c) & *r.at(in.b)
		case opStep:
			*r.at(in.d) = *r.at(in.c) | m.program.steps[in.x].from(*r.at(in.a)&*r.at(in.b))
		case opSlide:
			*r.at(in.d) = slide(*r.at(in.a), *r.at(in.b), m.program.hops[in.x])
		case opShortSlide:
			*r.at(in.d) = *r.at(in.c) | shortSlide(*r.at(in.a), *r.at(in.b), m.program.hops[in.x])
		case opBetween:
			*r.at(in.d) = m.program.tables[in.x][bits.TrailingZeros64(*r.at(in.a))*byCellSize+bits.TrailingZeros64(*r.at(in.b))]
		case opFlood:
			*r.at(in.d) = flood(*r.at(in.a), *r.at(in.b), m.program.hops[in.x])
		case opLine:
			*r.at(in.d) = m.program.lines[in.x].Cells(*r.at(in.a))
		case opCarry:
			plane, from, to := *r.at(in.a), *r.at(in.b), *r.at(in.c)
			*r.at(in.d) = plane&^(from|to) | to&-flag(plane&from != 0)
		case opCount:
			*r.at(in.d) = uint64(bits.OnesCount64(*r.at(in.a)))
		case opCellNumber:
			*r.at(in.d) = uint64(bits.TrailingZeros64(*r.at(in.a)))
		case opByCell:
			*r.at(in.d) = m.program.tables[in.x][bits.TrailingZeros64(*r.at(in.a))]
		case opLookup:
			var entry uint64
			if table, index := m.program.tables[in.x], *r.at(in.a); index < uint64(len(table)) {
				entry = table[index]
			}
			*r.at(in.d) = entry
		case opAdd:
			*r.at(in.d) = *r.at(in.a) + *r.at(in.b)
		case opSub:
			*r.at(in.d) = *r.at(in.a) - *r.at(in.b)
		case opMul:
			*r.at(in.d) = *r.at(in.a) * *r.at(in.b)
		case opDiv:
			quotient, _ := model.FloorDivide(r.int(in.a), r.int(in.b))
			*r.at(in.d) = uint64(quotient)
		case opMod:
			_, remainder := model.FloorDivide(r.int(in.a), r.int(in.b))
			*r.at(in.d) = uint64(remainder)
		case opMin:
			*r.at(in.d) = uint64(min(r.int(in.a), r.int(in.b)))
		case opMax:
			*r.at(in.d) = uint64(max(r.int(in.a), r.int(in.b)))
		case opLess:
			*r.at(in.d) = flag(r.int(in.a) < r.int(in.b))
		case opEqual:
			*r.at(in.d) = flag(*r.at(in.a) == *r.at(in.b))
		case opNonZero:
			*r.at(in.d) = flag(*r.at(in.a) != 0)
		case opMeet:
			*r.at(in.d) = flag(*r.at(in.a)&*r.at(in.b) != 0)
		case opSelect:
			yes := -flag(*r.at(in.a) != 0)
			*r.at(in.d) = *r.at(in.b)&yes | *r.at(in.c)&^yes
		case opPack:
			*r.at(in.d) = *r.at(in.a) + *r.at(in.b)<<(in.k&63)
		case opPackCell:
			*r.at(in.d) = *r.at(in.a) + uint64(bits.TrailingZeros64(*r.at(in.b)))<<(in.k&63)
		case opArg:
			*r.at(in.d) = *r.at(in.a) >> (in.k & 63) & uint64(in.x)
		case opArgCell:
			*r.at(in.d) = 1 << (*r.at(in.a) >> (in.k & 63) & uint64(in.x) & 63)
		case opAddArgCell:
			*r.at(in.d) = *r.at(in.b) | 1<<(*r.at(in.a)>>(in.k&63)&uint64(in.x)&63)
		case opLoadAt:
			var element uint64
			if index := *r.at(in.b); index < uint64(in.x) {
				element = m.registers[uint64(in.a)+index]
			}
			*r.at(in.d) = element
		case opStoreAt:
			if index := *r.at(in.b); index < uint64(in.x) {
				m.registers[uint64(in.d)+index] = *r.at(in.a)
			}
		case opHasMoves:
			*r.at(in.d) = flag(m.count > 0)

		case opVisits:
			*r.at(in.d) = m.visits(model.Status(*r.at(in.a)))
		case opRemember:
			m.remember()

		case opCheck:
			if n := r.int(in.a); n < r.int(in.b) || n > r.int(in.c) {
				return m.stop(Unsound, in)
			}
		case opCheckMeet:
			if *r.at(in.a)&*r.at(in.b) == 0 {
				return m.stop(Unsound, in)
			}
		case opSpend:
			if m.steps += r.int(in.c); m.steps > ast.MaxSteps {
				return m.stop(TooManySteps, in)
			}
		case opEmit:
			if !m.emit(*r.at(in.a), *r.at(in.b)&^*r.at(in.c)) {
				return m.stop(TooManyMoves, in)
			}
		case opEmitPairs:
			if !m.emitPairs(*r.at(in.a), *r.at(in.b), *r.at(in.c)) {
				return m.stop(TooManyMoves, in)
			}
		case opEmitRange:
			if !m.emitRange(*r.at(in.a), *r.at(in.b)) {
				return m.stop(TooManyMoves, in)
			}
		case opEmitLast:
			if !m.emit(*r.at(in.a), *r.at(in.b)&^*r.at(in.c)) {
				return m.stop(TooManyMoves, in)
			}
			fallthrough
		case opEndMoves:
			if m.pliesLeft == 0 || m.count == 0 {
				return 0, true
			}
			if !m.isSifted {
				if next, ok = m.pickInPlayout(int(in.k)); next == nil {
					return 0, ok
				}
				continue
			}
			g, n := m.nth(m.dice.below(m.count))
			m.picked, m.steps = g.move(nthBit(g.mask, n)), 0
			*r.at(m.program.move) = m.picked
			// The rule comes from the group, so that the processor need not wait for the pick to find its code.
			next = m.program.play[in.k&1][g.base>>model.RuleShift]
		case opReturn:
			result = *r.at(in.a)
			goto returned
		case opReturnByMeet:
			if result = *r.at(in.d); *r.at(in.a)&*r.at(in.b) != 0 {
				result = *r.at(in.c)
			}
			goto returned
		case opReturnByLine:
			t, s := &m.program.lines[in.x], *r.at(in.a)
			if t[0].ShortStarts(s)|t[1].ShortStarts(s)|t[2].ShortStarts(s)|t[3].ShortStarts(s) == 0 {
				result = *r.at(in.d)
				goto returned
			}
			result = *r.at(in.c)
			goto returned
		case opJump:
			next = in.jump
		case opIfZero:
			if *r.at(in.a) == 0 {
				next = in.jump
				continue
			}
		case opIfNonZero:
			if *r.at(in.a) != 0 {
				next = in.jump
				continue
			}
		case opIfApart:
			if *r.at(in.a)&*r.at(in.b) == 0 {
				next = in.jump
				continue
			}
		case opIfMeet:
			if *r.at(in.a)&*r.at(in.b) != 0 {
				next = in.jump
				continue
			}
		case opIfLess:
			if r.int(in.a) < r.int(in.b) {
				next = in.jump
				continue
			}
		case opIfNotLess:
			if r.int(in.a) >= r.int(in.b) {
				next = in.jump
				continue
			}
		case opIfEqual:
			if *r.at(in.a) == *r.at(in.b) {
				next = in.jump
				continue
			}
		case opIfUnequal:
			if *r.at(in.a) != *r.at(in.b) {
				next = in.jump
				continue
			}
		case opIfNoLine:
			t, s := &m.program.lines[in.x], *r.at(in.a)
			if t[0].Starts(s)|t[1].Starts(s)|t[2].Starts(s)|t[3].Starts(s) == 0 {
				next = in.jump
				continue
			}
		case opFirstCell:
			cells := *r.at(in.a)
			if *r.at(in.d), *r.at(in.b) = cells&-cells, cells&(cells-1); cells == 0 {
				next = in.jump
				continue
			}
		case opNextCell:
			if cells := *r.at(in.b); cells != 0 {
				*r.at(in.d), *r.at(in.b) = cells&-cells, cells&(cells-1)
				next = in.jump
			}
		case opNextNumber:
			if r.int(in.d) < r.int(in.b) {
				*r.at(in.d)++
				next = in.jump
			}
		case opWideAnd:
			for i := range register(in.k) {
				*r.at(in.d + i) = *r.at(in.a + i) & *r.at(in.b + i)
			}
		case opWideOr:
			for i := range register(in.k) {
				*r.at(in.d + i) = *r.at(in.a + i) | *r.at(in.b + i)
			}
		case opWideAndNot:
			for i := range register(in.k) {
				*r.at(in.d + i) = *r.at(in.a + i) &^ *r.at(in.b + i)
			}
		case opWideNeither:
			for i := range register(in.k) {
				*r.at(in.d + i) = *r.at(in.c + i) &^ (*r.at(in.a + i) | *r.at(in.b + i))
			}
		case opWideMeet:
			var shared uint64
			for i := range register(in.k) {
				shared |= *r.at(in.a + i) & *r.at(in.b + i)
			}
			*r.at(in.d) = flag(shared != 0)
		case opWideAddArgCell:
			cell := *r.at(in.a) >> (in.k & 63) & uint64(in.x)
			for i := range register(m.program.words) {
				*r.at(in.d + i) = *r.at(in.b + i) | flag(uint64(i) == cell/64)<<(cell%64)
			}
		case opWideRays:
			m.slideByRays(in)
		case opWideFloodOn:
			m.floodOn(in)
		case opWideHasLine:
			*r.at(in.d) = flag(m.hasLine(in))
		case opWideGuess:
			if m.pliesLeft == 0 {
				continue
			}
			for range guesses {
				cell := register(m.dice.below(int(in.x)))
				if word := cell / 64; *r.at(in.c + word)&^(*r.at(in.a + word)|*r.at(in.b + word))>>(cell%64)&1 != 0 {
					m.picked, m.steps = *r.at(in.d)+uint64(cell), 0
					*r.at(m.program.move), next = m.picked, m.program.play[in.k&1][*r.at(in.d)>>model.RuleShift]
					break
				}
			}
		case opWideEmit:
			for i, word := range m.set(in.b) {
				if !m.emit(*r.at(in.a)+64*uint64(i), word) {
					return m.stop(TooManyMoves, in)
				}
			}
		case opWideEmitPairs:
			for i, word := range m.set(in.b) {
				if stride := *r.at(in.c); !m.emitPairs(*r.at(in.a)+64*uint64(i)*stride, word, stride) {
					return m.stop(TooManyMoves, in)
				}
			}
		case opWideTakeCell:
			if !takeCell(m.set(in.d), m.set(in.b)) {
				next = in.jump
				continue
			}
		default:
			m.runWide(in)
		}
		continue

	returned:
		if m.pliesLeft == 0 {
			return result, true
		}
		// In a playout, a move runs on into the next position's moves.
		*r.at(0), m.groups, m.count, m.steps = result, m.groups[:0], 0, 0
		if m.pliesLeft--; model.Status(result).Verdict() != model.Undecided {
			return result, true
		}
		next = m.program.moves[model.Status(result).Turn()]
	}
}

func (m *Machine) stop(cause Cause, in *instruction) (uint64, bool) {
	m.fault = Fault{cause, ast.Pos(in.x)}
	return 0, false
}

func flag(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
