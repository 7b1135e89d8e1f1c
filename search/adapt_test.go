package search

import (
	"testing"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/budget"
)

// These pairs are converted by a plain cast, so they must have the same values.
func TestThePublicConstantsMatchTheEngines(t *testing.T) {
	if MaxPlies != game.MaxPlies || MaxEstimate != game.MaxEstimate {
		t.Errorf("the engines' limits are %d plies and an estimate of %d", game.MaxPlies, game.MaxEstimate)
	}
	for public, internal := range map[Player]game.Player{Nobody: game.Nobody, First: game.First, Second: game.Second} {
		if public != Player(internal) {
			t.Errorf("the player %d is %d to the engines", public, internal)
		}
	}
	for public, internal := range map[Stop]budget.Stop{
		Cancelled: budget.Cancelled, TimeLimit: budget.TimeLimit, NodeLimit: budget.NodeLimit, PathLimit: budget.PathLimit, MemoryLimit: budget.MemoryLimit,
	} {
		if public != Stop(internal) {
			t.Errorf("the stop %q is %q to the engines", public, internal)
		}
	}
}
