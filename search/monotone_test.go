package search_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

const (
	claimRule = "move place(cell in empty) { put cell }"
	hexSides  = "def side(n) = if me == First then row(n) else column(n)"
	yRules    = `board hex(%[1]d, %[1]d)
def third = union(cell in all where row_of(cell) + column_of(cell) == %[1]d + 1: cell)
def field = union(cell in all where row_of(cell) + column_of(cell) <= %[1]d + 1: cell)
move place(cell in empty & field) { put cell }
def from(side) = flood(mine & side, mine & field)
win when from(row(1)) & from(column(1)) & from(third)`
	bridgItRules = `board grid(%[1]d, %[1]d)
def dots(r) = union(cell in all where row_of(cell) %% 2 == r and column_of(cell) %% 2 != r: cell)
def own = if me == First then dots(1) else dots(0)
def side(n) = if me == First then row(n) else column(n)
move bridge(cell in empty - dots(0) - dots(1) - edge(orthogonal)) { put cell }
win when flood(own & side(1), own | mine - edge(orthogonal)) & side(%[1]d)`
)

// claiming writes a move that claims a cell, or that does a little more or less.
func claiming(v *varier) string {
	return lines(
		"move place(cell in "+v.mostly("empty", "empty - b2", "empty - row(2) | empty & column(1)", "empty - step(theirs & b2, north)")+") { put cell"+
			v.mostly("", "; if cell & b2 { again }", "; remove step(cell, east) & theirs & step(mine, west) & row(1)", " for them")+" }",
		v.mostly("", "move swap when me == Second and count(occupied) == 1 { put step(theirs, north); remove theirs }",
			"move steal(cell in theirs) when count(mine) < 2 and not mine & row(1) { remove cell; put cell; put a1 & empty }",
			"move wait when count(empty) == 3 and me == First and not mine & a1 { put a1 }", "draw when mine & a1", "score count(mine & row(1))"))
}

func fullBoard(v *varier) string {
	return v.one("stuck: draw", "stuck: draw", "stuck: lose", "stuck: win", "stuck: win when me == Second\nstuck: lose", "draw when not empty\nstuck: draw",
		v.mostly("stuck: draw", "stuck: pass", "stuck: win when mine & a1\nstuck: draw"))
}

func connectionGames(v *varier) string {
	size := v.one("3", "4", "4", "5", "6", "8", "9")
	ways := v.one("", "", "", v.one(", adjacent", ", north | east | west", ", orthogonal | leap(0, 2)"))
	return strings.Join([]string{
		claiming(v), "board " + v.one("hex", "hex", "grid") + "(" + size + ", " + size + ")" + v.mostly("", " without c3", " without {a2, c1}"),
		v.mostly(hexSides, "def side(n) = row(n)", "def side(n) = if me == First then row(n) - column(1) else column(n)",
			"def side(n) = if me == First then row(n) | c2 else column(n)"),
		"def from(n) = flood(mine & side(n), mine" + ways + ")",
		v.mostly("win when ", "lose when ", "win when me == First and ", "win when not theirs & a1 and ") +
			v.mostly(v.one("from(1) & side("+size+")", "from(1) & from("+size+")"), "from(1) & from(3) & from("+size+") & a3",
				"flood(from(1) & column(1), mine) & row("+size+")", "any(cell in mine & side(1): flood(cell, mine) & side(3))", "count(from(1)) >= 4",
				"count(from(1)) == 4", "flood(side(1), mine) & side("+size+")"),
		fullBoard(v),
	}, "\n")
}

func shapeGames(v *varier) string {
	return strings.Join([]string{
		claiming(v), "board " + v.one("grid(3, 3)", "grid(4, 3)", "grid(4, 4)", "grid(5, 5)", "hex(4, 4)", "grid(9, 8)", "grid(12, 12)"),
		v.mostly("win when ", "lose when ") + v.one("", "", "me == First and ") + v.mostly(
			v.one("line(mine, 3)", "line(mine, 4)", "line(mine, if me == First then 4 else 3)", "line(mine, 3, orthogonal)",
				"mine & step(mine, north) & step(mine, east)", "mine & step(mine, north) & step(mine & step(mine, north), east)",
				"count(mine & row(1..2)) >= 4", "2 * count(mine & row(1)) + 3 * count(mine & column(2)) > 7"),
			"line(occupied, 4, east)", "line(mine, 3) - line(mine, 4)", "count(mine & row(1)) > count(theirs & row(2)) + 1", "mine & step(mine, east) & step(empty, north)"),
		fullBoard(v),
	}, "\n")
}

