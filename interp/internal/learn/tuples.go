package learn

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// The limits on a Layout. An index has 16 bits, and four share a word.
const (
	tableSize    = 1 << 16
	mostTuples   = 128
	mostPatterns = 1100
	mostSets     = 4
	mostNumbers  = 32
)

// Layout is a game's n-tuples: small groups of cells or numbers, each with a weight for every pattern that it can hold.
// A tuple's index is a mixed-radix number, so a move only adds to it. Saved weights depend on the layout.
type Layout struct {
	// blank is the indexes of an empty board, and size counts the patterns of all tuples.
	blank  Indexes
	tuples int
	size   int
	sets   []setWord
	// numbers has at most mostNumbers.
	numbers []number
}

// Indexes is the pattern that each tuple holds in some position.
type Indexes []uint64

// setWord has what each bit of a word adds to the Indexes.
type setWord struct {
	word int
	mask uint64
	adds [64]Indexes
}

// number has a digit, which is its value up to some limit, and what each unit of that adds.
type number struct {
	word        int
	lowest, top int64
	adds        Indexes
	// unit scales its whole range to a few.
	unit float32
}

func (n *number) digit(position []uint64) int64 { return min(int64(position[n.word])-n.lowest, n.top) }

// layer is some sets that together give each cell a digit.
type layer struct {
	radix  int
	digits map[int]int
}

// NewLayout covers a board with its short lines and small rectangles, and the numbers with pairs of neighbours.
func NewLayout(rules *model.Game) *Layout {
	l := &Layout{blank: make(Indexes, mostTuples/4), size: 1}
	l.addNumbers(rules)
	layers := layersOf(rules)
	for i, layer := range layers {
		share := (mostTuples - l.tuples) / (len(layers) - i)
		room := (tableSize - l.size) / (len(layers) - i)
		for _, cells := range cover(rules.Board, layer.radix, share, room) {
			l.addCells(cells, layer)
		}
	}
	words := (l.tuples + 3) / 4
	l.blank = l.blank[:words]
	for i := range l.sets {
		for bit, adds := range l.sets[i].adds {
			l.sets[i].adds[bit] = adds[:min(len(adds), words)]
		}
	}
	for i := range l.numbers {
		l.numbers[i].adds = l.numbers[i].adds[:words]
	}
	return l
}

// layersOf has one layer for the pieces, and one for each variable that is a set.
func layersOf(rules *model.Game) (layers []layer) {
	if rules.Board.Size() == 0 {
		return nil
	}
	pieces, occupied := layer{radix: 1, digits: map[int]int{}}, map[int]int{}
	for kind := range rules.Kinds() {
		switch word := rules.PlaneWord(2 + kind); {
		case rules.IsNeutral(kind):
			pieces.digits[word], occupied[word] = pieces.radix, 1
			pieces.radix++
		case pieces.digits[rules.PlaneWord(0)] == 0:
			for player := range 2 {
				pieces.digits[rules.PlaneWord(player)], occupied[rules.PlaneWord(player)] = pieces.radix+player, 1
			}
			pieces.radix += 2
		default:
			pieces.digits[word] = pieces.radix - pieces.digits[rules.PlaneWord(0)]
			pieces.radix += 2
		}
	}
	layers = append(layers, pieces)
	for _, v := range rules.Vars {
		for i := 0; i < v.Len && v.Type == ast.Cells && len(layers) <= mostSets; i++ {
			members := layer{radix: 4, digits: map[int]int{v.Word + i*rules.Width(v): 2}}
			maps.Copy(members.digits, occupied)
			layers = append(layers, members)
		}
	}
	return layers
}

// cover gives the most overlapping tuples that fit in a share of the tuples and of the patterns.
func cover(board *geom.Board, radix, share, room int) [][]int {
	length := 0
	for patterns := radix; patterns <= mostPatterns && length < 9; patterns *= radix {
		length++
	}
	for ; length > 1; length-- {
		for stride := 1; stride <= 3; stride++ {
			tuples, patterns := shapes(board, length, stride), 0
			for _, cells := range tuples {
				patterns += power(radix, len(cells))
			}
			if len(tuples) <= share && patterns <= room {
				return tuples
			}
		}
	}
	return nil
}

func power(radix, digits int) int {
	patterns := 1
	for range digits {
		patterns *= radix
	}
	return patterns
}

