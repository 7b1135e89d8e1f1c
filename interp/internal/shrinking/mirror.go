package shrinking

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// mirror is a symmetry that swaps the players and is its own inverse. In a position that it keeps,
// each move can be answered by its image (the Tweedledum and Tweedledee argument).
type mirror[B geom.Bits] struct {
	// images is by player and move. answerable has the moves that do not rule their images out.
	images     [2][]int
	answerable [2]B
}

func mirrorsOf[B geom.Bits](proven *facts.Shrinking) (mirrors []mirror[B]) {
	for _, image := range proven.Images {
		m, isMirror := mirror[B]{images: image.Of}, image.SwapsPlayers
		for player := 0; player < 2 && isMirror; player++ {
			for i, answer := range image.Of[player] {
				isMirror = isMirror && image.Of[1-player][answer] == i
				if !proven.Moves[player][i].Kills[1-player].Has(answer) {
					m.answerable[player] = geom.With(m.answerable[player], i)
				}
			}
		}
		if isMirror && !geom.IsEmpty(m.answerable[0]) {
			mirrors = append(mirrors, m)
		}
	}
	return mirrors
}

// answers is for players who have equally many moves.
func (m *mirror[B]) answers(player int, legal [2]B) bool {
	if !geom.IsEmpty(geom.Minus(legal[player], m.answerable[player])) {
		return false
	}
	for i := range geom.Members(legal[player]) {
		if !geom.Has(legal[1-player], m.images[player][i]) {
			return false
		}
	}
	return true
}

func (t *tracker[B]) Mirrored(parent, position []uint64) (upper game.Score) {
	if len(t.mirrors) == 0 {
		return game.Infinity
	}
	legal, player := t.legalIn(parent, position), turnOf(position)
	moves := geom.Count(legal[player])
	for i := 0; i < len(t.mirrors) && moves == geom.Count(legal[1-player]); i++ {
		if t.mirrors[i].answers(player, legal) {
			return -game.Win(0, 2*moves)
		}
	}
	return game.Infinity
}
