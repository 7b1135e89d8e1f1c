package expand

import "github.com/gamerun/gamerun/internal/game"

// monotoneExpander takes the place of an Expander where the goals say all that there is to a game. Elsewhere it is nil.
func (g *Game) monotoneExpander(root game.Position, start []uint64, setup game.Setup) game.Expander {
	if !setup.Facts.Monotone || g.proven.Monotone == nil {
		return nil
	}
	replay := &Expander{root: root}
	return g.positional().Expander(start, setup, replay.explain)
}
