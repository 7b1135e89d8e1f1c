package facts

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Prizes is that the game is played on a hypergraph. Either player may make any mark that is not yet made. The last mark
// of a prize wins it and earns another move, nothing else does either, and play goes on until every mark is made.
type Prizes struct {
	// worths is by prize.
	worths []int64
	// marks is in the order of the codes of the moves that make them.
	marks []mark
}

type mark struct {
	code game.Move
	// made is the test that it has been made.
	made   wordTest
	prizes []int32
	// twin is the last mark before it that belongs to just the same prizes, or else -1.
	twin int
}

func (m *mark) isOpen(position []uint64) bool {
	return position[m.made.word]&m.made.mask != m.made.want
}

// Survey has what each prize lacks in one position. It is for one goroutine.
type Survey struct {
	*Prizes
	lacks []lack
	// takers has the marks that win something, maybe more than once.
	takers []int32
}

// lack has the count of a prize's open marks, and their exclusive or.
type lack struct{ count, marks int32 }

// Open is the worth of the prizes that are still to be won.
func (s *Survey) Open() (worth int64) {
	for prize, lack := range s.lacks {
		worth += s.worths[prize] * int64(min(lack.count, 1))
	}
	return worth
}

// Survey makes an empty Survey.
func (p *Prizes) Survey() *Survey { return &Survey{Prizes: p, lacks: make([]lack, len(p.worths))} }

// Read looks at a packed position, and gives the worth of the prizes that are on offer: those that lack one mark.
func (s *Survey) Read(position []uint64) (onOffer int64) {
	clear(s.lacks)
	for i := range s.marks {
		if m := &s.marks[i]; m.isOpen(position) {
			for _, prize := range m.prizes {
				s.lacks[prize].count++
				s.lacks[prize].marks ^= int32(i)
			}
		}
	}
	s.takers = s.takers[:0]
	for prize, lack := range s.lacks {
		if lack.count == 1 {
			s.takers = append(s.takers, lack.marks)
			onOffer += s.worths[prize]
		}
	}
	return onOffer
}

// arePartners reports whether some prize lacks just two marks.
func (s *Survey) arePartners(a, b int32) bool {
	return slices.ContainsFunc(s.marks[a].prizes, func(prize int32) bool { return s.lacks[prize] == lack{2, a ^ b} })
}

// Undominated leaves out those of the position's legal moves that are no better than one that it keeps. It works in place.
//
// A move f that wins nothing is worse than a move e that wins something, unless they are partners. For the opponent can
// answer f with e, which leaves them to move where e and then f would have, and with e's prizes too.
func (s *Survey) Undominated(position []uint64, moves []game.Move) []game.Move {
	moves = moves[:0]
	for _, taker := range s.takers {
		// A move that completes all its prizes changes no other move, so it may as well come first.
		if m := &s.marks[taker]; !slices.ContainsFunc(m.prizes, func(prize int32) bool { return s.lacks[prize].count > 1 }) {
			return append(moves, m.code)
		}
	}
	for i := range s.marks {
		m := &s.marks[i]
		if !m.isOpen(position) || m.twin >= 0 && s.marks[m.twin].isOpen(position) {
			continue
		}
		if slices.Contains(s.takers, int32(i)) || !slices.ContainsFunc(s.takers, func(taker int32) bool { return !s.arePartners(taker, int32(i)) }) {
			moves = append(moves, m.code)
		}
	}
	return moves
}

// MayDecline reports whether the player can either take some prizes and move on, or leave the opponent to do just that.
// The two ways are worth the opposite of each other, so the player is sure to lose none of their lead (strategy stealing).
func (s *Survey) MayDecline() bool {
	for _, taker := range s.takers {
		partner, isAlone := int32(-1), true
		for _, prize := range s.marks[taker].prizes {
			if lack := s.lacks[prize]; lack.count > 1 {
				isAlone = isAlone && lack.count == 2 && (partner < 0 || partner == lack.marks^taker)
				partner = lack.marks ^ taker
			}
		}
		if isAlone && partner >= 0 && !slices.Contains(s.takers, partner) {
			return true
		}
	}
	return false
}

