// Package kinarow is a special path for k-in-a-row games, such as Connect Four and tic-tac-toe.
// It is a hand-tuned game.Expander for the null-window solver, and runs none of the compiled
// rules: facts.KInARow has proven that they amount to this. A position is two bitboards, and
// the threats, which are the cells that would win at once, are updated as moves are made.
package kinarow

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// Game has what never changes. A stack is a ground cell and those that rest on
// it, one above another; where every cell is ground, each is a stack of one.
type Game struct {
	all, ground uint64
	// upper is the top cell of each stack, and every second one below it.
	upper uint64
	rise  int
	lines geom.Lines
	// through has the winning lines through each cell, and above the cells higher in its stack.
	through [64][]uint64
	above   [64]uint64
	stack   [64]uint64
	// weights has, for each player and cell, what a piece there adds to the key of each image.
	weights [2][64][]number
	// moves has the move by which each player fills each cell.
	moves [2][64]game.Move
}

// New lays a game out.
func New(board *geom.Board, p *facts.KInARow) *Game {
	g := &Game{all: board.All[0], ground: p.Ground, rise: p.Rise, moves: p.Moves}
	g.lines, _ = board.Lines(p.Axes, p.Run)
	for _, axis := range g.lines {
		for start := range cells(axis.Room) {
			line := axis.Spread(1 << start)
			for cell := range cells(line) {
				g.through[cell] = append(g.through[cell], line)
			}
		}
	}
	for cell := range cells(g.all) {
		for higher := g.up(1 << cell); higher != 0; higher = g.up(higher) {
			g.above[cell] |= higher
		}
		if bits.OnesCount64(g.above[cell])%2 == 0 {
			g.upper |= 1 << cell
		}
	}
	for foot := range cells(g.ground) {
		for cell := range cells(1<<foot | g.above[foot]) {
			g.stack[cell] = 1<<foot | g.above[foot]
		}
	}
	g.weigh(p.Symmetries)
	return g
}

func cells(set uint64) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for rest := set; rest != 0 && yield(bits.TrailingZeros64(rest)); rest &= rest - 1 {
		}
	}
}

// up is the cells that rest on some others, and down those that they rest on.
func (g *Game) up(s uint64) uint64   { return bits.RotateLeft64(s, g.rise) & (g.all &^ g.ground) }
func (g *Game) down(s uint64) uint64 { return bits.RotateLeft64(s&^g.ground, -g.rise) }

func (g *Game) playable(filled uint64) uint64 { return (g.ground | g.up(filled)) &^ filled }

// threats is the empty cells that would complete a line.
func (g *Game) threats(own, filled uint64) (found uint64) {
	for cell := range cells(g.all &^ filled) {
		if g.lines.AreIn(own | 1<<cell) {
			found |= 1 << cell
		}
	}
	return found
}
