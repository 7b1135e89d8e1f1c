package ground

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
)

// Rewriter gives a function that substitutes terms for atoms, and brings the result to normal form again.
// An atom stays as it is if replace gives nil. If turn is not nil, it moves the cells and directions of flood fills.
func (m *Terms) Rewriter(replace func(Atom) *Term, turn *geom.Symmetry) func(*Term) *Term {
	w := &rewriter{Terms: m, replace: replace, turn: turn}
	return w.rewrite
}

// Assuming is a Rewriter that gives some atoms values.
func (m *Terms) Assuming(known map[Atom]int64) func(*Term) *Term {
	return m.Rewriter(func(a Atom) *Term {
		if value, isKnown := known[a]; isKnown {
			return m.Const(value)
		}
		return nil
	}, nil)
}

// ValuesIn gives a function for terms' values in a packed position, which must not change meanwhile. It is slow.
func (m *Terms) ValuesIn(position []uint64) func(*Term) int64 {
	rewrite := m.Rewriter(func(a Atom) *Term {
		if m.IsNumber(a.Word()) {
			return m.Const(int64(position[a.Word()]))
		}
		return m.Flag(position[a.Word()]&a.Mask() != 0)
	}, nil)
	return func(t *Term) int64 { return rewrite(t).Value }
}

type rewriter struct {
	*Terms
	replace func(Atom) *Term
	turn    *geom.Symmetry
	known   map[*Term]*Term
	floods  map[*Term][]*Term
}

func (w *rewriter) rewrite(t *Term) *Term {
	w.Spend(4)
	if t.Op == Const {
		return t
	}
	if t.IsAtom() {
		if replaced := w.replace(t.Atom()); replaced != nil {
			return replaced
		}
		return t
	}
	if w.known == nil {
		w.known, w.floods = map[*Term]*Term{}, map[*Term][]*Term{}
	}
	if w.known[t] == nil {
		w.Spend(termEffort)
		w.known[t] = w.rebuild(t)
	}
	return w.known[t]
}

func (w *rewriter) rebuild(t *Term) *Term {
	if t.Op == Reached {
		return w.reached(t.Args[0])[w.image(int(t.Value))]
	}
	args := make([]*Term, len(t.Args))
	for i, arg := range t.Args {
		args[i] = w.rewrite(arg)
	}
	switch {
	case slices.Equal(args, t.Args):
		return t
	case t.Op == Not:
		return w.Not(w.asFlag(args[0]))
	case t.Op == And:
		for i, arg := range args {
			args[i] = w.asFlag(arg)
		}
		return w.And(args...)
	case t.Op == Positive:
		return w.positive(args[0])
	case t.Op == Zero:
		return w.zero(args[0])
	case t.Op == Product:
		return w.Multiply(args[0], args[1])
	case t.Op != Sum:
		return w.Divide(t.Op, args[0], args[1])
	}
	sum := Linear{Constant: t.Value}
	for i, arg := range args {
		sum.Add(arg, t.Weights[i])
	}
	return w.Sum(sum)
}

// asFlag is for a number that is 0 or 1 wherever there is no fault, though its span may be wider.
func (m *Terms) asFlag(t *Term) *Term {
	if isLogical(t) {
		return t
	}
	return m.positive(t)
}

func (w *rewriter) image(cell int) int {
	if w.turn == nil {
		return cell
	}
	return w.turn.Image[cell]
}

func (w *rewriter) reached(region *Term) []*Term {
	if w.floods[region] == nil {
		size, directions := len(region.Args)/2, region.Directions
		args := slices.Repeat([]*Term{w.False}, 2*size)
		for cell := range w.Game.Board.All.Cells() {
			args[w.image(cell)] = w.asFlag(w.rewrite(region.Args[cell]))
			args[size+w.image(cell)] = w.asFlag(w.rewrite(region.Args[size+cell]))
		}
		if w.turn != nil {
			directions = w.turn.Directions(directions)
		}
		w.floods[region] = w.flood(args[:size], args[size:], directions)
	}
	return w.floods[region]
}
