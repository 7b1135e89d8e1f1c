package search

import (
	"cmp"
	"errors"
)

// readLine follows a root move that is worth value with moves that keep that
// value. It asks alphaBeta for each, which the table mostly answers at once. A
// move that is merely stored in the table could be best only for some window.
func (d *driver) readLine(move Move, value score, depth int32) {
	d.line = []Move{move}
	if d.tracer != nil || d.options.Weak && depth == unlimited {
		return
	}
	defer d.offTheRecord()()
	rootMove, byDistance := d.rootMove, d.byDistance
	d.byDistance = true
	mustProve := d.isExact() && value == 0
	for d.stopped == "" {
		mover, key := d.position.Turn(), d.position.Key()
		if !d.ok(d.position.Play(move)) {
			break
		}
		d.path.push(key)
		if d.position.Turn() != mover {
			value = -value
		}
		d.rootPly, d.hasRootMove, depth = len(d.line), false, shallower(depth)
		f := d.alphaBeta(depth, d.rootPly, value-1, value)
		if !d.hasRootMove || f.score < value || mustProve && f.proof&atLeast == 0 {
			break
		}
		move = d.rootMove
		d.line = append(d.line, move)
	}
	for len(d.path.steps) > 0 {
		d.path.pop()
		d.position.Undo()
	}
	d.rootPly, d.rootMove, d.byDistance = 0, rootMove, byDistance
}

// readProvenLine is readLine for a value that the prover found. It is false if the prover cannot do it.
func (d *driver) readProvenLine() bool {
	if d.prover == nil || d.algorithm != DepthFirst || d.options.Weak {
		return false
	}
	p, position, value := d.prover, d.prover.root.Fork(), d.lower
	p.threads, p.shuffler = 1, nil
	defer d.offTheRecord()()
	for d.line = []Move{d.keeper}; ; {
		move, mover := d.line[len(d.line)-1], position.Turn()
		if !d.ok(position.Play(move)) {
			return true
		}
		if value = value.Later(-1); position.Turn() != mover {
			value = -value
		}
		if outcome, err := position.Outcome(); !d.ok(err) || outcome.Over || !d.ok(p.first.scout.Play(uint64(move))) {
			return true
		}
		found, err := p.ask(value)
		if errors.Is(err, errUnsuited) {
			return false
		}
		if !d.ok(err) || d.stopped != "" {
			return true
		}
		d.line = append(d.line, found.move)
	}
}

// offTheRecord starts work that is not part of the search: its nodes are not
// counted, and running out only shortens the line.
func (d *driver) offTheRecord() (end func()) {
	nodes, budget := d.nodes, d.maxNodes
	d.maxNodes = cmp.Or(d.options.Nodes, noNodeLimit)
	return func() {
		if d.stopped == NodeLimit || d.stopped == PathLimit {
			d.stopped = ""
		}
		d.nodes, d.maxNodes = nodes, budget
	}
}
