package geom

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
)

// Direction is the offset of one step: how many cells it goes east and north.
type Direction struct{ East, North int }

// Reverse is the opposite direction.
func (d Direction) Reverse() Direction { return Direction{-d.East, -d.North} }

var compass = map[ast.Builtin]Direction{
	ast.North: {0, 1}, ast.South: {0, -1}, ast.East: {1, 0}, ast.West: {-1, 0},
	ast.Northeast: {1, 1}, ast.Northwest: {-1, 1}, ast.Southeast: {1, -1}, ast.Southwest: {-1, -1},
}

// On a hex board each row sits half a cell to the right of the one below, so a
// column leans to the northeast, and the short diagonal runs northwest.
var (
	hexSides      = DirectionsOf(Direction{1, 0}, Direction{0, 1}, Direction{-1, 1}, Direction{-1, 0}, Direction{0, -1}, Direction{1, -1})
	hexDirections = map[ast.Builtin]Directions{
		ast.Orthogonal: hexSides, ast.Adjacent: hexSides, ast.Northeast: {{0, 1}}, ast.Southwest: {{0, -1}},
		ast.Diagonal: DirectionsOf(Direction{1, 1}, Direction{-1, 2}, Direction{-2, 1}, Direction{-1, -1}, Direction{1, -2}, Direction{2, -1}),
	}
)

// fromMover gives the first player's view; the second player's is its reverse.
var fromMover = map[ast.Builtin]Direction{ast.Forward: {0, 1}, ast.Backward: {0, -1}, ast.Left: {-1, 0}, ast.Right: {1, 0}}

func (d Direction) String() string {
	for name, direction := range compass {
		if direction == d {
			return string(name)
		}
	}
	return fmt.Sprintf("%+d%+d", d.East, d.North)
}

// Directions is a set of directions, sorted, so that equal sets are equal slices.
type Directions []Direction

// DirectionsOf makes a set. A step that goes nowhere is dropped.
func DirectionsOf(list ...Direction) Directions {
	directions := slices.DeleteFunc(slices.Clone(list), func(d Direction) bool { return d == Direction{} })
	slices.SortFunc(directions, func(a, b Direction) int { return cmp.Or(cmp.Compare(a.North, b.North), cmp.Compare(a.East, b.East)) })
	return slices.Compact(directions)
}

// Leap is the up to eight jumps of an (a, b) leaper. A knight is Leap(1, 2).
func Leap(a, b int) Directions {
	return DirectionsOf(Direction{a, b}, Direction{a, -b}, Direction{-a, b}, Direction{-a, -b}, Direction{b, a}, Direction{b, -a}, Direction{-b, a}, Direction{-b, -a})
}

// Combine applies an operator: union (|), intersection (&), difference (-), or +,
// which is a step of the first set followed by a step of the second.
func (directions Directions) Combine(op ast.Op, others Directions) Directions {
	var result []Direction
	switch op {
	case ast.Join:
		result = slices.Concat(directions, others)
	case ast.Plus:
		for _, a := range directions {
			for _, b := range others {
				result = append(result, Direction{a.East + b.East, a.North + b.North})
			}
		}
	default:
		result = slices.DeleteFunc(slices.Clone(directions), func(d Direction) bool { return slices.Contains(others, d) == (op == ast.Minus) })
	}
	return DirectionsOf(result...)
}

// Reverse is the opposite of each direction.
func (directions Directions) Reverse() Directions {
	reversed := make([]Direction, len(directions))
	for i, d := range directions {
		reversed[i] = d.Reverse()
	}
	return DirectionsOf(reversed...)
}

// Axes keeps one of each pair of opposite directions: the one that points north, or else due east.
func (directions Directions) Axes() Directions {
	axes := slices.Clone(directions)
	for i, d := range axes {
		if d.North < 0 || d.North == 0 && d.East < 0 {
			axes[i] = d.Reverse()
		}
	}
	return DirectionsOf(axes...)
}

// Named gives the directions that a built-in stands for, seen by player 0 or 1.
func (b *Board) Named(name ast.Builtin, player int) Directions {
	if directions, ok := hexDirections[name]; ok && b.Shape == ast.Hex {
		return directions
	}
	switch name {
	case ast.Orthogonal:
		return Leap(0, 1)
	case ast.Diagonal:
		return Leap(1, 1)
	case ast.Adjacent:
		return Leap(0, 1).Combine(ast.Join, Leap(1, 1))
	}
	if direction, ok := fromMover[name]; ok {
		if player == 1 {
			direction = direction.Reverse()
		}
		return Directions{direction}
	}
	return Directions{compass[name]}
}

// IsRelative reports whether a built-in direction depends on who is moving.
func IsRelative(name ast.Builtin) bool {
	_, ok := fromMover[name]
	return ok
}

// Touching is the directions that flood follows unless told otherwise.
func (b *Board) Touching() Directions {
	if b.Shape == ast.Graph {
		return b.Straight()
	}
	return b.Named(ast.Orthogonal, 0)
}

// Straight is the directions that line and between follow.
func (b *Board) Straight() Directions { return b.Named(ast.Adjacent, 0) }
