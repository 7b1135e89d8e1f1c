package retrograde

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/budget"
	"github.com/gamerun/gamerun/search/internal/leaf"
)

// explorer builds a Graph breadth first. It stores no positions, but walks one from vertex to vertex.
type explorer struct {
	*Graph
	position game.Position
	scorer   leaf.Scorer
	monitor  *budget.Monitor
	account  budget.Account
	// paid is what is reserved for the Graph, which counts as a table only once it is solved.
	paid int
	// trail has the vertices from the root to the current position.
	trail   []int32
	missing []int32
	moves   []game.Move
}

func (e *explorer) explore() {
	root, hasRoom := e.reach(vertex{})
	if !hasRoom {
		return
	}
	e.trail = []int32{root}
	for at := root; int(at) < e.Len() && !e.monitor.IsStopped(); at++ {
		if e.vertices.Items[at].depth >= game.MaxPlies {
			e.monitor.Stopped = budget.PathLimit
			break
		}
		if !e.monitor.Fits(e.account.Reach(int(e.vertices.Items[at].depth))) {
			break
		}
		e.goTo(at)
		if !e.monitor.IsStopped() {
			e.expand(at)
		}
	}
	e.goTo(root)
}

func (e *explorer) isOnTrail(at int32) bool {
	depth := int(e.vertices.Items[at].depth)
	return depth < len(e.trail) && e.trail[depth] == at
}

// goTo takes moves back as far as the common ancestor, and plays on from there. Breadth-first neighbours share most of their way.
func (e *explorer) goTo(target int32) {
	e.missing = e.missing[:0]
	ancestor := target
	for !e.isOnTrail(ancestor) {
		e.missing = append(e.missing, ancestor)
		ancestor = e.vertices.Items[ancestor].parent
	}
	for e.trail[len(e.trail)-1] != ancestor {
		e.position.Undo()
		e.trail = e.trail[:len(e.trail)-1]
	}
	for _, next := range slices.Backward(e.missing) {
		if !e.monitor.OK(e.position.Play(e.vertices.Items[next].move)) {
			return
		}
		e.trail = append(e.trail, next)
	}
}

// reach finds or adds the current position.
func (e *explorer) reach(v vertex) (at int32, hasRoom bool) {
	v.key = e.position.Key()
	v.turn = uint8(e.position.Turn())
	at, hasRoom = e.add(v)
	return at, e.monitor.Fits(hasRoom && e.pay())
}

// pay reserves what the Graph has grown by, a good deal at a time.
func (e *explorer) pay() bool {
	const batch = 64 << 10
	owed := e.Bytes() - e.paid
	if owed < batch {
		return true
	}
	fits := e.monitor.Reserve(owed)
	if fits {
		e.paid += owed
	}
	return fits
}

func (e *explorer) expand(at int32) {
	final, over, err := e.scorer.Final(0)
	if !e.monitor.OK(err) || over {
		e.vertices.Items[at].score = final
		return
	}
	e.moves = e.position.AppendMoves(e.moves[:0])
	if len(e.moves) == 0 {
		e.monitor.OK(game.ErrNoMoves)
	}
	e.vertices.Items[at].unsettled = int32(len(e.moves))
	for _, move := range e.moves {
		if !e.monitor.Enter() || !e.monitor.OK(e.position.Play(move)) {
			return
		}
		next, hasRoom := e.reach(vertex{move: move, parent: at, depth: e.vertices.Items[at].depth + 1})
		if hasRoom {
			e.link(at, next)
		}
		e.position.Undo()
	}
}
