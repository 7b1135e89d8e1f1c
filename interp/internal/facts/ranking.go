package facts

import (
	"slices"
	"strings"

	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// tier is one component of a lexicographic ranking function. The moves of later tiers never raise it.
type tier struct {
	measure
	// lowering has the transitions that always lower it, and no earlier tier.
	lowering []*moveCase
}

// groundLength finds a lexicographic ranking function greedily, and then weighs its tiers into one sum.
// The moves that lower no tier must never come twice in a row.
func groundLength(s *system) (*Length, *ground.Obstacle) {
	tiers, idle := s.tiers()
	gap, obstacle := s.longestGap(idle)
	if obstacle != nil {
		return nil, obstacle
	}
	total, reasons, obstacle := s.weigh(tiers)
	if obstacle != nil {
		return nil, obstacle
	}
	l := &Length{left: newTotal(s.raisedFromLeast(s.termOf(total))).In, factor: 1 + gap}
	for atom := range total {
		l.words = append(l.words, atom.Word())
	}
	l.Reason = "each move " + strings.Join(reasons, ", or else ")
	switch {
	case len(reasons) == 0:
		l.Reason = "no move can be followed by another"
	case len(idle) > 0:
		l.Reason = "at least every other move " + strings.Join(reasons, ", or else ")
	}
	if len(idle) > 0 {
		l.extra = gap
	}
	return l, nil
}

// tiers also gives the transitions that lower none.
func (s *system) tiers() (tiers []tier, idle []*moveCase) {
	oneWay := s.oneWay(func(a ground.Atom) bool { return s.IsNumber(a.Word()) })
	// Numbers that only rise come late, since a total that falls as they do is the tighter bound. Those in the score come last.
	counts := s.counts(func(a ground.Atom) bool { return oneWay[a] > 0 })
	isScored := scoredNumbers(s.Rules)
	candidates := slices.Concat(counts, s.advances(), s.elements("lowers ", 1, func(ground.Atom) bool { return true }),
		s.elements("raises ", -1, func(a ground.Atom) bool { return !isScored[a] }), s.elements("raises ", -1, func(a ground.Atom) bool { return isScored[a] }))
	// A candidate is not tried again while the transition that may raise it is left.
	raisers, isRanked := make([]*moveCase, len(candidates)), map[*moveCase]bool{}
	idle = slices.Clone(s.transitions)
	for i := 0; i < len(candidates) && len(idle) > 0; i++ {
		s.Spend(4)
		if candidates[i].weights == nil || raisers[i] != nil && !isRanked[raisers[i]] {
			continue
		}
		next := tier{measure: candidates[i]}
		next.lowering, raisers[i] = s.lowering(idle, next.weights)
		if raisers[i] != nil {
			continue
		}
		candidates[i].weights = nil
		if len(next.lowering) > 0 {
			for _, t := range next.lowering {
				isRanked[t] = true
			}
			idle = slices.DeleteFunc(idle, func(t *moveCase) bool { return isRanked[t] })
			tiers = append(tiers, next)
			i = -1
		}
	}
	return tiers, idle
}

// lowering lists the transitions that always lower a sum, unless one may raise it.
func (s *system) lowering(among []*moveCase, w weights) (lowering []*moveCase, raiser *moveCase) {
	for _, t := range among {
		bound := s.mostIn(t, s.delta(t, w), -1, 0)
		if bound > 0 {
			return nil, t
		}
		if bound < 0 {
			lowering = append(lowering, t)
		}
	}
	return lowering, nil
}

// weigh goes from the last tier to the first, and gives each just the weight that outdoes what its moves add to the later ones.
func (s *system) weigh(tiers []tier) (total weights, reasons []string, obstacle *ground.Obstacle) {
	const heaviest = 1 << 20
	total = weights{}
	for _, next := range slices.Backward(tiers) {
		var weight int64
		for _, t := range next.lowering {
			rise := s.delta(t, total)
			fall := max(-s.delta(t, next.weights).Span.High, 1)
			if rise.Span.High >= weight*fall {
				weight = max(weight, (s.mostIn(t, rise, weight*fall-1, -impossible)+fall)/fall)
			}
		}
		if weight == 0 {
			continue
		}
		for atom, w := range next.weights {
			total[atom] += weight * w
			if max(total[atom], -total[atom]) > heaviest {
				return nil, nil, &ground.Obstacle{At: next.lowering[0].move.At, Reason: "can make a game too long to count its plies"}
			}
		}
		if !slices.Contains(reasons, next.reason) {
			reasons = slices.Insert(reasons, 0, next.reason)
		}
	}
	return total, reasons, nil
}

// longestGap is the most plies in a row that are idle moves or passes. A pass is always followed by a move.
func (s *system) longestGap(idle []*moveCase) (int64, *ground.Obstacle) {
	needs := [2][]*ground.Term{s.needs(idle, 0), s.needs(idle, 1)}
	var passBefore, passAfter int64
	for _, t := range idle {
		s.Blame(t.move.At)
		after := s.After(t.move, t.Case)
		for next := range 2 {
			if t.Again == s.Flag(next != t.player) {
				continue
			}
			follows := s.allAfter(needs[next], after)
			if s.mayPass(next) {
				follows, passAfter = s.Or(follows, s.allAfter(needs[1-next], after)), 1
			}
			if !s.neverAbove(t, s.And(follows, s.Equal(t.Again, s.Flag(next == t.player)))) {
				return 0, &ground.Obstacle{At: t.move.At, Reason: "has a move that may use nothing up, and be followed by another such"}
			}
		}
		if s.mayPass(1 - t.player) {
			passBefore = 1
		}
	}
	if len(idle) == 0 && !s.mayPass(0) && !s.mayPass(1) {
		return 0, nil
	}
	return passBefore + 1 + passAfter, nil
}

// allAfter is whether some flags all hold after a move. One that does not is moved to the front, as it is likely to fail after the next move too.
func (s *system) allAfter(flags []*ground.Term, after func(*ground.Term) *ground.Term) *ground.Term {
	for i, flag := range flags {
		if after(flag) == s.False {
			flags[0], flags[i] = flag, flags[0]
			return s.False
		}
	}
	return s.Less(s.False, after(s.And(flags...)))
}

// needs lists flags that hold wherever a player has an idle move: the conjuncts that those
// have in common, and that no move is legal which an "otherwise" puts before all of them.
func (s *system) needs(idle []*moveCase, player int) (flags []*ground.Term) {
	ruleOf := func(move *ground.Move) int { return int(move.Code >> model.RuleShift) }
	moves, yields := 0, len(s.Game.File.Moves)
	uses := map[*ground.Term]int{}
	for _, t := range idle {
		if t.player != player {
			continue
		}
		conjuncts := ground.Conjuncts(t.move.Legal)
		s.Spend(8 * len(conjuncts))
		for _, conjunct := range conjuncts {
			uses[conjunct]++
		}
		moves, flags = moves+1, conjuncts
		if rule := ruleOf(t.move); s.Game.File.Moves[rule].Otherwise {
			yields = min(yields, rule)
		} else {
			yields = 0
		}
	}
	if moves == 0 {
		return []*ground.Term{s.False}
	}
	flags = slices.DeleteFunc(slices.Clone(flags), func(flag *ground.Term) bool { return uses[flag] < moves })
	for i := range s.Moves[player] {
		if move := &s.Moves[player][i]; ruleOf(move) < yields {
			flags = append(flags, s.Not(move.Legal))
		}
	}
	return flags
}
