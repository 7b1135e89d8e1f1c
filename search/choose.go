package search

import (
	"slices"
	"time"
)

func (d *driver) choose() {
	o := d.options
	isBudgeted := o.Time > 0 || o.Nodes > 0
	d.shunsRepeats = o.Depth == 0 && isBudgeted
	switch {
	case d.algorithm == MonteCarlo:
		d.monteCarlo()
	case d.algorithm == Minimax && o.Depth > 0 && !isBudgeted:
		d.toDepth(int32(o.Depth))
	case d.algorithm == Auto && o.Depth == 0:
		d.chooseFreely(isBudgeted)
	case d.algorithm == Auto:
		d.algorithm = Negamax
		d.deepen()
	default:
		d.deepen()
	}
}

// chooseFreely tries to solve the game, and failing that plays it as well as it can.
func (d *driver) chooseFreely(isBudgeted bool) {
	if d.trySolving(isBudgeted); d.isDone() || d.lower > 0 {
		d.readWholeLine()
		return
	}
	if d.prover != nil && d.upper >= 0 && isBudgeted {
		d.ruledOut = d.prover.losingMoves()
	}
	if isBudgeted && d.table != nil && d.suitsSampling() {
		d.monteCarlo()
		return
	}
	d.algorithm = Negamax
	d.deepen()
}

// trySolving has a part of the budget if the game is known to end, and otherwise
// only a moment, to find what earlier solves have left in the table.
func (d *driver) trySolving(isBudgeted bool) {
	const moment = 20_000
	if _, known := d.solved.lookUp(d.position.Key()); known {
		d.takeTurn(Retrograde, moment, d.retrograde)
		return
	}
	_, isFinite := d.options.pliesLeft(d.position)
	if d.table == nil || !d.table.hasSolved && (!isFinite || !isBudgeted) {
		return
	}
	d.hireProver()
	quarters, nodes := uint64(1), (d.maxNodes-d.nodes)/4
	if d.prover != nil && d.prover.isFast() {
		quarters = 3
	}
	if nodes *= quarters; !isFinite || !isBudgeted {
		nodes = min(nodes, moment)
	}
	d.within(d.budget/4*time.Duration(quarters), func() { d.takeTurn(DepthFirst, nodes, d.bisect) })
}

// suitsSampling is the choice between MonteCarlo and Negamax.
func (d *driver) suitsSampling() bool {
	return d.evaluator == nil || d.informed != nil && d.informed.SuitsSampling()
}

// losingMoves lists the root's moves that are proven to lose, unless all are.
func (p *prover) losingMoves() []Move {
	moves := p.root.AppendMoves(nil)
	losing := slices.Clone(moves)
	for i := range p.listRoot() {
		if _, upper := p.boundsOf(&p.rootLeads[i]); upper >= 0 {
			losing = slices.DeleteFunc(losing, func(move Move) bool { return uint64(move) == p.rootLeads[i].Move })
		}
	}
	if len(losing) == len(moves) {
		return nil
	}
	return losing
}

func (s *searcher) isRuledOut(move Move) bool { return slices.Contains(s.ruledOut, move) }
