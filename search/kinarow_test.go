package search_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// connectFour is one spelling of the game. A part that is left empty is the usual one.
type connectFour struct{ state, move, ending, stuck string }

func (c connectFour) source(columns, rows, run int) string {
	return lines(
		fmt.Sprintf("param columns: 1..9 = %d\nparam rows: 1..9 = %d\nparam run: 2..8 = %d", columns, rows, run), "board grid(columns, rows)",
		"def landing = empty & (edge(south) | step(occupied, north))",
		c.state, cmp.Or(c.move, "move drop(cell in landing) { put cell }"), cmp.Or(c.ending, "win when line(mine, run)"), cmp.Or(c.stuck, "stuck: draw"))
}

const (
	heights  = "var height[1..columns]: 0..rows = 0"
	byHeight = "move drop(c in 1..columns) when height[c] < rows { height[c] += 1; put at(c, height[c]) }"
	counted  = "var moves: 0..columns * rows = 0\nafter { moves += 1 }"
)

var connectFours = map[string]connectFour{
	"by column":        {move: "move drop(c in 1..columns) when landing & column(c) { put landing & column(c) }"},
	"by the top cell":  {move: "move drop(top in empty & row(rows)) { put (top | slide(top, south, empty)) & landing }"},
	"gravity in when":  {move: "move drop(cell in empty) when cell & landing { put cell }"},
	"gravity required": {move: "move drop(cell in empty) { require not step(cell, south) & empty; put cell }"},
	"gravity by count": {move: "move drop(c in 1..columns) when empty & column(c) { put at(c, count(occupied & column(c)) + 1) }"},
	"two move rules":   {move: "move found(cell in empty & row(1)) { put cell }\nmove stack(cell in empty & step(occupied, north)) { put cell }"},
	"a rule for each":  {move: "move red(cell in landing) when me == First { put cell }\nmove yellow(cell in landing) when me == Second { put cell }"},
	"heights":          {state: heights, move: byHeight},
	"an unused number": {state: "var n: 0..1 = 0"},
	"the last move":    {state: "var last: cells = none", move: "move drop(cell in landing) { put cell; last = cell }"},
	"a named kind":     {state: `pieces disc "D"`, move: "move drop(cell in landing) { put disc on cell }", ending: "win when line(mine & disc, run)"},
	"a kind for each": {
		state: `pieces cross "C", nought "N"`, move: "move drop(cell in landing) { if me == First { put cross on cell } else { put nought on cell } }",
	},
	"four lines":    {ending: "win when line(mine, run, north) or line(mine, run, east) or line(mine, run, northeast) or line(mine, run, southeast)"},
	"two win rules": {ending: "win when line(mine, run, orthogonal)\nwin when line(mine, run, diagonal)"},
	"any way":       {ending: "win when any(way in adjacent: line(mine, run, way))"},
	"any cell":      {ending: "win when any(cell in mine: line(mine, run) & cell)"},
	"steps": {
		state:  "def longer(cells, way) = mine & step(cells, way)",
		ending: "win when any(way in adjacent: if run == 3 then longer(longer(mine, way), way) else longer(longer(longer(mine, way), way), way))",
	},
	"steps from a cell": {
		state:  "def next(cell, way) = mine & step(cell, way)",
		ending: "win when any(cell in mine, way in adjacent: next(next(if run == 3 then cell else next(cell, way), way), way))",
	},
	"a slide":          {ending: "win when any(cell in mine, way in north | east | northeast | southeast: count(slide(cell, way, mine) & mine) >= run - 1)"},
	"a counted line":   {ending: "win when count(line(mine, run)) >= run"},
	"their line loses": {ending: "lose when line(theirs, run)\nwin when line(mine, run)"},
	"draw when full":   {ending: "win when line(mine, run)\ndraw when not empty", stuck: "#"},
	"draw first":       {ending: "draw when not empty and not line(mine, run)\nwin when line(mine, run)", stuck: "#"},
	"draw by count":    {ending: "win when line(mine, run)\ndraw when count(occupied) == columns * rows", stuck: "stuck: lose"},
	"draw by counts":   {ending: "win when line(mine, run)\ndraw when count(mine) + count(theirs) >= columns * rows"},
	"draw by top row":  {ending: "win when line(mine, run)\ndraw when not empty & edge(north)"},
	"draw by counter":  {state: counted, ending: "win when line(mine, run)\ndraw when moves == columns * rows"},
	"stuck passes":     {stuck: "stuck: pass"},
}

// nearConnectFours are other games. Each has the text of the line that shows it.
var nearConnectFours = map[string]connectFour{
	"again":        {move: "move drop(cell in landing) { put cell; if cell & b2 and mine & a1 { again } }"},
	"remove":       {move: "move drop(cell in landing) { put cell; if cell & c3 { remove theirs & a3 } }"},
	"a3 for them":  {move: "move drop(cell in landing) { put cell; if cell & c3 { put mine & a3 for them } }"},
	"landing & a2": {move: "move drop(cell in landing) { if cell & b2 and theirs & c1 { put landing & a2 }; put cell }"},
	"theirs & b1":  {move: "move drop(cell in landing) when not (cell & b2 and theirs & b1) { put cell }"},
	"float":        {move: "move drop(cell in landing) { put cell }\nmove float(cell in empty & a3) when theirs & b2 { put cell }"},
	"wait":         {move: "move drop(cell in landing) { put cell }\nmove wait when theirs & b2 and mine & b1 { remove none }"},
	"height[1] = 1": {
		state: heights, move: strings.Replace(byHeight, " }", "; if c == 2 and theirs & a2 { height[1] = 1 } }", 1),
	},
	"mine - b2":          {ending: "win when line(mine - b2, run)"},
	"mine & a3":          {ending: "win when line(mine, run)\nwin when mine & a3 and theirs & b3"},
	">= run)":            {ending: "win when any(cell in mine, way in adjacent: count(slide(cell, way, mine)) >= run)"},
	"> run":              {ending: "win when count(line(mine, run)) > run"},
	"lose when":          {ending: "lose when line(mine, run, north)\nwin when line(mine, run)"},
	"draw when not":      {ending: "draw when not empty\nwin when line(mine, run)"},
	"count(empty) == 1":  {ending: "win when line(mine, run)\ndraw when count(empty) == 1"},
	"moves == 9":         {state: counted, ending: "win when line(mine, run)\ndraw when moves == 9"},
	"win when not empty": {ending: "win when line(mine, run)\nwin when not empty"},
	"stuck: win":         {stuck: "stuck: win when mine & a1\nstuck: draw"},
	"score":              {state: "score count(mine & row(1))"},
}

