package sums

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// board is facts.Regions in bit sets.
type board[B geom.Bits] struct {
	isImpartial bool
	marks       []facts.Mark
	links       []B
	// moves has each player's, by the first mark that they need, and byCode has them too.
	moves  [2][][]rewrite[B]
	byCode [2]map[game.Move][]rewrite[B]
	words  []readWord[B]
	// images has those that keep the players, and those that swap them.
	images [2][]image
	// weights has a key for each layer at each distance from a part's first spot.
	weights []game.Key
}

type rewrite[B geom.Bits] struct{ needs, clears, sets B }

func (r *rewrite[B]) isLegalIn(marks B) bool { return geom.IsEmpty(geom.Minus(r.needs, marks)) }

func (r *rewrite[B]) after(marks B) B { return geom.Union(geom.Minus(marks, r.clears), r.sets) }

// readWord has, for each bit of a word and each value of it, the marks that this rules out and those that it may bring or take.
type readWord[B geom.Bits] struct {
	word int
	bits [64][2]struct{ blocked, stale B }
}

// image has where each mark goes: its spot, and its weight's index if the part's first spot is 0.
type image []struct{ spot, weight int32 }

// partTag keeps these keys apart from all others. Saved tables depend on it, and on the layers and spots.
const partTag = 0x2ffd72dbd01adfb7

func newBoard[B geom.Bits](proven *facts.Sums) *board[B] {
	r := proven.Regions
	b := &board[B]{isImpartial: proven.IsImpartial, marks: r.Marks}
	layers, spots := 0, 0
	for i := range r.Marks {
		b.addMark(i)
		layers, spots = max(layers, r.Marks[i].Layer+1), max(spots, r.Marks[i].Spot+1)
	}
	for player, moves := range r.Moves {
		b.moves[player], b.byCode[player] = make([][]rewrite[B], len(r.Marks)), map[game.Move][]rewrite[B]{}
		for i := range moves {
			m := rewrite[B]{geom.Narrowed[B](&moves[i].Needs), geom.Narrowed[B](&moves[i].Clears), geom.Narrowed[B](&moves[i].Sets)}
			first, code := geom.First(m.needs), moves[i].Code
			b.moves[player][first] = append(b.moves[player][first], m)
			b.byCode[player][code] = append(b.byCode[player][code], m)
		}
	}
	for kind, images := range r.Images {
		for _, marks := range images {
			made := make(image, len(marks))
			for from, to := range marks {
				made[from].spot, made[from].weight = int32(r.Marks[to].Spot), int32(r.Marks[to].Layer*spots+r.Marks[to].Spot)
			}
			b.images[kind] = append(b.images[kind], made)
		}
	}
	for i := range layers * spots {
		b.weights = append(b.weights, model.Absorb(game.Key{High: partTag}, uint64(i)))
	}
	return b
}

func (b *board[B]) addMark(mark int) {
	b.links = append(b.links, geom.Narrowed[B](&b.marks[mark].Links))
	for _, need := range b.marks[mark].Needs {
		for _, word := range need.Words {
			i := slices.IndexFunc(b.words, func(w readWord[B]) bool { return w.word == word })
			if i < 0 {
				i, b.words = len(b.words), append(b.words, readWord[B]{word: word})
			}
			for value := range 2 {
				if on := &b.words[i].bits[need.Bit][value]; len(need.Words) == 1 && need.Holds != (value == 1) {
					on.blocked = geom.With(on.blocked, mark)
				} else {
					on.stale = geom.With(on.stale, mark)
				}
			}
		}
	}
}

func (b *board[B]) holds(mark int, position []uint64) bool {
	for _, need := range b.marks[mark].Needs {
		var value uint64
		for _, word := range need.Words {
			value |= position[word]
		}
		if (value>>(need.Bit&63)&1 != 0) != need.Holds {
			return false
		}
	}
	return true
}

func (b *board[B]) marksIn(position []uint64) (marks B) {
	for mark := range b.marks {
		if b.holds(mark, position) {
			marks = geom.With(marks, mark)
		}
	}
	return marks
}

// marksAfter takes the marks of one position, and looks only at those that may differ in another.
func (b *board[B]) marksAfter(marks B, before, after []uint64) B {
	var blocked, stale B
	for i := range b.words {
		w := &b.words[i]
		for changed := before[w.word] ^ after[w.word]; changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros64(changed) & 63
			on := &w.bits[bit][after[w.word]>>bit&1]
			blocked, stale = geom.Union(blocked, on.blocked), geom.Union(stale, on.stale)
		}
	}
	marks = geom.Minus(marks, geom.Union(blocked, stale))
	for mark := range geom.Members(geom.Minus(stale, blocked)) {
		if b.holds(mark, after) {
			marks = geom.With(marks, mark)
		}
	}
	return marks
}

// firstPart is the connected component of the first of some marks.
func (b *board[B]) firstPart(marks B) (part B) {
	part = geom.With(part, geom.First(marks))
	for edge := part; !geom.IsEmpty(edge) && part != marks; {
		var near B
		for mark := range geom.Members(edge) {
			near = geom.Union(near, b.links[mark])
		}
		edge = geom.Minus(geom.Common(near, marks), part)
		part = geom.Union(part, edge)
	}
	return part
}

func (b *board[B]) hasMoves(part B) bool {
	for mark := range geom.Members(part) {
		for player := range 2 {
			for i := range b.moves[player][mark] {
				if b.moves[player][mark][i].isLegalIn(part) {
					return true
				}
			}
		}
	}
	return false
}

// keyOf is the least Zobrist hash of some images of a part, each moved to start at spot 0.
func (b *board[B]) keyOf(part B, images []image) game.Key {
	var room [64]uint16
	marks := room[:0]
	for mark := range geom.Members(part) {
		marks = append(marks, uint16(mark))
	}
	var least image
	var leastLow, high uint64
	var leastFirst int32
	weights := b.weights
	for _, image := range images {
		first, low := image[marks[0]].spot, uint64(0)
		for _, mark := range marks {
			first = min(first, image[mark].spot)
		}
		for _, mark := range marks {
			low ^= weights[image[mark].weight-first].Low
		}
		if least == nil || low < leastLow {
			least, leastLow, leastFirst = image, low, first
		}
	}
	for _, mark := range marks {
		high ^= weights[least[mark].weight-leastFirst].High
	}
	return game.Key{High: high, Low: leastLow}
}
