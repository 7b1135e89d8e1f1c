package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/interp/internal/geom"
)

// TrackTable is like rotated bitboards: each straight line of a large board, from edge to edge, has a word
// of its own. Counting the cells near a move instead measured slower.
// The axes use different parts of their words, as far as there is room. So one test of all four together rules out most lines.
type TrackTable struct {
	// Places is by cell, and Count is the number of tracks.
	Places []Places
	Count  int
	Run    geom.Axis
}

// Places is where a cell lies along each axis.
type Places [len(geom.Lines{})]Place

// Place is a bit of a track. It is zero for an axis that is not used, and for a cell off the board.
type Place struct {
	Track Register
	Bit   uint64
}

// hasLine is incremental. Its memo is a set that is known to have no line, and that set's tracks.
// It changes the memo cell by cell into the set in question, and tests only the tracks that gain a cell.
func (m *Machine) hasLine(in *instruction) bool {
	t, r, words := &m.program.tables.Tracks[in.x], fileOf(m.registers), Register(m.program.words)
	s, clean, tracks := r.from(in.a), r.from(in.c), r.from(in.c+words)
	var lost, gainedIn uint64
	for i := words; i > 0; i-- {
		changed := *s.at(i - 1) ^ *clean.at(i - 1)
		lost |= changed & *clean.at(i - 1)
		gainedIn = 2*gainedIn + flag(changed != 0)
	}
	if lost != 0 {
		t.drop(m.set(in.c), m.registers[in.c+words:][:t.Count], m.set(in.a))
		gainedIn = 1<<words - 1
	}
	for ; gainedIn != 0; gainedIn &= gainedIn - 1 {
		i := Register(bits.TrailingZeros64(gainedIn))
		for gained := *s.at(i) &^ *clean.at(i); gained != 0; gained &= gained - 1 {
			p := &t.Places[64*int(i)+bits.TrailingZeros64(gained)]
			a, b := *tracks.at(p[0].Track)|p[0].Bit, *tracks.at(p[1].Track)|p[1].Bit
			c, d := *tracks.at(p[2].Track)|p[2].Bit, *tracks.at(p[3].Track)|p[3].Bit
			if t.Run.Starts(a|b|c|d) != 0 && t.Run.Starts(a)|t.Run.Starts(b)|t.Run.Starts(c)|t.Run.Starts(d) != 0 {
				return true
			}
			*tracks.at(p[0].Track), *tracks.at(p[1].Track), *tracks.at(p[2].Track), *tracks.at(p[3].Track) = a, b, c, d
			*clean.at(i) |= gained & -gained
		}
	}
	return false
}

// drop takes out the cells that s lacks, or all of them if that is quicker.
func (t *TrackTable) drop(clean, tracks, s []uint64) {
	if countCells(clean) > 2*countCells(s) {
		clear(clean)
		clear(tracks)
		return
	}
	for i, word := range s {
		for lost := clean[i] &^ word; lost != 0; lost &= lost - 1 {
			for _, p := range &t.Places[64*i+bits.TrailingZeros64(lost)] {
				tracks[p.Track] &^= p.Bit
			}
		}
		clean[i] &= word
	}
}
