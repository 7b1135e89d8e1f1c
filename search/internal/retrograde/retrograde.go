package retrograde

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/budget"
	"github.com/gamerun/gamerun/search/internal/leaf"
)

// Solve values every position that can be reached from one, which it leaves as it was.
// It gives nil if the monitor stops it, or if the Graph would need more than maxBytes.
func Solve(position game.Position, monitor *budget.Monitor, maxBytes int) (solved *Graph) {
	g := NewGraph(maxBytes)
	defer func() {
		if solved == nil {
			g.Release()
		}
	}()
	const plyBytes = 8 // The trail, and what is missing from it.
	e := &explorer{Graph: g, position: position, scorer: leaf.NewScorer(position), monitor: monitor, account: monitor.Account(position, plyBytes)}
	e.explore()
	e.account.Close()
	monitor.Reserve(-e.paid)
	if monitor.IsStopped() {
		return nil
	}
	g.propagate()
	return g
}

// propagate is backward induction. It starts from the endings with the largest margins, and within each
// margin goes breadth first. So a position's first winning move is its best, and its last losing one is its longest defence.
func (g *Graph) propagate() {
	size := func(at int32) game.Score { return max(g.vertices.Items[at].score, -g.vertices.Items[at].score) }
	// The index has room for both lists, so they borrow its memory, and it is rebuilt afterwards.
	count := len(g.vertices.Items)
	endings, queue := g.index.Items[:0:count], g.index.Items[count:count]
	for at := range int32(count) {
		if size(at) > 0 {
			endings = append(endings, at)
		}
	}
	slices.SortFunc(endings, func(a, b int32) int { return cmp.Compare(size(b), size(a)) })
	for i, ending := range endings {
		queue = append(queue, ending)
		if i+1 < len(endings) && size(endings[i+1]) == size(ending) {
			continue
		}
		for head := 0; head < len(queue); head++ {
			queue = g.backUp(&g.vertices.Items[queue[head]], queue)
		}
		queue = queue[:0]
	}
	g.inEdges.Release()
	g.reindex()
}

// backUp adds to the queue each position that a newly valued one settles.
func (g *Graph) backUp(child *vertex, queue []int32) []int32 {
	for at := child.lastInEdge; at != 0; at = g.inEdges.Items[at-1].previous {
		from := g.inEdges.Items[at-1].from
		parent := &g.vertices.Items[from]
		worth := child.score.Later(1)
		if parent.turn != child.turn {
			worth = -worth
		}
		parent.unsettled--
		if parent.score == 0 && (worth > 0 || parent.unsettled == 0) {
			parent.score = worth
			queue = append(queue, from)
		}
	}
	return queue
}
