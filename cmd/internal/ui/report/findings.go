package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/gamerun/gamerun/cmd/internal/describe"
	"github.com/gamerun/gamerun/cmd/internal/file/params"
	"github.com/gamerun/gamerun/cmd/internal/play/analysis"
	"github.com/gamerun/gamerun/cmd/internal/play/match"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/search"
)

// fewGames is the smallest sample that the report draws conclusions from.
const fewGames = 10

// finding is a short answer to one question.
type finding struct{ Question, Answer string }

// percent never rounds to 0% or 100%, which would claim too much.
func percent(share float64) string {
	switch whole := math.Round(100 * share); {
	case whole == 0 && share > 0:
		return "<1%"
	case whole == 100 && share < 1:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", whole)
	}
}

func interval(low, high float64) string {
	return fmt.Sprintf("%.0f–%.0f%%", math.Floor(100*low), math.Ceil(100*high))
}

func (s Share) String() string { return percent(s.Share) + " (" + interval(s.Low, s.High) + ")" }

func playerName(spec string) string { return strings.Replace(spec, ":", " ", 1) }

func (s Sample) name() string { return playerName(s.Player) }

// firstScore is the first player's share of the points, with its interval.
func (s Sample) firstScore() (score, low, high float64) {
	score = match.Tally{Wins: s.First.Count, Draws: s.Draws.Count + s.Unfinished.Count, Losses: s.Second.Count}.Score()
	low, high = match.Interval(score, s.Distinct)
	return score, low, high
}

// mainSample is the sample that the findings rest on.
func (r *Report) mainSample() Sample {
	if r.SelfPlay.Games < fewGames && r.RandomPlay.Games > r.SelfPlay.Games {
		return r.RandomPlay
	}
	return r.SelfPlay
}

func (r *Report) heading() string {
	heading := r.Title
	if settings := params.Settings(r.Start.Game()); len(settings) > 0 {
		heading += " (" + strings.Join(settings, ", ") + ")"
	}
	return heading
}

func (r *Report) findings() []finding {
	found := []finding{{"Who wins?", "Not proven in the time given."}}
	if verdict := analysis.Verdict(r.Start, r.value); verdict != "" {
		found[0].Answer = verdict + " That is proven."
	}
	if s := r.mainSample(); s.Games > 0 {
		found = append(found,
			finding{"Is it fair?", r.balance(s)}, finding{"Is it drawn?", draws(s)},
			finding{"How long is it?", s.Length.words()},
			finding{"How much choice?", fmt.Sprintf("%.1f moves on average, and at most %s.", s.Choices.Mean, text.Number(s.Choices.Max))},
		)
	}
	return append(found, finding{"Does skill count?", r.skill()}, finding{"Is every rule used?", r.unusedRules()})
}

func (r *Report) balance(s Sample) string {
	score, low, high := s.firstScore()
	leader := r.Players[0]
	verdict := "Neither side is clearly ahead"
	if score < 0.5 {
		leader, score, low, high = r.Players[1], 1-score, 1-high, 1-low
	}
	if s.Games < fewGames {
		verdict = "There were too few games to tell"
	} else if low > 0.5 {
		verdict = "It favours " + leader
	}
	return fmt.Sprintf("%s: in %s of %s against itself, %s took %s of the points (%s).",
		verdict, text.Count(s.Games, "game", "games"), s.name(), leader, percent(score), interval(low, high))
}

func (l Length) words() string {
	if l.Min == l.Max {
		return "Every one had " + describe.Plies(l.Min) + "."
	}
	return fmt.Sprintf("About %s, and from %d to %d.", describe.Plies(l.Median), l.Min, l.Max)
}

func draws(s Sample) string {
	words := "In " + s.Draws.String() + " of those games."
	if s.Unfinished.Count > 0 {
		words += fmt.Sprintf(" Another %s had not ended after %s.", percent(s.Unfinished.Share), describe.Plies(longestGame))
	}
	return words
}

// verdict is what a match shows.
type verdict string

const (
	strongerWins verdict = "stronger wins"
	weakerWins   verdict = "weaker wins"
	tooFewGames  verdict = "too few games"
	noClearLead  verdict = "no clear lead"
)

func (r Rung) verdict() verdict {
	switch {
	case r.Low > 0.5:
		return strongerWins
	case r.High < 0.5:
		return weakerWins
	case r.games() < fewGames:
		return tooFewGames
	}
	return noClearLead
}

func (r *Report) skill() string {
	var decisive, level, upset []string
	for _, rung := range r.Skill {
		pair := playerName(rung.Player) + " %s " + playerName(rung.Opponent)
		switch rung.verdict() {
		case strongerWins:
			decisive = append(decisive, fmt.Sprintf(pair, "beats"))
		case weakerWins:
			upset = append(upset, fmt.Sprintf(pair, "loses to"))
		case noClearLead:
			level = append(level, fmt.Sprintf(pair, "is not clearly ahead of"))
		}
	}
	switch rest := text.List(append(upset, level...), "and"); {
	case len(decisive) == 0 && rest == "":
		return "There were too few games to tell."
	case len(decisive) == 0:
		return "No sign of it: " + rest + "."
	case rest == "":
		return "Yes: " + text.List(decisive, "and") + "."
	default:
		return "Up to a point: " + text.List(decisive, "and") + ", but " + rest + "."
	}
}

func (r *Report) unusedRules() string {
	if r.SelfPlay.Games+r.RandomPlay.Games == 0 {
		return "No game was finished in the time given."
	}
	var unused []string
	for i, use := range r.SelfPlay.Moves {
		if use.Count+r.RandomPlay.Moves[i].Count == 0 && use.Line > 0 {
			unused = append(unused, fmt.Sprintf("the move %s (line %d)", use.Rule, use.Line))
		}
	}
	endRules := r.Start.Game().EndRules()
	for i, use := range r.SelfPlay.Endings {
		// A pass rule is used by any forced pass, which is the last of the moves, even if it ends no game.
		last := len(r.SelfPlay.Moves) - 1
		hasPassed := endRules[i].Passes && r.SelfPlay.Moves[last].Count+r.RandomPlay.Moves[last].Count > 0
		if use.Count+r.RandomPlay.Endings[i].Count == 0 && !hasPassed {
			unused = append(unused, fmt.Sprintf("%q (line %d)", use.Rule, use.Line))
		}
	}
	if len(unused) == 0 {
		return "Yes, every move and ending came up."
	}
	return "No game had " + text.List(unused, "or") + "."
}

func (r *Report) method() string {
	words := "Ranges are 95% intervals, from the games that differ. A ply is one player's move."
	if r.SelfPlay.Opening > 0 {
		words += " Engines' games start with " + text.Count(r.SelfPlay.Opening, "random move", "random moves") + "."
	}
	if r.Stopped == search.Cancelled {
		words += " The report was interrupted."
	}
	return fmt.Sprintf("%s Seed %d, %.1f s.", words, r.Seed, r.Seconds)
}
