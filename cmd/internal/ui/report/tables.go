package report

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/gamerun/gamerun/cmd/internal/play/analysis"
	"github.com/gamerun/gamerun/internal/text"
)

// table is the same in text and on the page. Its first row is the heading.
type table [][]string

func (r *Report) samples() []Sample { return []Sample{r.SelfPlay, r.RandomPlay} }

// ifPlayed blanks the figures of a sample with no games.
func ifPlayed(games int, cells ...string) []string {
	for i := 0; i < len(cells) && games == 0; i++ {
		cells[i] = "-"
	}
	return cells
}

func (r *Report) resultsTable() table {
	rows := table{{"Players", "Games", "Different", r.Players[0] + " wins", r.Players[1] + " wins", "Draws", "Unfinished"}}
	for _, s := range r.samples() {
		rows = append(rows, append([]string{s.name(), text.Number(s.Games), text.Number(s.Distinct)},
			ifPlayed(s.Games, s.First.String(), s.Second.String(), s.Draws.String(), percent(s.Unfinished.Share))...))
	}
	return rows
}

func (r *Report) lengthTable() table {
	rows := table{{"Players", "Mean plies", "Median", "Shortest", "Longest", "Mean choices", "Most choices"}}
	for _, s := range r.samples() {
		rows = append(rows, append([]string{s.name()}, ifPlayed(s.Games,
			fmt.Sprintf("%.1f", s.Length.Mean), strconv.Itoa(s.Length.Median), strconv.Itoa(s.Length.Min), strconv.Itoa(s.Length.Max),
			fmt.Sprintf("%.1f", s.Choices.Mean), text.Number(s.Choices.Max))...))
	}
	return rows
}

func (r *Report) usesTable(what string, of func(Sample) []Use) table {
	rows := table{{what, "Line", r.SelfPlay.name(), r.RandomPlay.name()}}
	for i, use := range of(r.SelfPlay) {
		row := []string{use.Rule, strconv.Itoa(use.Line)}
		if use.Line == 0 {
			row[1] = ""
		}
		for _, s := range r.samples() {
			row = append(row, ifPlayed(s.Games, percent(of(s)[i].Share))...)
		}
		rows = append(rows, row)
	}
	return rows
}

func endingsOf(s Sample) []Use { return s.Endings }
func movesOf(s Sample) []Use   { return s.Moves }

func (r *Report) skillTable() table {
	rows := table{{"Player", "Against", "Wins", "Draws", "Losses", "Score", "Verdict"}}
	for _, rung := range r.Skill {
		rows = append(rows, []string{
			playerName(rung.Player), playerName(rung.Opponent), text.Number(rung.Wins), text.Number(rung.Draws), text.Number(rung.Losses),
			ifPlayed(rung.games(), Share{Share: rung.Score, Low: rung.Low, High: rung.High}.String())[0], string(rung.verdict()),
		})
	}
	return rows
}

// openingsTable puts moves of equal value on one row, and cuts a long list short.
func (r *Report) openingsTable() table {
	const mostRows = 14
	var values []string
	moves := map[string][]string{}
	for _, move := range r.analysis.Moves {
		value := r.analysis.Long(move)
		if moves[value] == nil {
			values = append(values, value)
		}
		moves[value] = append(moves[value], move.Text)
	}
	rows := table{{"Value for " + r.Players[r.Turn-1], "Moves"}}
	rest := len(r.analysis.Moves)
	for _, value := range values[:min(len(values), mostRows)] {
		rows = append(rows, []string{value, text.List(moves[value], "and")})
		rest -= len(moves[value])
	}
	if rest > 0 {
		rows = append(rows, []string{"lower", text.Count(rest, "more move", "more moves")})
	}
	return rows
}

// comparison sets the reports of a sweep side by side.
func comparison(reports []*Report) table {
	players := reports[0].Players
	rows := table{{"Variant", "Best play", "Players", "Games", players[0] + " wins", players[1] + " wins", "Draws", "Plies", "Choices", "Skill"}}
	for _, r := range reports {
		s := r.mainSample()
		steps := 0
		for _, rung := range r.Skill {
			if rung.verdict() == strongerWins {
				steps++
			}
		}
		rows = append(rows, append([]string{r.Variant, cmp.Or(analysis.Winner(r.Start, r.value), "not proven"), s.name(), text.Number(s.Games)}, ifPlayed(s.Games,
			s.First.String(), s.Second.String(), s.Draws.String(), fmt.Sprintf("%.1f", s.Length.Mean), fmt.Sprintf("%.1f", s.Choices.Mean),
			fmt.Sprintf("%d of %d", steps, len(r.Skill)))...))
	}
	return rows
}

const comparisonKey = "Best play is proven. The rest is from games between equal players, with 95% intervals and mean lengths. " +
	"Skill counts the matches that the stronger player clearly won."

func (r *Report) openingsKey() string {
	key := "W, D and L are a proven win, draw and loss, with the plies to the end."
	if r.Start.Game().Scored() {
		key = "W, D and L are a proven win, draw and loss, with the margin."
	}
	if len(r.badges) < len(r.Openings) {
		key += " A cell shows the best move found that ends there."
	}
	return key
}
