package facts

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Heap is a number that moves change without regard to any other. Its size is how far it is from the end that they take it to.
type Heap struct {
	Word int
	// The size is Sign * (the number - End).
	Sign, End int64
	// Takes is by player.
	Takes [2][]Take
}

// Take is a move from any of some sizes. It takes Amount, or if IsFixed it leaves that much.
type Take struct {
	From    model.Span
	Amount  int64
	IsFixed bool
}

// run is a move from any of some values of a number. It leaves slope times the value, plus offset.
type run struct {
	from          model.Span
	slope, offset int64
}

func sumOfHeaps(rules *ground.Rules) (*Sums, *ground.Obstacle) {
	runs, signs := [2]map[ground.Atom][]run{{}, {}}, map[ground.Atom]int64{}
	var atoms []ground.Atom
	for player, moves := range rules.Moves {
		for i := range moves {
			move := &moves[i]
			rules.Blame(move.At)
			for _, c := range move.Cases {
				found, obstacle := runsOf(rules, move, c)
				if obstacle != nil {
					return nil, obstacle
				}
				change := c.Changes[0]
				for _, r := range found {
					if signs[change.Atom] == 0 {
						signs[change.Atom], atoms = r.sign(), append(atoms, change.Atom)
					}
					if r.sign() == 0 || r.sign() != signs[change.Atom] {
						return nil, &ground.Obstacle{At: change.At, Reason: "does not always take its number the same way"}
					}
				}
				runs[player][change.Atom] = append(runs[player][change.Atom], found...)
			}
		}
	}
	if obstacle := normalPlay(rules, stuckTestOfHeaps(rules, atoms, runs)); obstacle != nil {
		return nil, obstacle
	}
	sums := &Sums{IsImpartial: true}
	for _, atom := range atoms {
		heap := heapOf(rules.Atom(atom), signs[atom], [2][]run{runs[0][atom], runs[1][atom]})
		sums.Heaps = append(sums.Heaps, heap)
		sums.IsImpartial = sums.IsImpartial && slices.Equal(heap.Takes[0], heap.Takes[1])
	}
	return sums, nil
}

func (r run) at(value int64) int64 { return r.slope*value + r.offset }

// sign is 1 if the move always lowers the number, and -1 if it always raises it.
func (r run) sign() int64 {
	sign := cmp.Compare(r.from.Low, r.at(r.from.Low))
	if sign != cmp.Compare(r.from.High, r.at(r.from.High)) {
		return 0
	}
	return int64(sign)
}

func heapOf(number *ground.Term, sign int64, runs [2][]run) Heap {
	heap := Heap{Word: number.Atom().Word(), Sign: sign, End: number.Span.Low}
	if sign < 0 {
		heap.End = number.Span.High
	}
	for player := range 2 {
		for _, r := range runs[player] {
			a, b := sign*(r.from.Low-heap.End), sign*(r.from.High-heap.End)
			take := Take{From: model.Span{Low: min(a, b), High: max(a, b)}, Amount: -sign * r.offset}
			if r.slope == 0 {
				take.Amount, take.IsFixed = sign*(r.offset-heap.End), true
			}
			heap.Takes[player] = append(heap.Takes[player], take)
		}
	}
	return heap
}

// runsOf finds where a move is legal by bisection.
func runsOf(rules *ground.Rules, move *ground.Move, c ground.Case) (runs []run, obstacle *ground.Obstacle) {
	if len(c.Changes) != 1 || !rules.IsNumber(c.Changes[0].Atom.Word()) {
		return nil, &ground.Obstacle{At: move.At, Reason: "has a move that does not change exactly one number"}
	}
	change := c.Changes[0]
	number := rules.Atom(change.Atom)
	values := number.Span
	if value, isGiven := c.Given[change.Atom]; isGiven {
		values = model.Span{Low: value, High: value}
	}
	isLocal := len(c.Given) == 0 || len(c.Given) == 1 && values.Len() == 1
	b := bounder{rules, func(t *ground.Term) model.Span {
		isLocal = isLocal && t == number
		return values
	}}
	to := ground.LinearOf(change.To)
	isShift := len(to.Summands) == 1 && to.Summands[0] == ground.Summand{Term: number, Weight: 1}
	for pending := []model.Span{values}; len(pending) > 0; {
		values, pending = pending[len(pending)-1], pending[:len(pending)-1]
		legal, after := b.spanOf(move.Legal), b.spanOf(change.To)
		switch {
		case !isLocal:
			return nil, &ground.Obstacle{At: move.At, Reason: "has a move that depends on more than the number that it changes"}
		case legal.High == 0:
		case legal.Low == 0 || !isShift && after.Len() > 1:
			middle := values.Low + (values.High-values.Low)/2
			pending = append(pending, model.Span{Low: middle + 1, High: values.High}, model.Span{Low: values.Low, High: middle})
		case after.Hull(number.Span) != number.Span:
			return nil, &ground.Obstacle{At: change.At, Reason: "may take a number out of its range"}
		case isShift:
			runs = appendRun(runs, run{values, 1, to.Constant})
		default:
			runs = appendRun(runs, run{values, 0, after.Low})
		}
	}
	return runs, nil
}

