package vm

// joinNeighbours lets an instruction take over the one before it, if nothing else uses that one's result.
func (s *selector) joinNeighbours() {
	uses := map[*slot]int{}
	for i := range s.drafts {
		for _, operand := range s.drafts[i].operands() {
			uses[*operand]++
		}
	}
	for i := 1; i < len(s.drafts); i++ {
		before, d := &s.drafts[i-1], &s.drafts[i]
		if d.starts || before.d == nil || before.d.fixed || uses[before.d] != 2 {
			continue
		}
		if joined, ok := s.join(*before, *d); ok {
			joined.starts = false
			*d, before.role = joined, dropped
		}
	}
}

func (s *selector) join(first, second draft) (joined draft, ok bool) {
	takes, zero, one := second.a == first.d, s.number(0), s.number(1)
	switch {
	case first.op == opAnd && second.op == opStep && takes:
		second.a, second.b = first.a, first.b
		return second, true
	case (first.op == opStep || first.op == opShortSlide) && first.c == zero && second.op == opOr && (takes || second.b == first.d):
		if first.d, first.c = second.d, second.a; takes {
			first.c = second.b
		}
		return first, true
	case first.op == opAnd && second.op == opNonZero && takes:
		return draft{op: opMeet, d: second.d, a: first.a, b: first.b}, true
	case first.op == opMeet && second.op == opCheck && takes && second.b == one && second.c == one:
		return draft{op: opCheckMeet, a: first.a, b: first.b, x: second.x}, true
	}
	return joined, false
}
