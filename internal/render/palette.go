// Package render draws boards, values and search trees for people.
package render

import (
	"cmp"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Palette colours text for a terminal. The zero Palette leaves it plain.
type Palette struct{ Colour bool }

var colourCodes = map[string]string{"red": "31", "green": "32", "yellow": "33", "blue": "94", "magenta": "35", "cyan": "36", "white": "39"}

func (p Palette) paint(code, s string) string {
	if !p.Colour || s == "" {
		return s
	}
	return "\x1b[" + code + "m" + s + "\x1b[0m"
}

// Faint is for labels and hints.
func (p Palette) Faint(s string) string { return p.paint("2", s) }

func (p Palette) tint(colour, s string) string { return p.paint("1;"+colourCodes[colour], s) }

// Player writes s in a side's colour.
func (p Palette) Player(game *interp.Game, player search.Player, s string) string {
	if player == search.Nobody {
		return s
	}
	return p.tint(cmp.Or(game.PlayerColour(player), map[search.Player]string{search.First: "red", search.Second: "yellow"}[player]), s)
}

// Name is a side's name, in its colour.
func (p Palette) Name(game *interp.Game, player search.Player) string {
	return p.Player(game, player, game.PlayerName(player))
}