func appendRun(runs []run, r run) []run {
	if last := len(runs) - 1; last >= 0 && runs[last].offset == r.offset && runs[last].from.High+1 == r.from.Low {
		runs[last].from.High = r.from.High
		return runs
	}
	return append(runs, r)
}

// stuckTestOfHeaps tries a flag with each heap where it has a move, and then with all of them where they have none.
func stuckTestOfHeaps(rules *ground.Rules, atoms []ground.Atom, runs [2]map[ground.Atom][]run) stuckTest {
	return func(flag *ground.Term, player int) (implies, isImplied bool) {
		spanIn := func(spans map[ground.Atom]model.Span) model.Span {
			return bounder{rules, func(t *ground.Term) model.Span {
				if span, isNarrowed := spans[t.Atom()]; isNarrowed {
					return span
				}
				return t.Span
			}}.spanOf(flag)
		}
		stuck := map[ground.Atom]model.Span{}
		for _, atom := range atoms {
			left := rules.Atom(atom).Span
			for _, r := range runs[player][atom] {
				if spanIn(map[ground.Atom]model.Span{atom: r.from}).High > 0 {
					return false, false
				}
				if r.from.Has(left.High) && r.from.Low > left.Low {
					left.High = r.from.Low - 1
				} else if r.from.Has(left.Low) && r.from.High < left.High {
					left.Low = r.from.High + 1
				}
			}
			stuck[atom] = left
		}
		return true, spanIn(stuck).Low > 0
	}
}

// bounder is interval arithmetic on terms. It is exact where every atom has one value.
type bounder struct {
	rules *ground.Rules
	atom  func(*ground.Term) model.Span
}

func flagSpan(may, must bool) (s model.Span) {
	if may {
		s.High = 1
	}
	if must {
		s.Low = 1
	}
	return s
}

func (b bounder) spanOf(t *ground.Term) model.Span {
	b.rules.Spend(1)
	switch t.Op {
	case ground.Const:
		return t.Span
	case ground.Bit, ground.Number:
		return b.atom(t)
	case ground.And:
		all := flagSpan(true, true)
		for _, arg := range t.Args {
			part := b.spanOf(arg)
			all = flagSpan(all.High > 0 && part.High > 0, all.Low > 0 && part.Low > 0)
		}
		return all
	case ground.Sum:
		total := model.Span{Low: t.Value, High: t.Value}
		for i, arg := range t.Args {
			part, weight := b.spanOf(arg), t.Weights[i]
			total.Low += min(weight*part.Low, weight*part.High)
			total.High += max(weight*part.Low, weight*part.High)
		}
		return total
	case ground.Reached:
		return b.atom(t)
	}
	x := b.spanOf(t.Args[0])
	switch t.Op {
	case ground.Not:
		return flagSpan(x.Low <= 0, x.High <= 0)
	case ground.Positive:
		return flagSpan(x.High > 0, x.Low > 0)
	case ground.Zero:
		return flagSpan(x.Has(0), x == model.Span{})
	}
	return spanOfProduct(t, x, b.spanOf(t.Args[1]))
}

// spanOfProduct is also for a Quotient and a Remainder.
func spanOfProduct(t *ground.Term, x, y model.Span) model.Span {
	low, remainder := model.FloorDivide(x.Low, y.Low)
	high, _ := model.FloorDivide(x.High, y.Low)
	switch {
	case t.Op == ground.Product:
		corners := []int64{x.Low * y.Low, x.Low * y.High, x.High * y.Low, x.High * y.High}
		return model.Span{Low: slices.Min(corners), High: slices.Max(corners)}
	case t.Op == ground.Quotient && y.Len() == 1:
		return model.Span{Low: min(low, high), High: max(low, high)}
	case x.Len() == 1 && y.Len() == 1:
		return model.Span{Low: remainder, High: remainder}
	}
	return t.Span
}
