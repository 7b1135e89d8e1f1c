package search

import (
	"testing"

	"github.com/gamerun/gamerun/search/internal/nullwindow"
)

// StartHelpersAtOnce has the null-window solver start its threads on the smallest question, and check in at every node.
func StartHelpersAtOnce(t testing.TB) {
	solo, lease := nullwindow.SoloNodes, nullwindow.LeaseNodes
	nullwindow.SoloNodes, nullwindow.LeaseNodes = 0, 1
	t.Cleanup(func() { nullwindow.SoloNodes, nullwindow.LeaseNodes = solo, lease })
}

// Bytes is the memory that a Table has now.
func (t *Table) Bytes() int { return t.held.store.Bytes() }
