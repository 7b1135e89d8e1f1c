package shrinking

import (
	"math/rand/v2"
	"testing"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// randomGame has pairs of moves that guard each other, and a few more kills at random, of which some go only one way.
// A position has a word for each player's legal moves.
func randomGame(dice *rand.Rand) *facts.Shrinking {
	s := &facts.Shrinking{Images: make([]facts.MoveImage, 1)}
	for player := range 2 {
		for i := range 6 + dice.IntN(5) {
			m := facts.Placement{Code: game.Move(i), Needs: []facts.Need{{Words: []int{1 + player}, Bit: i, Holds: true}}}
			m.Kills[player].Add(i)
			s.Moves[player] = append(s.Moves[player], m)
			s.Images[0].Of[player] = append(s.Images[0].Of[player], i)
		}
	}
	join := func(player, i, victim, j int) {
		s.Moves[player][i].Kills[victim].Add(j)
		if dice.IntN(12) > 0 {
			s.Moves[victim][j].Kills[player].Add(i)
		}
	}
	for i := range dice.IntN(4) {
		join(0, 2*i, 1, i)
		join(0, 2*i+1, 1, i)
	}
	for range 5 + dice.IntN(14) {
		player, victim := dice.IntN(2), min(dice.IntN(3), 1)
		join(player, dice.IntN(len(s.Moves[player])), victim, dice.IntN(len(s.Moves[victim])))
	}
	return s
}

type solver struct {
	*facts.Shrinking
	known map[[3]uint64]game.Score
}

func (s solver) best(position [3]uint64, moves []game.Move) game.Score {
	best := -game.Win(0, 0)
	for _, move := range moves {
		kills := &s.Moves[position[0]][move].Kills
		best = max(best, -s.value([3]uint64{position[0] ^ 1, position[1] &^ kills[0][0], position[2] &^ kills[1][0]}).Later(1))
	}
	return best
}

func movesIn(position [3]uint64) (moves []game.Move) {
	for move := range geom.Members([1]uint64{position[1+position[0]]}) {
		moves = append(moves, game.Move(move))
	}
	return moves
}

func (s solver) value(position [3]uint64) game.Score {
	if _, isKnown := s.known[position]; !isKnown {
		s.known[position] = s.best(position, movesIn(position))
	}
	return s.known[position]
}

func TestCountsAndDominationHoldOnRandomGraphs(t *testing.T) {
	settled, all := 0, 0
	for seed := range uint64(50) {
		s := solver{randomGame(rand.New(rand.NewPCG(seed, 1))), map[[3]uint64]game.Score{}}
		for turn := range uint64(2) {
			s.value([3]uint64{turn, 1<<len(s.Moves[0]) - 1, 1<<len(s.Moves[1]) - 1})
		}
		tracker := New(s.Shrinking).Tracker(false)
		for position, value := range s.known {
			lower, upper, _ := tracker.Judge(position[:], position[:])
			if value < lower || value > upper {
				t.Fatalf("with seed %d, %b is worth %d, not from %d to %d", seed, position, value, lower, upper)
			}
			if kept := tracker.Undominated(position[:], nil); s.best(position, kept) != value {
				t.Fatalf("with seed %d, the best move in %b is not among %v", seed, position, kept)
			}
			all++
			if lower > 0 || upper < 0 {
				settled++
			}
		}
	}
	if settled < all/2 {
		t.Errorf("the counts settle only %d positions of %d", settled, all)
	}
}
