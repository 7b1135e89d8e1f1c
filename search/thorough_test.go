package search

import "github.com/gamerun/gamerun/internal/game"

// UsingEveryFact is what a search with no Options.Without allows.
func UsingEveryFact() game.Facts { return (&Options{}).facts() }

// BeThorough has the solves that use a Table prove every fact at once, as only long ones would.
func BeThorough(t *Table, source Source) {
	position, _ := fork(source)
	tables, _ := t.lock(position.Capabilities().Identity)
	tables.Study.IsThorough = true
	t.unlock()
}

// StudyIn is what a Table that has a game has learnt.
func StudyIn(t *Table) *game.Study { return &t.held.store.Study }
