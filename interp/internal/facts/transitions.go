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
