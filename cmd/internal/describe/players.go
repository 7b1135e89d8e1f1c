package describe

import (
	"cmp"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Colours gives both sides' colours. Where the rules name none, the first side is red
// and the second blue, or yellow if that would look like the other side.
func Colours(game *interp.Game) [2]string {
	first, second := game.PlayerColour(search.First), game.PlayerColour(search.Second)
	firstDefault, secondDefault := "red", "blue"
	if second == "red" {
		firstDefault = "yellow"
	}
	// A terminal shows black as blue.
	if first == "blue" || first == "black" {
		secondDefault = "yellow"
	}
	return [2]string{cmp.Or(first, firstDefault), cmp.Or(second, secondDefault)}
}

// Outcome says how a game ended, given the name to write for its winner.
func Outcome(o search.Outcome, winner string) string {
	return text.Ending(winner, o.Margin)
}
