package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// On a large board a move changes little, so the instructions here work from
// single cells where they can, and fall back on travel where they cannot.

// cellTable has, for each cell, a set for each of some directions.
type cellTable struct {
	sets []uint64
	// size is the words for one cell.
	size int
	// deltas has what each direction adds to a cell's number.
	deltas []int
	// general is the wideDirections to fall back on.
	general uint32
}

func (t *cellTable) of(cell int) []uint64 { return t.sets[cell*t.size:][:t.size] }

// The limits on what these instructions may take for themselves, in one game.
const (
	maxCellTableWords = 1 << 19
	maxMemos          = 64
)

// walk is the cells up to some steps away along any of the ways.
type walk struct {
	directions geom.Directions
	steps      int
}

func (a *assembler) cellTable(key tableKey, walks []walk) uint32 {
	return cached(a, key, &a.cellTables, func() (t cellTable, ok bool) {
		// A move code that is not legal can name any cell of the last word.
		t.size = len(walks) * a.words
		words := (64*a.words + 1) * t.size
		if a.words == 1 || a.board.Shape == ast.Graph || a.cellTableWords+words*len(walks[0].directions) > maxCellTableWords {
			return t, false
		}
		a.cellTableWords += words * len(walks[0].directions)
		t.sets, t.general = make([]uint64, words), a.wideTable(key.directions)
		for i, w := range walks {
			t.deltas = append(t.deltas, w.directions[0].North*a.board.Columns+w.directions[0].East)
			for cell := range a.board.All.Cells() {
				w.mark(a.board, cell, t.of(cell)[i*a.words:])
			}
		}
		return t, true
	})
}

func (w walk) mark(board *geom.Board, from int, set []uint64) {
	for _, direction := range w.directions {
		cell, ok := board.Neighbour(from, direction)
		for left := w.steps; ok && left > 0; left-- {
			set[cell/64] |= 1 << (cell % 64)
			cell, ok = board.Neighbour(cell, direction)
		}
	}
}

// local gives the instruction in this file for a Step, Slide or Flood, if one fits.
func (s *selector) local(n *ir.Node, d draft) (draft, bool) {
	var walks []walk
	switch {
	case n.Op == ir.Step && n.Args[0].IsOneCell():
		d.op, walks = opWideByCell, []walk{{*n.Directions, 1}}
	case n.Op == ir.Flood && s.memos < maxMemos:
		d.op, walks = opWideFloodOn, []walk{{*n.Directions, 1}, {n.Directions.Reverse(), 1}}
	case n.Op == ir.Slide:
		d.op = opWideRays
		for _, direction := range *n.Directions {
			walks = append(walks, walk{geom.Directions{direction}, geom.MaxCells})
		}
	default:
		return d, false
	}
	if d.x = s.cellTable(tableKey{op: d.op, directions: n.Directions}, walks); d.x != noTable && n.Op == ir.Flood {
		d.c = s.memo(3 * s.words)
	}
	return d, d.x != noTable
}

// memo is registers in which one instruction keeps its last question and answer.
// Those stay true whatever happens to the position, so nothing has to undo them.
func (a *assembler) memo(words int) *slot {
	a.memos++
	return a.fixed(make([]uint64, words))
}

func countCells(s []uint64) (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// slideByRays cuts each ray off after its first cell that blocks.
func (m *Machine) slideByRays(in *instruction) {
	const fewCells = 8
	t, s, through := &m.program.cellTables[in.x], m.set(in.a), m.set(in.b)
	if countCells(s) > fewCells {
		m.travel(opWideSlide, t.general, in)
		return
	}
	if len(s) == 2 && len(through) == 2 {
		*(*[2]uint64)(m.set(in.d)) = t.twoWordRays([2]uint64(s), [2]uint64(through))
		return
	}
	result := m.scratch[0][:len(through)]
	clear(result)
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			rays := t.of(64*i + bits.TrailingZeros64(word))
			for direction, delta := range t.deltas {
				ray, open := rays[direction*len(result):][:len(result)], ^uint64(0)
				if delta > 0 {
					for j := range ray {
						blockers := ray[j] &^ through[j]
						result[j] |= ray[j] & open & (blockers ^ (blockers - 1))
						open &= -flag(blockers == 0)
					}
					continue
				}
				for j := len(ray) - 1; j >= 0; j-- {
					blockers := ray[j] &^ through[j]
					result[j] |= ray[j] & open & fromHighest(blockers)
					open &= -flag(blockers == 0)
				}
			}
		}
	}
	copy(m.set(in.d), result)
}

// fromHighest is the bits from the highest that is set upwards, or all if none is.
func fromHighest(word uint64) uint64 { return -(1 << ((bits.Len64(word|1) - 1) & 63)) }

func (t *cellTable) twoWordRays(s, through [2]uint64) [2]uint64 {
	var low, high uint64
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			rays := t.of(64*i + bits.TrailingZeros64(word))
			for direction, delta := range t.deltas {
				rayLow, rayHigh := rays[2*direction], rays[2*direction+1]
				blockLow, blockHigh := rayLow&^through[0], rayHigh&^through[1]
				if delta > 0 {
					lessLow, borrow := bits.Sub64(blockLow, 1, 0)
					low, high = low|rayLow&(blockLow^lessLow), high|rayHigh&(blockHigh^(blockHigh-borrow))
				} else {
					low, high = low|rayLow&fromHighest(blockLow)&-flag(blockHigh == 0), high|rayHigh&fromHighest(blockHigh)
				}
			}
		}
	}
	return [2]uint64{low, high}
}

// floodOn goes on from its last answer, if the question has only gained a cell or two.
func (m *Machine) floodOn(in *instruction) {
	const fewCells = 4
	t, seed, within := &m.program.cellTables[in.x], m.set(in.a), m.set(in.b)
	words := len(seed)
	memo := m.registers[in.c:][:3*words]
	lastSeed, lastWithin, reached := memo[:words], memo[words:][:words], memo[2*words:][:words]
	front, gained := m.scratch[0][:words], m.scratch[1][:words]
	var lost, growing uint64
	count := 0
	for i := range seed {
		lost |= lastSeed[i]&^seed[i] | lastWithin[i]&^within[i]
		front[i], gained[i] = seed[i]&^reached[i], within[i]&^lastWithin[i]&^reached[i]
		count += bits.OnesCount64(front[i] | gained[i])
		lastSeed[i], lastWithin[i] = seed[i], within[i]
	}
	if lost != 0 || count > fewCells {
		m.travel(opWideFlood, t.general, in)
		copy(reached, m.set(in.d))
		return
	}
	for i, word := range gained {
		for ; word != 0; word &= word - 1 {
			var touches uint64
			for j, behind := range t.of(64*i + bits.TrailingZeros64(word))[words:] {
				touches |= behind & reached[j]
			}
			front[i] |= word & -word & -flag(touches != 0)
		}
	}
	for i := range front {
		reached[i] |= front[i]
		growing |= front[i]
	}
	for growing != 0 {
		cell := lowestCell(front)
		front[cell/64] &= front[cell/64] - 1
		growing = 0
		for j, ahead := range t.of(cell)[:words] {
			ahead &= within[j] &^ reached[j]
			reached[j], front[j] = reached[j]|ahead, front[j]|ahead
			growing |= front[j]
		}
	}
	copy(m.set(in.d), reached)
}
