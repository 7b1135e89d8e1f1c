package facts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Threats is the weakest precondition of an end rule, move by move: the patterns in which a player has
// a move that wins at once. Patterns that are more than a list of cells' contents are left out.
type Threats struct {
	// Patterns is by the player who has the move.
	Patterns [2][]Pattern
	// Forcing is nil unless the patterns are the only ways for a move to end the game, and turns alternate.
	Forcing *Forcing
}

// Pattern holds where all of its literals do.
type Pattern []Literal

// Literal says whether a cell is in a set, or whether a flag is set.
type Literal struct {
	Atom  ground.Atom
	Holds bool
}

// Describe says what is proven, for people. It is empty if nothing is.
func (t *Threats) Describe() string {
	if t == nil {
		return ""
	}
	return fmt.Sprintf("a move wins at once in any of %s, so forced replies are known", text.Count(len(t.Patterns[0])+len(t.Patterns[1]), "pattern", "patterns"))
}

func (p *prover) proveThreats() {
	p.Obstacles.Threats = p.fromGround(func(rules *ground.Rules) *ground.Obstacle {
		var found Threats
		var obstacle *ground.Obstacle
		isWhole := true
		for player := range 2 {
			for i, ending := range rules.Endings[player] {
				if ending.Verdict == model.FirstWins+model.Verdict(player) {
					rules.Blame(ending.At)
					patterns, areAll := patternsFor(rules, player, i)
					found.Patterns[player] = append(found.Patterns[player], patterns...)
					isWhole = isWhole && areAll
					obstacle = &ground.Obstacle{At: ending.At, Reason: "wins by more than what a few cells hold"}
				}
			}
		}
		if len(found.Patterns[0])+len(found.Patterns[1]) == 0 {
			return obstacle
		}
		p.Threats = &found
		if isWhole {
			found.Forcing = forcing(rules, found.Patterns)
		}
		return nil
	})
	if p.Threats != nil {
		p.Obstacles.Threats = nil
	}
}

// patternsFor goes through the ways that an end rule can hold, and the moves that change what each reads.
func patternsFor(rules *ground.Rules, player, rule int) (patterns []Pattern, areAll bool) {
	areAll = true
	endings := rules.Endings[player]
	isFirst := rules.True
	for _, earlier := range endings[:rule] {
		if earlier.Verdict != endings[rule].Verdict {
			isFirst = rules.And(isFirst, rules.Not(earlier.When))
		}
	}
	readers := map[ground.Atom][]*ground.Term{}
	for _, way := range rules.Disjuncts(endings[rule].When) {
		if way.Op == ground.Reached {
			areAll = false
			continue
		}
		reads := ground.Reads(way)
		areAll = areAll && len(reads) <= mostLiterals
		rules.Spend(20 * len(reads))
		for i := 0; i < len(reads) && len(reads) <= mostLiterals; i++ {
			readers[reads[i]] = append(readers[reads[i]], way)
		}
	}
	seen, misses := map[*ground.Term]bool{}, 0
	for m := 0; m < len(rules.Moves[player]) && len(readers) > 0; m++ {
		move := &rules.Moves[player][m]
		if len(move.Cases) != 1 || len(move.Cases[0].Given) > 0 {
			areAll = false
			continue
		}
		after := rules.After(move, &move.Cases[0])
		for _, change := range move.Cases[0].Changes {
			for _, way := range readers[change.Atom] {
				if misses > mostMisses+len(patterns)/4 {
					return patterns, false
				}
				wins := rules.And(move.Legal, after(way), after(isFirst))
				if seen[wins] || wins == rules.False {
					continue
				}
				seen[wins] = true
				found, isExact := cubes(rules, wins)
				areAll = areAll && isExact
				patterns = append(patterns, found...)
				if len(found) == 0 {
					misses++
				}
			}
		}
	}
	return patterns, areAll
}

// A flag is not taken apart past these sizes, and an end rule is given up once it has had few patterns for its misses.
const mostLiterals, mostCubes, mostMisses = 32, 8, 4

// cubes gives some of a flag's disjunctive normal form: patterns that each imply it. If isExact, it implies one of them too.
func cubes(rules *ground.Rules, flag *ground.Term) (patterns []Pattern, isExact bool) {
	isExact = true
	pending := []*ground.Term{flag}
	for tried := 0; len(pending) > 0 && tried < 2*mostCubes && len(patterns) < mostCubes; tried++ {
		flag, pending = pending[0], pending[1:]
		// Unit propagation, with what follows from a cell's holding only one piece.
		known := rules.Implied(flag)
		rest := rules.Assuming(known)(flag)
		literals := slices.DeleteFunc(slices.Clone(ground.Conjuncts(flag)), func(t *ground.Term) bool { return !isLiteral(t) })
		if rest == rules.True {
			patterns = append(patterns, patternOf(literals))
			continue
		}
		parts := ground.Conjuncts(rest)
		choice := slices.IndexFunc(parts, func(t *ground.Term) bool { return len(rules.Disjuncts(t)) > 1 })
		switch {
		case rest == rules.False:
		case slices.ContainsFunc(parts, isLiteral):
			pending = append(pending, rules.And(append(literals, rest)...))
		case choice >= 0:
			for _, way := range rules.Disjuncts(parts[choice]) {
				pending = append(pending, rules.And(slices.Concat(literals, parts[:choice], []*ground.Term{way}, parts[choice+1:])...))
			}
		default:
			isExact = false
		}
	}
	return patterns, isExact && len(pending) == 0
}

func isLiteral(t *ground.Term) bool { return t.IsAtom() || t.Op == ground.Not && t.Args[0].IsAtom() }

func patternOf(literals []*ground.Term) (pattern Pattern) {
	for _, t := range literals {
		if t.IsAtom() {
			pattern = append(pattern, Literal{t.Atom(), true})
		} else {
			pattern = append(pattern, Literal{t.Args[0].Atom(), false})
		}
	}
	slices.SortFunc(pattern, func(a, b Literal) int { return cmp.Compare(a.Atom, b.Atom) })
	return pattern
}
