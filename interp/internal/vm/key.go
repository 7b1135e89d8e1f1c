package vm

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/search"
)

// keyLayout packs a position into its key exactly. If the position
// does not fit, the key is a hash. Saved tables depend on both.
type keyLayout struct {
	low, high []keyField
	// hashed is the words that go into the hash.
	hashed []uint32
}

type keyField struct {
	lowest uint64
	word   uint32
	bits   uint8
}

// setWords lists where each set of a packed position starts, but for those that
// follow from the rest: owners if nothing has one, and else the last kind that has.
func setWords(game *model.Game) []int {
	var starts []int
	isOwned := game.Planes() == 2
	for kind := game.Planes() - 3; kind >= 0; kind-- {
		if game.IsNeutral(kind) || isOwned {
			starts = append(starts, game.PlaneWord(2+kind))
		} else {
			isOwned = true
		}
	}
	if isOwned {
		starts = append(starts, game.PlaneWord(0), game.PlaneWord(1))
	}
	for _, v := range game.Vars {
		for i := 0; i < v.Len && v.Type == ast.Cells; i++ {
			starts = append(starts, v.Word+i*game.Width(v))
		}
	}
	return starts
}

func newKeyLayout(game *model.Game) keyLayout {
	fields := []keyField{{bits: model.StatusBits}}
	for _, start := range setWords(game) {
		for i := range game.Board.Words() {
			fields = append(fields, keyField{word: uint32(start + i), bits: uint8(bits.Len64(game.Board.All[i]))})
		}
	}
	for _, v := range game.Vars {
		for i := 0; i < v.Len && v.Type != ast.Cells; i++ {
			fields = append(fields, keyField{uint64(v.Values.Low), uint32(v.Word + i), uint8(bits.Len64(uint64(v.Values.Len() - 1)))})
		}
	}
	slices.SortStableFunc(fields, func(a, b keyField) int { return cmp.Compare(b.bits, a.bits) })
	var layout keyLayout
	lowBits, highBits := 0, 0
	for _, field := range fields {
		switch size := int(field.bits); {
		case lowBits+size <= 64:
			layout.low, lowBits = append(layout.low, field), lowBits+size
		case highBits+size <= 64:
			layout.high, highBits = append(layout.high, field), highBits+size
		default:
			layout = keyLayout{}
			for _, field := range fields {
				layout.hashed = append(layout.hashed, field.word)
			}
			return layout
		}
	}
	return layout
}

func pack(words []uint64, fields []keyField) (packed uint64) {
	for _, field := range fields {
		// A field of 64 bits is the first in its word, so nothing is shifted out.
		packed = packed<<(field.bits&63) | (words[field.word] - field.lowest)
	}
	return packed
}

func (k *keyLayout) of(words []uint64) search.Key {
	if k.low != nil {
		return search.Key{High: pack(words, k.high), Low: pack(words, k.low)}
	}
	var key search.Key
	for _, word := range k.hashed {
		key = absorb(key, words[word])
	}
	return key
}

// absorb follows each word with a permutation of all 128 bits, so that two
// positions can meet only if both halves cancel by chance.
func absorb(key search.Key, word uint64) search.Key {
	key.High ^= word
	key.Low += scramble(key.High + 0x9e3779b97f4a7c15)
	key.High += scramble(key.Low + 0x6a09e667f3bcc909)
	return key
}

// scramble is one-to-one, and each bit of x affects all of the result (SplitMix64's finaliser).
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Key identifies the position, with as much of its past as can matter.
func (m *Machine) Key() search.Key {
	if m.program.compared != nil {
		return m.keyWithPast()
	}
	return m.program.key.of(m.Words())
}

// PlainKey identifies the position alone. One that is drawn by a RepeatLimit is the same as before.
func (m *Machine) PlainKey() search.Key { return m.program.key.of(m.plainWords()) }

// plainWords is a copy of the position that the next call overwrites.
func (m *Machine) plainWords() []uint64 {
	if m.image = append(m.image[:0], m.Words()...); m.status().Verdict() == model.Repeated {
		m.image[0] &= 1
	}
	return m.image
}