// shapes lists rectangles and lines of up to some cells, which start at every stride-th column and row.
func shapes(board *geom.Board, length, stride int) (tuples [][]int) {
	seen := map[geom.Set]bool{}
	add := func(least int, places ...ast.Cell) {
		var set geom.Set
		for _, place := range places {
			if cell, ok := board.At(place); ok {
				set.Add(cell)
			}
		}
		if set.Count() >= least && !seen[set] {
			seen[set] = true
			tuples = append(tuples, slices.Collect(set.Cells()))
		}
	}
	short := 1 + length/4
	for _, size := range [][2]int{{short, length / short}, {length / short, short}} {
		columns, rows := min(size[0], board.Columns), min(size[1], board.Rows)
		for _, column := range starts(board.Columns, columns, stride) {
			for _, row := range starts(board.Rows, rows, stride) {
				var places []ast.Cell
				for i := range columns * rows {
					places = append(places, ast.Cell{Column: column + i%columns, Row: row + i/columns})
				}
				add(1, places...)
			}
		}
	}
	for _, axis := range board.Straight().Axes() {
		ends := board.Edge(geom.Directions{axis.Reverse()})
		for end := range ends.Cells() {
			var line []ast.Cell
			for cell, ok := end, true; ok; cell, ok = board.Neighbour(cell, axis) {
				line = append(line, board.Place(cell))
			}
			run := min(length, len(line))
			for _, start := range starts(len(line), run, 2*stride*stride) {
				add(4, line[start:start+run]...)
			}
		}
	}
	return tuples
}

// starts spaces windows out along a line, with one at each end.
func starts(line, window, stride int) (all []int) {
	for start := 0; start < line-window; start += stride {
		all = append(all, start)
	}
	return append(all, line-window)
}

// addTuple gives the Indexes that are 1 for the new tuple alone, as a word and a shift.
func (l *Layout) addTuple(patterns int) (word, shift int) {
	word, shift = l.tuples/4, l.tuples%4*16
	l.blank[word] += uint64(l.size) << shift
	l.tuples++
	l.size += patterns
	return word, shift
}

func (l *Layout) addCells(cells []int, from layer) {
	word, shift := l.addTuple(power(from.radix, len(cells)))
	for place, cell := range cells {
		for _, start := range slices.Sorted(maps.Keys(from.digits)) {
			set := l.setWord(start + cell/64)
			if set.adds[cell%64] == nil {
				set.adds[cell%64] = make(Indexes, len(l.blank))
				set.mask |= 1 << (cell % 64)
			}
			set.adds[cell%64][word] += uint64(from.digits[start]*power(from.radix, place)) << shift
		}
	}
}

func (l *Layout) setWord(word int) *setWord {
	i := slices.IndexFunc(l.sets, func(s setWord) bool { return s.word == word })
	if i < 0 {
		i = len(l.sets)
		l.sets = append(l.sets, setWord{word: word})
	}
	return &l.sets[i]
}

func (l *Layout) addNumbers(rules *model.Game) {
	const mostValues = 16
	for _, v := range rules.Vars {
		for i := 0; i < v.Len && v.Type != ast.Cells && len(l.numbers) < mostNumbers; i++ {
			l.numbers = append(l.numbers, number{
				word: v.Word + i, lowest: v.Values.Low, top: min(v.Values.Len(), mostValues) - 1,
				adds: make(Indexes, len(l.blank)), unit: min(8/float32(v.Values.Len()), 1),
			})
		}
	}
	for i := range l.numbers {
		one := &l.numbers[i]
		word, shift := l.addTuple(int(one.top + 1))
		one.adds[word] += 1 << shift
		if other := &l.numbers[(i+1)%len(l.numbers)]; other != one {
			word, shift = l.addTuple(int((one.top + 1) * (other.top + 1)))
			one.adds[word] += 1 << shift
			other.adds[word] += uint64(one.top+1) << shift
		}
	}
}

// Words is the length of Indexes.
func (l *Layout) Words() int { return len(l.blank) }

// Work is about how many routines of the rules take as long as an Update and a Value.
func (l *Layout) Work() uint64 { return uint64(1 + l.Words()/6) }

// Index works a position's Indexes out from nothing.
func (l *Layout) Index(into Indexes, position []uint64) {
	copy(into, l.blank)
	for i := range l.sets {
		s := &l.sets[i]
		for cells := position[s.word] & s.mask; cells != 0; cells &= cells - 1 {
			into.add(s.adds[bits.TrailingZeros64(cells)&63], 1)
		}
	}
	for i := range l.numbers {
		into.add(l.numbers[i].adds, uint64(l.numbers[i].digit(position)))
	}
}

// Update gives the Indexes after a move, from those before it.
func (l *Layout) Update(into, from Indexes, before, after []uint64) {
	copy(into, from)
	for i := range l.sets {
		s := &l.sets[i]
		is := after[s.word]
		for changed := (before[s.word] ^ is) & s.mask; changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros64(changed) & 63
			into.add(s.adds[bit], is>>bit&1*2-1)
		}
	}
	for i := range l.numbers {
		if n := &l.numbers[i]; before[n.word] != after[n.word] {
			into.add(n.adds, uint64(n.digit(after)-n.digit(before)))
		}
	}
}

// add works on four indexes at once. A borrow between them is always paid back by the end of a move.
func (x Indexes) add(y Indexes, times uint64) {
	y = y[:len(x)]
	for i := range x {
		x[i] += y[i] * times
	}
}
