package search

import (
	"math/bits"

	"github.com/gamerun/gamerun/search/internal/region"
)

// depthTable is alphaBeta's part of a Table.
type depthTable struct {
	region.Region[bucket]
	// most is the number of buckets after the last doubling.
	most, used int
	// round counts the depth-limited searches.
	round uint8
}

func newDepthTable(maxBytes int) *depthTable {
	first, most := region.Plan[bucket](maxBytes)
	t := &depthTable{most: most}
	t.Grow(first, most)
	return t
}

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

func (k Key) hash() uint64 {
	high, low := bits.Mul64(k.Low^0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9)
	high, low = bits.Mul64(high^low^k.High, 0x94d049bb133111eb)
	return (high ^ low) * 0x9e3779b97f4a7c15
}

func (t *depthTable) bucket(key Key, depth int32) *bucket {
	index, _ := bits.Mul64(key.hash()+uint64(depth)*0x9e3779b97f4a7c15, uint64(len(t.Items)))
	return &t.Items[index]
}

func (t *depthTable) find(key Key, depth int32) *entry {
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
func (t *depthTable) recall(key Key, depth int32) (known entry, found bool) {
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
	known.lower, known.upper, known.best, known.proof, known.work = e.lower, e.upper, e.best, e.proof, e.work
	known.keepProven()
	return known, true
}

func (e *entry) keepProven() {
	if e.proof&atLeast == 0 {
		e.lower = -infinity
	}
	if e.proof&atMost == 0 {
		e.upper = infinity
	}
}

// store replaces the position's own entry, or else the one that cost least.
func (t *depthTable) store(e *entry) {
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

func (t *depthTable) places() int { return len(bucket{}) * len(t.Items) }

func (t *depthTable) canDouble() bool { return len(t.Items) < t.most }

func (t *depthTable) wantsToDouble() bool { return t.canDouble() && 2*t.used > t.places() }

// double splits bucket i into 2i and 2i+1, from the top down so that none is overwritten before it is read.
func (t *depthTable) double() {
	old := len(t.Items)
	t.Grow(2*old, t.most)
	t.used = 0
	for i := old - 1; i >= 0; i-- {
		b := t.Items[i]
		t.Items[i] = bucket{}
		for j := range b {
			if b[j].depth != 0 {
				t.store(&b[j])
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
