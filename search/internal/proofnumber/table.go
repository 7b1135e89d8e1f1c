package proofnumber

import (
	"math/bits"

	"github.com/gamerun/gamerun/search/internal/region"
)

// Table has the numbers of questions that are still open. They only steer the search, so a
// wrong one costs time and nothing else. It starts small, doubles in place, and is for one thread.
type Table struct {
	region.Region[bucket]
	// most is the number of buckets after the last doubling.
	most int
	used int
}

type bucket [4]entry

type entry struct {
	hash uint64
	numbers
	// work is the nodes that the question has cost so far. It is 0 in an empty entry.
	work uint32
}

// NewTable makes a Table that can grow to maxBytes. It takes no memory until it is used.
func NewTable(maxBytes int) *Table {
	_, most := region.Plan[bucket](maxBytes)
	return &Table{most: most}
}

// open gives the Table its first size, unless it has one.
func (t *Table) open() {
	if len(t.Items) == 0 {
		first, _ := region.Plan[bucket](t.most * region.Size[bucket]())
		t.Grow(first, t.most)
	}
}

func (t *Table) bucket(hash uint64) *bucket {
	index, _ := bits.Mul64(hash, uint64(len(t.Items)))
	return &t.Items[index]
}

// find gives the zero entry if there is none.
func (t *Table) find(hash uint64) entry {
	b := t.bucket(hash)
	for i := range b {
		if b[i].hash == hash {
			return b[i]
		}
	}
	return entry{}
}

// store replaces the question's own entry, or else the one that cost least.
func (t *Table) store(e entry) {
	b := t.bucket(e.hash)
	victim := &b[0]
	for i := range b {
		if b[i].hash == e.hash {
			victim = &b[i]
			break
		}
		if b[i].work < victim.work {
			victim = &b[i]
		}
	}
	if victim.work == 0 {
		t.used++
	}
	*victim = e
}

// remove makes room, once a question is answered.
func (t *Table) remove(hash uint64) {
	b := t.bucket(hash)
	for i := range b {
		if b[i].hash == hash && b[i].work > 0 {
			b[i] = entry{}
			t.used--
		}
	}
}

func (t *Table) wantsToDouble() bool {
	return len(t.Items) < t.most && 2*t.used > len(bucket{})*len(t.Items)
}

// double splits bucket i into 2i and 2i+1, from the top down so that none is overwritten before it is read.
func (t *Table) double() {
	old := len(t.Items)
	t.Grow(2*old, t.most)
	t.used = 0
	for i := old - 1; i >= 0; i-- {
		b := t.Items[i]
		t.Items[i] = bucket{}
		for _, e := range b {
			if e.work > 0 {
				t.store(e)
			}
		}
	}
}
