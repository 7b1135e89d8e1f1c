// Package geom is the geometry of a board: its cells, directions, lines and
// symmetries. It knows nothing of pieces or rules.
//
// [New] takes a shape and a size and gives a [Board], which says what is next
// to what. Start there, and then at [Set] and [Directions], the values that its
// methods work on. [Hop] and [Lines] are the shifts and masks that compiled
// code uses to do the same work on a whole bitboard at once.
package geom

import (
	"strings"

	"github.com/gamerun/gamerun/internal/ast"
)

// Board numbers its cells row by row from the bottom left, with no padding, so
// that every board of up to 64 cells fits one word:
//
//	3 | 6 7 8
//	2 | 3 4 5
//	1 | 0 1 2
//	    a b c
type Board struct {
	Shape         ast.Shape
	Columns, Rows int
	All           Set
	// links has, for each cell of a graph, where each compass direction leads.
	links []map[Direction]int
}

// New makes a board with all its cells, or for a graph with none yet. A game
// with no board has no columns and no rows.
func New(shape ast.Shape, columns, rows int) *Board {
	b := &Board{Shape: shape, Columns: columns, Rows: rows}
	if shape == ast.Graph {
		b.links = make([]map[Direction]int, b.Size())
		return b
	}
	for cell := range b.Size() {
		b.All.Add(cell)
	}
	return b
}

// Size is one more than the highest cell number.
func (b *Board) Size() int { return b.Columns * b.Rows }

// Longest bounds the cells in a straight line.
func (b *Board) Longest() int { return max(b.Columns, b.Rows) }

// Words is the number of 64-bit words in a set.
func (b *Board) Words() int { return (b.Size() + 63) / 64 }

// At finds the cell at a place, if there is one.
func (b *Board) At(place ast.Cell) (cell int, ok bool) {
	if place.Column < 0 || place.Column >= b.Columns || place.Row < 0 || place.Row >= b.Rows {
		return 0, false
	}
	cell = place.Row*b.Columns + place.Column
	return cell, b.All.Has(cell)
}

// Place is where a cell is.
func (b *Board) Place(cell int) ast.Cell {
	return ast.Cell{Column: cell % b.Columns, Row: cell / b.Columns}
}

// Neighbour is the cell one step away, if there is one.
func (b *Board) Neighbour(cell int, direction Direction) (next int, ok bool) {
	if b.links != nil {
		return b.follow(cell, direction)
	}
	place := b.Place(cell)
	return b.At(ast.Cell{Column: place.Column + direction.East, Row: place.Row + direction.North})
}

// Where is the set of the cells that pass a test.
func (b *Board) Where(test func(cell int) bool) Set {
	var s Set
	for cell := range b.All.Cells() {
		if test(cell) {
			s.Add(cell)
		}
	}
	return s
}

// Step is every cell one step from s.
func (b *Board) Step(s Set, directions Directions) Set {
	var reached Set
	for cell := range s.Cells() {
		for _, direction := range directions {
			if next, ok := b.Neighbour(cell, direction); ok {
				reached.Add(next)
			}
		}
	}
	return reached
}

// Edge is the cells from which one of the directions leads off the board.
func (b *Board) Edge(directions Directions) Set {
	return b.Where(func(cell int) bool {
		for _, direction := range directions {
			if _, ok := b.Neighbour(cell, direction); !ok {
				return true
			}
		}
		return false
	})
}

// Names lists a set's cells in rising order.
func (b *Board) Names(s Set) []string {
	var names []string
	for cell := range s.Cells() {
		names = append(names, b.Place(cell).String())
	}
	return names
}

// Format writes a set as a rule file would.
func (b *Board) Format(s Set) string {
	switch names := b.Names(s); len(names) {
	case 0:
		return string(ast.None)
	case 1:
		return names[0]
	default:
		return "{" + strings.Join(names, ", ") + "}"
	}
}

// Hop is a bitboard shift and mask, which steps many cells at once: add Delta to
// each cell's number, and keep the results that are in Targets.
type Hop struct {
	Delta   int
	Targets Set
}

// Hops does the work of Step with one hop for each distinct distance.
func (b *Board) Hops(directions ...Direction) []Hop {
	var hops []Hop
	byDelta := map[int]int{}
	for _, direction := range directions {
		for cell := range b.All.Cells() {
			next, ok := b.Neighbour(cell, direction)
			if !ok {
				continue
			}
			if _, known := byDelta[next-cell]; !known {
				byDelta[next-cell] = len(hops)
				hops = append(hops, Hop{Delta: next - cell})
			}
			hops[byDelta[next-cell]].Targets.Add(next)
		}
	}
	return hops
}

// RowsFromTop lists each row's cells from left to right.
func (b *Board) RowsFromTop() [][]int {
	rows := make([][]int, b.Rows)
	for cell := range b.All.Cells() {
		row := b.Rows - 1 - b.Place(cell).Row
		rows[row] = append(rows[row], cell)
	}
	return rows
}
