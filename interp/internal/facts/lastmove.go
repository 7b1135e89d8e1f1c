package facts

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// lastMoveDecides proves that turns alternate, and that the result depends only on who has no move.
// An end rule may stand for a stuck rule, if isStuck shows that it holds only where the player
// has no move (implies), and perhaps that it holds wherever they have none (isImplied).
func lastMoveDecides(rules *ground.Rules, isStuck stuckTest) (endings stuckEndings, obstacle *ground.Obstacle) {
	for player := range 2 {
		for _, move := range rules.Moves[player] {
			if slices.ContainsFunc(move.Cases, func(c ground.Case) bool { return c.Again != rules.False }) {
				return endings, &ground.Obstacle{At: move.At, Reason: "may give another turn"}
			}
		}
		ending, obstacle := stuckEnding(rules, player, isStuck)
		if obstacle != nil {
			return endings, obstacle
		}
		if ending.Verdict == model.Passes {
			return endings, &ground.Obstacle{At: ending.At, Reason: "lets a player pass"}
		}
		if rules.Lead != nil {
			return endings, &ground.Obstacle{At: ending.At, Reason: "ends a game that keeps a score"}
		}
		endings[player] = ending
	}
	return endings, nil
}

// stuckEndings has the rule that decides when each player has no move.
type stuckEndings [2]ground.Ending

// abnormality is nil if the stuck player loses.
func (e stuckEndings) abnormality() *ground.Obstacle {
	for player, ending := range e {
		if ending.Verdict != model.SecondWins-model.Verdict(player) {
			return &ground.Obstacle{At: ending.At, Reason: "does not give the game to whoever moves last"}
		}
	}
	return nil
}

// areAlike reports whether both players fare the same when they are stuck.
func (e stuckEndings) areAlike() bool {
	first, second := e[0].Verdict.Outcome(0).Winner, e[1].Verdict.Outcome(0).Winner
	if first == game.Nobody || second == game.Nobody {
		return first == second
	}
	return first != second
}

type stuckTest func(flag *ground.Term, player int) (implies, isImplied bool)

// stuckEnding finds the rule that decides whenever a move leaves a player with none.
func stuckEnding(rules *ground.Rules, player int, isStuck stuckTest) (ground.Ending, *ground.Obstacle) {
	var deciding []ground.Ending
	isCovered := false
	for _, ending := range rules.Endings[1-player] {
		rules.Blame(ending.At)
		implies, isImplied := isStuck(ending.When, player)
		if !implies {
			return ending, &ground.Obstacle{At: ending.At, Reason: "may end the game while the next player has a move"}
		}
		if !isCovered {
			deciding = append(deciding, ending)
		}
		isCovered = isCovered || isImplied
	}
	for _, ending := range rules.Stuck[player] {
		if !isCovered {
			deciding = append(deciding, ending)
		}
		isCovered = isCovered || ending.When == rules.True
	}
	if len(deciding) == 0 {
		return ground.Ending{}, &ground.Obstacle{At: rules.Game.File.Moves[0].Start(), Reason: "may run out, and no rule says who wins then"}
	}
	for _, ending := range deciding {
		if ending.Verdict != deciding[0].Verdict || !isCovered {
			return ending, &ground.Obstacle{At: ending.At, Reason: "decides by more than who has no move"}
		}
	}
	return deciding[0], nil
}
