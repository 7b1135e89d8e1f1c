package search

import (
	"cmp"
	"slices"
)

// explorer walks one position round the graph while it is built.
type explorer struct {
	*searcher
	*graph
	// trail has the vertices from the root to the current position.
	trail, missing []int32
}

// goTo takes back and plays as few moves as it can. Breadth-first neighbours share most of their way.
func (e *explorer) goTo(target int32) {
	e.missing = e.missing[:0]
	for v := &e.vertices.Items[target]; int(v.depth) >= len(e.trail) || e.trail[v.depth] != target; v = &e.vertices.Items[target] {
		e.missing, target = append(e.missing, target), v.parent
	}
	for ; len(e.trail) > int(e.vertices.Items[target].depth)+1; e.trail = e.trail[:len(e.trail)-1] {
		e.position.Undo()
	}
	for _, next := range slices.Backward(e.missing) {
		if !e.ok(e.position.Play(e.vertices.Items[next].move)) {
			return
		}
		e.trail = append(e.trail, next)
	}
}

// reach finds or adds the current position.
func (e *explorer) reach(v vertex) (at int32, hasRoom bool) {
	v.key, v.turn = e.position.Key(), uint8(e.position.Turn())
	if at, hasRoom = e.add(v); !hasRoom {
		e.stopped = MemoryLimit
	}
	return at, hasRoom
}

func (e *explorer) expand(at int32) {
	if final, over := e.ended(0); over {
		e.vertices.Items[at].score = final
		return
	}
	if e.listed = e.position.AppendMoves(e.listed[:0]); len(e.listed) == 0 {
		e.ok(errNoMoves)
	}
	e.vertices.Items[at].untried = int32(len(e.listed))
	for _, move := range e.listed {
		if !e.enter() || !e.ok(e.position.Play(move)) {
			return
		}
		if next, hasRoom := e.reach(vertex{move: move, parent: at, depth: e.vertices.Items[at].depth + 1}); hasRoom {
			e.link(at, next)
		}
		e.position.Undo()
	}
}

// explore gives nil if the work stops, or if the graph would need more than maxBytes.
func (s *searcher) explore(maxBytes int) *graph {
	e := &explorer{searcher: s, graph: &graph{maxBytes: maxBytes}, trail: []int32{0}}
	if _, hasRoom := e.reach(vertex{}); !hasRoom {
		return nil
	}
	for at := int32(0); int(at) < len(e.vertices.Items) && s.stopped == ""; at++ {
		if e.vertices.Items[at].depth >= MaxPlies {
			s.stopped = PathLimit
		} else if e.goTo(at); s.stopped == "" {
			e.expand(at)
		}
	}
	if e.goTo(0); s.stopped != "" {
		e.release()
		return nil
	}
	return e.graph
}

// solve works back from the endings: the largest margins first, and within each
// the nearest positions first. So the first winning move that a position is
// reached by is its best, and the last losing one is its longest defence.
func (g *graph) solve() {
	size := func(at int32) score { return max(g.vertices.Items[at].score, -g.vertices.Items[at].score) }
	// The index has room for both lists, so it lends them its memory until it is made again.
	count := len(g.vertices.Items)
	endings, queue := g.index.Items[:0:count], g.index.Items[count:count]
	for at := range int32(count) {
		if size(at) > 0 {
			endings = append(endings, at)
		}
	}
	slices.SortFunc(endings, func(a, b int32) int { return cmp.Compare(size(b), size(a)) })
	for i, ending := range endings {
		if queue = append(queue, ending); i+1 < len(endings) && size(endings[i+1]) == size(ending) {
			continue
		}
		for head := 0; head < len(queue); head++ {
			queue = g.backUp(&g.vertices.Items[queue[head]], queue)
		}
		queue = queue[:0]
	}
	g.arrivals.Release()
	g.reindex()
}

// backUp adds to the queue each position that a newly valued one settles.
func (g *graph) backUp(child *vertex, queue []int32) []int32 {
	for at := child.lastArrival; at != 0; at = g.arrivals.Items[at-1].previous {
		from := g.arrivals.Items[at-1].from
		parent, worth := &g.vertices.Items[from], child.score.Later(1)
		if parent.turn != child.turn {
			worth = -worth
		}
		if parent.untried--; parent.score == 0 && (worth > 0 || parent.untried == 0) {
			parent.score, queue = worth, append(queue, from)
		}
	}
	return queue
}

// retrograde solves the whole graph, unless the table has it already. One more pass then finds the best move in it.
func (d *driver) retrograde() {
	if _, known := d.solved.lookUp(d.position.Key()); !known {
		solved := d.explore(d.table.spareBytes())
		if solved == nil {
			return
		}
		solved.solve()
		d.solved = solved
		d.table.keep(solved)
	}
	d.pass(unlimited, -infinity, infinity)
}
