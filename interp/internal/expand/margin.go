package expand

import "github.com/gamerun/gamerun/internal/game"

func (e *Expander) useMargin() {
	if e.setup.Facts.Margin && e.proven.Margin != nil {
		e.late = append(e.late, func(position []uint64, _ game.Score) (lower, upper game.Score) { return e.MarginBounds(position) })
	}
}

// MarginBounds comes from how far the score can move in the plies that are left. It is for the player to move, in a game that is not over.
func (g *Game) MarginBounds(position []uint64) (lower, upper game.Score) {
	margin := g.proven.Margin
	if margin == nil {
		return -game.Infinity, game.Infinity
	}
	plies := g.proven.Length.PliesLeft(position)
	// Near the end a search is as quick, and its exact answer serves later questions too.
	const nearEnd = 6
	if plies <= nearEnd {
		return -game.Infinity, game.Infinity
	}
	lead := margin.Lead(position, plies)
	if turnOf(position) == 1 {
		lead.Low, lead.High = -lead.High, -lead.Low
	}
	return -bestWith(-lead.Low, margin.Decides, 1, plies), bestWith(lead.High, margin.Decides, 1, plies)
}

// bestWith is the most that a game can be worth if it ends with some lead, after a number of plies within some limits.
func bestWith(lead int64, scoreDecides bool, fewestPlies, mostPlies int) game.Score {
	lead = min(max(lead, -game.MaxEstimate), game.MaxEstimate)
	switch {
	case lead > 0 || !scoreDecides:
		return game.Win(int(max(lead, 0)), fewestPlies)
	case lead < 0:
		return -game.Win(int(-lead), mostPlies)
	}
	return 0
}
