package ground

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
)

func byID(a, b *Term) int { return cmp.Compare(a.ID, b.ID) }

// Not reverses a flag.
func (m *Terms) Not(t *Term) *Term {
	switch {
	case t.Op == Const:
		return m.Flag(t == m.False)
	case t.negation == nil:
		t.negation = m.intern(&Term{Op: Not, Args: []*Term{t}, Span: flagSpan})
		t.negation.negation = t
	}
	return t.negation
}

// Conjuncts lists the flags that t is the And of. True has none.
func Conjuncts(t *Term) []*Term {
	switch {
	case t.Op == And:
		return t.Args
	case t.Op == Const && t.Value == 1:
		return nil
	}
	return []*Term{t}
}

// Disjuncts lists the flags that t is the Or of. False has none.
func (m *Terms) Disjuncts(t *Term) []*Term { return m.negated(Conjuncts(m.Not(t))) }

func (m *Terms) negated(flags []*Term) []*Term {
	negated := make([]*Term, len(flags))
	for i, flag := range flags {
		negated[i] = m.Not(flag)
	}
	return negated
}

// And flattens, sorts and drops repeats. It also applies unit resolution and absorption, one level down.
func (m *Terms) And(flags ...*Term) *Term {
	var few [8]*Term
	all := few[:0]
	for _, flag := range flags {
		switch {
		case flag == m.False:
			return m.False
		case flag.Op == And:
			all = append(all, flag.Args...)
		case flag != m.True:
			all = append(all, flag)
		}
	}
	if len(all) == 0 {
		return m.True
	}
	if len(all) == 1 {
		return all[0]
	}
	slices.SortFunc(all, byID)
	all = slices.Compact(all)
	m.Spend(len(all))
	m.marks++
	for _, flag := range all {
		flag.mark = m.marks
	}
	for i, flag := range all {
		if simpler := m.amongMarked(flag); simpler != flag {
			rest := slices.Clone(all)
			rest[i] = simpler
			return m.And(rest...)
		}
	}
	if len(all) == 1 {
		return all[0]
	}
	return m.intern(&Term{Op: And, Args: all, Span: flagSpan})
}

func (m *Terms) isMarked(t *Term) bool { return t != nil && t.mark == m.marks }

// amongMarked simplifies one of the marked flags, which all hold.
func (m *Terms) amongMarked(flag *Term) *Term {
	if flag.Op != Not {
		return flag
	}
	denied := flag.Args[0]
	if m.isMarked(denied) {
		return m.False
	}
	if denied.Op != And {
		return flag
	}
	m.Spend(len(denied.Args))
	for i, part := range denied.Args {
		switch {
		case m.isMarked(part.negation):
			return m.True
		case m.isMarked(part):
			return m.Not(m.And(slices.Delete(slices.Clone(denied.Args), i, i+1)...))
		}
	}
	return flag
}

// Or holds if any of the flags does.
func (m *Terms) Or(flags ...*Term) *Term { return m.Not(m.And(m.negated(flags)...)) }

// Select is yes if the flag holds, and otherwise no.
func (m *Terms) Select(flag, yes, no *Term) *Term {
	switch {
	case flag == m.True || yes == no:
		return yes
	case flag == m.False:
		return no
	case !isLogical(yes) || !isLogical(no):
		return m.Add(no, m.Multiply(flag, m.Subtract(yes, no)))
	case yes == m.True:
		return m.Or(flag, no)
	case no == m.True:
		return m.Or(m.Not(flag), yes)
	}
	return m.Or(m.And(flag, yes), m.And(m.Not(flag), no))
}

func isLogical(t *Term) bool { return t.IsFlag() && t.Op != Sum }

// flood gives each cell's flag for a flood fill. Cells that are sure to be reached, or not to be, get constants.
func (m *Terms) flood(seeds, within []*Term, directions geom.Directions) []*Term {
	board := m.Game.Board
	fill := func(holds func(*Term) bool) (reached geom.Set) {
		inside := board.Where(func(cell int) bool { return holds(within[cell]) })
		for edge := board.Where(func(cell int) bool { return holds(seeds[cell]) }); !edge.IsEmpty(); {
			m.Spend(20 + 2*edge.Count()*len(directions))
			reached = reached.Or(edge)
			edge = board.Step(edge, directions).And(inside).AndNot(reached)
		}
		return reached
	}
	sure := fill(func(t *Term) bool { return t == m.True })
	possible := fill(func(t *Term) bool { return t != m.False })
	region := m.intern(&Term{Op: Flood, Args: slices.Concat(seeds, within), Directions: directions})
	cells := make([]*Term, len(seeds))
	for cell := range cells {
		cells[cell] = m.Flag(sure.Has(cell))
		if possible.Has(cell) && !sure.Has(cell) {
			cells[cell] = m.intern(&Term{Op: Reached, Args: []*Term{region}, Value: int64(cell), Span: flagSpan})
		}
	}
	return cells
}

// Implied gives the atoms whose values plainly follow from a flag: those that it names
// as conjuncts, and what follows from a cell's holding only one piece.
func (m *Terms) Implied(flag *Term) map[Atom]int64 {
	known := map[Atom]int64{}
	for _, part := range Conjuncts(flag) {
		m.Spend(termEffort)
		switch {
		case part.IsAtom():
			known[part.Atom()] = 1
			for _, rival := range m.Rivals(part.Atom()) {
				known[rival] = 0
			}
		case part.Op == Not && part.Args[0].IsAtom():
			known[part.Args[0].Atom()] = 0
		}
	}
	return known
}

// Piece takes apart an atom that is about a cell's piece. Plane is as in model.Game.PlaneWord.
func (m *Terms) Piece(a Atom) (plane, cell int, ok bool) {
	if a.Word() >= m.Game.PlaneWord(m.Game.Planes()) {
		return 0, 0, false
	}
	offset, size := int(a-AtomAt(m.Game.PlaneWord(0), 0)), 64*m.Game.Board.Words()
	return offset / size, offset % size, true
}

// Rivals lists the atoms that cannot hold together with one: the other owners and kinds of its cell.
func (m *Terms) Rivals(a Atom) (rivals []Atom) {
	plane, cell, ok := m.Piece(a)
	isOwner := func(plane int) bool { return plane < 2 || m.Game.IsNeutral(plane-2) }
	for other := 0; ok && other < m.Game.Planes(); other++ {
		if other != plane && (isOwner(plane) && isOwner(other) || min(plane, other) >= 2) {
			rivals = append(rivals, AtomAt(m.Game.PlaneWord(other), cell))
		}
	}
	return rivals
}
