package search_test

import (
	"strings"
	"testing"

	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

// In these games either player may be the one to move in a position, so one table meets both sides of a swap.
func TestFactsHoldWhereThePlayersCanBeSwapped(t *testing.T) {
	checkFamily(t, search.Symmetry, *variants/4, func(v *varier) string {
		return lines(
			"board "+v.one("grid(2, 2)", "grid(2, 2) without b2"), "var left[cell]: 0..2 = 2", "var won[player]: 0..30 = 0",
			"move take(c in all, n in 1..left[c]) {", "left[c] -= n",
			v.one("won[me] += n", "if left[c] == 0 { won[me] += 1 }", "for d in step(c, orthogonal) { if left[d] == 1 and left[c] == 0 { won[me] += 1 } }"),
			v.one("", "if n == 2 { again }", "if me == First and c & b1 and left[a1] == 1 { again }", "if c & b1 and left[a1] == 0 { won[Second] += 1 }"), "}",
			v.one("stuck: end", "stuck: lose"), v.one("score won[me]", "score won[me] + left[a2]", ""))
	})
}

func TestGroundSymmetriesSaveNodes(t *testing.T) {
	t.Parallel()
	for _, spec := range []string{"chomp columns=6 rows=4", "chomp columns=5 rows=5", "nim misere=true heap1=7 heap2=8 heap3=9"} {
		position := testgames.Load(t, spec).Start()
		table := &search.Table{}
		search.BeThorough(table, position)
		with := solveKnowingAll(t, position)
		without := solve(t, position, search.Options{Algorithm: search.DepthFirst, Threads: 1, Table: table, Without: []search.Fact{search.Symmetry}})
		if with.Value != without.Value || with.Nodes >= without.Nodes {
			t.Errorf("%s is %s in %d nodes, and without symmetry %s in %d", spec, words(with.Value), with.Nodes, words(without.Value), without.Nodes)
		}
	}
}

func TestSymmetryNamesTheLineInItsWay(t *testing.T) {
	const start = "board grid(3, 3)\nmove mark(cell in empty) { put cell }\nwin when line(mine, 3)"
	for rule, want := range map[string]string{
		"stuck: draw":        "each position stands for up to 16",
		"win when mine & a1": "up to 4; line 5 is not shown to be the same with the board reflected so that a1 goes to c3",
		"win when mine & a1 and theirs & b1 and me == First": "line 5 is not shown to be the same with the board reflected so that a1 goes to c3",
	} {
		if got := loadText(t, lines(start, rule)).Facts()[0].Text; !strings.HasSuffix(got, want) {
			t.Errorf("with %q it says %q", rule, got)
		}
	}
}
