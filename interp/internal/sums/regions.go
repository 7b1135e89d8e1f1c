package sums

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// A part is small if it has at most so many marks. Nimbers are cheap enough that, as in Lemoine and Viennot's
// method, only the largest part need be searched, together with the nimber of the rest.
const smallForm, smallNimber, secondNimber = 8, 14, 40

// regions is the Regions of a board.
type regions[B geom.Bits] struct {
	*board[B]
	budget  budget
	algebra algebra
	// images is the board's, or only the identity.
	images [2][]image
	// values is by the parts' keys. recent is a direct-mapped cache in front of it.
	values map[game.Key]value
	recent []valued[B]

	parent      []uint64
	parentMarks B
	// large and small are the parts of the position that was last taken apart, and stack is scratch space.
	large []B
	small []valued[B]
	stack []value
	// These count the positions that have been taken apart, those that had several parts, and those that needed no search.
	asked, split, settled int
}

type valued[B geom.Bits] struct {
	part  B
	value value
}

const recentBits = 12

func (b *board[B]) Regions(setup game.Setup) Regions {
	r := &regions[B]{board: b, budget: budget{setup: setup}, images: b.images, values: map[game.Key]value{}}
	r.algebra = newAlgebra(b.isImpartial, &r.budget)
	if !setup.Facts.Symmetry {
		r.images = [2][]image{b.images[0][:1]}
	}
	r.recent = make([]valued[B], 1)
	return r
}

func (r *regions[B]) marksOf(parent, position []uint64) B {
	if r.parent == nil {
		r.parent, r.parentMarks = slices.Clone(parent), r.marksIn(parent)
	} else if !slices.Equal(r.parent, parent) {
		r.parentMarks = r.marksAfter(r.parentMarks, r.parent, parent)
		copy(r.parent, parent)
	}
	return r.marksAfter(r.parentMarks, parent, position)
}

// valueOf is a memoised search of all that a part can become.
func (r *regions[B]) valueOf(part B) value {
	var hash uint64
	for i := range len(part) {
		hash = (hash ^ part[i]) * 0x9e3779b97f4a7c15
	}
	recent := &r.recent[int(hash>>(64-recentBits))&(len(r.recent)-1)]
	if recent.part == part {
		return recent.value
	}
	key := r.keyOf(part, r.images[0])
	v, isKnown := r.values[key]
	if !isKnown {
		v = r.evaluate(part)
	}
	if v == unknown {
		return unknown
	}
	if !isKnown {
		r.values[key] = v
	}
	*recent = valued[B]{part, v}
	return v
}

func (r *regions[B]) evaluate(part B) value {
	const entryBytes = 80
	if !r.budget.spend(geom.Count(part), entryBytes) {
		return unknown
	}
	start := len(r.stack)
	defer func() { r.stack = r.stack[:start] }()
	if !r.pushOptions(part, 0) {
		return unknown
	}
	middle := len(r.stack)
	if !r.isImpartial && !r.pushOptions(part, 1) {
		return unknown
	}
	return r.algebra.of([2][]value{r.stack[start:middle:middle], r.stack[middle:]})
}

func (r *regions[B]) pushOptions(part B, player int) (ok bool) {
	for mark := range geom.Members(part) {
		for i := range r.moves[player][mark] {
			m := &r.moves[player][mark][i]
			if !m.isLegalIn(part) {
				continue
			}
			option := r.totalOf(m.after(part))
			if option == unknown {
				return false
			}
			r.stack = append(r.stack, option)
		}
	}
	return true
}

func (r *regions[B]) add(a, b value) value {
	if a == unknown || b == unknown {
		return unknown
	}
	return r.algebra.add(a, b)
}

func (r *regions[B]) totalOf(marks B) value {
	total := zero
	for !geom.IsEmpty(marks) && total != unknown {
		part := r.firstPart(marks)
		marks = geom.Minus(marks, part)
		total = r.add(total, r.valueOf(part))
	}
	return total
}

// growCache waits for a search to go on, since a proof makes very many short ones.
func (r *regions[B]) growCache() {
	var part B
	if size := 8 * len(r.recent); r.asked >= size && size <= 1<<recentBits && r.budget.spend(0, 8*(len(part)+1)*size) {
		r.recent = make([]valued[B], size)
	}
}

