package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

// A family writes small games in which a fact holds, or is broken in one small way.
type family func(v *varier) string

type varier struct{ *rand.Rand }

func (v *varier) one(choices ...string) string { return choices[v.IntN(len(choices))] }

// mostly gives the first choice, but for one time in six.
func (v *varier) mostly(usual string, others ...string) string {
	if v.IntN(6) > 0 {
		return usual
	}
	return v.one(others...)
}

func lines(parts ...string) string { return "game \"Variant\"\n" + strings.Join(parts, "\n") }

func loadText(t *testing.T, source string, params ...string) *interp.Game {
	t.Helper()
	game, err := interp.Load("variant", []byte(source), testgames.Options(params...))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func loadLines(t *testing.T, parts ...string) *interp.Game {
	t.Helper()
	return loadText(t, lines(parts...))
}

func factNamed(game *interp.Game, name search.Fact) interp.Fact {
	facts := game.Facts()
	return facts[slices.IndexFunc(facts, func(fact interp.Fact) bool { return fact.Name == name })]
}

var families = map[string]family{
	"lines": func(v *varier) string {
		run := v.one("3", "3", "4")
		return lines(
			"board "+v.one("grid(4, 3)", "grid(3, 4)", "grid(5, 4)", "grid(4, 5)", "grid(5, 5)", "grid(7, 6)", "grid(8, 8)", "grid(2, 7)", "hex(4, 4)")+
				v.mostly("", " without b2", " without {b1, b3}"),
			"def open = "+v.mostly(
				v.one("empty", "empty & (edge(south) | step(occupied, north))", "empty - step(empty, north)", "empty - step(empty, west)", "empty - step(empty, northeast)"),
				"empty - step(empty, forward)", "empty & (edge(south) | step(mine, north))", "empty - step(empty, north) | empty & a3",
				"empty - step(empty, north | east)", "empty - a2", "empty - step(empty, north) - step(step(theirs, north), north)"),
			"move drop(cell in open) { put cell"+v.mostly("", "; if cell & a1 { again }", "; remove step(cell, east) & theirs & step(mine, west) & row(1)",
				"; put step(cell, east) & empty", "; if me == First and cell & row(2) { again }", " for them", "; require not line(mine, 3, east)")+" }",
			v.mostly("", "move extra(cell in empty & a3) when me == Second { put cell }", "draw when mine & a1", "win when me == First and mine & a2"),
			v.mostly("win when line(mine, "+run+v.one("", "", ", orthogonal", ", diagonal | north")+")", "lose when line(mine, "+run+")",
				"win when line(mine, if me == First then 4 else 3)", "win when line(mine - a2, 3)", "win when line(occupied, 4, east)", "win when line(mine, 3) & row(1)"),
			v.mostly("stuck: draw", "stuck: lose", "stuck: win", "stuck: win when me == First\nstuck: draw"))
	},
	"dominoes": func(v *varier) string {
		return lines(
			"board "+v.one("grid(4, 3)", "grid(3, 3)", "grid(4, 4)")+v.mostly("", " without a2"), `pieces neutral tile "#"`,
			"def ways = "+v.one("north | east", "if me == First then north else east", "north | northeast", "leap(1, 2) - west"),
			"move place(one in "+v.mostly("empty", "empty - row(1)", "all")+", other in step(one, ways) & "+v.mostly("empty", "all", "(empty - column(1))")+")"+
				v.mostly("", " when not one & step(tile, south)")+" { "+v.mostly("put one | other", "put one", "put other", "put one | other; remove step(one, north + north)")+" }",
			v.one("", "", "win when me == First and tile & b1 and tile & a3"), v.one("stuck: lose", "stuck: win"))
	},
	"races": func(v *varier) string {
		return lines(
			"board "+v.one("grid(3, 4)", "grid(2, 5)", "grid(3, 3)"), "setup { put rank(1) }",
			"def ways = "+v.mostly("forward | forward + (left | right)", "forward | left", "forward | forward + left", "if me == First then forward else orthogonal"),
			"move go(from in "+v.mostly("mine", "occupied")+", to in step(from, ways) - mine) { carry from -> to"+
				v.mostly("", "; put from", "; if to & b2 { again }", "; put from for them")+" }",
			v.mostly("win when mine & edge(forward)", "lose when mine & edge(forward)", ""), v.mostly("stuck: lose", "stuck: pass"))
	},
	"scores": func(v *varier) string {
		return lines(
			"var pile: 0..16 = 16", "var won[player]: 0..40 = "+v.one("3", "[20, 0]", "[0, 14]"),
			"move take(n in "+v.mostly("1", "0")+"..min(pile, 3)) {", v.mostly("pile -= n", "pile = pile - n + pile % 2 * (16 - pile) / 8", "pile -= n; pile = pile / 2"),
			v.mostly(v.one("won[me] += n", "won[me] += n % 2", "won[me] = won[me] + 1"), "won[me] = n", "won[them] = won[them] / 2", "for i in 1..n { won[me] += 1 }"),
			v.mostly("", "if n == 2 { again }"), "}", v.mostly("", "win when pile == 4", "draw when pile == 1", "lose when won[me] == 7"),
			v.mostly("", "lose when won[me] > 20"), "end when pile == 0 or won[me] > 24",
			"score "+v.mostly("won[me]", "2 * won[me] - won[them]", "0 - won[me]", "won[me] % 3", fmt.Sprintf("won[me] + (if me == First then %d else 0)", v.IntN(5))))
	},
}
