package vm

import (
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// tableKey names a table by what it is made from, so that instructions share it.
type tableKey struct {
	op         opcode
	directions *geom.Directions
	table      *ir.Table
	length     int64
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
func (a *assembler) stepHops(directions *geom.Directions) []hop {
	if _, known := a.hopsOf[directions]; !known {
		a.hopsOf[directions] = narrowHops(a.board.Hops(*directions...))
	}
	return a.hopsOf[directions]
}

func (a *assembler) stepTable(directions *geom.Directions) uint32 {
	return cached(a, tableKey{op: opStep, directions: directions}, &a.steps, func() (stepTable, bool) {
		table := a.neighbourTable(directions)
		return stepTable{a.stepHops(directions), (*[byCellSize]uint64)(a.tables[table])}, true
	})
}

func (a *assembler) floodTable(directions *geom.Directions) uint32 {
	return cached(a, tableKey{op: opFlood, directions: directions}, &a.hops, func() ([]hop, bool) { return a.stepHops(directions), a.words == 1 })
}

func (a *assembler) slideTable(directions *geom.Directions) uint32 {
	return cached(a, tableKey{op: opSlide, directions: directions}, &a.hops, func() (all []hop, ok bool) {
		for _, direction := range *directions {
			hops := a.board.Hops(direction)
			if len(hops) > 1 {
				return nil, false
			}
			all = append(all, narrowHops(hops)...)
		}
		return all, a.words == 1
	})
}

func (a *assembler) lineTable(n *ir.Node) uint32 {
	return cached(a, tableKey{op: opLine, directions: n.Directions, length: n.Imm}, &a.lines, func() (geom.Lines, bool) {
		return a.board.Lines(*n.Directions, int(n.Imm))
	})
}

func (a *assembler) wideTable(directions *geom.Directions) uint32 {
	return cached(a, tableKey{op: opWideStep, directions: directions}, &a.wideDirections, func() (all []wideDirection, ok bool) {
		for _, direction := range *directions {
			all = append(all, wideDirection{a.board.Hops(direction), a.board.Hops(direction.Reverse())})
		}
		return all, true
	})
}

// byCellSize has room for the "cell" that an empty set gives.
const byCellSize = 65

// neighbourTable has, for each cell of a one-word board, the cells a step away.
func (a *assembler) neighbourTable(directions *geom.Directions) uint32 {
	return cached(a, tableKey{op: opByCell, directions: directions}, &a.tables, func() ([]uint64, bool) {
		table := make([]uint64, byCellSize)
		for cell := range a.board.Size() {
			table[cell] = step(1<<cell, a.stepHops(directions))
		}
		return table, true
	})
}

// betweenTable has byCellSize rows of byCellSize.
func (a *assembler) betweenTable() uint32 {
	return cached(a, tableKey{op: opBetween}, &a.tables, func() ([]uint64, bool) {
		table := make([]uint64, byCellSize*byCellSize)
		for from := range a.board.All.Cells() {
			for _, direction := range a.board.Straight() {
				var passed uint64
				for to, ok := a.board.Neighbour(from, direction); ok; to, ok = a.board.Neighbour(to, direction) {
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
