// Package depthtable is alpha-beta's transposition table. Unlike the usual one, it
// keeps each depth apart, so that a depth-limited search gives exactly what minimax gives.
package depthtable

import (
	"iter"
	"math"
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/region"
)

// Unlimited is the depth of a search that goes to the end of the game.
const Unlimited = math.MaxInt32

// Table starts small, and doubles in place when it is told to. It is for one thread.
type Table struct {
	region.Region[bucket]
	// most is the number of buckets after the last doubling.
	most int
	used int
	// generation counts the searches, so that an entry's estimates can age.
	generation uint8
}

type bucket [4]Entry

// New makes a Table that can grow to maxBytes.
func New(maxBytes int) *Table {
	first, most := region.Plan[bucket](maxBytes)
	t := &Table{most: most}
	t.Grow(first, most)
	return t
}

// Age starts a generation, in which earlier estimates no longer count.
func (t *Table) Age() { t.generation++ }

func (t *Table) bucket(key game.Key, depth int32) *bucket {
	index, _ := bits.Mul64(key.Hash()+uint64(depth)*0x9e3779b97f4a7c15, uint64(len(t.Items)))
	return &t.Items[index]
}

func (t *Table) find(key game.Key, depth int32) *Entry {
	b := t.bucket(key, depth)
	for i := range b {
		if b[i].Key == key && b[i].Depth == depth {
			return &b[i]
		}
	}
	return nil
}

// Probe gives what is known of a position at a depth. From an earlier generation, or
// failing that from the depth before, it takes only the best move and the proven bounds.
// Old estimates could feed each other round a cycle, and keep a draw unproven for ever.
func (t *Table) Probe(key game.Key, depth int32) (known Entry, found bool) {
	e := t.find(key, depth)
	if e != nil && (e.generation == t.generation || depth == Unlimited) {
		return *e, true
	}
	if e == nil && depth != Unlimited && depth > 1 {
		e = t.find(key, depth-1)
	}
	known = Entry{Key: key, Depth: depth, generation: t.generation, Lower: -game.Infinity, Upper: game.Infinity}
	if e == nil {
		return known, false
	}
	known.Lower, known.Upper, known.Proven = e.Lower, e.Upper, e.Proven
	known.Best = e.Best
	known.Work = e.Work
	known.dropEstimates()
	return known, true
}

// Store replaces the position's own entry, or else the one that cost least.
func (t *Table) Store(e *Entry) {
	b := t.bucket(e.Key, e.Depth)
	victim := &b[0]
	for i := range b {
		if b[i].Depth == 0 {
			t.used++
		}
		if b[i].Depth == 0 || b[i].Key == e.Key && b[i].Depth == e.Depth {
			victim = &b[i]
			break
		}
		if b[i].Work < victim.Work {
			victim = &b[i]
		}
	}
	*victim = *e
}

// Used is the number of entries, out of Places.
func (t *Table) Used() int { return t.used }

// Places is the number of entries that fit now.
func (t *Table) Places() int { return len(bucket{}) * len(t.Items) }

// CanDouble is false at the largest size.
func (t *Table) CanDouble() bool { return len(t.Items) < t.most }

// WantsToDouble is true once the Table is half full.
func (t *Table) WantsToDouble() bool { return t.CanDouble() && 2*t.used > t.Places() }

// Double splits bucket i into 2i and 2i+1, from the top down so that none is overwritten before it is read.
func (t *Table) Double() {
	old := len(t.Items)
	t.Grow(2*old, t.most)
	t.used = 0
	for i := old - 1; i >= 0; i-- {
		b := t.Items[i]
		t.Items[i] = bucket{}
		for j := range b {
			if b[j].Depth != 0 {
				t.Store(&b[j])
			}
		}
	}
}

// AllProven runs through the entries that prove something, without their estimates.
func (t *Table) AllProven() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for i := range t.Items {
			for _, e := range &t.Items[i] {
				e.dropEstimates()
				if e.Proven != 0 && !yield(e) {
					return
				}
			}
		}
	}
}
