package search

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gamerun/gamerun/search/internal/bounds"
)

// Table remembers bounds on positions' values. Passed to one search after
// another, it lets the later ones answer at once where the earlier ones have
// been. It serves one game, and one search at a time.
//
// It starts small and grows as it fills. The zero Table grows to 256 MiB.
type Table struct {
	maxBytes int
	// The parts share maxBytes: proofs is the prover's, depths is
	// alphaBeta's, and solved is the last graph that retrograde analysis finished.
	proofs *bounds.Table
	depths *depthTable
	solved *graph
	// trees has each player's Monte Carlo trees, which may take a quarter each.
	trees [2][]*tree
	// isProving keeps depths small, while a search leans on proofs.
	isProving bool
	// hasSolved is set once the Table may hold what a solve has proven.
	hasSolved bool
	game      string
	busy      atomic.Bool
}

// NewTable makes a Table that never takes more than maxBytes, even while it
// grows, or a few hundred bytes if that is more. Zero or less means 256 MiB.
func NewTable(maxBytes int) *Table { return &Table{maxBytes: maxBytes} }

const defaultBytes = 256 << 20

var errOtherGame = errors.New("search: the table belongs to a game with other rules or parameters")

// Clear empties a Table, and gives its memory back at once instead of whenever
// the collector next runs. It can then serve any game. It does nothing during a search.
func (t *Table) Clear() {
	if t.busy.CompareAndSwap(false, true) {
		t.release()
		t.busy.Store(false)
	}
}

func (t *Table) release() {
	if t.proofs != nil {
		t.proofs.Release()
		t.depths.Release()
	}
	for _, kept := range slices.Concat(t.trees[:]...) {
		kept.release()
	}
	t.keep(nil)
	t.trees = [2][]*tree{}
	t.proofs, t.depths, t.hasSolved = nil, nil, false
}

func nameOfGame(position Position) string {
	if named, ok := position.(Fingerprinted); ok {
		return named.Fingerprint()
	}
	return fmt.Sprintf("%T", position)
}

func (t *Table) acquire(position Position) error {
	if !t.busy.CompareAndSwap(false, true) {
		return errors.New("search: the table is in use by another search")
	}
	if t.maxBytes <= 0 {
		t.maxBytes = defaultBytes
	}
	if t.proofs == nil {
		// Either part may take nearly all, whichever the search turns out to need.
		t.proofs, t.depths, t.game = bounds.New(t.largestPart()), newDepthTable(t.largestPart()), nameOfGame(position)
	}
	if t.game != nameOfGame(position) {
		t.busy.Store(false)
		return errOtherGame
	}
	return nil
}

func (t *Table) largestPart() int {
	const small = 64 << 10 // Below this, the parts' first sizes are too near their last.
	if t.maxBytes < small {
		return t.maxBytes / 4
	}
	return t.maxBytes / 8 * 7
}

func (t *Table) bytes() int {
	total := t.proofs.Bytes() + t.depths.Bytes() + t.solved.bytes()
	for _, trees := range t.trees {
		for _, kept := range trees {
			total += kept.peak
		}
	}
	return total
}

// spareBytes is what a new graph may take.
func (t *Table) spareBytes() int {
	if t == nil {
		return defaultBytes
	}
	return t.maxBytes - t.bytes()
}

// mayDouble is for a part of some size. Doubling cannot be interrupted, so it waits for a search that has the time.
func (t *Table) mayDouble(bytes int, m *monitor) bool {
	const perByte = 4 * time.Nanosecond // A generous guess.
	return bytes <= t.spareBytes() && m.canSpare(time.Duration(bytes)*perByte)
}

// growDepths doubles alphaBeta's part if it is full enough, and may.
func (t *Table) growDepths(m *monitor) {
	d := t.depths
	if d.wantsToDouble() && (!t.isProving || 2*d.Bytes() <= t.maxBytes-t.largestPart()) && t.mayDouble(d.Bytes(), m) {
		d.double()
	}
}

func (t *Table) keep(solved *graph) {
	if t != nil {
		t.solved.release()
		t.solved = solved
	}
}

// use is the share of the most that the Table may take that holds something.
func (t *Table) use() float64 {
	if t == nil {
		return 0
	}
	used := float64(t.proofs.Bytes())*float64(t.proofs.Used())/float64(t.proofs.Places()) +
		float64(t.depths.Bytes())*float64(t.depths.used)/float64(t.depths.places()) + float64(t.solved.bytes())
	return min(used/float64(max(t.largestPart(), 1)), 1)
}
