package geom

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/tree"
)

// Way is a direction: how far one step goes east and north.
type Way struct{ East, North int }

// Reverse is the opposite direction.
func (w Way) Reverse() Way { return Way{-w.East, -w.North} }

var compass = map[tree.Builtin]Way{
	tree.North: {0, 1}, tree.South: {0, -1}, tree.East: {1, 0}, tree.West: {-1, 0},
	tree.Northeast: {1, 1}, tree.Northwest: {-1, 1}, tree.Southeast: {1, -1}, tree.Southwest: {-1, -1},
}

// On a hex board each row sits half a cell to the right of the one below, so a
// column leans to the northeast, and the short diagonal runs northwest.
var (
	hexSides = WaysOf(Way{1, 0}, Way{0, 1}, Way{-1, 1}, Way{-1, 0}, Way{0, -1}, Way{1, -1})
	hexWays  = map[tree.Builtin]Ways{
		tree.Orthogonal: hexSides, tree.Adjacent: hexSides, tree.Northeast: {{0, 1}}, tree.Southwest: {{0, -1}},
		tree.Diagonal: WaysOf(Way{1, 1}, Way{-1, 2}, Way{-2, 1}, Way{-1, -1}, Way{1, -2}, Way{2, -1}),
	}
)

// fromMover gives the first player's view; the second player's is its reverse.
var fromMover = map[tree.Builtin]Way{tree.Forward: {0, 1}, tree.Backward: {0, -1}, tree.Left: {-1, 0}, tree.Right: {1, 0}}

func (w Way) String() string {
	for name, way := range compass {
		if way == w {
			return string(name)
		}
	}
	return fmt.Sprintf("%+d%+d", w.East, w.North)
}

// Ways is a set of directions, sorted, so that equal sets are equal slices.
type Ways []Way

// WaysOf makes a set. A step that goes nowhere is dropped.
func WaysOf(list ...Way) Ways {
	ways := slices.DeleteFunc(slices.Clone(list), func(w Way) bool { return w == Way{} })
	slices.SortFunc(ways, func(a, b Way) int { return cmp.Or(cmp.Compare(a.North, b.North), cmp.Compare(a.East, b.East)) })
	return slices.Compact(ways)
}

// Leap is the up to eight jumps of a cells one way and b cells across.
func Leap(a, b int) Ways {
	return WaysOf(Way{a, b}, Way{a, -b}, Way{-a, b}, Way{-a, -b}, Way{b, a}, Way{b, -a}, Way{-b, a}, Way{-b, -a})
}

// Combine applies |, &, - or the chaining +.
func (ways Ways) Combine(op tree.Op, others Ways) Ways {
	var result []Way
	switch op {
	case tree.Join:
		result = slices.Concat(ways, others)
	case tree.Plus:
		for _, a := range ways {
			for _, b := range others {
				result = append(result, Way{a.East + b.East, a.North + b.North})
			}
		}
	default:
		result = slices.DeleteFunc(slices.Clone(ways), func(w Way) bool { return slices.Contains(others, w) == (op == tree.Minus) })
	}
	return WaysOf(result...)
}

// Reverse is the opposite of each direction.
func (ways Ways) Reverse() Ways {
	reversed := make([]Way, len(ways))
	for i, w := range ways {
		reversed[i] = w.Reverse()
	}
	return WaysOf(reversed...)
}

// Axes keeps one direction for each line that the ways lie along.
func (ways Ways) Axes() Ways {
	axes := slices.Clone(ways)
	for i, w := range axes {
		if w.North < 0 || w.North == 0 && w.East < 0 {
			axes[i] = w.Reverse()
		}
	}
	return WaysOf(axes...)
}

// Named gives the directions that a built-in stands for, seen by player 0 or 1.
func (b *Board) Named(name tree.Builtin, player int) Ways {
	if ways, ok := hexWays[name]; ok && b.Shape == tree.Hex {
		return ways
	}
	switch name {
	case tree.Orthogonal:
		return Leap(0, 1)
	case tree.Diagonal:
		return Leap(1, 1)
	case tree.Adjacent:
		return Leap(0, 1).Combine(tree.Join, Leap(1, 1))
	}
	if way, ok := fromMover[name]; ok {
		if player == 1 {
			way = way.Reverse()
		}
		return Ways{way}
	}
	return Ways{compass[name]}
}

// IsRelative reports whether a built-in direction depends on who is moving.
func IsRelative(name tree.Builtin) bool {
	_, ok := fromMover[name]
	return ok
}

// Touching is the directions that flood follows unless told otherwise.
func (b *Board) Touching() Ways {
	if b.Shape == tree.Graph {
		return b.Straight()
	}
	return b.Named(tree.Orthogonal, 0)
}

// Straight is the directions that line and between follow.
func (b *Board) Straight() Ways { return b.Named(tree.Adjacent, 0) }
