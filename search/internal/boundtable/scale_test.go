package boundtable

import (
	"testing"

	"github.com/gamerun/gamerun/internal/game"
)

// ending is how a game goes on from a position: what the player to move adds to their lead, and in how many plies.
type ending struct{ gain, plies int }

func (e ending) worth(banked int32) game.Score {
	switch lead := e.gain + int(banked); {
	case lead > 0:
		return game.Win(lead, e.plies)
	case lead < 0:
		return -game.Win(-lead, e.plies)
	}
	return 0
}

// A bound that is stored with one lead must, with any other, allow every ending that it allowed then.
func TestAGainHoldsWhateverIsBanked(t *testing.T) {
	var endings []ending
	bounds := []game.Score{-game.Win(0, 1), game.Win(0, 1), game.Win(2, game.Far), -game.Win(2, game.Far), game.Win(1<<19, 0), -game.Win(1<<19, 0)}
	for gain := -3; gain <= 3; gain++ {
		for _, plies := range []int{0, 1, 7, 511, 512, 1600} {
			endings = append(endings, ending{gain, plies})
			bounds = append(bounds, ending{gain, plies}.worth(0))
		}
	}
	for _, bound := range bounds {
		for _, beta := range []game.Score{bound, bound + 1} {
			for stored := int32(-2); stored <= 2; stored++ {
				entry, _ := Proving(&game.Child{Scale: game.SameGain, Banked: stored}, bound, beta)
				for _, e := range endings {
					if worth := e.worth(stored); worth != bound && (worth > bound) != (bound >= beta) {
						continue
					}
					for read := int32(-4); read <= 4; read++ {
						if lower, upper := entry.Bounds(&game.Child{Scale: game.SameGain, Banked: read}); e.worth(read) < lower || e.worth(read) > upper {
							t.Fatalf("%d asked for %d with %d banked rules out %+v with %d banked", bound, beta, stored, e, read)
						}
					}
				}
			}
		}
	}
}

func TestAGainLosesNothingWithTheSameLead(t *testing.T) {
	position := &game.Child{Scale: game.SameGain, Banked: -3}
	for _, bound := range []game.Score{0, game.Win(4, 9), -game.Win(1, 500), game.Win(2, game.Far)} {
		sure, _ := Proving(position, bound, bound)
		possible, _ := Proving(position, -bound, 1-bound)
		lower, _ := sure.Bounds(position)
		if _, upper := possible.Bounds(position); lower != bound || upper != -bound {
			t.Errorf("%d comes back as %d and %d", bound, lower, -upper)
		}
	}
}
