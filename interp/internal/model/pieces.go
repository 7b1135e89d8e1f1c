package model

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// Kinds is the number of kinds of piece. A game that declares none has one.
func (g *Game) Kinds() int { return max(len(g.File.Kinds), 1) }

// IsNeutral reports whether a kind of piece belongs to neither player.
func (g *Game) IsNeutral(kind int) bool {
	return kind < len(g.File.Kinds) && g.File.Kinds[kind].Neutral
}

// PieceFor is what a player gets by putting down a kind of piece.
func (g *Game) PieceFor(player, kind int) Piece {
	if g.IsNeutral(kind) {
		return Piece{Neutral, uint8(kind)}
	}
	return Piece{OwnerOf(player), uint8(kind)}
}

// Symbol is the letter of a piece in a position's text.
func (g *Game) Symbol(p Piece) rune {
	if len(g.File.Kinds) == 0 {
		return []rune("XO")[p.Owner.Index()]
	}
	return g.File.Kinds[p.Kind].Letter(p.Owner.Index())
}

// pieceOf undoes Symbol. A dot is an empty cell, and X and O may be small.
func (g *Game) pieceOf(symbol rune) (Piece, error) {
	var symbols []string
	for player := range 2 {
		for kind := range g.Kinds() {
			piece := g.PieceFor(player, kind)
			if g.Symbol(piece) == symbol || len(g.File.Kinds) == 0 && g.Symbol(piece) == unicode.ToUpper(symbol) {
				return piece, nil
			}
			if player == 0 || piece.Owner != Neutral {
				symbols = append(symbols, string(g.Symbol(piece)))
			}
		}
	}
	if symbol == '.' {
		return Piece{}, nil
	}
	return Piece{}, fmt.Errorf("%s is not a piece of this game, which has %s", text.Quote(string(symbol)), text.List(symbols, "and"))
}

// ReadRow puts the pieces written in a row on its cells. After an error, at is the byte at fault.
func (g *Game) ReadRow(row string, cells []int, pieces []Piece) (at int, err error) {
	filled := 0
	for at < len(row) {
		symbol, size := utf8.DecodeRuneInString(row[at:])
		switch digits := len(row[at:]) - len(strings.TrimLeft(row[at:], "0123456789")); {
		case unicode.IsSpace(symbol):
		case digits > 0:
			gap, err := strconv.Atoi(row[at : at+digits])
			if err != nil || symbol == '0' || gap > geom.MaxCells {
				return at, fmt.Errorf("%s is not a number of empty cells", text.Quote(row[at:at+digits]))
			}
			filled, size = filled+gap, digits
		default:
			piece, err := g.pieceOf(symbol)
			if err != nil {
				return at, err
			}
			if filled < len(cells) {
				pieces[cells[filled]] = piece
			}
			filled++
		}
		at += size
	}
	if filled != len(cells) {
		return 0, fmt.Errorf("this row has %s, but it needs %d", text.Count(filled, "cell", "cells"), len(cells))
	}
	return 0, nil
}
