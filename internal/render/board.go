// Package render draws boards, values and search trees for people.
package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Palette colours text for a terminal. The zero Palette leaves it plain.
type Palette struct{ Colour bool }

func (p Palette) paint(code, s string) string {
	if !p.Colour || s == "" {
		return s
	}
	return "\x1b[" + code + "m" + s + "\x1b[0m"
}

// Faint is for labels and hints.
func (p Palette) Faint(s string) string { return p.paint("2", s) }

// Player is a side's colour.
func (p Palette) Player(player search.Player, s string) string {
	switch player {
	case search.First:
		return p.paint("1;31", s)
	case search.Second:
		return p.paint("1;33", s)
	}
	return p.paint("1", s)
}

// Board draws a position with its captions. The cells named in marked stand out.
func (p Palette) Board(position *interp.Position, marked []string) (string, error) {
	captions, err := position.Captions()
	if err != nil {
		return "", err
	}
	moves, err := position.Moves()
	if err != nil {
		return "", err
	}
	var lines []string
	if cells := position.Cells(); len(cells) > 0 {
		lines = p.grid(cells, newLabels(position, moves), marked)
	} else if len(captions) == 0 {
		lines = []string{position.String()}
	}
	return strings.Join(append(lines, captions...), "\n") + "\n", nil
}

// labels help a player to find what to type.
type labels struct {
	// numbered is set if a move is its column's number.
	numbered bool
	// hints has the text of each move that is one cell, where that is not the cell's name.
	hints map[string]string
	width int
}

func newLabels(position *interp.Position, moves []interp.Move) labels {
	opening, _ := position.Game().Start().Moves() // A fault there only costs the labels.
	l := labels{numbered: len(opening) > 0, hints: map[string]string{}, width: 1}
	for _, m := range slices.Concat(opening, moves) {
		if len(m.Cells) != 1 {
			return labels{width: 1}
		}
		place, _ := tree.ParseCell(m.Cells[0])
		l.numbered = l.numbered && m.Text == strconv.Itoa(place.Column+1)
		if isHint(m) {
			l.width = max(l.width, text.Width(m.Text))
		}
	}
	for _, m := range moves {
		if isHint(m) && !l.numbered {
			l.hints[m.Cells[0]] = m.Text
		}
	}
	return l
}

func isHint(m interp.Move) bool {
	const widest = 4
	return !strings.Contains(m.Text, m.Cells[0]) && text.Width(m.Text) <= widest
}

func (l labels) column(number int) string {
	if l.numbered {
		return strconv.Itoa(number)
	}
	return tree.ColumnName(number - 1)
}

func (p Palette) grid(cells []interp.Cell, l labels, marked []string) []string {
	last := cells[len(cells)-1]
	width, margin := max(l.width, len(l.column(last.Column))), len(strconv.Itoa(last.Row))
	pad := func(s string) string { return strings.Repeat(" ", max(width-text.Width(s), 0)+1) }
	rows := make([]string, last.Row)
	for _, cell := range cells {
		shown, painted := cell.Symbol, p.Player(cell.Owner, cell.Symbol)
		if shown == "" {
			if shown = l.hints[cell.Name]; shown == "" {
				shown = "."
			}
			painted = p.Faint(shown)
		}
		if slices.Contains(marked, cell.Name) {
			painted = p.paint("4", painted)
		}
		rows[last.Row-cell.Row] += pad(shown) + painted
	}
	rule := strings.Repeat("─", last.Column*(width+1)+1)
	lines := []string{p.Faint(fmt.Sprintf("%*s ┌%s┐", margin, "", rule))}
	for i, row := range rows {
		lines = append(lines, p.Faint(fmt.Sprintf("%*d │", margin, last.Row-i))+row+p.Faint(" │"))
	}
	footer := strings.Repeat(" ", margin+2)
	for column := 1; column <= last.Column; column++ {
		footer += pad(l.column(column)) + l.column(column)
	}
	return append(lines, p.Faint(fmt.Sprintf("%*s └%s┘", margin, "", rule)), footer)
}
