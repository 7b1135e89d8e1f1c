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

// Elo is the lead in rating that would give this score, with a 95% interval. Any may be infinite.
//
// The interval is Wilson's. Unlike the usual normal one it stays honest at a score
// near 0 or 1, and it takes no credit for draws, so it is if anything too wide.
func (t Tally) Elo() (lead, low, high float64) {
	const z = 1.959964
	n, score := float64(t.Games()), t.Score()
	if n == 0 {
		return 0, math.Inf(-1), math.Inf(1)
	}
	centre := (score + z*z/(2*n)) / (1 + z*z/n)
	reach := z * math.Sqrt(score*(1-score)/n+z*z/(4*n*n)) / (1 + z*z/n)
	lead, low, high = rating(score), rating(centre-reach), rating(centre+reach)
	// Rounding must not pull an end in from infinity.
	switch score {
	case 0:
		low = lead
	case 1:
		high = lead
	}
	return lead, low, high
}

func rating(score float64) float64 { return 400 * math.Log10(score/(1-score)) }
