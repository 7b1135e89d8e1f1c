package boundtable

import (
	"sync"
	"testing"

	"github.com/gamerun/gamerun/internal/game"
)

func TestAnEntryNeverClaimsMoreThanItWasGiven(t *testing.T) {
	scores := []game.Score{0}
	for _, margin := range []int{0, 1, MaxMargin, MaxMargin + 1, 1 << 30} {
		for _, plies := range []int{0, 1, MaxPlies, MaxPlies + 1, 250_000} {
			scores = append(scores, game.Win(margin, plies), -game.Win(margin, plies))
		}
	}
	for _, s := range scores {
		size := max(s, -s)
		isSmall := s == 0 || size.Margin() <= MaxMargin && size.Plies() <= MaxPlies
		atLeast, fits := Proving(&game.Child{}, s, s)
		if lower, upper := atLeast.Costing(1 << 63).Bounds(&game.Child{}); fits != (isSmall || s < 0) || fits && (lower > s || isSmall && lower != s || upper != game.Infinity) {
			t.Errorf("at least %d is kept as %d to %d, %v", s, lower, upper, fits)
		}
		atMost, fits := Proving(&game.Child{}, s, game.Infinity)
		if lower, upper := atMost.Bounds(&game.Child{}); fits != (isSmall || s > 0) || fits && (upper < s || isSmall && upper != s || lower != -game.Infinity) {
			t.Errorf("at most %d is kept as %d to %d, %v", s, lower, upper, fits)
		}
	}
}

// entryOf gives each ID an entry of its own.
func entryOf(id ID) Entry {
	e, _ := sureCode(game.Win(int(id.Low%1000), int(id.High)))
	return e.Costing(100)
}

func TestConcurrentDoublingLosesNothing(t *testing.T) {
	table := New(30_000_000)
	for n := range uint64(1000) {
		id := ID{n, uint32(n % 7)}
		table.Count(table.StoreAlone(id, id.Hash(), entryOf(id)))
	}
	kept := map[ID]Entry{}
	for id, e := range table.All() {
		kept[id] = e
	}
	for table.CanDouble() {
		table.Double(3)
	}
	count := 0
	for range table.All() {
		count++
	}
	for id, e := range kept {
		if table.Find(id, id.Hash()) != e || e != entryOf(id) {
			t.Fatalf("%v is lost", id)
		}
	}
	if count != len(kept) || count != table.Used() || table.Bytes() > 30_000_000 || table.Bytes() < 29_500_000 {
		t.Errorf("%d entries are counted as %d, in %d bytes", len(kept), table.Used(), table.Bytes())
	}
}

func TestConcurrentReadersNeverSeeHalfAnEntry(t *testing.T) {
	table := New(1) // One bucket.
	var threads sync.WaitGroup
	for thread := range uint64(4) {
		threads.Go(func() {
			for n := range uint64(100_000) {
				id := ID{(n + thread) % 5, uint32(n % 3)}
				if e := table.Find(id, id.Hash()); e != 0 && e != entryOf(id) {
					t.Errorf("%v has another's entry", id)
					return
				}
				table.Store(id, id.Hash(), entryOf(id))
			}
		})
	}
	threads.Wait()
}
