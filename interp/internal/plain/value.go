package plain

import (
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// value is any value of the language; typ says which fields count.
type value struct {
	typ tree.Type
	// n is a number, a flag, a player or a kind of piece.
	n     int64
	span  model.Span
	cells geom.Set
	ways  geom.Ways
	items []value
	text  string
}

func number(n int64) value     { return value{typ: tree.Number, n: n} }
func cells(s geom.Set) value   { return value{typ: tree.Cells, cells: s} }
func ways(w geom.Ways) value   { return value{typ: tree.Ways, ways: w} }
func side(player int) value    { return value{typ: tree.Side, n: int64(player)} }
func textValue(s string) value { return value{typ: tree.Text, text: s} }
func (v *value) isSet() bool   { return v.typ == tree.Cells || v.typ == tree.Piece }
func (v *value) truth() bool   { return v.n != 0 && !v.isSet() || !v.cells.IsEmpty() }

func flag(b bool) value {
	if b {
		return value{typ: tree.Bool, n: 1}
	}
	return value{typ: tree.Bool}
}

// format writes a value as it appears in text.
func (e *Evaluator) format(v value) string {
	switch v.typ {
	case tree.Number:
		return strconv.FormatInt(v.n, 10)
	case tree.Bool:
		return strconv.FormatBool(v.n != 0)
	case tree.Cells:
		return e.game.Board.Format(v.cells)
	case tree.Piece:
		return string(e.game.File.Kinds[v.n].Letter(1))
	case tree.Side:
		return e.game.File.Players[v.n].Name
	case tree.Range:
		return formatSpan(v.span)
	case tree.Text:
		return v.text
	}
	var parts []string
	for _, way := range v.ways {
		parts = append(parts, way.String())
	}
	if v.typ == tree.Ways {
		return strings.Join(parts, " | ")
	}
	for _, item := range v.items {
		parts = append(parts, e.format(item))
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

func formatSpan(s model.Span) string {
	return strconv.FormatInt(s.Low, 10) + ".." + strconv.FormatInt(s.High, 10)
}
