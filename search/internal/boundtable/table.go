// Package boundtable is the null-window solver's transposition table. It holds proven bounds
// and no moves, three entries to a cache line. Any number of threads may read and write it at once.
package boundtable

import (
	"iter"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/gamerun/gamerun/search/internal/region"
)

const ways = 3

// bucket is one cache line, guarded by a seqlock. Its version is odd while a thread writes, and a
// reader trusts only what it read between two equal, even versions.
type bucket struct {
	lows    [ways]uint64
	entries [ways]uint64
	highs   [ways]uint32
	version uint32
}

// Table starts small, and doubles in place when it is told to.
type Table struct {
	region.Region[bucket]
	// most is the number of buckets after the last doubling.
	most int
	// The padding avoids false sharing: threads write used, and only read the fields above.
	_    [64]byte
	used atomic.Int64
}

// New makes a Table that can grow to maxBytes.
func New(maxBytes int) *Table {
	first, most := region.Plan[bucket](maxBytes)
	t := &Table{most: most}
	t.Grow(first, most)
	return t
}

func (t *Table) bucket(hash uint64) *bucket {
	index, _ := bits.Mul64(hash, uint64(len(t.Items)))
	return &t.Items[index]
}

// Prefetch starts to fetch a bucket, so that the waits for several overlap.
func (t *Table) Prefetch(hash uint64) { atomic.LoadUint32(&t.bucket(hash).version) }

// Find gives the zero Entry if nothing is known, or if the bucket is being written.
func (t *Table) Find(id ID, hash uint64) Entry {
	b := t.bucket(hash)
	version := atomic.LoadUint32(&b.version)
	for i := range ways {
		if atomic.LoadUint64(&b.lows[i]) == id.Low && atomic.LoadUint32(&b.highs[i]) == id.High {
			if e := atomic.LoadUint64(&b.entries[i]); atomic.LoadUint32(&b.version) == version && version%2 == 0 {
				return Entry(e)
			}
		}
	}
	return 0
}

func (b *bucket) lock() (version uint32) {
	for {
		version = atomic.LoadUint32(&b.version)
		if version%2 == 0 && atomic.CompareAndSwapUint32(&b.version, version, version+1) {
			return version
		}
		runtime.Gosched()
	}
}

// place is the replacement scheme: the position's own entry, or else the one that cost least.
func (b *bucket) place(id ID, e Entry) (way int, joined Entry) {
	for i := range ways {
		if b.lows[i] == id.Low && b.highs[i] == id.High {
			return i, Entry(b.entries[i]).with(e)
		}
		if b.entries[i] < b.entries[way] {
			way = i
		}
	}
	return way, e
}

// Store adds to what is known, and gives the change in the number of costly entries, for Count.
func (t *Table) Store(id ID, hash uint64, e Entry) (gain int) {
	b := t.bucket(hash)
	version := b.lock()
	way, e := b.place(id, e)
	return b.publish(way, id, e, version)
}

// publish writes an entry, and unlocks the bucket.
func (b *bucket) publish(way int, id ID, e Entry, version uint32) (gain int) {
	gain = e.weight() - Entry(b.entries[way]).weight()
	// Each atomic store is slow, and the high part of most games' IDs never differs.
	if b.lows[way] != id.Low {
		atomic.StoreUint64(&b.lows[way], id.Low)
	}
	if b.highs[way] != id.High {
		atomic.StoreUint32(&b.highs[way], id.High)
	}
	atomic.StoreUint64(&b.entries[way], uint64(e))
	atomic.StoreUint32(&b.version, version+2)
	return gain
}

// StoreAlone is a faster Store, for when no other thread has the Table.
func (t *Table) StoreAlone(id ID, hash uint64, e Entry) (gain int) {
	b := t.bucket(hash)
	way, e := b.place(id, e)
	gain = e.weight() - Entry(b.entries[way]).weight()
	b.lows[way], b.highs[way], b.entries[way] = id.Low, id.High, uint64(e)
	return gain
}

// Count adds to the number of costly entries. Threads report them in batches.
func (t *Table) Count(places int) { t.used.Add(int64(places)) }

// Used is the number of costly entries, out of Places.
func (t *Table) Used() int { return int(t.used.Load()) }

// Places is the number of entries that fit now.
func (t *Table) Places() int { return ways * len(t.Items) }

// CanDouble is false at the largest size.
func (t *Table) CanDouble() bool { return len(t.Items) < t.most }

// WantsToDouble is true once costly entries start to push each other out.
func (t *Table) WantsToDouble() bool { return t.CanDouble() && 3*t.Used() > t.Places() }

// Double keeps every entry. No other thread may be using the Table, so the work is spread over their cores.
func (t *Table) Double(threads int) {
	const leastShare = 1 << 14
	end := len(t.Items)
	t.Grow(2*end, t.most)
	// Bucket i splits into 2i and 2i+1. Each round splits the upper half of the buckets that are left,
	// which overwrites only buckets that earlier rounds have split.
	for ; end > 1; end = (end + 1) / 2 {
		start := (end + 1) / 2
		share := max((end-start)/threads+1, leastShare)
		var others sync.WaitGroup
		for from := start + share; from < end; from += share {
			to := min(from+share, end)
			others.Go(func() { t.split(from, to) })
		}
		t.split(start, min(start+share, end))
		others.Wait()
	}
	t.split(0, 1)
}

func (t *Table) split(from, to int) {
	for i := from; i < to; i++ {
		b := t.Items[i]
		t.Items[2*i], t.Items[2*i+1] = bucket{}, bucket{}
		for way, e := range b.entries {
			if id := (ID{b.lows[way], b.highs[way]}); e != 0 {
				to := t.bucket(id.Hash())
				to.lows[way], to.highs[way], to.entries[way] = id.Low, id.High, e
			}
		}
	}
}

// All runs through the entries. No other thread may be storing.
func (t *Table) All() iter.Seq2[ID, Entry] {
	return func(yield func(ID, Entry) bool) {
		for i := range t.Items {
			b := &t.Items[i]
			for way, e := range &b.entries {
				if e != 0 && !yield(ID{b.lows[way], b.highs[way]}, Entry(e)) {
					return
				}
			}
		}
	}
}
