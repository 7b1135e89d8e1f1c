package yamlfile

import (
	"errors"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/dsl"
)

// syntaxErrors each have "!!" at the start of the line that holds the mistake.
var syntaxErrors = []struct{ name, source, cause string }{
	{"key indented too little", "version: 1\ncases:\n  - name: a\n    turn: O\n  - name: b\n    moves: 1\n!!   turn: X\n", "expected '-'"},
	{"key level with its dash", "cases:\n  - name: a\n    moves: 1\n!!  turn: X\n  - name: b\n", ""},
	{"key indented too much", "cases:\n  - name: a\n    moves: 1\n!!      turn: X\n    deep: true\n", "mapping values"},
	{"key indented after a list", "game: x\nmoves: [1]\n!!  seed: 1\n", ""},
	{"key outside its mapping", "game: x\nparams:\n    rows: 1\n    run: 2\n!!  columns: 3\nseed: 1\n", "expected key"},
	{"item indented too little", "game: x\nplayers:\n  - auto\n  - random\n!! - mcts\nseed: 1\n", ""},
	{"item indented too much", "cases:\n  - name: a\n    turn: O\n!!   - name: b\n    turn: X\n", ""},
	{"first item indented too much", "cases:\n!!   - name: a\n    turn: O\n  - name: b\n    turn: X\n", ""},
	{"first item indented too little", "cases:\n!! - name: a\n    turn: O\n  - name: b\n    turn: X\n", ""},
	{"key at the margin", "cases:\n  - name: a\n!!moves: 1\n    turn: O\n  - name: b\n", "not indented like the next"},
	{"before comments", "cases:\n  - name: a\n    moves: 1\n!!   turn: X\n\n# one\n# two\n\n  - name: b\n", ""},
	{"after comments", "cases:\n  - name: a\n    moves: 1\n\n# one\n!!   turn: X\n", ""},
	{"rules indented too little", "game: x\nrules: |\n  game \"T\"\n  move m {}\n!! stuck: draw\n", ""},
	{"no space after a dash", "cases:\n  - name: a\n    turn: O\n!!  -name: b\n    turn: X\n", ""},
	{"the first of two", "cases:\n  - name: a\n    moves: 1\n!!   turn: X\n  - name: b\n   turn: X\n", ""},
	{"no final newline", "cases:\n  - name: a\n!!   turn: X", ""},
	{"Windows line ends", "cases:\r\n  - name: a\r\n    moves: 1\r\n!!   turn: X\r\n", ""},

	{"tab", "version: 1\ncases:\n  - name: a\n    moves: 1\n!!\tturn: X\n", "a tab"},
	{"tab after spaces", "cases:\n  - name: a\n    moves: 1\n\n\n!!  \tturn: X\n", "a tab"},
	{"tab before an item", "game: x\nplayers:\n!!\t- auto\n", "a tab"},
	{"tab in the rules", "game: x\nrules: |\n  game \"T\"\n  move m {}\n!!\tstuck: draw\n", "a tab"},
	{"tab after another mistake", "game: x\n!!seed: a: b\n\tmoves: 1\n", "mapping values"},

	{"quote", "version: 1\n!!game: \"x\nseed: 1\nmoves: []\n", "quote on this line"},
	{"single quote", "cases:\n  - name: a\n!!    moves: '1 2\n    turn: X\n", "quote on this line"},
	{"quote closed by a later one", "cases:\n!!  - name: \"a\n    turn: O\n  - name: \"b\"\n    turn: X\n", "quote on this line"},
	{"quote closed on the next line", "cases:\n!!  - name: \"a\n    moves: \"1\"\n", "quote on this line"},
	{"quote closed in the rules", "!!game: \"x\nmoves: []\nrules: |\n  game \"T\"\n", "quote on this line"},
	{"quote closed by an apostrophe", "!!version: '1\ncases:\n  - name: Red's move\n    turn: X\n", "quote on this line"},
	{"quote in a list", "game: x\n!!moves: [\"1\", \"2]\nseed: 1\n", "quote on this line"},
	{"bad escape in a long text", "game: x\nposition: \"a\n  b\n!!  \\q c\"\n", "escape"},

	{"bracket", "game: x\n!!players: [auto, random\nseed: 1\ngames: 2\n", "bracket on this line"},
	{"brace", "cases:\n  - name: a\n!!    params: {rows: 3\n    turn: X\n  - name: b\n", "bracket on this line"},
	{"bracket after a comma", "cases:\n  - name: a\n!!    legal: [1, 2,\n  - name: b\n", "bracket on this line"},
	{"bracket before the rules", "game: x\n!!moves: [\"1\", \"2\"\nrules: |\n  game \"T\"\n", "bracket on this line"},
	{"bracket at the end", "game: x\n!!moves: [1, 2\n", "bracket on this line"},
	{"bracket and comma at the end", "game: x\n!!moves: [1,\n  2,", "bracket on this line"},
	{"wrong bracket", "game: x\n!!moves: [1, 2}\nseed: 1\n", ""},
	{"extra bracket", "game: x\nseed: 1\n!!moves: [1, 2]]\n", ""},
	{"no comma in a long list", "game: x\nmoves: [\n  \"1\",\n!!  \"2\" \"3\",\n  \"4\"\n]\n", "expected ','"},

	{"no colon", "version: 1\ngame: x\n!!seed 1\nmoves: []\n", "expected ':'"},
	{"no colon before a list", "version: 1\n!!cases\n  - name: a\n", ""},
	{"no colon at the end", "cases:\n  - name: a\n!!    turn X\n", "expected ':'"},
	{"no colon in a first key", "version: 1\ncases:\n!!  - name a\n    turn: X\n", "after its key"},
	{"no space after a colon", "game: x\nparams:\n!!  rows:3\n  run: 2\n", "after its key"},
	{"stray colon", "cases:\n  - name: a\n    turn: O\n!!  - name: b: c\n    turn: X\n", "mapping values"},
	{"stray colon at the end of a line", "game: x\n!!seed: 1:\nmoves: []\n", "mapping values"},

	{"unknown alias", "cases:\n  - name: a *b\n    moves: 1\n!!    turn: *b\n  - name: c\n", "unknown anchor"},
	{"unknown alias in a list", "game: x\nmoves: [\n  1,\n!!  *a,\n  2]\n", "unknown anchor"},
	{"reserved character", "game: x\nseed: 1\n!!save: @games\n", "cannot start any token"},
	{"control character", "game: x\nseed: 1\n!!save: a\x01\nmoves: []\n", "control characters"},

	{"line 1: stray colon", "!!version: 1: 2\ngame: x\n", ""},
	{"line 1: no colon", "!!version 1\ngame: x\n", "after its key"},
	{"line 1: indented", "!! version: 1\ncases:\n  - name: a\n", "must not be indented"},
	{"line 1: tab", "!!\tversion: 1\ngame: x\n", "a tab"},
	{"line 1: quote", "!!game: \"x\nseed: 1\nmoves: []\n", "quote on this line"},
	{"line 1: bracket", "!!moves: [1\nseed: 1\ngame: x\n", "bracket on this line"},
	{"line 1: alias", "!!game: *x\nseed: 1\n", "unknown anchor"},
	{"line 1: Markdown", "!!```yaml\ngame: x\n```\n", "Markdown fence"},
}

