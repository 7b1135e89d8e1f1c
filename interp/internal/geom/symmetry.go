package geom

import (
	"math"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
)

// Symmetry is a rotation or a reflection that maps the board onto itself. Whether
// the rules respect it is for package facts to prove.
type Symmetry struct {
	// Image is where each cell goes.
	Image []int
	// east and north are where those two directions go.
	east, north Direction
}

func (s *Symmetry) direction(d Direction) Direction {
	return Direction{d.East*s.east.East + d.North*s.north.East, d.East*s.east.North + d.North*s.north.North}
}

// Directions is the image of a set of directions.
func (s *Symmetry) Directions(directions Directions) Directions {
	images := make([]Direction, len(directions))
	for i, d := range directions {
		images[i] = s.direction(d)
	}
	return DirectionsOf(images...)
}

// Set is the image of a set of cells.
func (s *Symmetry) Set(cells Set) Set {
	var image Set
	for cell := range cells.Cells() {
		image.Add(s.Image[cell])
	}
	return image
}

// Symmetries lists the board's symmetries. The first is the identity.
func (b *Board) Symmetries() []*Symmetry {
	found := []*Symmetry{b.symmetry(Direction{1, 0}, Direction{0, 1})}
	units := Leap(0, 1).Combine(ast.Join, Leap(1, 1))
	for _, east := range units {
		for _, north := range units {
			determinant := east.East*north.North - east.North*north.East
			if determinant*determinant != 1 || east == (Direction{1, 0}) && north == (Direction{0, 1}) {
				continue
			}
			if s := b.symmetry(east, north); s != nil {
				found = append(found, s)
			}
		}
	}
	return found
}

// symmetry tries one linear map, shifted so that the lowest column and row stay
// where they are. It gives nil unless that maps cells to cells and links to links.
func (b *Board) symmetry(east, north Direction) *Symmetry {
	s := &Symmetry{Image: make([]int, b.Size()), east: east, north: north}
	before, after := Direction{math.MaxInt, math.MaxInt}, Direction{math.MaxInt, math.MaxInt}
	turned := make([]Direction, b.Size())
	for cell := range b.All.Cells() {
		place := b.Place(cell)
		turned[cell] = s.direction(Direction{place.Column, place.Row})
		before = Direction{min(before.East, place.Column), min(before.North, place.Row)}
		after = Direction{min(after.East, turned[cell].East), min(after.North, turned[cell].North)}
	}
	for cell := range b.All.Cells() {
		image, ok := b.At(ast.Cell{
			Column: turned[cell].East - after.East + before.East,
			Row:    turned[cell].North - after.North + before.North,
		})
		if !ok {
			return nil
		}
		s.Image[cell] = image
	}
	for cell := range b.All.Cells() {
		if s.Set(b.Linked(cell)) != b.Linked(s.Image[cell]) {
			return nil
		}
	}
	// A graph has no steps but those along the compass, so these must stay on it.
	if b.links != nil && !slices.Equal(s.Directions(b.Straight()), b.Straight()) {
		return nil
	}
	return s
}
