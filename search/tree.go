package search

import "github.com/gamerun/gamerun/search/internal/region"

// tree is one thread's Monte Carlo tree. A position's twigs lie together, after those of the position before it.
type tree struct {
	positions region.Region[branching]
	twigs     region.Region[twig]
	maxBytes  int
	// peak is the most memory that it has had, which it keeps when it shrinks.
	peak int
}

// branching is a position whose moves are in the tree. The first is the root.
type branching struct {
	key          Key
	first, count int32
	visits       int64
	// owner is 0 except in moveRoot, where it is one more than the new place of the twig that leads here.
	owner int32
}

// twig is a move, and how it has done for the player who makes it.
type twig struct {
	move Move
	// halfPoints has 2 for each win and 1 for each draw.
	visits, halfPoints int64
	// sure counts from after the move. A win is at least that, and a loss at most.
	sure score
	// next is the position that it leads to, or 0 if that is not in the tree.
	next      int32
	isSettled bool
}

// maxTreeBytes keeps the time that moving the root takes to a few milliseconds.
const maxTreeBytes = 64 << 20

func (t *tree) bytes() int { return t.positions.Bytes() + t.twigs.Bytes() }

func (t *tree) release() {
	t.positions.Release()
	t.twigs.Release()
}

func (t *tree) twigsOf(at int32) []twig {
	b := &t.positions.Items[at]
	return t.twigs.Items[b.first:][:b.count]
}

// grow adds a position, or gives 0 if there is no room. There is always room for the root.
func (t *tree) grow(key Key, moves []Move) int32 {
	at, first := len(t.positions.Items), len(t.twigs.Items)
	if at > 0 && t.bytes()+region.Size[branching]()+len(moves)*region.Size[twig]() > t.maxBytes {
		return 0
	}
	t.positions.Append(branching{key: key, first: int32(first), count: int32(len(moves))}, maxTreeBytes/region.Size[branching]())
	t.twigs.Grow(first+len(moves), maxTreeBytes/region.Size[twig]())
	for i, move := range moves {
		t.twigs.Items[first+i] = twig{move: move}
	}
	t.peak = max(t.peak, t.bytes())
	return int32(at)
}

// moveRoot keeps only what grows from a position, which may be nothing, and slides that to the front.
func (t *tree) moveRoot(key Key) {
	positions, twigs, root := t.positions.Items, t.twigs.Items, -1
	for at := range positions {
		if positions[at].key == key && (root < 0 || positions[at].visits > positions[root].visits) {
			root = at
		}
	}
	kept, keptTwigs := int32(0), int32(0)
	for at := root; root >= 0 && at < len(positions); at++ {
		b := positions[at]
		if b.owner == 0 && at != root {
			continue
		}
		if at != root {
			twigs[b.owner-1].next = kept
		}
		copy(twigs[keptTwigs:], twigs[b.first:][:b.count])
		for i := keptTwigs; i < keptTwigs+b.count; i++ {
			if next := twigs[i].next; next != 0 {
				positions[next].owner = i + 1
			}
		}
		b.first, b.owner = keptTwigs, 0
		positions[kept], kept, keptTwigs = b, kept+1, keptTwigs+b.count
	}
	t.positions.Items, t.twigs.Items = positions[:kept], twigs[:keptTwigs]
}
