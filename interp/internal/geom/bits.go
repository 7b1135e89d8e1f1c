package geom

import (
	"iter"
	"math/bits"
)

// Bits is a bit set of one of a few sizes. Code that is generic over it is compiled for each, so small sets pay nothing for large ones.
// The largest has room for a few members besides the cells.
// The functions take the first word outside their loops, which lets the compiler keep a set of one word in a register.
type Bits interface {
	[1]uint64 | [2]uint64 | [4]uint64 | [MaxCells / 64]uint64 | [MaxCells/64 + 1]uint64
}

// Narrowed is the start of a Set.
func Narrowed[B Bits](s *Set) (b B) {
	for i := range min(len(b), len(s)) {
		b[i] = s[i]
	}
	return b
}

// wordOf is a constant for a set of one word.
func wordOf[B Bits](member int) int {
	if len(*new(B)) == 1 {
		return 0
	}
	return member >> 6
}

// With adds a member.
func With[B Bits](b B, member int) B {
	b[wordOf[B](member)] |= 1 << (member & 63)
	return b
}

// Has reports whether something is a member.
func Has[B Bits](b B, member int) bool { return b[wordOf[B](member)]>>(member&63)&1 != 0 }

// Union is the members of either.
func Union[B Bits](a, b B) B {
	a[0] |= b[0]
	for i := 1; i < len(a); i++ {
		a[i] |= b[i]
	}
	return a
}

// Common is the members of both.
func Common[B Bits](a, b B) B {
	a[0] &= b[0]
	for i := 1; i < len(a); i++ {
		a[i] &= b[i]
	}
	return a
}

// Minus is the members of a that are not in b.
func Minus[B Bits](a, b B) B {
	a[0] &^= b[0]
	for i := 1; i < len(a); i++ {
		a[i] &^= b[i]
	}
	return a
}

// Meet reports whether two sets share a member.
func Meet[B Bits](a, b B) bool {
	shared := a[0] & b[0]
	for i := 1; i < len(a); i++ {
		shared |= a[i] & b[i]
	}
	return shared != 0
}

// IsEmpty reports whether a set has no member.
func IsEmpty[B Bits](b B) bool { return !Meet(b, b) }

// Count is the number of members.
func Count[B Bits](b B) int {
	count := bits.OnesCount64(b[0])
	for i := 1; i < len(b); i++ {
		count += bits.OnesCount64(b[i])
	}
	return count
}

// First is the least member of a set that is not empty.
func First[B Bits](b B) int {
	i := 0
	for i < len(b)-1 && b[i] == 0 {
		i++
	}
	return 64*i + bits.TrailingZeros64(b[i])
}

// Members runs through a set in rising order.
func Members[B Bits](b B) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range len(b) {
			for word := b[i]; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
