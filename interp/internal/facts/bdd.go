package facts

// formula is a Boolean function, as a node of a reduced, ordered decision
// diagram. Two formulas of one logic are equal exactly if their functions are.
type formula int32

const (
	never formula = iota
	always
)

type decision struct {
	atom    int32
	yes, no formula
}

// logic makes formulas. Past a fixed effort it gives up, and proves nothing more.
type logic struct {
	decisions []decision
	made      map[decision]formula
	chosen    map[[3]formula]formula
	atoms     int32
}

func newLogic() *logic {
	const last = 1<<31 - 1
	return &logic{decisions: []decision{{atom: last}, {atom: last}}, made: map[decision]formula{}, chosen: map[[3]formula]formula{}}
}

func (l *logic) gaveUp() bool { return len(l.chosen) > 50_000 }

func (l *logic) decide(d decision) formula {
	if d.yes == d.no {
		return d.yes
	}
	if _, known := l.made[d]; !known {
		l.made[d], l.decisions = formula(len(l.decisions)), append(l.decisions, d)
	}
	return l.made[d]
}

// atom is a new unknown.
func (l *logic) atom() formula {
	l.atoms++
	return l.decide(decision{l.atoms, always, never})
}

// choose is "if test then yes else no".
func (l *logic) choose(test, yes, no formula) formula {
	parts := [3]formula{test, yes, no}
	switch result, known := l.chosen[parts]; {
	case test == always || yes == no:
		return yes
	case test == never || l.gaveUp():
		return no
	case known:
		return result
	}
	first := min(l.decisions[test].atom, l.decisions[yes].atom, l.decisions[no].atom)
	with, without := parts, parts
	for i, part := range parts {
		if d := l.decisions[part]; d.atom == first {
			with[i], without[i] = d.yes, d.no
		}
	}
	l.chosen[parts] = l.decide(decision{first, l.choose(with[0], with[1], with[2]), l.choose(without[0], without[1], without[2])})
	return l.chosen[parts]
}

func (l *logic) and(a, b formula) formula    { return l.choose(a, b, never) }
func (l *logic) or(a, b formula) formula     { return l.choose(a, always, b) }
func (l *logic) andNot(a, b formula) formula { return l.choose(b, never, a) }
func (l *logic) not(a formula) formula       { return l.andNot(always, a) }

func (l *logic) same(a, b formula) bool    { return a == b && !l.gaveUp() }
func (l *logic) implies(a, b formula) bool { return l.same(l.andNot(a, b), never) }
