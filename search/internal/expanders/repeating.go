package expanders

import "github.com/gamerun/gamerun/internal/game"

// NewRepeating is New for a solver that looks for repetition itself. It never gives
// ErrRepeats, and a child that the rules draw by repetition has its key.
func NewRepeating(position game.Position, setup game.Setup) game.Expander {
	e := New(position, setup)
	if playing, isPlaying := e.(*playingExpander); isPlaying {
		playing.path = nil
	}
	return e
}
