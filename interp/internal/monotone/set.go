package monotone

import (
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// set is a bitboard. The package is compiled once for each width, so that small boards pay nothing for large ones.
type set = geom.Bits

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

func without[S set](s S, cell int) S {
	if len(s) == 1 {
		s[0] &^= 1 << (cell & 63)
		return s
	}
	s[cell>>6] &^= 1 << (cell & 63)
	return s
}

// isWithin reports whether a is a subset of b.
func isWithin[S set](a, b S) bool {
	outside := a[0] &^ b[0]
	for i := 1; i < len(a); i++ {
		outside |= a[i] &^ b[i]
	}
	return outside == 0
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

func everything[S set]() (s S) {
	for i := range len(s) {
		s[i] = ^uint64(0)
	}
	return s
}
