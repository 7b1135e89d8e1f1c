package interp_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/interp"
)

const queriedRules = `board grid(3, 1)
var n: 0..3 = 2
def share(parts) = 6 / parts
def total(most) = sum(i in 1..most: i)
move m(c in empty) { put c }
draw when repeated(3)
`

// evaluate gives the value, or the place and the message of each mistake.
func evaluate(position *interp.Position, expression string) string {
	value, err := position.Eval(expression)
	list, ok := errors.AsType[dsl.ErrorList](err)
	if !ok {
		return value.Text
	}
	var lines []string
	for _, e := range list {
		lines = append(lines, fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message))
	}
	return strings.Join(lines, "\n")
}

func TestEvalGivesValuesAndLocatesMistakes(t *testing.T) {
	position := load(t, queriedRules).Start()
	for expression, want := range map[string]string{
		"share(n);":   "3",
		"n\r\n+ 1 #c": "3",
		"sum(i in 1..3, j in 1..i: total(j) * i)": "39",

		"":             "expression:1:1: expected a value, but found the end of the line",
		"n = 2":        `expression:1:3: expected the end of the line, but found "="; to compare two values write "=="`,
		"n\ndef x = 1": `expression:1:3: expected the end of the line, but found "def"`,
		"1 + (n":       `expression:1:5: this "(" is never closed; a ")" is missing`,
		"n && n":       `expression:1:3: write "and" for conditions, or "&" for cells in both sets`,
		"é\xff":        "expression:1:2: byte 0xFF is not UTF-8; save the file with the UTF-8 encoding",
		"i + totl(1)":  "expression:1:1: unknown name \"i\"\nexpression:1:5: unknown name \"totl\"; did you mean \"total\"?",
		"repeated(2)":  `expression:1:1: "repeated" is about the position after a move, so write it directly in a win, lose, draw or end rule`,
		"share(me)":    `test.game:4:22: "/" does not work on a number and a player (given the arguments of share on line 10)`,
		"1 / (n - 2)":  "expression:1:3: this divides 1 by zero",
		"share(n - 2)": "test.game:4:22: this divides 6 by zero",

		strings.Repeat("n+", 1<<17) + "n": "expression:1:1: the expression is too large: it may hold 256 KiB",
	} {
		if got := evaluate(position, expression); got != want {
			t.Errorf("%.40q gives\n%s\nwant\n%s", expression, got, want)
		}
	}
}

func TestEvalCountsTheSizeOfTheDefsThatItUses(t *testing.T) {
	position := load(t, queriedRules+chain(15, "def x0 = n", "def x%d = x%[2]d + x%[2]d")).Start()
	if got := evaluate(position, "x15"); got != "65536" {
		t.Errorf("got %s", got)
	}
	if got := evaluate(position, "x15 + x15"); !strings.HasPrefix(got, "expression:1:1: this is too large") {
		t.Errorf("got %s", got)
	}
}

// The race detector finds any write to the tree that the goroutines share.
func TestConcurrentEvalsShareOneGame(t *testing.T) {
	game := load(t, queriedRules)
	var group sync.WaitGroup
	for most := range 8 {
		group.Go(func() {
			position := game.Start()
			evaluate(position, "repeated(total(me))")
			got := evaluate(position, fmt.Sprintf("sum(k in 1..2: total(%d))", most))
			if got != fmt.Sprint(most*(most+1)) {
				t.Errorf("twice the total to %d is %s", most, got)
			}
		})
	}
	group.Wait()
}