func TestMonotoneHoldsOnConnections(t *testing.T) {
	checkFamily(t, search.Monotone, *variants/2, connectionGames)
}

func TestMonotoneHoldsOnShapes(t *testing.T) {
	checkFamily(t, search.Monotone, *variants/2, shapeGames)
}

func solveOnTable(position *interp.Position, table *search.Table, options search.Options) (search.Report, error) {
	search.BeThorough(table, position)
	options.Table, options.Algorithm, options.Threads = table, search.DepthFirst, 1
	return search.Solve(context.Background(), position, options)
}

// withEmptyCells plays at random, and ends the game with none of its moves. It is nil if it cannot.
func withEmptyCells(game *interp.Game, cells int, dice *rand.Rand) *interp.Position {
	position := game.Start()
	for range 1000 {
		moves, _ := position.AppendMoves(nil)
		if len(moves) <= cells {
			return position
		}
		_ = position.Play(moves[dice.IntN(len(moves))])
		if outcome, _ := position.Outcome(); outcome.Over {
			position.Undo()
		}
	}
	return nil
}

// Proof sets and virtual connections need more room than the oracle can search. One table serves all of a game's positions.
func TestMonotoneAgreesWithPlainSearch(t *testing.T) {
	for name, rules := range map[string][]string{
		"hex":         {"board hex(4, 4)", hexSides, claimRule, "win when flood(mine & side(1), mine) & side(4)"},
		"large hex":   {"board hex(5, 5)", hexSides, claimRule, "win when flood(mine & side(1), mine) & side(5)"},
		"square":      {"board grid(4, 4)", hexSides, claimRule, "win when flood(mine & side(1), mine) & side(4)", "stuck: draw"},
		"crossing":    {"board grid(4, 4)", hexSides, claimRule, "win when flood(mine & side(1), mine, adjacent) & side(4)", "stuck: draw"},
		"switching":   {"board grid(4, 4)", claimRule, "win when me == Second and flood(mine & row(1), mine, adjacent) & row(4)", "stuck: win when me == First", "stuck: lose"},
		"y":           {fmt.Sprintf(yRules, 5)},
		"large y":     {fmt.Sprintf(yRules, 6)},
		"three sides": {"board hex(4, 4)", claimRule, "win when flood(flood(mine & row(1), mine) & column(1), mine) & (row(4) | column(4))", "stuck: draw"},
		"square y":    {"board grid(4, 4)", claimRule, "win when any(cell in mine: every(n in 1..3: flood(cell, mine) & (if n == 3 then row(4) else column(3 * n - 2))))", "stuck: lose"},
		"lone y":      {"board hex(4, 4)", claimRule, "win when me == First and flood(mine & a1, mine) & flood(mine & column(4), mine) & flood(mine & {a4, b3}, mine)", "stuck: draw"},
		"bridg-it":    {fmt.Sprintf(bridgItRules, 7)},
		"four":        {"board grid(5, 4)", claimRule, "win when line(mine, 4)", "stuck: draw"},
		"last to go":  {"board grid(4, 4)", claimRule, "win when line(mine, 4)", "stuck: lose"},
		"maker":       {"board grid(5, 4)", claimRule, "win when me == First and line(mine, 3, orthogonal)", "stuck: win when me == Second", "stuck: lose"},
		"make a tee":  {"board grid(5, 4)", claimRule, "win when me == First and line(mine, 3, east) & step(mine, north)", "stuck: draw"},
		"two squares": {"board grid(4, 4)", claimRule, "win when mine & step(mine, north) & step(mine & step(mine, north), east)", "stuck: draw"},
		"counts":      {"board grid(4, 4)", claimRule, "win when any(n in 1..4: count(mine & row(n)) >= 2 and count(mine & column(n)) >= 3)", "stuck: draw"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, dice := loadLines(t, rules...), rand.New(rand.NewPCG(1, 5))
			if fact := factNamed(game, search.Monotone); !fact.Proven {
				t.Fatal(fact.Text)
			}
			var plainTable, table search.Table
			defer plainTable.Clear()
			defer table.Clear()
			for range *variants / 4 {
				position := withEmptyCells(game, 9+dice.IntN(5), dice)
				if position == nil {
					continue
				}
				want, err := solveOnTable(position, &plainTable, search.Options{Without: []search.Fact{search.Monotone, search.KInARow}})
				if err != nil {
					t.Fatal(err)
				}
				got, err := solveOnTable(position, &table, search.Options{Without: []search.Fact{search.KInARow}})
				if err != nil || got.Value != want.Value {
					t.Fatalf("%s is %+v, not %+v (%v)", position, got.Value, want.Value, err)
				}
			}
		})
	}
}