func solveKnowingAll(t *testing.T, position *interp.Position) search.Report {
	t.Helper()
	table := &search.Table{}
	defer table.Clear()
	search.BeThorough(table, position)
	return solve(t, position, search.Options{Algorithm: search.DepthFirst, Threads: 1, Table: table})
}

func TestEverySpellingOfConnectFourTakesItsPath(t *testing.T) {
	t.Parallel()
	want := solveKnowingAll(t, loadText(t, connectFour{}.source(4, 4, 4)).Start())
	for name, spelling := range connectFours {
		t.Run(name, func(t *testing.T) {
			game := loadText(t, spelling.source(7, 6, 4))
			proven := provenFacts(game)
			for _, fact := range []search.Fact{search.Threats, search.Pairing, search.KInARow} {
				if !strings.Contains(proven, string(fact)) {
					t.Errorf("%s is not proven: %+v", fact, game.Facts())
				}
			}
			if got := game.Start().Fork().(search.Symmetric).Symmetries(); got != 2 {
				t.Errorf("it has %d symmetries", got)
			}
			start := loadText(t, spelling.source(4, 4, 4)).Start()
			got := solveKnowingAll(t, start)
			if got.Value != want.Value || got.Nodes > 2*want.Nodes {
				t.Errorf("it is %s in %d nodes, not %s in %d", words(got.Value), got.Nodes, words(want.Value), want.Nodes)
			}
			checkTypedAndPlayed(t, loadText(t, spelling.source(3, 3, 3)))
		})
	}
}

// checkTypedAndPlayed holds solves to the oracle. A typed board need not agree with gravity, or with the variables.
func checkTypedAndPlayed(t *testing.T, game *interp.Game) {
	t.Helper()
	dice, table := rand.New(rand.NewPCG(1, 5)), &search.Table{}
	defer table.Clear()
	search.BeThorough(table, game.Start())
	o := &oracle{known: map[search.Key]*truth{}}
	for range 8 {
		position := game.Start()
		for range 2 + dice.IntN(4) {
			if moves, _ := position.AppendMoves(nil); len(moves) > 0 && position.Play(moves[dice.IntN(len(moves))]) != nil {
				t.Fatalf("a move fails in %s", position)
			}
		}
		parts := strings.Fields(position.String())
		rows := strings.Split(parts[0], "/")
		for _, text := range []string{position.String(), parts[0] + " " + parts[1], strings.Join([]string{rows[0], rows[2], rows[1]}, "/") + " " + parts[1]} {
			typed, err := game.ParsePosition(text)
			if err != nil {
				t.Fatal(err)
			}
			o.Position, o.failed, o.hasCycle = typed.Fork(), false, false
			want := o.solve().value
			if o.failed || o.hasCycle {
				clear(o.known)
			} else if got := solve(t, typed, search.Options{Algorithm: search.DepthFirst, Threads: 1, Table: table}); got.Value != want {
				t.Errorf("%s is %s, not %s", typed, words(got.Value), words(want))
			}
		}
	}
}

func TestNearMissesOfConnectFourNameTheirLine(t *testing.T) {
	t.Parallel()
	for text, spelling := range nearConnectFours {
		source := spelling.source(4, 4, 3)
		before, _, _ := strings.Cut(source, text)
		line := strings.Count(before, "\n") + 1
		if fact := factNamed(loadText(t, source), search.KInARow); fact.Proven || !strings.HasPrefix(fact.Text, fmt.Sprintf("line %d ", line)) {
			t.Errorf("with %q on line %d, the fact is %+v", text, line, fact)
		}
	}
}

func TestTicTacToeByAListOfLines(t *testing.T) {
	const all = "row(1), row(2), row(3), column(1), column(2), column(3), {a1, b2, c3}, {a3, b2, c1}"
	for list, isProven := range map[string]bool{all: true, all[len("row(1), "):]: false, all + ", {a1, a2, b1}": false, all + ", {a1, a3, c1, c3}": false} {
		for _, test := range []string{"not three - mine", "mine & three == three", "count(mine & three) == count(three)", "every(c in three: c & mine)"} {
			game := loadText(t, lines("board grid(3, 3)", "move mark(cell in empty) { put cell }", "win when any(three in ["+list+"]: "+test+")", "stuck: draw"))
			if fact := factNamed(game, search.KInARow); fact.Proven != isProven {
				t.Errorf("with %s and %s, the fact is %+v", list, test, fact)
			}
		}
	}
}

func TestFactsHoldOnRespeltLines(t *testing.T) {
	checkFamily(t, search.KInARow, *variants/8, func(v *varier) string {
		return strings.Replace(families["lines"](v), "move drop(cell in open)", "move drop(cell in all) when cell & open", 1)
	})
}
