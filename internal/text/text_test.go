package text_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/internal/text"
)

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{text.Number(999), "999"},
		{text.Number(-1234567), "-1,234,567"},
		{text.Number(int64(math.MinInt64)), "-9,223,372,036,854,775,808"},
		{text.Count(1, "ply", "plies"), "1 ply"},
		{text.Count(1000, "ply", "plies"), "1,000 plies"},
		{text.List(nil, "or"), ""},
		{text.List([]string{"a", "b", "c"}, "or"), "a, b or c"},
		{text.List(slices.Repeat([]string{"a"}, 30), "and"), strings.Repeat("a, ", 23) + "a and 6 more"},
		{text.Moves(slices.Repeat([]string{"a"}, 200)), strings.Repeat("a ", 90) + "… 100 more …" + strings.Repeat(" a", 10)},
		{text.Quote(strings.Repeat("é", 41)), `"` + strings.Repeat("é", 40) + `…"`},
		{text.Printable("a\tb\x1b\n\u202e"), "a\tb\ufffd\ufffd\ufffd"},
		{text.DidYouMean("mvoe", []string{"more", "move"}), `; did you mean "move"?`},
		{text.DidYouMean("cat", []string{"bat", "hat"}), `; did you mean "bat"?`},
		{text.DidYouMean("board", []string{"move"}), ""},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestWidth(t *testing.T) {
	for s, want := range map[string]int{"ab": 2, "e\u0301": 1, "二人": 4, "🎲": 2} {
		if got := text.Width(s); got != want {
			t.Errorf("%q takes %d columns, not %d", s, want, got)
		}
	}
}

func TestCompareReadsNumbers(t *testing.T) {
	got := slices.SortedFunc(slices.Values([]string{"b1", "a10", "a2x", "a2"}), text.Compare)
	if !slices.Equal(got, []string{"a2", "a2x", "a10", "b1"}) {
		t.Errorf("got %v", got)
	}
}

func TestReadStopsOneBytePastTheLimit(t *testing.T) {
	if got, err := text.Read(strings.NewReader("abcdef"), 3); err != nil || string(got) != "abcd" {
		t.Errorf("got %q, %v", got, err)
	}
}
