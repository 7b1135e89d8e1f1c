package search_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func TestFactsHoldWhereAMoveCanWinAtOnce(t *testing.T) {
	checkFamily(t, search.Threats, *variants/2, func(v *varier) string {
		return lines(
			"board "+v.one("grid(3, 4)", "grid(2, 5)", "grid(3, 5)", "grid(23, 3) without column(4..22)"), `pieces pawn "P", king "K"`,
			"var tired: bool = false", "setup { put pawn on rank(1) & column(1..3)"+v.one("", "; put king on rank(1) & column(2)")+" }",
			"def targets(from) = step(from, forward) & empty | step(from, forward + (left | right)) - "+v.one("mine", "mine - empty"),
			"move go(from in mine, to in targets(from))"+v.mostly("", " when not (tired and from & king)")+" { carry from -> to"+
				v.mostly("", "; if to & b2 { again }", "; tired = not tired", "; remove step(to, east) & theirs", "; require not to & step(theirs, east)")+" }",
			v.mostly("", "draw when mine & b2 and theirs & a2", "lose when count(mine) == 1", "lose when mine & edge(forward) & column(1)"),
			v.one("win when mine & edge(forward)", "win when count(mine & edge(forward)) > 0", "win when not theirs & king and mine & b2 or mine & edge(forward)",
				"win when mine & edge(forward) and not tired", "lose when mine & edge(forward)", "win when count(mine & rank(2..3)) == 2"),
			v.mostly("stuck: lose", "stuck: pass", "stuck: win"), v.mostly("", "score count(mine)"), v.mostly("", "win when theirs & rank(1) & column(1)", "win when not theirs"))
	})
}

// Here play goes on though a pawn has arrived, so any move of its player's wins.
func TestThreatsHoldWhereAnEndRuleAlreadyDoes(t *testing.T) {
	t.Parallel()
	game, dice := testgames.Load(t, "breakthrough columns=3 rows=4"), rand.New(rand.NewPCG(1, 6))
	for range 200 {
		rows := make([]string, 4)
		for cell := range 12 {
			rows[cell/3] += string("Pp..."[dice.IntN(5)])
		}
		position, err := game.ParsePosition(fmt.Sprintf("%s %d *", strings.Join(rows, "/"), 1+dice.IntN(2)))
		if err != nil {
			t.Fatal(err)
		}
		o := &oracle{Position: position.Fork(), known: map[search.Key]*truth{}}
		if want, got := o.solve().value, solveKnowingAll(t, position).Value; !o.failed && got != want {
			t.Errorf("%s is %+v, not %+v", position, got, want)
		}
	}
}

func TestThreatsSaveNodesInAnyGame(t *testing.T) {
	t.Parallel()
	for _, spec := range []string{"breakthrough columns=3 rows=5", "hexapawn columns=5 rows=5"} {
		position, table := testgames.Load(t, spec).Start(), &search.Table{}
		search.BeThorough(table, position)
		with := solveKnowingAll(t, position)
		without := solve(t, position, search.Options{Algorithm: search.DepthFirst, Threads: 1, Table: table, Without: []search.Fact{search.Threats}})
		if with.Value != without.Value || 5*with.Nodes > 4*without.Nodes {
			t.Errorf("%s is %s in %d nodes, and without threats %s in %d", spec, words(with.Value), with.Nodes, words(without.Value), without.Nodes)
		}
	}
}

func TestThreatsNameTheLineInTheirWay(t *testing.T) {
	for _, fact := range loadText(t, lines("board grid(4, 4)", "move mark(cell in empty) { put cell }", "win when count(mine) == 5")).Facts() {
		if fact.Name == search.Threats && (fact.Proven || !strings.HasPrefix(fact.Text, "line 4 ")) {
			t.Errorf("%+v", fact)
		}
	}
}
