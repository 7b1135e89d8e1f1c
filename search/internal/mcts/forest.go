package mcts

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/budget"
)

// Forest keeps trees from one search to the next. Each player has their own, so
// that two engines on one table do not think for each other. Its owner must call Release.
type Forest struct {
	// MaxBytes bounds each player's trees together.
	MaxBytes int
	trees    [2][]*tree
}

// Bytes is the memory that the trees take.
func (f *Forest) Bytes() (total int) {
	for _, trees := range f.trees {
		for _, t := range trees {
			total += int(t.peak.Load())
		}
	}
	return total
}

// Release gives the memory back.
func (f *Forest) Release() {
	for player := range f.trees {
		f.replant(player, 0)
	}
}

func (f *Forest) replant(player, count int) {
	for _, t := range f.trees[player] {
		t.release()
	}
	f.trees[player] = make([]*tree, count)
	for i := range count {
		f.trees[player][i] = &tree{}
	}
}

// treesFor gives a tree for each thread, and shares the spare memory out among them.
func (f *Forest) treesFor(turn game.Player, count int, memory budget.Memory) []*tree {
	player := int(turn & 1)
	if len(f.trees[player]) != count {
		f.replant(player, count)
	}
	spare := max(memory.SpareBytes(), 0) / count
	for _, t := range f.trees[player] {
		t.maxBytes = min(int(t.peak.Load())+spare, f.MaxBytes/count, maxTreeBytes)
	}
	return f.trees[player]
}
