package text_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/gamerun/gamerun/internal/text"
)

const mark = "\ufeff"

func asUTF16(order binary.AppendByteOrder, s string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func asUTF32(order binary.AppendByteOrder, s string) string {
	var data []byte
	for _, r := range s {
		data = order.AppendUint32(data, uint32(r))
	}
	return string(data)
}

func TestDecodeReadsEachEncoding(t *testing.T) {
	long := strings.Repeat("二🎲é", 5000)
	for saved, want := range map[string]string{
		"":                     "",
		"a":                    "a",
		"a\r\nb\rc\n\r":        "a\nb\nc\n\n",
		"é二🎲 \ufffd 🎲\ufffd":   "é二🎲 \ufffd 🎲\ufffd",
		"a" + mark + "b":       "a" + mark + "b",
		long + "\ufffd" + long: long + "\ufffd" + long,
	} {
		for encoding, data := range map[string]string{
			"UTF-8":             saved,
			"UTF-8 with a mark": mark + saved,
			"two marks":         mark + mark + saved,
			"UTF-16LE":          asUTF16(binary.LittleEndian, mark+saved),
			"UTF-16BE":          asUTF16(binary.BigEndian, mark+saved),
		} {
			if got, bad := text.Decode([]byte(data)); bad != nil || got != want {
				t.Errorf("%.20q in %s gives %.20q, %v", saved, encoding, got, bad)
			}
		}
	}
}

func TestDecodeRefusesAtThePlace(t *testing.T) {
	little, big := binary.LittleEndian, binary.BigEndian
	const advice = "if it is UTF-32, or UTF-16 with no byte order mark, save"
	for name, c := range map[string]struct{ data, before, cause string }{
		"Latin-1":                {"a\r\ncaf\xe9 x", "a\ncaf", "byte 0xE9 is not UTF-8"},
		"Latin-1 after a mark":   {mark + "a\r\ncaf\xe9 x", "a\ncaf", "byte 0xE9 is not UTF-8"},
		"after a real U+FFFD":    {"\ufffd\xff", "\ufffd", "byte 0xFF is not UTF-8"},
		"UTF-8 cut short":        {"a\xe4\xba", "a", "byte 0xE4 is not UTF-8"},
		"half a mark":            {"\xff", "", "byte 0xFF is not UTF-8"},
		"a zero byte":            {"a\r\x00", "a\n", "zero byte"},
		"UTF-16LE with no mark":  {asUTF16(little, "game"), "g", advice},
		"UTF-16BE with no mark":  {asUTF16(big, "game"), "", advice},
		"UTF-32LE":               {asUTF32(little, mark+"game"), "", advice},
		"UTF-32BE":               {asUTF32(big, mark+"game"), "", advice},
		"half a code unit":       {asUTF16(little, mark+"a\r\n🎲") + "b", "a\n🎲", "cut short"},
		"half a pair at the end": {asUTF16(big, mark+"a\ufffd") + "\xd8\x3c", "a\ufffd", "cut short"},
		"most of a pair":         {asUTF16(big, mark+"a") + "\xd8\x3c\xdf", "a", "cut short"},
		"half a pair inside":     {asUTF16(little, mark+"🎲") + "\x3c\xd8" + asUTF16(little, "b"), "🎲", "surrogate pair"},
	} {
		got, bad := text.Decode([]byte(c.data))
		if bad == nil || got[:bad.Offset] != c.before || !strings.Contains(bad.Message, c.cause) {
			t.Errorf("%s gives %q, %+v", name, got, bad)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\n\xe9", mark + "\x00", "\xff\xfe\x00\xdc\x00\xdc\xfd", "\xfe\xff\xff\xfd\x00\r"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		good, bad := text.Decode(data)
		if bad != nil {
			good = good[:bad.Offset]
		}
		if !utf8.ValidString(good) || strings.ContainsAny(good, "\r\x00") {
			t.Errorf("%q is accepted as %q", data, good)
		}
	})
}
