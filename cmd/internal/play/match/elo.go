package match

import "math"

// Tally is one player's results.
type Tally struct{ Wins, Draws, Losses int }

// Games counts them all.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score is the share of the points, a draw being half of one. It is a half if no game is played.
func (t Tally) Score() float64 {
	if t.Games() == 0 {
		return 0.5
	}
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games())
}

// Plus adds two tallies.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.Wins + u.Wins, t.Draws + u.Draws, t.Losses + u.Losses}
}

// Reversed is the opponent's tally.
func (t Tally) Reversed() Tally { return Tally{t.Losses, t.Draws, t.Wins} }

// Interval is the 95% Wilson score interval for a proportion. Unlike the normal approximation, it holds
// near 0 and 1. It ignores the lower variance of draws, so for a score it errs on the wide side.
func Interval(share float64, trials int) (low, high float64) {
	const z = 1.959964
	if trials == 0 {
		return 0, 1
	}
	n := float64(trials)
	centre := (share + z*z/(2*n)) / (1 + z*z/n)
	halfWidth := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n)) / (1 + z*z/n)
	// At 0 and 1 the bound is exact, which rounding error would spoil.
	switch share {
	case 0:
		return 0, centre + halfWidth
	case 1:
		return centre - halfWidth, 1
	}
	return centre - halfWidth, centre + halfWidth
}

// Elo is the lead in rating that would give this score, with its Interval. Any may be infinite.
func (t Tally) Elo() (lead, low, high float64) {
	low, high = Interval(t.Score(), t.Games())
	return rating(t.Score()), rating(low), rating(high)
}

func rating(score float64) float64 { return 400 * math.Log10(score/(1-score)) }