// The winning first moves on this board are well known.
func TestMonotoneSolvesEveryOpeningOfHex(t *testing.T) {
	const winning = "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5"
	var table search.Table
	defer table.Clear()
	for cell := range 25 {
		move := fmt.Sprintf("%c%d", 'a'+cell%5, 1+cell/5)
		report, err := solveOnTable(testgames.After(t, "hex size=5", move), &table, search.Options{Weak: true})
		if err != nil || (report.Result == search.Loss) != strings.Contains(winning, move) || report.Nodes > 20_000 {
			t.Errorf("after %s it is a %s for Blue, in %d nodes (%v)", move, report.Result, report.Nodes, err)
		}
	}
}

func TestMonotoneTakesOverAfterTheOpening(t *testing.T) {
	for _, spec := range []string{"hex size=3 swap=true", "hex size=4 swap=true"} {
		for _, moves := range []string{"", "a1", "b2", "b2 swap"} {
			position := testgames.After(t, spec, moves)
			got, _ := solveOnTable(position, &search.Table{}, search.Options{})
			if got.Nodes > 5000 {
				t.Errorf("%s takes %d nodes after %q", spec, got.Nodes, moves)
			}
			if strings.Contains(spec, "4") && !strings.Contains(moves, "swap") {
				continue
			}
			want, _ := solveOnTable(position, &search.Table{}, search.Options{Without: []search.Fact{search.Monotone}})
			if got.Value != want.Value {
				t.Errorf("%s is %+v after %q, not %+v", spec, got.Value, moves, want.Value)
			}
		}
	}
}

func TestMonotoneIsProvenWhateverTheSpelling(t *testing.T) {
	const connection, list, general = "only one player can make", "sets of cells", "never undo a win"
	for _, c := range []struct{ rules, want string }{
		{"win when flood(mine & side(1), mine) & side(5)", connection},
		{"win when flood(mine & side(5), mine) & mine & side(1)", connection},
		{"win when flood(mine & side(1), mine) & flood(mine & side(5), mine)", connection},
		{"win when count(flood(side(1) & (occupied - theirs), occupied - theirs) & side(5)) > 0", connection},
		{"win when me == First and flood(mine & row(1), mine) & row(5)\nwin when me == Second and flood(mine & column(1), mine) & column(5)", connection},
		{"win when flood(mine & side(1), mine) & side(5)\ndraw when count(empty) == 0", connection},
		{"win when any(cell in mine & side(1): flood(cell, mine) & side(5))", connection},
		{"win when line(mine, 4)\nlose when line(theirs, 4)\nstuck: draw", list},
		{"win when line(all - empty - theirs, 4)\nstuck: draw", list},
		{"win when any(n in 1..5: count(mine & row(n)) == 5)\nstuck: lose", list},
		{"win when not (row(1) - mine)\nstuck: draw", list},
		{"win when count(mine & row(1)) >= 3\nstuck: draw", general},
	} {
		fact := factNamed(loadLines(t, "board hex(5, 5)", hexSides, claimRule, c.rules), search.Monotone)
		if !fact.Proven || !strings.HasSuffix(fact.Text, c.want) {
			t.Errorf("%s: %s", c.rules, fact.Text)
		}
	}
	y, meeting := fmt.Sprintf(yRules, 6), "from(row(1)) & from(column(1)) & from(third)"
	for _, rules := range []string{
		fmt.Sprintf(bridgItRules, 9), y, strings.Replace(y, "mine & field", "mine", 1),
		strings.Replace(y, meeting, "from(from(row(1)) & column(1)) & third", 1),
		strings.Replace(y, meeting, "any(cell in mine & field: from(cell) & row(1) and from(cell) & column(1) and from(cell) & third)", 1),
	} {
		if fact := factNamed(loadLines(t, rules), search.Monotone); !strings.HasSuffix(fact.Text, connection) {
			t.Errorf("%s: %s", rules, fact.Text)
		}
	}
}

func TestMonotoneKnowsWhenBothPlayersCanConnect(t *testing.T) {
	for _, rules := range [][]string{
		{"board grid(4, 4)", hexSides, "win when flood(mine & side(1), mine, adjacent) & side(4)"},
		{"board hex(4, 4)", "win when flood(mine & row(1), mine) & row(4)"},
		{"board hex(4, 4)", "win when flood(flood(mine & row(1), mine) & row(2), mine) & row(4)"},
		{"board hex(4, 4)", hexSides, "win when flood(flood(mine & side(1), mine) & side(2) & edge(orthogonal), mine) & (a1 | d4)"},
		{"board hex(4, 4)", hexSides, "win when flood(mine & side(1), mine) & side(3)"},
		{"board grid(4, 4)", hexSides, "win when flood(mine & side(1), mine, orthogonal | leap(0, 2)) & side(4)"},
	} {
		fact := factNamed(loadLines(t, append(rules, claimRule, "stuck: draw")...), search.Monotone)
		if !fact.Proven || strings.Contains(fact.Text, "only one player") {
			t.Errorf("%s: %s", rules, fact.Text)
		}
	}
}

