package search

import (
	"math/bits"

	"github.com/gamerun/gamerun/search/internal/region"
)

// graph is every position that can be reached from a root. Once it is solved,
// each has its exact value, and those that no ending can be forced from are draws.
type graph struct {
	vertices region.Region[vertex]
	arrivals region.Region[arrival]
	// index is open-addressed by key. It holds one more than each vertex's number.
	index    region.Region[int32]
	maxBytes int
}

type vertex struct {
	key Key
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

// maxIndexed keeps indexes within 32 bits.
const maxIndexed = 1 << 29

func (g *graph) bytes() int {
	if g == nil {
		return 0
	}
	return g.vertices.Bytes() + g.arrivals.Bytes() + g.index.Bytes()
}

func (g *graph) release() {
	if g != nil {
		g.vertices.Release()
		g.arrivals.Release()
		g.index.Release()
	}
}

// slot is the place in the index that holds a key, or else the free one where it would go.
func (g *graph) slot(key Key) *int32 {
	index := g.index.Items
	at, _ := bits.Mul64(key.hash(), uint64(len(index)))
	for index[at] != 0 && g.vertices.Items[index[at]-1].key != key {
		at = (at + 1) & uint64(len(index)-1)
	}
	return &index[at]
}

func (g *graph) lookUp(key Key) (score, bool) {
	if g == nil {
		return 0, false
	}
	if at := *g.slot(key); at != 0 {
		return g.vertices.Items[at-1].score, true
	}
	return 0, false
}

// add finds a vertex's key or adds the vertex. It is false if there may be no room for that and for one arrival.
func (g *graph) add(v vertex) (at int32, hasRoom bool) {
	count, more := len(g.vertices.Items), 0
	if 2*count >= len(g.index.Items) {
		more = max(len(g.index.Items), 16)
	}
	needed := g.bytes() + more*region.Size[int32]() + region.Size[vertex]() + region.Size[arrival]()
	if needed > g.maxBytes || max(count, len(g.arrivals.Items)) >= maxIndexed {
		return 0, false
	}
	if more > 0 {
		g.index.Grow(len(g.index.Items)+more, g.maxBytes/region.Size[int32]())
		g.reindex()
	}
	slot := g.slot(v.key)
	if *slot == 0 {
		g.vertices.Append(v, g.maxBytes/region.Size[vertex]())
		*slot = int32(count + 1)
	}
	return *slot - 1, true
}

func (g *graph) reindex() {
	clear(g.index.Items)
	for i := range g.vertices.Items {
		*g.slot(g.vertices.Items[i].key) = int32(i + 1)
	}
}

func (g *graph) link(from, to int32) {
	next := &g.vertices.Items[to]
	g.arrivals.Append(arrival{from, next.lastArrival}, g.maxBytes/region.Size[arrival]())
	next.lastArrival = int32(len(g.arrivals.Items))
}
