// Package retrograde is retrograde analysis: it lists every position that can be
// reached, and works back from the endings. That suits games whose positions repeat.
package retrograde

import (
	"iter"
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/region"
)

// Graph is every position that can be reached from a root. Once it is solved, each has its
// exact value, and those that no ending can be forced from are draws. Its owner must call Release.
type Graph struct {
	vertices region.Region[vertex]
	inEdges  region.Region[inEdge]
	// index is an open-addressed hash table of keys. It holds one more than each vertex's number.
	index    region.Region[int32]
	maxBytes int
}

type vertex struct {
	key game.Key
	// score is for the player to move, and counts from this position.
	score game.Score
	// move leads here from parent, on a shortest way from the root.
	move          game.Move
	parent, depth int32
	// unsettled counts the moves that are not yet known to lose.
	unsettled int32
	// lastInEdge is one more than the index of the last move that leads here.
	lastInEdge int32
	turn       uint8
}

// inEdge is a move, in a linked list with the others that lead to the same position.
type inEdge struct{ from, previous int32 }

// MaxPositions keeps indexes within 32 bits.
const MaxPositions = 1 << 29

// NewGraph makes an empty Graph, for AddSolved.
func NewGraph(maxBytes int) *Graph { return &Graph{maxBytes: maxBytes} }

// Bytes is the memory that the Graph takes. A nil Graph takes none.
func (g *Graph) Bytes() int {
	if g == nil {
		return 0
	}
	return g.vertices.Bytes() + g.inEdges.Bytes() + g.index.Bytes()
}

// Release gives the memory back. The Graph may be nil.
func (g *Graph) Release() {
	if g != nil {
		g.vertices.Release()
		g.inEdges.Release()
		g.index.Release()
	}
}

// Len counts the positions. A nil Graph has none.
func (g *Graph) Len() int {
	if g == nil {
		return 0
	}
	return len(g.vertices.Items)
}

// All runs through the positions' values.
func (g *Graph) All() iter.Seq2[game.Key, game.Score] {
	return func(yield func(game.Key, game.Score) bool) {
		for i := range g.Len() {
			if v := &g.vertices.Items[i]; !yield(v.key, v.score) {
				return
			}
		}
	}
}

// LookUp gives a position's exact value. A nil Graph has none.
func (g *Graph) LookUp(key game.Key) (exact game.Score, found bool) {
	if g.Len() == 0 {
		return 0, false
	}
	if at := *g.slot(key); at != 0 {
		return g.vertices.Items[at-1].score, true
	}
	return 0, false
}

// AddSolved adds a position whose value is already known.
func (g *Graph) AddSolved(key game.Key, exact game.Score) (hasRoom bool) {
	_, hasRoom = g.add(vertex{key: key, score: exact})
	return hasRoom
}

// slot is the place in the index that holds a key, or else the free one where it would go.
func (g *Graph) slot(key game.Key) *int32 {
	index := g.index.Items
	at, _ := bits.Mul64(key.Hash(), uint64(len(index)))
	for index[at] != 0 && g.vertices.Items[index[at]-1].key != key {
		at = (at + 1) & uint64(len(index)-1)
	}
	return &index[at]
}

// add finds a vertex's key or adds the vertex. It is false if there may be no room for that and for one edge.
func (g *Graph) add(v vertex) (at int32, hasRoom bool) {
	count := len(g.vertices.Items)
	moreSlots := 0
	if 2*count >= len(g.index.Items) {
		moreSlots = max(len(g.index.Items), 16)
	}
	needed := g.Bytes() + moreSlots*region.Size[int32]() + region.Size[vertex]() + region.Size[inEdge]()
	if needed > g.maxBytes || max(count, len(g.inEdges.Items)) >= MaxPositions {
		return 0, false
	}
	if moreSlots > 0 {
		g.index.Grow(len(g.index.Items)+moreSlots, g.maxBytes/region.Size[int32]())
		g.reindex()
	}
	slot := g.slot(v.key)
	if *slot == 0 {
		g.vertices.Append(v, g.maxBytes/region.Size[vertex]())
		*slot = int32(count + 1)
	}
	return *slot - 1, true
}

func (g *Graph) reindex() {
	clear(g.index.Items)
	for i := range g.vertices.Items {
		*g.slot(g.vertices.Items[i].key) = int32(i + 1)
	}
}

func (g *Graph) link(from, to int32) {
	next := &g.vertices.Items[to]
	g.inEdges.Append(inEdge{from, next.lastInEdge}, g.maxBytes/region.Size[inEdge]())
	next.lastInEdge = int32(len(g.inEdges.Items))
}