func TestMonotoneNamesTheLineInItsWay(t *testing.T) {
	for _, c := range []struct{ move, ending, want string }{
		{claimRule + "\nmove swap when count(empty) == 1 { remove theirs }", "win when line(mine, 3)", "line 4 does more than"},
		{claimRule, "lose when line(mine, 3)", "line 4 lets a player lose by their own move"},
		{claimRule, "win when line(mine, 3) - line(mine, 4)", "line 4 reads more than"},
		{claimRule, "draw when not empty\nwin when line(mine, 3)", "line 5 comes after the rule for a full board"},
		{claimRule, "win when line(mine, 3)\nscore count(mine)", "line 4 ends a game that keeps a score"},
		{claimRule, "win when line(mine, 3)\nstuck: pass", "line 5 does not give a full board one fixed result"},
		{"move place(cell in empty) { put cell; if cell & a1 { again } }", "win when line(mine, 3)", "line 3 may give a player another turn"},
		{"move place(cell in empty) {\nput cell\nremove step(cell, east) & theirs }", "win when line(mine, 3)", "line 5 does more than"},
	} {
		if fact := factNamed(loadLines(t, "board grid(4, 4)", c.move, c.ending, "stuck: draw"), search.Monotone); fact.Proven || !strings.HasPrefix(fact.Text, c.want) {
			t.Errorf("%s %s: %s", c.move, c.ending, fact.Text)
		}
	}
}

// A typed position may have a goal that holds already, the wrong player to move, or a piece on a cell that no move fills.
func TestMonotoneHoldsOnTypedPositions(t *testing.T) {
	for width, rules := range map[int]string{
		3: lines("board hex(3, 3)", hexSides, claimRule, "win when flood(mine & side(1), mine) & side(3)", "stuck: lose"),
		5: lines(fmt.Sprintf(bridgItRules, 5), "stuck: draw"),
	} {
		game, dice, table := loadLines(t, strings.SplitN(rules, "\n", 2)[1]), rand.New(rand.NewPCG(1, 6)), &search.Table{}
		for range 60 {
			rows := make([]string, width)
			for cell := range width * width {
				rows[cell/width] += string("XO......"[dice.IntN(8)])
			}
			position, err := game.ParsePosition(fmt.Sprintf("%s %d *", strings.Join(rows, "/"), 1+dice.IntN(2)))
			if err != nil {
				t.Fatal(err)
			}
			o := &oracle{Position: position.Fork(), known: map[search.Key]*truth{}}
			if want := o.solve().value; !o.failed {
				checkSolves(t, position, want, table, dice)
			}
		}
	}
}

func TestMonotoneReportsAFullBoardThatHasNoRule(t *testing.T) {
	for _, goal := range []string{"line(mine, 4)", "flood(mine & side(1), mine) & side(4)", "count(mine & side(1)) > 2"} {
		game := loadLines(t, "board grid(4, 4)", hexSides, claimRule, "win when "+goal)
		_, err := solveOnTable(game.Start(), &search.Table{}, search.Options{Weak: true})
		if err == nil || !strings.Contains(err.Error(), "has no move") {
			t.Errorf("with %s the error is %v", goal, err)
		}
	}
}

func TestMonotoneSavesNodes(t *testing.T) {
	for _, rules := range [][]string{
		{"board hex(4, 4)", hexSides, claimRule, "win when flood(mine & side(1), mine) & side(4)"},
		{fmt.Sprintf(yRules, 5)},
		{"board grid(4, 4)", claimRule, "win when mine & step(mine, north) & step(mine & step(mine, north), east)", "stuck: draw"},
	} {
		start := loadLines(t, rules...).Start()
		with, _ := solveOnTable(start, &search.Table{}, search.Options{Weak: true})
		without, _ := solveOnTable(start, &search.Table{}, search.Options{Weak: true, Without: []search.Fact{search.Monotone}})
		if with.Result != without.Result || 5*with.Nodes > without.Nodes {
			t.Errorf("%s is a %s in %d nodes, and without the fact a %s in %d", rules, with.Result, with.Nodes, without.Result, without.Nodes)
		}
	}
}
