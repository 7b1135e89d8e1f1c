package geom

import (
	"fmt"
	"math"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
)

// Symmetry is a rotation or a reflection that maps the board onto itself. Whether
// the rules respect it is for package facts to prove.
type Symmetry struct {
	// Image is where each cell goes.
	Image []int
	// east and north are where scale steps in those two directions go.
	east, north Direction
	scale       int
}

// scaled is scale times a direction's image.
func (s *Symmetry) scaled(d Direction) Direction {
	return Direction{d.East*s.east.East + d.North*s.north.East, d.East*s.east.North + d.North*s.north.North}
}

// direction is zero if the image is not a whole step. No two cells are then that far apart.
func (s *Symmetry) direction(d Direction) Direction {
	image := s.scaled(d)
	if image.East%s.scale != 0 || image.North%s.scale != 0 {
		return Direction{}
	}
	return Direction{image.East / s.scale, image.North / s.scale}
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

// Symmetries lists the board's symmetries that take a step east or north to one step. The first is the identity.
func (b *Board) Symmetries() []*Symmetry {
	found := []*Symmetry{b.symmetry(Direction{1, 0}, Direction{0, 1}, 1)}
	units := Leap(0, 1).Combine(ast.Join, Leap(1, 1))
	for _, east := range units {
		for _, north := range units {
			determinant := east.East*north.North - east.North*north.East
			if determinant*determinant != 1 || east == (Direction{1, 0}) && north == (Direction{0, 1}) {
				continue
			}
			if s := b.symmetry(east, north, 1); s != nil {
				found = append(found, s)
			}
		}
	}
	return found
}

// AffineSymmetries adds to Symmetries those of a board that is drawn stretched or sheared, such as a triangle with
// gaps between its cells. Each is fixed by which three corners in a row of the convex hull it takes the first three to.
// No two have the same Image.
func (b *Board) AffineSymmetries() (found []*Symmetry) {
	all, corners := b.Symmetries(), b.hull()
	for i := 0; i < len(corners) && len(corners) > 2 && b.links == nil; i++ {
		u, v := corners[1].minus(corners[0]), corners[len(corners)-1].minus(corners[0])
		next, previous := corners[(i+1)%len(corners)].minus(corners[i]), corners[(i+len(corners)-1)%len(corners)].minus(corners[i])
		for _, to := range [][2]Direction{{next, previous}, {previous, next}} {
			// Cramer's rule, for the map that takes u and v there. It must keep areas.
			images := Symmetry{east: to[0], north: to[1]}
			east, north := images.scaled(Direction{v.North, -u.North}), images.scaled(Direction{-v.East, u.East})
			if next.cross(previous) == u.cross(v) {
				all = append(all, b.symmetry(east, north, u.cross(v)))
			}
		}
	}
	for _, s := range all {
		if s != nil && !slices.ContainsFunc(found, func(other *Symmetry) bool { return slices.Equal(other.Image, s.Image) }) {
			found = append(found, s)
		}
	}
	return found
}

func (d Direction) minus(e Direction) Direction { return Direction{d.East - e.East, d.North - e.North} }
func (d Direction) cross(e Direction) int       { return d.East*e.North - d.North*e.East }

// hull lists the corners of the cells' convex hull anticlockwise, by Andrew's monotone chain.
func (b *Board) hull() (corners []Direction) {
	cells := slices.Collect(b.All.Cells())
	for range 2 {
		var chain []Direction
		for _, cell := range cells {
			point := Direction{b.Place(cell).Column, b.Place(cell).Row}
			for n := len(chain); n >= 2 && chain[n-1].minus(chain[n-2]).cross(point.minus(chain[n-2])) <= 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, point)
		}
		corners = append(corners, chain[:max(len(chain)-1, 0)]...)
		slices.Reverse(cells)
	}
	return corners
}

// Describe puts a symmetry other than the identity into words, by where it takes the first cell that it moves.
func (b *Board) Describe(s *Symmetry) string {
	how := "turned"
	if s.east.cross(s.north) < 0 {
		how = "reflected"
	}
	for cell := range b.All.Cells() {
		if s.Image[cell] != cell {
			return fmt.Sprintf("the board %s so that %s goes to %s", how, b.Place(cell), b.Place(s.Image[cell]))
		}
	}
	return "the board as it is"
}

// symmetry tries one linear map, shifted so that the lowest column and row stay
// where they are. It gives nil unless that maps cells to cells and links to links.
func (b *Board) symmetry(east, north Direction, scale int) *Symmetry {
	s := &Symmetry{Image: make([]int, b.Size()), east: east, north: north, scale: scale}
	before, after := Direction{math.MaxInt, math.MaxInt}, Direction{math.MaxInt, math.MaxInt}
	turned := make([]Direction, b.Size())
	for cell := range b.All.Cells() {
		place := b.Place(cell)
		turned[cell] = s.scaled(Direction{place.Column, place.Row})
		before = Direction{min(before.East, place.Column), min(before.North, place.Row)}
		after = Direction{min(after.East, turned[cell].East), min(after.North, turned[cell].North)}
	}
	for cell := range b.All.Cells() {
		column, row := turned[cell].East-after.East, turned[cell].North-after.North
		image, ok := b.At(ast.Cell{Column: column/scale + before.East, Row: row/scale + before.North})
		if !ok || column%scale != 0 || row%scale != 0 {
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
