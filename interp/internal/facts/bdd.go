package facts

// formula is a Boolean function, as a node of a reduced, ordered binary decision
// diagram (BDD). That form is canonical: two formulas of one bdd are equal exactly
// if their functions are, so most spellings of a rule prove alike.
type formula int32

const (
	never formula = iota
	always
)

// decision is a BDD node: it tests one variable, and goes on to yes or no.
type decision struct {
	atom    int32
	yes, no formula
}

// bdd makes formulas. Past a fixed effort it gives up: its formulas are then
// meaningless, and same and implies are always false.
type bdd struct {
	decisions []decision
	// unique is the unique table, which hash-conses the nodes.
	unique map[decision]formula
	// computed is the computed table, which memoises ite.
	computed map[[3]formula]formula
	atoms    int32
}

func newBDD() *bdd {
	const last = 1<<31 - 1
	return &bdd{decisions: []decision{{atom: last}, {atom: last}}, unique: map[decision]formula{}, computed: map[[3]formula]formula{}}
}

func (m *bdd) gaveUp() bool { return len(m.computed) > 50_000 }

func (m *bdd) decide(d decision) formula {
	if d.yes == d.no {
		return d.yes
	}
	if _, known := m.unique[d]; !known {
		m.unique[d] = formula(len(m.decisions))
		m.decisions = append(m.decisions, d)
	}
	return m.unique[d]
}

// atom is a new Boolean variable, which comes last in the order.
func (m *bdd) atom() formula {
	m.atoms++
	return m.decide(decision{m.atoms, always, never})
}

// ite is "if test then yes else no", by Shannon expansion on the first variable.
func (m *bdd) ite(test, yes, no formula) formula {
	parts := [3]formula{test, yes, no}
	switch result, known := m.computed[parts]; {
	case test == always || yes == no:
		return yes
	case test == never || m.gaveUp():
		return no
	case known:
		return result
	}
	first := min(m.decisions[test].atom, m.decisions[yes].atom, m.decisions[no].atom)
	with, without := parts, parts
	for i, part := range parts {
		if d := m.decisions[part]; d.atom == first {
			with[i], without[i] = d.yes, d.no
		}
	}
	m.computed[parts] = m.decide(decision{first, m.ite(with[0], with[1], with[2]), m.ite(without[0], without[1], without[2])})
	return m.computed[parts]
}

func (m *bdd) and(a, b formula) formula    { return m.ite(a, b, never) }
func (m *bdd) or(a, b formula) formula     { return m.ite(a, always, b) }
func (m *bdd) andNot(a, b formula) formula { return m.ite(b, never, a) }
func (m *bdd) not(a formula) formula       { return m.andNot(always, a) }

func (m *bdd) same(a, b formula) bool    { return a == b && !m.gaveUp() }
func (m *bdd) implies(a, b formula) bool { return m.same(m.andNot(a, b), never) }