// takeApart sorts a position's parts into large and small, and adds up the small ones. Those with no move are left out.
func (r *regions[B]) takeApart(marks B) (total value) {
	const income = 4
	r.budget.credit += income
	r.growCache()
	r.large, r.small = r.large[:0], r.small[:0]
	largest := 0
	for !geom.IsEmpty(marks) {
		part := r.firstPart(marks)
		marks = geom.Minus(marks, part)
		if !r.hasMoves(part) {
			continue
		}
		r.large = append(r.large, part)
		if geom.Count(part) > geom.Count(r.large[largest]) {
			largest = len(r.large) - 1
		}
	}
	parts := r.large
	r.large = r.large[:0]
	r.asked++
	if len(parts) > 1 {
		r.split++
	}
	for i, part := range parts {
		v := unknown
		if geom.Count(part) <= r.mostMarks(i == largest) {
			v = r.valueOf(part)
		}
		if sum := r.add(total, v); sum != unknown {
			total, r.small = sum, append(r.small, valued[B]{part, v})
		} else {
			r.large = append(r.large, part)
		}
	}
	return total
}

func (r *regions[B]) mostMarks(isLargest bool) int {
	switch {
	case !r.isImpartial:
		return smallForm
	case isLargest:
		return smallNimber
	}
	return secondNimber
}

// PaysOff is false where the search meets few positions that fall apart, or is cut off before their parts are small.
func (r *regions[B]) PaysOff() bool {
	const trial, splitShare, settledShare = 1 << 14, 4, 50
	return r.asked < trial || r.split >= r.asked/splitShare && r.settled >= r.asked/settledShare
}

func (r *regions[B]) Recast(parent, position []uint64) (game.Key, Result) {
	total, turn := r.takeApart(r.marksOf(parent, position)), turnOf(position)
	result := Open
	if len(r.large) == 0 {
		r.settled++
		result = r.algebra.resultOf(total, turn)
	}
	// Where the players can be swapped, the first is always the one to move.
	images, isNegated := r.images[0], turn == 1 && len(r.images[1]) > 0 && !r.isImpartial
	if isNegated {
		images = r.images[1]
	}
	key := r.algebra.key(total, isNegated)
	if turn == 1 && !isNegated && !r.isImpartial {
		key = model.Absorb(key, partTag)
	}
	for _, part := range r.large {
		key = model.SumKeys(key, r.keyOf(part, images))
	}
	return key, result
}

// Needed keeps the moves in large parts. Of the others it keeps one for each option of their total's canonical form:
// a sum always has a move that is as good as that option.
func (r *regions[B]) Needed(position []uint64, moves []game.Move) []game.Move {
	marks, player := r.marksOf(position, position), turnOf(position)
	total := r.takeApart(marks)
	if len(r.small) == 0 {
		return moves
	}
	r.stack = append(r.stack, r.algebra.options(total, player)...)
	wanted := r.stack
	kept := 0
	for i, move := range moves {
		after, isSmall := r.totalAfter(r.byCode[player][move], len(wanted) > 0)
		before := len(wanted)
		if isSmall && after != unknown {
			wanted = slices.DeleteFunc(wanted, func(option value) bool { return r.algebra.isAsGood(after, option, player) })
		}
		if !isSmall || len(wanted) < before {
			moves[kept], moves[i] = move, moves[kept]
			kept++
		}
	}
	r.stack = r.stack[:0]
	if len(wanted) > 0 {
		return moves
	}
	return moves[:max(kept, 1)]
}

// totalAfter finds out whether a move is in a small part and, if that is wanted, what the small parts then add up to.
func (r *regions[B]) totalAfter(ways []rewrite[B], isWanted bool) (total value, isSmall bool) {
	for i, moved := range r.small {
		way := slices.IndexFunc(ways, func(m rewrite[B]) bool { return m.isLegalIn(moved.part) })
		if way < 0 {
			continue
		}
		if !isWanted {
			return unknown, true
		}
		total = r.totalOf(ways[way].after(moved.part))
		for j, other := range r.small {
			if j != i {
				total = r.add(total, other.value)
			}
		}
		return total, true
	}
	return unknown, false
}
