package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// IsControl reports whether a terminal would obey r instead of showing it, or XML refuse it.
func IsControl(r rune) bool {
	return r != '\t' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029' || r == '\ufffe' || r == '\uffff'
}

// Printable replaces each control character, line ends too, with U+FFFD.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Quote puts a user's word in quotes for a message, shortened if it is long.
func Quote(s string) string {
	const longest = 40
	if runes := []rune(s); len(runes) > longest {
		s = string(runes[:longest]) + "…"
	}
	return `"` + Printable(s) + `"`
}

// wide holds the main East Asian and emoji blocks, which take two columns.
var wide = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x1100, Hi: 0x115F, Stride: 1}, {Lo: 0x2E80, Hi: 0xA4CF, Stride: 1}, {Lo: 0xAC00, Hi: 0xD7A3, Stride: 1},
		{Lo: 0xF900, Hi: 0xFAFF, Stride: 1}, {Lo: 0xFE30, Hi: 0xFE6F, Stride: 1}, {Lo: 0xFF00, Hi: 0xFF60, Stride: 1},
	},
	R32: []unicode.Range32{{Lo: 0x1F300, Hi: 0x1FAFF, Stride: 1}, {Lo: 0x20000, Hi: 0x3FFFD, Stride: 1}},
}

// Width is the number of terminal columns that s takes.
func Width(s string) int {
	width := 0
	for _, r := range s {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case unicode.Is(wide, r):
			width += 2
		default:
			width++
		}
	}
	return width
}

// Number writes n with commas between the thousands.
func Number[N int | int64 | uint64](n N) string {
	if n < 0 {
		return "-" + Number(-uint64(n))
	}
	digits := strconv.FormatUint(uint64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes n followed by the right one of two nouns.
func Count[N int | int64 | uint64](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Number(n) + " " + many
}

// List joins words as "a, b or c", with the given last link, and cuts a long list short.
func List(words []string, link string) string {
	const longest = 24
	last := len(words) - 1
	switch {
	case last < 1:
		return strings.Join(words, "")
	case last > longest:
		return strings.Join(words[:longest], ", ") + " " + link + " " + Number(len(words)-longest) + " more"
	}
	return strings.Join(words[:last], ", ") + " " + link + " " + words[last]
}

// Moves writes a line of moves, with the middle of a very long one left out.
func Moves(moves []string) string {
	const head, tail = 90, 10
	if len(moves) <= head+tail+20 {
		return strings.Join(moves, " ")
	}
	return fmt.Sprintf("%s … %s more … %s",
		strings.Join(moves[:head], " "), Number(len(moves)-head-tail), strings.Join(moves[len(moves)-tail:], " "))
}
