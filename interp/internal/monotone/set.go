package monotone

import (
	"iter"
	"math/bits"

	"github.com/gamerun/gamerun/interp/internal/geom"
)

// set is a bitboard. The package is compiled once for each width, so that small boards pay nothing for large ones.
type set interface {
	[1]uint64 | [2]uint64 | [4]uint64 | [geom.MaxCells/64 + 1]uint64
}

// setOf takes as many words as there are, or as fit.
func setOf[S set](words []uint64) (s S) {
	for i := range min(len(s), len(words)) {
		s[i] = words[i]
	}
	return s
}

func only[S set](cell int) (s S) {
	if len(s) == 1 {
		s[0] = 1 << (cell & 63)
		return s
	}
	s[cell>>6] = 1 << (cell & 63)
	return s
}

func has[S set](s S, cell int) bool {
	if len(s) == 1 {
		return s[0]>>(cell&63)&1 != 0
	}
	return s[cell>>6]>>(cell&63)&1 != 0
}

func and[S set](a, b S) S {
	a[0] &= b[0]
	for i := 1; i < len(a); i++ {
		a[i] &= b[i]
	}
	return a
}

func or[S set](a, b S) S {
	a[0] |= b[0]
	for i := 1; i < len(a); i++ {
		a[i] |= b[i]
	}
	return a
}

func minus[S set](a, b S) S {
	a[0] &^= b[0]
	for i := 1; i < len(a); i++ {
		a[i] &^= b[i]
	}
	return a
}

func with[S set](s S, cell int) S {
	if len(s) == 1 {
		s[0] |= 1 << (cell & 63)
		return s
	}
	s[cell>>6] |= 1 << (cell & 63)
	return s
}

func without[S set](s S, cell int) S {
	if len(s) == 1 {
		s[0] &^= 1 << (cell & 63)
		return s
	}
	s[cell>>6] &^= 1 << (cell & 63)
	return s
}

func isEmpty[S set](s S) bool {
	held := s[0]
	for i := 1; i < len(s); i++ {
		held |= s[i]
	}
	return held == 0
}

func meets[S set](a, b S) bool {
	shared := a[0] & b[0]
	for i := 1; i < len(a); i++ {
		shared |= a[i] & b[i]
	}
	return shared != 0
}

// isWithin reports whether a is a subset of b.
func isWithin[S set](a, b S) bool {
	outside := a[0] &^ b[0]
	for i := 1; i < len(a); i++ {
		outside |= a[i] &^ b[i]
	}
	return outside == 0
}

func count[S set](s S) int {
	n := bits.OnesCount64(s[0])
	for i := 1; i < len(s); i++ {
		n += bits.OnesCount64(s[i])
	}
	return n
}

// first is the lowest cell of a set that is not empty.
func first[S set](s S) int {
	if len(s) == 1 {
		return bits.TrailingZeros64(s[0])
	}
	i := 0
	for s[i] == 0 {
		i++
	}
	return 64*i + bits.TrailingZeros64(s[i])
}

// rest is a set that is not empty, less its first cell.
func rest[S set](s S) S {
	if len(s) == 1 {
		s[0] &= s[0] - 1
		return s
	}
	i := 0
	for s[i] == 0 {
		i++
	}
	s[i] &= s[i] - 1
	return s
}

// each runs through a set's cells in rising order.
func each[S set](s S) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range len(s) {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func everything[S set]() (s S) {
	for i := range len(s) {
		s[i] = ^uint64(0)
	}
	return s
}
