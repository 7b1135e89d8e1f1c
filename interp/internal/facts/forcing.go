package facts

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Forcing is what follows when a threat can be met only by spoiling its pattern, or by winning at once.
// It holds below any position in which none of Ended does. The arrays are by player.
type Forcing struct {
	// Ended has the ways that an end rule can hold. Only a typed position has one and goes on.
	Ended []Pattern
	// Defences has, for each of Threats.Patterns, the opponent's moves that may spoil it.
	Defences [2][][]game.Move
	// WinsInThree has patterns in which the player to move can make a threat that has
	// no defence. They hold only where the opponent has no threat already.
	WinsInThree [2][]Pattern
}

// mostForcing bounds the patterns that are looked at.
const mostForcing = 500

// spoilers has, for each literal, the moves that may make it false.
type spoilers map[Literal][]*ground.Move

func forcing(rules *ground.Rules, patterns [2][]Pattern) *Forcing {
	var f Forcing
	var spoil [2]spoilers
	for player := range 2 {
		spoil[player] = spoilersOf(rules, player)
		if spoil[player] == nil || len(patterns[player]) > mostForcing {
			return nil
		}
	}
	for player, endings := range rules.Endings {
		for _, ending := range endings {
			ways, isExact := waysOf(rules, ending.When)
			// If the opponent's move could make a rule hold, any move would then win.
			isHelped := slices.ContainsFunc(ways, func(way Pattern) bool { return len(spoil[1-player].of(way.negated())) > 0 })
			if !isExact || isHelped || ending.Verdict != model.FirstWins+model.Verdict(player) {
				return nil
			}
			f.Ended = append(f.Ended, ways...)
		}
	}
	for player := range 2 {
		for _, pattern := range patterns[player] {
			var codes []game.Move
			for _, move := range spoil[1-player].of(pattern) {
				codes = append(codes, move.Code)
			}
			f.Defences[player] = append(f.Defences[player], codes)
		}
		isSavedByStuck := func(e ground.Ending) bool {
			return e.Verdict != model.FirstWins+model.Verdict(player) && e.Verdict != model.Passes
		}
		if !slices.ContainsFunc(rules.Stuck[1-player], isSavedByStuck) {
			f.WinsInThree[player] = winsInThree(rules, patterns[player], patterns[1-player], spoil[player], spoil[1-player])
		}
	}
	return &f
}

// waysOf is for a flag that is an Or of Ands of literals.
func waysOf(rules *ground.Rules, flag *ground.Term) (ways []Pattern, isExact bool) {
	for _, way := range rules.Disjuncts(flag) {
		parts := ground.Conjuncts(way)
		if len(parts) == 0 || slices.ContainsFunc(parts, func(t *ground.Term) bool { return !isLiteral(t) }) {
			return nil, false
		}
		ways = append(ways, patternOf(parts))
	}
	return ways, true
}

// spoilersOf is nil unless every move of the player's has one case, and hands the turn over.
func spoilersOf(rules *ground.Rules, player int) spoilers {
	s := spoilers{}
	for i := range rules.Moves[player] {
		move := &rules.Moves[player][i]
		if len(move.Cases) != 1 || len(move.Cases[0].Given) > 0 || move.Cases[0].Again != rules.False {
			return nil
		}
		for _, change := range move.Cases[0].Changes {
			rules.Spend(20)
			for _, holds := range []bool{false, true} {
				if literal := (Literal{change.Atom, holds}); change.To != rules.Flag(holds) {
					s[literal] = append(s[literal], move)
				}
			}
		}
	}
	return s
}

func (s spoilers) of(pattern Pattern) (moves []*ground.Move) {
	for _, literal := range pattern {
		for _, move := range s[literal] {
			if !slices.Contains(moves, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// negated has the opposite of each literal. So the moves that spoil it are those that may make the pattern hold.
func (p Pattern) negated() Pattern {
	negated := slices.Clone(p)
	for i := range negated {
		negated[i].Holds = !negated[i].Holds
	}
	return negated
}

func (p Pattern) term(rules *ground.Rules) *ground.Term {
	flags := make([]*ground.Term, len(p))
	for i, literal := range p {
		flags[i] = rules.Atom(literal.Atom)
		if !literal.Holds {
			flags[i] = rules.Not(flags[i])
		}
	}
	return rules.And(flags...)
}

// winsInThree regresses each threat through the moves that make it, with no defence legal and no threat of the opponent's made.
func winsInThree(rules *ground.Rules, own, others []Pattern, mine, theirs spoilers) (patterns []Pattern) {
	uncovered := map[*ground.Move][]*ground.Term{}
	for _, pattern := range others {
		for _, move := range mine.of(pattern.negated()) {
			uncovered[move] = append(uncovered[move], pattern.term(rules))
		}
	}
	seen := map[*ground.Term]bool{}
	for _, threat := range own {
		stands := threat.term(rules)
		for _, defence := range theirs.of(threat) {
			stands = rules.And(stands, rules.Not(defence.Legal))
		}
		for _, move := range mine.of(threat.negated()) {
			if stands == rules.False {
				break
			}
			after := rules.After(move, &move.Cases[0])
			wins := rules.And(move.Legal, after(rules.And(stands, rules.Not(rules.Or(uncovered[move]...)))))
			if !seen[wins] {
				seen[wins] = true
				found, _ := cubes(rules, wins)
				patterns = append(patterns, found...)
			}
		}
	}
	return withoutSubsumed(rules, patterns)
}

// withoutSubsumed drops each pattern that holds only where a shorter one does.
func withoutSubsumed(rules *ground.Rules, patterns []Pattern) (kept []Pattern) {
	slices.SortStableFunc(patterns, func(a, b Pattern) int { return cmp.Compare(len(a), len(b)) })
	for _, pattern := range patterns {
		rules.Spend(len(kept))
		isMissing := func(l Literal) bool { return !slices.Contains(pattern, l) }
		if !slices.ContainsFunc(kept, func(shorter Pattern) bool { return !slices.ContainsFunc(shorter, isMissing) }) {
			kept = append(kept, pattern)
		}
	}
	return kept
}
