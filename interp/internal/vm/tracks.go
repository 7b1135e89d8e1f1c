package vm

import (
	"math/bits"

	"github.com/gamerun/gamerun/interp/internal/geom"
)

// TrackTable is like rotated bitboards: each straight line of a large board, from edge to edge, has a word
// of its own. Counting the cells near a move instead measured slower.
type TrackTable struct {
	// Places is by cell, and Count is the number of tracks.
	Places []Places
	Count  int
	Run    geom.Axis
}

// Places is where a cell lies along each axis.
type Places [len(geom.Lines{})]Place

// Place is a bit of a track.
type Place struct {
	Track uint16
	Bit   uint8
}

// hasLine is incremental. Its memo is a set that is known to have no line, and that set's tracks.
// It changes the memo cell by cell into the set in question, and tests only the tracks that gain a cell.
func (m *Machine) hasLine(in *instruction) bool {
	t, s := &m.program.tables.Tracks[in.x], m.set(in.a)
	clean, tracks := m.registers[in.c:][:len(s)], m.registers[int(in.c)+len(s):][:t.Count]
	var lost, gainedIn uint64
	for i, word := range s {
		lost |= clean[i] &^ word
		gainedIn |= flag(word&^clean[i] != 0) << (i & 63)
	}
	if lost != 0 {
		isEmptied := t.drop(clean, tracks, s)
		if isEmptied {
			gainedIn = 1<<len(s) - 1
		}
	}
	for ; gainedIn != 0; gainedIn &= gainedIn - 1 {
		i := bits.TrailingZeros64(gainedIn)
		for gained := s[i] &^ clean[i]; gained != 0; gained &= gained - 1 {
			places := &t.Places[64*i+bits.TrailingZeros64(gained)]
			var starts uint64
			for _, p := range places {
				track := tracks[p.Track] | 1<<(p.Bit&63)
				tracks[p.Track] = track
				starts |= t.Run.Starts(track)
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
func (t *TrackTable) drop(clean, tracks, s []uint64) (isEmptied bool) {
	if countCells(clean) > 2*countCells(s) {
		clear(clean)
		clear(tracks)
		return true
	}
	for i, word := range s {
		for lost := clean[i] &^ word; lost != 0; lost &= lost - 1 {
			lift(tracks, &t.Places[64*i+bits.TrailingZeros64(lost)])
		}
		clean[i] &= word
	}
	return false
}

func lift(tracks []uint64, places *Places) {
	for _, p := range places {
		tracks[p.Track] &^= 1 << (p.Bit & 63)
	}
}
