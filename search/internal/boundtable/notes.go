package boundtable

import "github.com/gamerun/gamerun/internal/game"

// A note takes the place of an Entry's bounds. It replaces an earlier note, where bounds would be joined.

// Note makes a Table a game.Notes.
func (t *Table) Note(key game.Key, value, nodes uint64) {
	id, e := IDOf(key), Entry(value).Costing(max(nodes, 1))
	b := t.bucket(id.Hash())
	version := b.lock()
	way, _ := b.place(id, e)
	if gain := b.publish(way, id, e, version); gain != 0 {
		t.Count(gain)
	}
}

// Recall gives a note back.
func (t *Table) Recall(key game.Key) (value uint64, found bool) {
	id := IDOf(key)
	e := t.Find(id, id.Hash())
	return uint64(e) & (1<<game.NoteBits - 1), e != 0
}
