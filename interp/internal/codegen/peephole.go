package codegen

import "github.com/gamerun/gamerun/interp/internal/vm"

// joinNeighbours is a peephole pass: an instruction takes over the one before it, if nothing else uses that one's result.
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
			*d = joined
			before.role = dropped
		}
	}
}

func (s *selector) join(first, second draft) (joined draft, ok bool) {
	takes, zero, one := second.a == first.d, s.number(0), s.number(1)
	switch {
	case first.op == vm.OpAnd && second.op == vm.OpStep && takes:
		second.a, second.b = first.a, first.b
		return second, true
	case (first.op == vm.OpStep || first.op == vm.OpShortSlide) && first.c == zero && second.op == vm.OpOr && (takes || second.b == first.d):
		first.d, first.c = second.d, second.a
		if takes {
			first.c = second.b
		}
		return first, true
	case first.op == vm.OpAnd && second.op == vm.OpNonZero && takes:
		return draft{op: vm.OpMeet, d: second.d, a: first.a, b: first.b}, true
	case first.op == vm.OpMeet && second.op == vm.OpCheck && takes && second.b == one && second.c == one:
		return draft{op: vm.OpCheckMeet, a: first.a, b: first.b, x: second.x}, true
	}
	return joined, false
}
