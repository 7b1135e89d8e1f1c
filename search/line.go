package search

import "cmp"

// readLine follows a root move that is worth value with moves that keep that
// value. It asks alphaBeta for each, which the table mostly answers at once. A
// move that is merely stored in the table could be best only for some window.
func (d *driver) readLine(move Move, value score, depth int32) {
	d.line = []Move{move}
	if d.tracer != nil || d.options.Weak && depth == unlimited {
		return
	}
	// This is not part of the search: its nodes are not counted, and running out only shortens the line.
	nodes, rootMove, budget, byDistance := d.nodes, d.rootMove, d.maxNodes, d.byDistance
	d.maxNodes, d.byDistance = cmp.Or(d.options.Nodes, noNodeLimit), true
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
	if d.stopped == NodeLimit || d.stopped == PathLimit {
		d.stopped = ""
	}
	d.nodes, d.maxNodes, d.byDistance = nodes, budget, byDistance
	d.rootPly, d.rootMove = 0, rootMove
}
