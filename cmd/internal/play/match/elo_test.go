package match

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestElo(t *testing.T) {
	inf := math.Inf(1)
	// The intervals are Wilson's: 65.7% to 82.5% for 75 of 100, and from 72.2% for 10 of 10.
	for tally, want := range map[Tally][3]float64{
		{75, 0, 25}: {191, 113, 269}, {70, 10, 20}: {191, 113, 269}, {10, 0, 0}: {inf, 166, inf}, {0, 0, 10}: {-inf, -inf, -166}, {}: {0, -inf, inf},
	} {
		if lead, low, high := tally.Elo(); [3]float64{math.Round(lead), math.Round(low), math.Round(high)} != want {
			t.Errorf("%+v gives %.0f, from %.0f to %.0f", tally, lead, low, high)
		}
	}
}

func TestTheIntervalHoldsTheTruthOftenEnough(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, chance := range []float64{0.5, 0.7, 0.95} {
		held := 0
		for range 2000 {
			var tally Tally
			for range 40 {
				if rng.Float64() < chance {
					tally.Wins++
				} else {
					tally.Losses++
				}
			}
			if _, low, high := tally.Elo(); low <= rating(chance) && rating(chance) <= high {
				held++
			}
		}
		if held < 1860 || held > 1980 {
			t.Errorf("at %.2f it holds in %d matches of 2000", chance, held)
		}
	}
}
