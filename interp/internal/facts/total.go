package facts

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Total is a weighted sum over a packed position, in a form that is quick enough for every node.
type Total struct {
	constant int64
	numbers  []weightedWord
	// counts has cells of one word that weigh the same.
	counts []weightedWord
	cubes  []cube
}

type weightedWord struct {
	word   int
	mask   uint64
	weight int64
}

// cube has a weight where all of its tests pass.
type cube struct {
	tests  []wordTest
	weight int64
}

type wordTest struct {
	word       int
	mask, want uint64
}

// newTotal takes a sum of atoms, and of conjunctions of literals.
func newTotal(sum *ground.Term) *Total {
	linear := ground.LinearOf(sum)
	t := &Total{constant: linear.Constant}
	for _, s := range linear.Summands {
		switch s.Term.Op {
		case ground.Number:
			t.numbers = append(t.numbers, weightedWord{word: s.Term.Atom().Word(), weight: s.Weight})
		case ground.Bit:
			t.addBit(s.Term.Atom(), s.Weight)
		default:
			t.cubes = append(t.cubes, cube{testsOf(s.Term.Args), s.Weight})
		}
	}
	return t
}

func (t *Total) addBit(atom ground.Atom, weight int64) {
	i := slices.IndexFunc(t.counts, func(c weightedWord) bool { return c.word == atom.Word() && c.weight == weight })
	if i < 0 {
		i = len(t.counts)
		t.counts = append(t.counts, weightedWord{word: atom.Word(), weight: weight})
	}
	t.counts[i].mask |= atom.Mask()
}

func testsOf(literals []*ground.Term) (tests []wordTest) {
	for _, literal := range patternOf(literals) {
		if len(tests) == 0 || tests[len(tests)-1].word != literal.Atom.Word() {
			tests = append(tests, wordTest{word: literal.Atom.Word()})
		}
		last := &tests[len(tests)-1]
		last.mask |= literal.Atom.Mask()
		if literal.Holds {
			last.want |= literal.Atom.Mask()
		}
	}
	return tests
}

// In is the sum's value in a packed position.
func (t *Total) In(position []uint64) int64 {
	total := t.constant
	for _, n := range t.numbers {
		total += n.weight * int64(position[n.word])
	}
	for _, c := range t.counts {
		total += c.weight * int64(bits.OnesCount64(position[c.word]&c.mask))
	}
	for i := range t.cubes {
		var wrong uint64
		for _, test := range t.cubes[i].tests {
			wrong |= position[test.word]&test.mask ^ test.want
		}
		weight := t.cubes[i].weight
		if wrong != 0 {
			weight = 0
		}
		total += weight
	}
	return total
}
