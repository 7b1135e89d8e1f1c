package proof

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// These cover building, verifying and encoding a proof, and the garbage that the collector lets pile up meanwhile.
const (
	stepBytes  = 250
	replyBytes = 100
	// A ply has frames on the call stack, and its position is kept by the walker and by each search's forks.
	frameBytes, plyCopies = 3000, 16
)

// ledger takes the memory of a proof out of a Table's.
type ledger struct {
	table           *search.Table
	reserved        int
	plies, plyBytes int
}

func newLedger(table *search.Table, root *interp.Position) *ledger {
	l := &ledger{table: table, plies: root.Plies(), plyBytes: frameBytes}
	if native, isNative := root.Fork().(game.Native); isNative {
		l.plyBytes += plyCopies * game.PlyBytes(native.Native())
	}
	return l
}

// addStep is false if a step at some ply does not fit.
func (l *ledger) addStep(replies []interp.Move, ply int) bool {
	bytes := stepBytes + max(ply-l.plies, 0)*l.plyBytes
	for _, reply := range replies {
		bytes += replyBytes + 4*len(reply.Text)
	}
	fits := l.table.Reserve(bytes)
	if fits {
		l.reserved += bytes
		l.plies = max(l.plies, ply)
	}
	return fits
}

func (l *ledger) close() { l.table.Reserve(-l.reserved) }
