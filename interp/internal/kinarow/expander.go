package kinarow

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
)

// state is a position, from the side of the player to move.
type state struct {
	mine, theirs            uint64
	myThreats, theirThreats uint64
}

// expander is a game.Expander.
type expander struct {
	*Game
	pairing bool
	turn    int
	ply     int
	states  [65]state
	// keys has the numbers of the images of each state, one state after another.
	keys   []number
	images int
}

// Expander gives nil for a position that play could not have led to: one with a
// piece that rests on nothing, or with a line that has not ended the game.
func (g *Game) Expander(pieces [2]uint64, turn int, allowed game.Facts) game.Expander {
	mine, theirs := pieces[turn], pieces[1-turn]
	filled := mine | theirs
	if g.down(filled)&^filled != 0 || g.lines.AreIn(mine) || g.lines.AreIn(theirs) {
		return nil
	}
	p := &expander{Game: g, pairing: allowed.Pairing, turn: turn, images: 1}
	if allowed.Symmetry {
		p.images = len(g.weights[0][bits.TrailingZeros64(g.all)])
	}
	p.states[0] = state{mine, theirs, g.threats(mine, filled), g.threats(theirs, filled)}
	p.keys = make([]number, len(p.states)*p.images)
	copy(p.keys, g.keysOf(pieces, turn, p.images))
	return p
}

func (p *expander) currentKeys() []number { return p.keys[p.ply*p.images:][:p.images] }

func (p *expander) Ask(game.Score) game.Child {
	least := p.currentKeys()[0]
	for _, key := range p.currentKeys() {
		if key.isBelow(least) {
			least = key
		}
	}
	return game.Child{Key: least.key()}
}

func (p *expander) keyAfter(cell int) game.Key {
	keys := p.currentKeys()
	weights := p.weights[p.turn&1][cell&63][:len(keys)]
	least := keys[0].plus(weights[0])
	for i := 1; i < len(keys); i++ {
		if key := keys[i].plus(weights[i]); key.isBelow(least) {
			least = key
		}
	}
	return least.key()
}

func (p *expander) Play(child *game.Child) error {
	s, cell, before := &p.states[p.ply], int(child.Slot&63), p.currentKeys()
	mine := s.mine | 1<<cell
	threats, _ := p.survey(cell, mine, s.theirs)
	p.ply++
	p.states[p.ply] = state{s.theirs, mine, s.theirThreats &^ mine, (s.myThreats | threats) &^ mine}
	after := p.currentKeys()
	for i, weight := range p.weights[p.turn&1][cell][:len(after)] {
		after[i] = before[i].plus(weight)
	}
	p.turn ^= 1
	return nil
}

func (p *expander) Undo() {
	p.ply--
	p.turn ^= 1
}
