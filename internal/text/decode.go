// Package text reads users' text as their editors save it, and makes it safe
// and tidy to show back to them.
package text

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// EncodingError says where a file stops being readable text.
type EncodingError struct {
	// Offset counts bytes of the decoded text.
	Offset  int
	Message string
}

// Decode turns a saved file into UTF-8 with "\n" line ends and no byte order
// mark. The mark chooses between UTF-8 and UTF-16, and no mark means UTF-8.
// The text is returned even with an error, which points into it.
func Decode(data []byte) (string, *EncodingError) {
	// UTF-8 is copied as it is, since its decoder would turn bad bytes into U+FFFD.
	converted, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	raw := string(converted)
	decoded := normalise(raw)
	if err != nil {
		return decoded, &EncodingError{len(decoded), err.Error()}
	}
	bad := validate(raw, data)
	if bad != nil {
		bad.Offset = len(normalise(raw[:bad.Offset]))
	}
	return decoded, bad
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// normalise makes every line end "\n", and drops any marks that a tool stacked on the first.
func normalise(s string) string { return newlines.Replace(strings.TrimLeft(s, "\ufeff")) }

const zeroByte = "this is not UTF-8 text: it holds a zero byte; " +
	"if it is UTF-32, or UTF-16 with no byte order mark, save the file with the UTF-8 encoding"

// validate finds the first character of raw, which was decoded from data, that is not text.
func validate(raw string, data []byte) *EncodingError {
	isUTF16 := bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF})
	units := 1 // The UTF-16 code units before r, with the mark.
	for offset, r := range raw {
		switch {
		case r == 0:
			return &EncodingError{offset, zeroByte}
		case r != utf8.RuneError:
		case isUTF16:
			if cause := whyReplaced(data[2*units:]); cause != "" {
				return &EncodingError{offset, cause}
			}
		case !strings.HasPrefix(raw[offset:], "\ufffd"):
			return &EncodingError{offset, fmt.Sprintf("byte 0x%02X is not UTF-8; save the file with the UTF-8 encoding", raw[offset])}
		}
		units += utf16.RuneLen(r)
	}
	return nil
}

// whyReplaced says why the UTF-16 decoder gave U+FFFD for the start of rest, which
// it does in place of reporting an error. It is "" if the file holds a real U+FFFD.
func whyReplaced(rest []byte) string {
	const surrogatePair = 4
	switch {
	case bytes.HasPrefix(rest, []byte{0xFD, 0xFF}) || bytes.HasPrefix(rest, []byte{0xFF, 0xFD}):
		return ""
	case len(rest) < surrogatePair:
		return "this UTF-16 file is cut short: it ends in the middle of a character"
	}
	return "this is not UTF-16: half of a surrogate pair is missing; save the file with the UTF-8 encoding"
}
