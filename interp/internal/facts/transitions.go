package facts

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// transition is one case of a ground move, with the whole of its condition.
type transition struct {
	move    *ground.Move
	when    *ground.Term
	changes []ground.Change
	again   *ground.Term
}

func transitionsOf(rules *ground.Rules, player int) (transitions []transition) {
	for i := range rules.Moves[player] {
		move := &rules.Moves[player][i]
		rules.Blame(move.At)
		for _, c := range move.Cases {
			rules.Spend(10)
			when := move.Legal
			if len(c.Given) > 0 {
				when = rules.Assuming(c.Given)(when)
				for _, atom := range slices.Sorted(maps.Keys(c.Given)) {
					when = rules.And(when, rules.Equal(rules.Atom(atom), rules.Const(c.Given[atom])))
				}
			}
			transitions = append(transitions, transition{move, when, c.Changes, c.Again})
		}
	}
	return transitions
}

// decidedAs is the condition for a list of end rules or stuck rules to give a verdict.
func decidedAs(rules *ground.Rules, endings []ground.Ending, verdict model.Verdict) *ground.Term {
	decided := rules.False
	for _, ending := range slices.Backward(endings) {
		decided = rules.Select(ending.When, rules.Flag(ending.Verdict == verdict), decided)
	}
	return decided
}

// multipliedOut rewrites a player's rules that win, so that a line is one conjunction even if its first cell is tested apart from the rest.
func multipliedOut(rules *ground.Rules, player int) []ground.Ending {
	endings := slices.Clone(rules.Endings[player])
	isChoice := func(t *ground.Term) bool { return t.Op == ground.Not && t.Args[0].Op == ground.And }
	for i, ending := range endings {
		if ending.Verdict != model.FirstWins+model.Verdict(player) {
			continue
		}
		rules.Blame(ending.At)
		var ways []*ground.Term
		for _, way := range rules.Disjuncts(ending.When) {
			parts := ground.Conjuncts(way)
			choice := slices.IndexFunc(parts, isChoice)
			if choice < 0 || slices.ContainsFunc(parts[choice+1:], isChoice) {
				ways = append(ways, way)
				continue
			}
			for _, chosen := range rules.Disjuncts(parts[choice]) {
				ways = append(ways, rules.And(slices.Concat(parts[:choice], []*ground.Term{chosen}, parts[choice+1:])...))
			}
		}
		endings[i].When = rules.Or(ways...)
	}
	return endings
}