func wantSyntaxError(t *testing.T, marked, cause string) {
	t.Helper()
	before, after, _ := strings.Cut(marked, "!!")
	line := strings.Count(before, "\n") + 1
	_, err := Parse("test", []byte(before+after))
	got, ok := errors.AsType[*dsl.Error](err)
	if !ok || got.Line != line || !strings.HasPrefix(got.Message, "this is not valid YAML: ") || !strings.Contains(got.Message, cause) {
		t.Errorf("expected %q on line %d, but got %v", cause, line, err)
	}
}

func TestASyntaxErrorIsOnTheLineOfTheMistake(t *testing.T) {
	for _, c := range syntaxErrors {
		t.Run(c.name, func(t *testing.T) { wantSyntaxError(t, c.source, c.cause) })
	}
}

// One parse for each line would take hours here.
func TestASyntaxErrorIsFoundInTheLargestFile(t *testing.T) {
	half := func(line string) string { return strings.Repeat(line, (MaxBytes/2-100)/len(line)) }
	cases := half("  - name: a\n    turn: X\n")
	for name, source := range map[string]string{
		"at the end":           "cases:\n" + cases + cases + "!!   turn: O\n",
		"before many comments": "cases:\n" + cases + "!!   turn: O\n" + half("#\n") + "  - name: b\n",
		"quote at the start":   "cases:\n!!  - name: \"a\n" + cases + cases,
	} {
		t.Run(name, func(t *testing.T) { wantSyntaxError(t, source, "") })
	}
}
