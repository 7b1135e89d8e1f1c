package adapter

import "github.com/gamerun/gamerun/internal/game"

// kInARowExpander gives the path for k-in-a-row games, if this is one.
func (p *Position) kInARowExpander(known *knowledge, allowed game.Facts) game.Expander {
	special := known.kInARow
	if special == nil || !allowed.KInARow || !allowed.Threats {
		return nil
	}
	rules, words := p.game.model, p.Words()
	pieces := [2]uint64{words[rules.PlaneWord(0)], words[rules.PlaneWord(1)]}
	for i := range known.KInARow.Tallies {
		if !known.KInARow.Tallies[i].Holds(words, pieces) {
			return nil
		}
	}
	return special.Expander(pieces, int(p.Turn()-game.First), allowed)
}
