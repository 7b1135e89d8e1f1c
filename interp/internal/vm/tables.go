package vm

import (
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// tableKey names a table by what it is made from, so that instructions share it.
type tableKey struct {
	op     opcode
	ways   *geom.Ways
	table  *ir.Table
	length int64
}

// noTable is cached when an instruction's fast form does not fit the board.
const noTable = ^uint32(0)

func cached[T any](a *assembler, key tableKey, list *[]T, build func() (T, bool)) uint32 {
	if _, known := a.cache[key]; !known {
		a.cache[key] = noTable
		if table, ok := build(); ok {
			a.cache[key] = uint32(len(*list))
			*list = append(*list, table)
		}
	}
	return a.cache[key]
}

// stepHops merges the directions that shift by the same distance.
func (a *assembler) stepHops(ways *geom.Ways) []hop {
	if _, known := a.hopsOf[ways]; !known {
		a.hopsOf[ways] = narrowHops(a.board.Hops(*ways...))
	}
	return a.hopsOf[ways]
}

func (a *assembler) stepTable(ways *geom.Ways) uint32 {
	return cached(a, tableKey{op: opStep, ways: ways}, &a.steps, func() (stepTable, bool) {
		table := a.neighbourTable(ways)
		return stepTable{a.stepHops(ways), (*[byCellSize]uint64)(a.tables[table])}, true
	})
}

func (a *assembler) floodTable(ways *geom.Ways) uint32 {
	return cached(a, tableKey{op: opFlood, ways: ways}, &a.hops, func() ([]hop, bool) { return a.stepHops(ways), a.words == 1 })
}

func (a *assembler) slideTable(ways *geom.Ways) uint32 {
	return cached(a, tableKey{op: opSlide, ways: ways}, &a.hops, func() (all []hop, ok bool) {
		for _, way := range *ways {
			hops := a.board.Hops(way)
			if len(hops) > 1 {
				return nil, false
			}
			all = append(all, narrowHops(hops)...)
		}
		return all, a.words == 1
	})
}

func (a *assembler) lineTable(n *ir.Node) uint32 {
	return cached(a, tableKey{op: opLine, ways: n.Ways, length: n.Imm}, &a.lines, func() (geom.Lines, bool) {
		return a.board.Lines(*n.Ways, int(n.Imm))
	})
}

func (a *assembler) wideTable(ways *geom.Ways) uint32 {
	return cached(a, tableKey{op: opWideStep, ways: ways}, &a.wideWays, func() (all []wideWay, ok bool) {
		for _, way := range *ways {
			all = append(all, wideWay{a.board.Hops(way), a.board.Hops(way.Reverse())})
		}
		return all, true
	})
}

// byCellSize has room for the "cell" that an empty set gives.
const byCellSize = 65

// neighbourTable has, for each cell of a one-word board, the cells a step away.
func (a *assembler) neighbourTable(ways *geom.Ways) uint32 {
	return cached(a, tableKey{op: opByCell, ways: ways}, &a.tables, func() ([]uint64, bool) {
		table := make([]uint64, byCellSize)
		for cell := range a.board.Size() {
			table[cell] = step(1<<cell, a.stepHops(ways))
		}
		return table, true
	})
}

// betweenTable has byCellSize rows of byCellSize.
func (a *assembler) betweenTable() uint32 {
	return cached(a, tableKey{op: opBetween}, &a.tables, func() ([]uint64, bool) {
		table := make([]uint64, byCellSize*byCellSize)
		for from := range a.board.All.Cells() {
			for _, way := range a.board.Straight() {
				var passed uint64
				for to, ok := a.board.Neighbour(from, way); ok; to, ok = a.board.Neighbour(to, way) {
					table[from*byCellSize+to] = passed
					passed |= 1 << to
				}
			}
		}
		return table, true
	})
}

func (a *assembler) valueTable(source *ir.Table) uint32 {
	return cached(a, tableKey{op: opLookup, table: source}, &a.tables, func() (table []uint64, ok bool) {
		for _, n := range source.Ints {
			table = append(table, uint64(n))
		}
		for _, set := range source.Sets {
			table = append(table, set[:a.words]...)
		}
		// Zeros past the end mean the same as no entry.
		for len(table) < byCellSize*max(a.words, 1) {
			table = append(table, 0)
		}
		return table, true
	})
}
