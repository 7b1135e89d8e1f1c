package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// trackTable gives each straight line of a large board, from edge to edge, a word
// of its own. Counting the cells near a move instead measured slower.
type trackTable struct {
	// places has, for each cell and axis, its track and its bit there.
	places [][len(geom.Lines{})]place
	count  int
	run    geom.Axis
}

type place struct {
	track uint16
	bit   uint8
}

func (a *assembler) trackTable(n *ir.Node) uint32 {
	return cached(a, tableKey{op: opWideHasLine, directions: n.Directions, length: n.Imm}, &a.tracks, func() (t trackTable, ok bool) {
		const mostTracks = 512
		if t.run, ok = geom.Run(int(n.Imm), 1); !ok || len(*n.Directions) > len(geom.Lines{}) || a.board.Longest() > 64 {
			return t, false
		}
		// Track 0 takes the axes that are left over, and the cells that only an illegal move can name. One bit there makes no line.
		t.places, t.count, t.run.Room = make([][len(geom.Lines{})]place, 64*a.words), 1, ^uint64(0)
		for axis, direction := range *n.Directions {
			for first := range a.board.All.Cells() {
				if _, goesOn := a.board.Neighbour(first, direction.Reverse()); goesOn {
					continue
				}
				for cell, bit, onBoard := first, uint8(0), true; onBoard; bit++ {
					t.places[cell][axis] = place{uint16(t.count), bit}
					cell, onBoard = a.board.Neighbour(cell, direction)
				}
				t.count++
			}
		}
		return t, t.count <= mostTracks
	})
}

// hasLine keeps a set that has no line, by itself and along every track, and changes it cell by cell into the one in question.
func (m *Machine) hasLine(in *instruction) bool {
	t, s := &m.program.tracks[in.x], m.set(in.a)
	clean, tracks := m.registers[in.c:][:len(s)], m.registers[int(in.c)+len(s):][:t.count]
	var lost, gainedIn uint64
	for i, word := range s {
		lost |= clean[i] &^ word
		gainedIn |= flag(word&^clean[i] != 0) << (i & 63)
	}
	if lost != 0 && t.drop(clean, tracks, s) {
		gainedIn = 1<<len(s) - 1
	}
	for ; gainedIn != 0; gainedIn &= gainedIn - 1 {
		i := bits.TrailingZeros64(gainedIn)
		for gained := s[i] &^ clean[i]; gained != 0; gained &= gained - 1 {
			places := &t.places[64*i+bits.TrailingZeros64(gained)]
			var starts uint64
			for _, p := range places {
				track := tracks[p.track] | 1<<(p.bit&63)
				tracks[p.track], starts = track, starts|t.run.Starts(track)
			}
			if starts != 0 {
				lift(tracks, places)
				return true
			}
			clean[i] |= gained & -gained
		}
	}
	return false
}

// drop takes out the cells that s lacks, or all of them if that is quicker.
func (t *trackTable) drop(clean, tracks, s []uint64) (isEmptied bool) {
	if countCells(clean) > 2*countCells(s) {
		clear(clean)
		clear(tracks)
		return true
	}
	for i, word := range s {
		for lost := clean[i] &^ word; lost != 0; lost &= lost - 1 {
			lift(tracks, &t.places[64*i+bits.TrailingZeros64(lost)])
		}
		clean[i] &= word
	}
	return false
}

func lift(tracks []uint64, places *[len(geom.Lines{})]place) {
	for _, p := range places {
		tracks[p.track] &^= 1 << (p.bit & 63)
	}
}
