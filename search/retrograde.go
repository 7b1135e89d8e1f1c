package search

import (
	"cmp"
	"slices"
)

// graph is every position that can be reached from a root. Once it is solved,
// each has its exact value, and those that no ending can be forced from are draws.
type graph struct {
	index    map[Key]int32
	vertices []vertex
	arrivals []arrival
}

type vertex struct {
	// score is for the player to move, and counts from this position.
	score score
	// move leads here from parent, on a shortest way from the root.
	move          Move
	parent, depth int32
	// untried counts the moves that are not yet known to lose.
	untried int32
	// lastArrival is one more than the index of the last move that leads here.
	lastArrival int32
	turn        uint8
}

// arrival is a move, kept in a list with the others that lead to the same position.
type arrival struct{ from, previous int32 }

// bytes allows for the map's overhead, and for the lists' room to grow.
func (g *graph) bytes() int { return 160*len(g.vertices) + 16*len(g.arrivals) }

func (g *graph) lookUp(key Key) (score, bool) {
	if g == nil {
		return 0, false
	}
	at, known := g.index[key]
	if !known {
		return 0, false
	}
	return g.vertices[at].score, true
}

// explorer walks one position round the graph while it is built.
type explorer struct {
	*searcher
	graph
	// trail has the vertices from the root to the current position.
	trail, missing []int32
}

// goTo takes back and plays as few moves as it can. Breadth-first neighbours share most of their way.
func (e *explorer) goTo(target int32) {
	e.missing = e.missing[:0]
	for v := &e.vertices[target]; int(v.depth) >= len(e.trail) || e.trail[v.depth] != target; v = &e.vertices[target] {
		e.missing, target = append(e.missing, target), v.parent
	}
	for ; len(e.trail) > int(e.vertices[target].depth)+1; e.trail = e.trail[:len(e.trail)-1] {
		e.position.Undo()
	}
	for _, next := range slices.Backward(e.missing) {
		if !e.ok(e.position.Play(e.vertices[next].move)) {
			return
		}
		e.trail = append(e.trail, next)
	}
}

// reach finds or adds the current position.
func (e *explorer) reach(v vertex) int32 {
	key := e.position.Key()
	at, known := e.index[key]
	if !known {
		at, v.turn = int32(len(e.vertices)), uint8(e.position.Turn())
		e.index[key], e.vertices = at, append(e.vertices, v)
	}
	return at
}

func (e *explorer) expand(at int32) {
	if final, over := e.ended(0); over {
		e.vertices[at].score = final
		return
	}
	if e.listed = e.position.AppendMoves(e.listed[:0]); len(e.listed) == 0 {
		e.ok(errNoMoves)
	}
	e.vertices[at].untried = int32(len(e.listed))
	for _, move := range e.listed {
		if !e.enter() || !e.ok(e.position.Play(move)) {
			return
		}
		index := e.reach(vertex{move: move, parent: at, depth: e.vertices[at].depth + 1})
		next := &e.vertices[index]
		e.arrivals = append(e.arrivals, arrival{at, next.lastArrival})
		next.lastArrival = int32(len(e.arrivals))
		e.position.Undo()
	}
}

// explore gives nil if the work stops, or if the graph would need more than maxBytes.
func (s *searcher) explore(maxBytes int) *graph {
	const most = 1 << 30 // Indexes are 32 bits.
	e := &explorer{searcher: s, graph: graph{index: map[Key]int32{}}, trail: []int32{0}}
	e.reach(vertex{})
	for at := int32(0); int(at) < len(e.vertices) && s.stopped == ""; at++ {
		switch {
		case e.bytes() > maxBytes || len(e.arrivals) > most:
			s.stopped = MemoryLimit
		case e.vertices[at].depth >= MaxPlies:
			s.stopped = PathLimit
		default:
			if e.goTo(at); s.stopped == "" {
				e.expand(at)
			}
		}
	}
	if e.goTo(0); s.stopped != "" {
		return nil
	}
	return &graph{e.index, e.vertices, e.arrivals}
}

// solve works back from the endings: the largest margins first, and within each
// the nearest positions first. So the first winning move that a position is
// reached by is its best, and the last losing one is its longest defence.
func (g *graph) solve() {
	size := func(at int32) score { return max(g.vertices[at].score, -g.vertices[at].score) }
	var endings, queue []int32
	for at := range int32(len(g.vertices)) {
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
			queue = g.backUp(&g.vertices[queue[head]], queue)
		}
		queue = queue[:0]
	}
}

// backUp adds to the queue each position that a newly valued one settles.
func (g *graph) backUp(child *vertex, queue []int32) []int32 {
	for at := child.lastArrival; at != 0; at = g.arrivals[at-1].previous {
		from := g.arrivals[at-1].from
		parent, worth := &g.vertices[from], child.score.later(1)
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
