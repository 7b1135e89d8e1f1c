package adapter

import "github.com/gamerun/gamerun/internal/game"

func (p *Position) knowledge() *knowledge {
	if p.known == nil {
		p.known = p.game.knowledge()
	}
	return p.known
}

// PliesLeft bounds the rest of the game, if the rules are proven to bring it to an end.
func (p *Position) PliesLeft() (plies int, known bool) {
	if length := p.knowledge().Length; length != nil {
		return length.PliesLeft(p.Words()), true
	}
	return 0, false
}

// Connects makes a Position a game.Connective.
func (p *Position) Connects() bool { return p.knowledge().Connects }

// Expander gives the path for k-in-a-row games, if this is one.
func (p *Position) Expander(allowed game.Facts) game.Expander {
	special := p.knowledge().kInARow
	if special == nil || !allowed.Threats {
		return nil
	}
	rules, words := p.game.model, p.Words()
	pieces := [2]uint64{words[rules.PlaneWord(0)], words[rules.PlaneWord(1)]}
	return special.Expander(pieces, int(p.Turn()-game.First), allowed)
}

// Bounds comes from how far the score can move in the plies that are left.
func (p *Position) Bounds() (lower, upper game.Score) {
	k := p.knowledge()
	if k.Margin == nil {
		return -game.Infinity, game.Infinity
	}
	plies := k.Length.PliesLeft(p.Words())
	// Near the end a search is as quick, and its exact answer serves later questions too.
	const nearEnd = 6
	if plies <= nearEnd {
		return -game.Infinity, game.Infinity
	}
	lead := k.Margin.Lead(p.Words(), plies)
	if p.Turn() == game.Second {
		lead.Low, lead.High = -lead.High, -lead.Low
	}
	// best is the most that a game can be worth if it ends with this lead.
	best := func(lead int64) game.Score {
		lead = min(max(lead, -game.MaxEstimate), game.MaxEstimate)
		switch {
		case lead > 0 || !k.Margin.Decides:
			return game.Win(int(max(lead, 0)), 1)
		case lead < 0:
			return -game.Win(int(-lead), plies)
		}
		return 0
	}
	return -best(-lead.Low), best(lead.High)
}
