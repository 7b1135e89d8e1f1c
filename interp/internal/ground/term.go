package ground

import (
	"iter"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Atom is one bit of a set, or one number, by its place in a packed position: 64 times the word, plus the bit.
type Atom int32

// AtomAt is a cell of the set that starts at a word. With cell 0 it is also the number at that word.
func AtomAt(word, cell int) Atom { return Atom(64*word + cell) }

// Word is the atom's word in a packed position.
func (a Atom) Word() int { return int(a / 64) }

// Mask is a Bit's place in its word.
func (a Atom) Mask() uint64 { return 1 << (a % 64) }

// Op is what a Term does. Below, a and b are its Args.
type Op uint8

// The operations. A flag is a number that is 0 or 1. There is no Or: it is Not, And and Not.
const (
	Const     Op = iota // Value
	Bit                 // the Atom Value, of a set
	Number              // the Atom Value, a number or a flag
	Not                 // of a flag that is not a Not
	And                 // of two or more flags, none of them an And, in the order of their IDs
	Sum                 // Value, plus each of Args times its Weight; none is a Sum or a Not
	Positive            // a > 0
	Zero                // a = 0
	Product             // a times b; neither is a Sum
	Quotient            // a / b, rounded down; 0 if b is 0
	Remainder           // of that division
	Flood               // no value: a flood fill along Directions. Args has a seed flag for each cell, and then a flag for each that it may enter
	Reached             // whether the Flood a holds the cell Value
)

// Term is a whole number that depends on a position. Terms are hash-consed, so two with the same normal form are one pointer.
type Term struct {
	Op Op
	// ID counts up from 0, and is higher than those of the Args.
	ID         int
	Args       []*Term
	Weights    []int64
	Value      int64
	Directions geom.Directions
	// Span bounds the term in every position that can be typed.
	Span model.Span

	// twin is the next term with the same hash, and negation the term's Not, once that is made.
	twin, negation *Term
	// mark is Terms.marks if the term is in the And that is being simplified.
	mark int
}

// Atom is for a Bit or a Number.
func (t *Term) Atom() Atom { return Atom(t.Value) }

// IsAtom reports whether t is a Bit or a Number.
func (t *Term) IsAtom() bool { return t.Op == Bit || t.Op == Number }

// IsFlag reports whether t is always 0 or 1.
func (t *Term) IsFlag() bool { return t.Span.Low >= 0 && t.Span.High <= 1 }

// Terms makes terms. It is for one goroutine at a time, though what a term exports never changes.
type Terms struct {
	Game        *model.Game
	False, True *Term

	byHash map[uint64]*Term
	count  int
	marks  int
	small  [128]*Term
	// atoms has each word's terms: one for a number, or one for each bit.
	atoms [][]*Term
	// numbers has the range of each word that holds a number.
	numbers map[int]model.Span
	effort  int
	// at is the place in the rules that an Obstacle names.
	at ast.Pos
}

func newTerms(game *model.Game) *Terms {
	m := &Terms{Game: game, byHash: map[uint64]*Term{}, atoms: make([][]*Term, game.Words), numbers: map[int]model.Span{}}
	for _, v := range game.Vars {
		for i := 0; i < v.Len && v.Type != ast.Cells; i++ {
			m.numbers[v.Word+i] = v.Values
		}
	}
	m.Within(2*termEffort, func() { m.False, m.True = m.Const(0), m.Const(1) })
	return m
}

// termEffort is what it costs to find or make a term. A unit of effort is about fifteen nanoseconds.
const termEffort = 12

// Within runs work, which may make terms, unless that takes more than some effort. Nothing else may make them.
func (m *Terms) Within(effort int, work func()) (obstacle *Obstacle) {
	m.effort = effort
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *Obstacle:
			obstacle = thrown
		default:
			panic(thrown)
		}
	}()
	work()
	return nil
}

// Blame sets the place in the rules that is named if the effort runs out.
func (m *Terms) Blame(at ast.Pos) { m.at = at }

// Spend charges for work, and leaves Within if there has been too much.
func (m *Terms) Spend(effort int) {
	m.effort -= effort
	if m.effort < 0 {
		m.giveUp("takes too long to work out for every move and cell")
	}
}

func (m *Terms) giveUp(reason string) { panic(&Obstacle{m.at, reason}) }

// intern keeps none of t's slices.
func (m *Terms) intern(t *Term) *Term {
	m.Spend(termEffort + len(t.Args))
	hash := model.Scramble(uint64(t.Value)*16 + uint64(t.Op))
	for _, arg := range t.Args {
		hash = (hash + uint64(arg.ID)) * 0x9e3779b97f4a7c15
	}
	for _, weight := range t.Weights {
		hash = (hash + uint64(weight)) * 0x9e3779b97f4a7c15
	}
	first := m.byHash[hash]
	for old := first; old != nil; old = old.twin {
		if old.Op == t.Op && old.Value == t.Value && slices.Equal(old.Args, t.Args) &&
			slices.Equal(old.Weights, t.Weights) && slices.Equal(old.Directions, t.Directions) {
			return old
		}
	}
	made := &Term{
		Op: t.Op, ID: m.count, Args: slices.Clone(t.Args), Weights: slices.Clone(t.Weights),
		Value: t.Value, Directions: slices.Clone(t.Directions), Span: t.Span, twin: first,
	}
	m.count++
	m.byHash[hash] = made
	return made
}

var flagSpan = model.Span{High: 1}

// Const is a fixed number.
func (m *Terms) Const(k int64) *Term {
	isSmall := k >= 0 && k < int64(len(m.small))
	if isSmall && m.small[k] != nil {
		return m.small[k]
	}
	t := m.intern(&Term{Op: Const, Value: k, Span: model.Span{Low: k, High: k}})
	if isSmall {
		m.small[k] = t
	}
	return t
}

// Flag is True or False.
func (m *Terms) Flag(holds bool) *Term {
	if holds {
		return m.True
	}
	return m.False
}

// IsNumber reports whether a word of the position holds a number, and not a part of a set.
func (m *Terms) IsNumber(word int) bool {
	_, is := m.numbers[word]
	return is
}

// Atom is the term for a part of the position.
func (m *Terms) Atom(a Atom) *Term {
	word := &m.atoms[a.Word()]
	if int(a%64) < len(*word) && (*word)[a%64] != nil {
		return (*word)[a%64]
	}
	made, size := Term{Op: Bit, Value: int64(a), Span: flagSpan}, 64
	if span, isNumber := m.numbers[a.Word()]; isNumber {
		made.Op, made.Span, size = Number, span, 1
	}
	if *word == nil {
		*word = make([]*Term, size)
	}
	(*word)[a%64] = m.intern(&made)
	return (*word)[a%64]
}

// Parts runs through some terms and all that they are made of, once each, with Args first.
func Parts(terms ...*Term) iter.Seq[*Term] {
	return func(yield func(*Term) bool) {
		seen := map[*Term]bool{}
		var visit func(t *Term) (isStopped bool)
		visit = func(t *Term) bool {
			if seen[t] {
				return false
			}
			seen[t] = true
			return slices.ContainsFunc(t.Args, visit) || !yield(t)
		}
		_ = slices.ContainsFunc(terms, visit)
	}
}

// Reads lists the atoms that some terms name, in order.
func Reads(terms ...*Term) (atoms []Atom) {
	for t := range Parts(terms...) {
		if t.IsAtom() {
			atoms = append(atoms, t.Atom())
		}
	}
	slices.Sort(atoms)
	return atoms
}
