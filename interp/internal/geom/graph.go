package geom

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gamerun/gamerun/internal/ast"
)

// unit splits an offset into a compass direction and a count of steps, if it lies along one.
func (d Direction) unit() (direction Direction, count int, ok bool) {
	count = max(d.East, -d.East, d.North, -d.North)
	if count == 0 || d.East%count != 0 || d.North%count != 0 {
		return Direction{}, 0, false
	}
	return Direction{d.East / count, d.North / count}, count, true
}

// AddCell puts a cell in a graph. The place must be within its columns and rows.
func (b *Board) AddCell(place ast.Cell) {
	if cell, exists := b.At(place); !exists {
		b.All.Add(cell)
		b.links[cell] = map[Direction]int{}
	}
}

// Join links two cells of a graph, both ways.
func (b *Board) Join(from, to ast.Cell) error {
	direction, _, straight := Direction{to.Column - from.Column, to.Row - from.Row}.unit()
	if !straight {
		return errors.New("each step of a track must go along a row, a column or a diagonal")
	}
	return cmp.Or(b.link(from, to, direction), b.link(to, from, direction.Reverse()))
}

func (b *Board) link(from, to ast.Cell, direction Direction) error {
	cell, _ := b.At(from)
	next, _ := b.At(to)
	if earlier, linked := b.links[cell][direction]; linked && earlier != next {
		return fmt.Errorf("%s is already joined to %s in this direction", from, b.Place(earlier))
	}
	b.links[cell][direction] = next
	return nil
}

// follow takes one link for each step, however far apart the cells are drawn.
func (b *Board) follow(cell int, direction Direction) (int, bool) {
	direction, count, ok := direction.unit()
	for ; ok && count > 0; count-- {
		cell, ok = b.links[cell][direction]
	}
	return cell, ok
}

// Linked is the cells that a graph joins to one, and none on any other board.
func (b *Board) Linked(cell int) Set {
	if b.links == nil {
		return Set{}
	}
	return b.Step(Only(cell), b.Straight())
}
