package search

import (
	"errors"
	"math"

	"github.com/gamerun/gamerun/search/internal/proofnumber"
)

// startProver makes the proof-number search, which cannot do without its tables or its ordering.
func (d *driver) startProver(maxTableBytes int) {
	if d.tables == nil || d.options.NoOrdering {
		return
	}
	d.prover = proofnumber.New(d.position, d.monitor, proofnumber.Settings{
		Bounds: d.tables.Bounds, Numbers: d.tables.Numbers, Memory: d.tables, MaxTableBytes: maxTableBytes,
		Facts: d.options.facts(), Study: &d.tables.Study, AddsToStudy: d.options.Algorithm == ProofNumber, Seed: d.options.Seed,
	})
}

func (d *driver) stopProver() {
	if d.prover != nil {
		d.prover.Close()
		d.prover = nil
	}
}

// prove is the plan of ProofNumber. It asks the questions of bisect, and leaves the rest to that if the game does not suit it.
func (d *driver) prove() {
	if d.tables != nil {
		d.tables.Study.IsThorough = true
	}
	d.startSolver()
	d.startProver(math.MaxInt)
	for d.mayGoOn() && d.prover != nil {
		d.askProver(math.MaxUint64)
	}
	d.stopProver()
	d.bisect()
}

// askProver works on the next question, until the prover's work has reached some number.
func (d *driver) askProver(until uint64) proofnumber.Answer {
	beta := d.nextQuestion()
	found, err := d.prover.Test(beta, until)
	switch {
	case errors.Is(err, proofnumber.ErrUnsuited):
		d.stopProver()
	case !d.monitor.OK(err) || !found.IsProven:
	case found.Score >= beta:
		d.root.RaiseLower(d.withinLength(found.Score), found.Move)
	default:
		d.root.DropUpper(d.withinLength(found.Score))
	}
	return found
}

// findNarrowWin gives proof-number search a little work on the result, in proportion to a turn of nodes. Depth-first
// search is quicker in an even fight, so it gets more only while the root's numbers show a narrow proof ahead.
func (d *driver) findNarrowWin(turn uint64) {
	const narrowTurns, mostNarrowWork = 64, 4 << 20
	if !d.mayGoOn() || d.root.IsDecided() {
		return
	}
	// It starts again once the solver has had every fact proven, since the keys that they share depend on those.
	if d.tables != nil && (!d.hasTriedProver || d.isProverThorough != d.tables.Study.IsThorough) {
		d.hasTriedProver, d.isProverThorough = true, d.tables.Study.IsThorough
		d.stopProver()
		d.startProver(d.tables.SmallerPart() / 2)
	}
	if d.prover == nil {
		return
	}
	// The other threads wait meanwhile.
	slice := max(turn/3/uint64(d.options.threads()), 1)
	until := min(narrowTurns*turn, mostNarrowWork)
	before := d.algorithm
	canGoOn := d.takeTurn(ProofNumber, d.monitor.NodesLeft(), func() {
		for isPromising := true; isPromising; {
			found := d.askProver(d.prover.Work() + slice)
			isPromising = found.IsNarrow && d.prover != nil && d.prover.Work() < until && d.mayGoOn()
		}
	})
	if !canGoOn {
		d.stopProver()
	}
	if !d.root.IsDone() {
		d.algorithm = before
	}
}
