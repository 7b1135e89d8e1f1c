package search

import (
	"errors"
	"fmt"
	"math/bits"
	"sync/atomic"
	"time"
	"unsafe"
)

// Table remembers bounds on positions' values. Passed to one search after
// another, it lets the later ones answer at once where the earlier ones have
// been. It serves one game, and one search at a time.
//
// It starts small and grows as it fills. The zero Table grows to 256 MiB.
type Table struct {
	maxBytes int
	buckets  []bucket
	used     int
	// doublings is how often the table may still grow.
	doublings int
	// round counts the depth-limited searches.
	round uint8
	// solved is the last graph that retrograde analysis finished.
	solved *graph
	game   string
	busy   atomic.Bool
}

// NewTable makes a Table that never takes more than maxBytes, even while it
// grows, or a few hundred bytes if that is more. Zero or less means 256 MiB.
func NewTable(maxBytes int) *Table { return &Table{maxBytes: maxBytes} }

// entry bounds the value of one position searched to one depth. Depths are kept
// apart so that a depth-limited search gives exactly what minimax gives.
type entry struct {
	key          Key
	lower, upper score
	best         Move
	// depth is 0 in an empty entry.
	depth int32
	proof proof
	// work is the logarithm of the nodes that the entry cost.
	work uint8
	// searches counts how often the position has been searched.
	searches uint8
	round    uint8
}

type bucket [4]entry

const defaultBytes = 256 << 20

func (t *Table) acquire(position Position) error {
	game := fmt.Sprintf("%T", position)
	if named, ok := position.(Fingerprinted); ok {
		game = named.Fingerprint()
	}
	if !t.busy.CompareAndSwap(false, true) {
		return errors.New("search: the table is in use by another search")
	}
	if t.buckets == nil {
		t.allocate()
		t.game = game
	}
	if t.game != game {
		t.busy.Store(false)
		return errors.New("search: the table belongs to a game with other rules or parameters")
	}
	return nil
}

func (t *Table) allocate() {
	const firstBuckets = 128
	if t.maxBytes <= 0 {
		t.maxBytes = defaultBytes
	}
	// While the table doubles, the old half is still there.
	size := max(t.maxBytes/3*2/int(unsafe.Sizeof(bucket{})), 1)
	for ; size >= 2*firstBuckets; size /= 2 {
		t.doublings++
	}
	t.buckets = make([]bucket, size)
}

// spareBytes is what a new graph may take: all that is left if the buckets double once more.
func (t *Table) spareBytes() int {
	if t == nil {
		return defaultBytes
	}
	spare := t.maxBytes - 3*len(t.buckets)*int(unsafe.Sizeof(bucket{}))
	if t.solved != nil {
		spare -= t.solved.bytes()
	}
	return spare
}

func (t *Table) keep(solved *graph) {
	if t != nil {
		t.solved, t.doublings = solved, min(t.doublings, 1)
	}
}

func (k Key) hash() uint64 {
	high, low := bits.Mul64(k.Low^0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9)
	high, low = bits.Mul64(high^low^k.High, 0x94d049bb133111eb)
	return (high ^ low) * 0x9e3779b97f4a7c15
}

// bucket puts a position's consecutive depths side by side, since one is often read with the next.
func (t *Table) bucket(key Key, depth int32) *bucket {
	size := uint64(len(t.buckets))
	index, _ := bits.Mul64(key.hash(), size)
	if index += uint64(depth) & 0xffff; index >= size {
		index %= size
	}
	return &t.buckets[index]
}

func (t *Table) find(key Key, depth int32) *entry {
	b := t.bucket(key, depth)
	for i := range b {
		if b[i].key == key && b[i].depth == depth {
			return &b[i]
		}
	}
	return nil
}

// recall gives what is known of a position at a depth. From an earlier round, or
// failing that from the depth before, it takes only the best move and the proofs.
// Old estimates could feed each other round a cycle, and keep a draw unproven for ever.
func (t *Table) recall(key Key, depth int32) (known entry, found bool) {
	e := t.find(key, depth)
	if e != nil && (e.round == t.round || depth == unlimited) {
		return *e, true
	}
	if e == nil && depth != unlimited && depth > 1 {
		e = t.find(key, depth-1)
	}
	known = entry{key: key, depth: depth, round: t.round, lower: -infinity, upper: infinity}
	if e == nil {
		return known, false
	}
	known.best, known.proof, known.work = e.best, e.proof, e.work
	if e.proof&atLeast != 0 {
		known.lower = e.lower
	}
	if e.proof&atMost != 0 {
		known.upper = e.upper
	}
	return known, true
}

// store replaces the position's own entry, or else the one that cost least.
func (t *Table) store(e *entry) {
	b := t.bucket(e.key, e.depth)
	victim := &b[0]
	for i := range b {
		if b[i].depth == 0 {
			t.used++
		}
		if b[i].depth == 0 || b[i].key == e.key && b[i].depth == e.depth {
			victim = &b[i]
			break
		}
		if b[i].work < victim.work {
			victim = &b[i]
		}
	}
	*victim = *e
}

func (t *Table) wantsToGrow() bool { return t.doublings > 0 && t.used > 2*len(t.buckets) }

// growthTime is a generous guess at how long grow takes.
func (t *Table) growthTime() time.Duration { return time.Duration(len(t.buckets)) * time.Microsecond }

func (t *Table) grow() {
	old := t.buckets
	t.buckets, t.used = make([]bucket, 2*len(old)), 0
	t.doublings--
	for i := range old {
		for j := range old[i] {
			if old[i][j].depth != 0 {
				t.store(&old[i][j])
			}
		}
	}
}

// learn tightens an entry with a finding that came from the window alpha..beta.
// The scores count from the position itself.
func (e *entry) learn(f finding, alpha, beta score) {
	if (f.score > alpha || f.proof&atLeast != 0) && f.score >= e.lower {
		if f.score > e.lower {
			e.proof &^= atLeast
		}
		e.lower, e.proof = f.score, e.proof|f.proof&atLeast
		// Only estimates in a game whose positions repeat can contradict each other.
		if e.upper < e.lower {
			e.upper, e.proof = infinity, e.proof&^atMost
		}
	}
	if (f.score < beta || f.proof&atMost != 0) && f.score <= e.upper {
		if f.score < e.upper {
			e.proof &^= atMost
		}
		e.upper, e.proof = f.score, e.proof|f.proof&atMost
		if e.lower > e.upper {
			e.lower, e.proof = -infinity, e.proof&^atLeast
		}
	}
}

// answer is a finding for the window alpha..beta, if the entry has one.
func (e *entry) answer(alpha, beta score) (finding, bool) {
	switch {
	case e.lower == e.upper:
		return proven(e.lower, e.proof), true
	case e.lower >= beta:
		return proven(e.lower, e.proof&atLeast), true
	case e.upper <= alpha:
		return proven(e.upper, e.proof&atMost), true
	}
	return finding{}, false
}
