package endgames

import (
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// No layer has a larger total, or more positions.
const (
	mostLayers    = 256
	mostPositions = 1<<31 - 1
)

// index is a perfect hash. A position's layer is its total, and its place there is the lexicographic rank of
// its heaps among the compositions of that total, followed by the other numbers and the turn as digits.
type index struct {
	// heaps and others are by the player to move. If the players can be swapped, the second's are read from the image.
	heaps, others [2][]digit
	// turns is 1 if they can.
	turns int
	// within has, for each heap and each total, the ways that the later heaps can hold no more than that.
	within [][mostLayers]uint32
	// sizes has the positions in each layer.
	sizes []int
}

// digit is a number of the position, counted from its lowest value.
type digit struct {
	word          int
	lowest, radix uint64
}

func newIndex(proven *facts.Endgames) *index {
	x := &index{turns: 2, within: make([][mostLayers]uint32, len(proven.Heaps))}
	for turn := range 2 {
		var swap *facts.Relabelling
		if turn == 1 && proven.Swap != nil {
			swap, x.turns = proven.Swap, 1
		}
		x.heaps[turn], x.others[turn] = digitsOf(proven.Heaps, swap), digitsOf(proven.Others, swap)
	}
	ways := [mostLayers]uint64{1}
	for i := len(proven.Heaps) - 1; i >= 0; i-- {
		var within [mostLayers]uint64
		var sum uint64
		for total := range ways {
			sum += ways[total]
			within[total] = sum
			// A rank is a sum of differences, which come out right even where these overflow.
			x.within[i][total] = uint32(sum)
			ways[total] = sum
			if tooFew := total - int(min(x.heaps[0][i].radix, mostLayers)); tooFew >= 0 {
				ways[total] -= within[tooFew]
			}
			ways[total] = min(ways[total], mostPositions+1)
		}
	}
	copies := uint64(x.turns)
	for _, d := range x.others[0] {
		copies *= d.radix
	}
	for total := 0; total < mostLayers && ways[total] > 0 && ways[total]*copies <= mostPositions; total++ {
		x.sizes = append(x.sizes, int(ways[total]*copies))
	}
	return x
}

func digitsOf(numbers []facts.Number, swap *facts.Relabelling) (digits []digit) {
	for _, n := range numbers {
		word := n.Word
		if swap != nil {
			// Any relabelling that swaps the players will do, and so does this one's inverse.
			word = swap.Image[ground.AtomAt(word, 0)].Word()
		}
		digits = append(digits, digit{word, uint64(n.Values.Low), uint64(n.Values.Len())})
	}
	return digits
}

func turnOf(position []uint64) int { return model.Status(position[0]).Turn() }

func (x *index) layerOf(position []uint64) int {
	var total uint64
	for _, d := range x.heaps[0] {
		total += position[d.word] - d.lowest
	}
	return int(min(total, mostLayers))
}

// placeOf is for a position whose layer has a size.
func (x *index) placeOf(position []uint64, layer int) int {
	turn := turnOf(position)
	var rank uint32
	left := uint8(layer)
	for i, d := range x.heaps[turn] {
		within := &x.within[i]
		rank += within[left]
		left -= uint8(position[d.word] - d.lowest)
		rank -= within[left]
	}
	place := uint64(rank)
	for _, d := range x.others[turn] {
		place = place*d.radix + position[d.word] - d.lowest
	}
	return int(place)*x.turns + turn&(x.turns-1)
}

// fill undoes placeOf.
func (x *index) fill(position []uint64, layer, place int) {
	position[0] = uint64(model.StatusOf(place%x.turns, model.Undecided))
	rest := uint64(place / x.turns)
	for i := len(x.others[0]) - 1; i >= 0; i-- {
		d := x.others[0][i]
		position[d.word] = d.lowest + rest%d.radix
		rest /= d.radix
	}
	rank, left := uint32(rest), layer
	for i, d := range x.heaps[0] {
		within, after := &x.within[i], left
		for after > 0 && within[left]-within[after-1] <= rank {
			after--
		}
		rank -= within[left] - within[after]
		position[d.word] = d.lowest + uint64(left-after)
		left = after
	}
}
