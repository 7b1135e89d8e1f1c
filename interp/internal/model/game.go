// Package model is a game with its parameters fixed: what a position holds, and
// how positions and moves are stored. The plain evaluator and the compiled code
// share it and nothing else.
package model

import (
	"unicode"

	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// Game is a rule file with every load-time value worked out.
type Game struct {
	File   *tree.File
	Params []Param
	Board  *geom.Board
	Vars   []Var
	// Blank is the position before setup.
	Blank *State

	// Words is the size of a packed position; see layout.go.
	Words int
	// Fields has, for each move rule, the bits that hold each argument.
	Fields [][]Field
}

// Span is the whole numbers from Low to High.
type Span struct{ Low, High int64 }

// Has reports whether n is in the span.
func (s Span) Has(n int64) bool { return s.Low <= n && n <= s.High }

// Len is the count of numbers in the span.
func (s Span) Len() int64 { return max(s.High-s.Low+1, 0) }

// Param is a parameter's settings. A flag is 0 or 1.
type Param struct {
	Span
	Value, Default int64
}

// Var is the shape of a variable. A flag is 0 or 1, and so is a player as an index.
type Var struct {
	*tree.Var
	Values  Span
	Indexes []Span
	// Len counts the elements, which stand in State.Numbers or State.Sets from Offset on.
	Len, Offset int
	// Word is where they start in a packed position.
	Word int
}

// Kinds is the number of kinds of piece. A game that declares none has one.
func (g *Game) Kinds() int { return max(len(g.File.Kinds), 1) }

// Symbol is the letter of a piece in a position's text.
func (g *Game) Symbol(p Piece) rune {
	if len(g.File.Kinds) == 0 {
		return []rune("XO")[p.Owner.Index()]
	}
	return g.File.Kinds[p.Kind].Letter(p.Owner.Index())
}

func (g *Game) pieces() []Piece {
	var pieces []Piece
	for player := range 2 {
		for kind := range g.Kinds() {
			pieces = append(pieces, Piece{OwnerOf(player), uint8(kind)})
		}
	}
	return pieces
}

// Symbols lists the letter of every piece.
func (g *Game) Symbols() []string {
	var symbols []string
	for _, piece := range g.pieces() {
		symbols = append(symbols, string(g.Symbol(piece)))
	}
	return symbols
}

// PieceOf undoes Symbol. A dot is an empty cell, and X and O may be small.
func (g *Game) PieceOf(symbol rune) (Piece, bool) {
	if len(g.File.Kinds) == 0 {
		symbol = unicode.ToUpper(symbol)
	}
	for _, piece := range g.pieces() {
		if g.Symbol(piece) == symbol {
			return piece, true
		}
	}
	return Piece{}, symbol == '.'
}

// FloorDivide rounds down, so that remainders keep the divisor's sign. Dividing
// by zero gives zeros; callers report it.
func FloorDivide(a, b int64) (quotient, remainder int64) {
	if b == 0 {
		return 0, 0
	}
	quotient, remainder = a/b, a%b
	if remainder != 0 && (remainder < 0) != (b < 0) {
		return quotient - 1, remainder + b
	}
	return quotient, remainder
}