// prizesOf is nil unless the game is of that form.
func (l *ledger) prizesOf() *Prizes {
	moves := l.Moves[0]
	if l.undecided != nil || l.Lead != l.termOf(l.counters) ||
		len(l.transitions) != 2*len(moves) || !slices.EqualFunc(moves, l.Moves[1], func(a, b ground.Move) bool { return a.Code == b.Code && a.Legal == b.Legal }) {
		return nil
	}
	// made has the literal that holds once each move is made.
	made, worths := make([]*ground.Term, len(moves)), map[*ground.Term]int64{}
	marked := map[ground.Atom]bool{}
	for i, move := range moves {
		made[i] = l.Not(l.withNoOwners(move.Legal))
		if !isFlagLiteral(made[i]) || marked[ground.Reads(made[i])[0]] {
			return nil
		}
		marked[ground.Reads(made[i])[0]] = true
		gain := ground.LinearOf(l.withNoOwners(l.delta(l.transitions[i], l.counters)))
		for _, s := range append(gain.Summands, ground.Summand{Term: l.True, Weight: gain.Constant}) {
			if !s.Term.IsFlag() {
				return nil
			}
			if s.Weight != 0 {
				worths[l.And(s.Term, made[i])] = s.Weight
			}
		}
	}
	prizes := slices.SortedFunc(maps.Keys(worths), byID)
	isNoMark := func(flag *ground.Term) bool { return !slices.Contains(made, flag) }
	p := &Prizes{}
	for _, prize := range prizes {
		l.Spend(len(made) * len(prize.Args))
		if worths[prize] < 0 || slices.ContainsFunc(ground.Conjuncts(prize), isNoMark) {
			return nil
		}
		p.worths = append(p.worths, worths[prize])
	}
	for i, move := range moves {
		m, gain := mark{code: move.Code, made: testsOf(made[i : i+1])[0], twin: -1}, l.False
		l.Spend(4 * (len(prizes) + len(moves)))
		for j, prize := range prizes {
			if slices.Contains(ground.Conjuncts(prize), made[i]) {
				others := slices.DeleteFunc(slices.Clone(ground.Conjuncts(prize)), func(t *ground.Term) bool { return t == made[i] })
				m.prizes = append(m.prizes, int32(j))
				gain = l.Add(gain, l.Multiply(l.Const(worths[prize]), l.And(others...)))
			}
		}
		if !l.onlyMarks(l.transitions[i], made[i], marked, gain) || !l.onlyMarks(l.transitions[len(moves)+i], made[i], marked, gain) {
			return nil
		}
		for j, earlier := range p.marks {
			if slices.Equal(earlier.prizes, m.prizes) {
				m.twin = j
			}
		}
		p.marks = append(p.marks, m)
	}
	for _, ending := range slices.Concat(l.Endings[0], l.Endings[1]) {
		if when := l.withNoOwners(ending.When); l.And(append(slices.Clone(made), when)...) != when {
			return nil
		}
	}
	return p
}

// onlyMarks reports whether a transition makes its own mark and no other, gains just so much, and earns another move just if that is anything.
func (l *ledger) onlyMarks(t *moveCase, made *ground.Term, marked map[ground.Atom]bool, gain *ground.Term) bool {
	marks := slices.DeleteFunc(slices.Clone(t.Changes), func(c ground.Change) bool { return !marked[c.Atom] })
	return len(t.move.Cases) == 1 && len(marks) == 1 && marks[0].To.Op == ground.Const && l.Equal(l.Atom(marks[0].Atom), marks[0].To) == made &&
		l.withNoOwners(l.delta(t, l.counters)) == l.Multiply(l.Const(signOf(t.player)), gain) && l.withNoOwners(t.Again) == l.Less(l.False, gain)
}

// withNoOwners simplifies a term where every kind of piece is neutral, so that neither player can have one.
func (s *system) withNoOwners(t *ground.Term) *ground.Term {
	for kind := range s.Game.Kinds() {
		if !s.Game.IsNeutral(kind) {
			return t
		}
	}
	return s.Rewriter(func(a ground.Atom) *ground.Term {
		if plane, _, isPiece := s.Piece(a); isPiece && plane < 2 {
			return s.False
		}
		return nil
	}, nil)(t)
}

func byID(a, b *ground.Term) int { return a.ID - b.ID }
