package facts

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// system is the ground rules as a transition system, for proofs about what moves do to weighted sums.
type system struct {
	*maximiser
	transitions []*moveCase
	// moving has the atoms that some move changes, in order.
	moving []ground.Atom
}

// moveCase is one case of a ground move.
type moveCase struct {
	*ground.Case
	move   *ground.Move
	player int
	// assume simplifies a term by what plainly holds before the move.
	assume func(*ground.Term) *ground.Term
}

func newSystem(rules *ground.Rules) *system {
	s := &system{maximiser: newMaximiser(rules)}
	isMoving := map[ground.Atom]bool{}
	for player, moves := range rules.Moves {
		for m := range moves {
			for c := range moves[m].Cases {
				t := &moveCase{Case: &moves[m].Cases[c], move: &moves[m], player: player}
				t.assume = func(term *ground.Term) *ground.Term {
					known := rules.Implied(t.move.Legal)
					maps.Copy(known, t.Given)
					t.assume = rules.Assuming(known)
					return t.assume(term)
				}
				s.transitions = append(s.transitions, t)
				rules.Spend(20 + 4*len(t.Changes))
				for _, change := range t.Changes {
					isMoving[change.Atom] = true
				}
			}
		}
	}
	s.moving = slices.Sorted(maps.Keys(isMoving))
	return s
}

// weights is a weighted sum of atoms.
type weights map[ground.Atom]int64

func (s *system) termOf(w weights) *ground.Term {
	var sum ground.Linear
	for _, atom := range slices.Sorted(maps.Keys(w)) {
		sum.Add(s.Atom(atom), w[atom])
	}
	return s.Sum(sum)
}

// delta is what a transition adds to a weighted sum.
func (s *system) delta(t *moveCase, w weights) *ground.Term {
	s.Spend(4 + 2*len(t.Changes))
	var sum ground.Linear
	for _, change := range t.Changes {
		if weight := w[change.Atom]; weight != 0 {
			sum.Add(change.To, weight)
			sum.Add(t.assume(s.Atom(change.Atom)), -weight)
		}
	}
	return s.Sum(sum)
}

// mostIn bounds a term where a transition is legal. It tries no harder once the bound is low enough, or sure to be above a limit.
func (s *system) mostIn(t *moveCase, term *ground.Term, enough, limit int64) int64 {
	s.Blame(t.move.At)
	bound := term.Span.High
	if bound <= enough || term.Span.Low > limit || term.Op == ground.Const {
		return bound
	}
	bound = s.mostUpTo(term, s.True, limit)
	// A long condition is slow, and seldom says more than its literals, which the term has had already.
	const mostClauses = 6
	clauses := slices.DeleteFunc(slices.Clone(ground.Conjuncts(t.move.Legal)), isLiteral)
	if bound <= enough || len(clauses) == 0 || len(clauses) > mostClauses {
		return bound
	}
	return min(bound, s.mostUpTo(term, t.assume(t.move.Legal), limit))
}

// neverAbove reports whether a term is at most 0 where a transition is legal.
func (s *system) neverAbove(t *moveCase, term *ground.Term) bool { return s.mostIn(t, term, 0, 0) <= 0 }

// raisedFromLeast is a term less the least that it can be.
func (s *system) raisedFromLeast(t *ground.Term) *ground.Term {
	return s.Add(t, s.Const(s.most(s.Subtract(s.False, t), s.True)))
}

func (s *system) mayPass(player int) bool {
	return slices.ContainsFunc(s.Stuck[player], func(e ground.Ending) bool { return e.Verdict == model.Passes })
}
