// Package text reads users' text as their editors save it, and makes it safe
// and tidy to show back to them.
package text

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// EncodingError says where a file stops being readable text.
type EncodingError struct {
	Offset  int
	Message string
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode turns a saved file into UTF-8 with "\n" line ends and no byte order
// mark. The text is returned even with an error, which points into it.
func Decode(data []byte) (string, *EncodingError) {
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		cut := len(data)%2 == 1
		data = []byte(string(utf16.Decode(units)))
		if cut {
			data = append(data, 0)
		}
	}
	decoded := newlines.Replace(strings.TrimLeft(string(data), "\ufeff"))
	for offset, r := range decoded {
		switch {
		case r == 0:
			return decoded, &EncodingError{offset, "this is not a text file: it holds a zero byte"}
		case r == utf8.RuneError && !strings.HasPrefix(decoded[offset:], "\ufffd"):
			message := fmt.Sprintf("byte 0x%02X is not UTF-8; save the file with the UTF-8 encoding", decoded[offset])
			return decoded, &EncodingError{offset, message}
		}
	}
	return decoded, nil
}

// utf16Order recognises UTF-16 by its mark, or by two ASCII characters at the start.
func utf16Order(data []byte) binary.ByteOrder {
	unmarked := func(letter, zero int) bool {
		return len(data) >= 4 && data[letter] != 0 && data[letter+2] != 0 && data[zero] == 0 && data[zero+2] == 0
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || unmarked(0, 1):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}) || unmarked(1, 0):
		return binary.BigEndian
	}
	return nil
}
