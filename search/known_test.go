package search_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func solve(t testing.TB, source search.Source, options search.Options) search.Report {
	t.Helper()
	report, err := search.Solve(context.Background(), source, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func textOf(t *testing.T, position *interp.Position, line ...search.Move) string {
	t.Helper()
	texts, err := position.Text(line...)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(texts, " ")
}

// words gives "win 6", "draw", or for a margin "loss -8".
func words(v search.Value) string {
	switch {
	case !v.Exact || v.Result == search.Draw:
		return string(v.Result)
	case v.Margin != 0:
		return fmt.Sprintf("%s %+d", v.Result, v.Margin)
	}
	return fmt.Sprint(v.Result, " ", v.Plies)
}

func eachAlgorithm(t *testing.T, test func(*testing.T, search.Algorithm)) {
	for _, algorithm := range algorithms {
		t.Run(string(algorithm), func(t *testing.T) {
			t.Parallel()
			test(t, algorithm)
		})
	}
}

// Most of these are faults that other engines have shipped.
func TestKnownValues(t *testing.T) {
	cases := []struct {
		about, game, moves, value, best string
		// large is too much for plain minimax.
		large bool
	}{
		{about: "the textbook's coins", game: "lastcoin", value: "win 6", best: "4"},
		{about: "more coins", game: "lastcoin coins=27 most=13", value: "win 4", best: "12", large: true},
		{about: "the textbook's tree", game: "textbook", value: "win +8", best: "1"},
		{about: "tic-tac-toe", game: "tictactoe", value: "draw"},
		{about: "misère: only the centre", game: "tictactoe misere=true", value: "draw", best: "5"},
		{about: "a wider board", game: "tictactoe columns=4", value: "win 7", large: true},
		{about: "small hexapawn", game: "hexapawn columns=3 rows=3", value: "loss 6"},
		{about: "hexapawn", game: "hexapawn", value: "win 11", large: true},
		{about: "the smallest Connect Four", game: "connect4 columns=4 rows=4", value: "draw", large: true},
		{about: "the slowest loss is preferred", game: "tictactoe", moves: "a1 b1 b2", value: "loss 4", best: "3"},
		{about: "the quickest win is preferred", game: "tictactoe", moves: "a1 b1 b2 c1", value: "win 1", best: "3"},
		{about: "the move matches the value", game: "tictactoe", moves: "a1", value: "draw", best: "5"},
		{about: "the key holds the counter", game: "clock limit=9", value: "draw"},
		{about: "one more ply on the counter", game: "clock limit=10", value: "win 10"},
		{about: "a draw by repetition is not cached", game: "loop", value: "loss 4"},
		{about: "cycles end", game: "ponghauki", value: "draw"},
		{about: "an extra turn keeps the sign", game: "dots columns=2 rows=2", value: "win +2", large: true},
		{about: "a pass does not end the game", game: "reversi size=4", value: "loss -8"},
		{about: "a win on the last cell is no draw", game: "tictactoe", moves: "1 2 3 4 5 6 8 7", value: "win 1", best: "9"},
		{about: "misère Nim", game: "nim heap3=0 misere=true", value: "win 6"},
	}
	eachAlgorithm(t, func(t *testing.T, algorithm search.Algorithm) {
		for _, c := range cases {
			if c.large && algorithm == search.Minimax {
				continue
			}
			position := testgames.After(t, c.game, c.moves)
			report := solve(t, position, search.Options{Algorithm: algorithm})
			if best := textOf(t, position, report.Best); words(report.Value) != c.value || c.best != "" && best != c.best {
				t.Errorf("%s: got %s by %s, want %s by %q", c.about, words(report.Value), best, c.value, c.best)
			}
		}
	})
}

func TestLargerKnownValues(t *testing.T) {
	for game, want := range map[string]string{
		"connect4 columns=5 rows=4": "draw", "connect4 columns=6 rows=4": "loss 24", "tictactoe columns=4 rows=4 run=4": "draw",
		"lastcoin coins=100000 most=1": "win 100000", "lastcoin coins=20001": "loss 8001",
	} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			if got := words(solve(t, testgames.Load(t, game).Start(), search.Options{}).Value); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestTakingGamesFollowTheirFormulas(t *testing.T) {
	for most := 1; most <= 6; most++ {
		for size := 1; size <= 30; size++ {
			for game, loses := range map[string]bool{
				fmt.Sprintf("lastcoin coins=%d most=%d", size, most): size%(most+1) == 1,
				fmt.Sprintf("sticks sticks=%d most=%d", size, most):  size%(most+1) == 0,
			} {
				want := map[bool]search.Result{true: search.Loss, false: search.Win}[loses]
				if got := solve(t, testgames.Load(t, game).Start(), search.Options{}).Result; got != want {
					t.Errorf("%s is a %s, not a %s", game, want, got)
				}
			}
		}
	}
}

func TestDeepeningReportsEachDepth(t *testing.T) {
	position := testgames.Load(t, "lastcoin").Start()
	var seen []string
	report := solve(t, position, search.Options{Algorithm: search.Deepening, OnDepth: func(r search.Report) {
		seen = append(seen, fmt.Sprint(r.Depth, " ", words(r.Value)))
	}})
	want := []string{"1 unknown", "2 unknown", "3 unknown", "4 unknown", "5 unknown", "6 win 6"}
	if !slices.Equal(seen, want) || report.Depth != 6 {
		t.Errorf("got %v", seen)
	}
	if got := solve(t, testgames.Load(t, "lastcoin coins=27 most=13").Start(), search.Options{Algorithm: search.Deepening}); got.Depth != 4 {
		t.Errorf("27 coins are proven at depth %d, not 4", got.Depth)
	}
}

func TestTooShallowIsUnknownNotADraw(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm search.Algorithm) {
		report := solve(t, testgames.Load(t, "nim heap3=0 misere=true").Start(), search.Options{Algorithm: algorithm, Depth: 2})
		if report.Result != search.Unknown || report.Stopped != search.DepthLimit {
			t.Errorf("got %+v", report)
		}
	})
}

func TestDistancesSurviveTheTable(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm search.Algorithm) {
		game, options := testgames.Load(t, "lastcoin coins=21 most=3"), search.Options{Algorithm: algorithm, Table: &search.Table{}}
		for _, c := range [][2]string{{"Second pile=20", "win 10"}, {"First pile=21", "loss 11"}, {"First pile=20", "win 10"}} {
			position, err := game.ParsePosition(c[0])
			if err != nil {
				t.Fatal(err)
			}
			if got := words(solve(t, position, options).Value); got != c[1] {
				t.Errorf("%s: got %s, want %s", c[0], got, c[1])
			}
		}
	})
}

func TestEveryTicTacToePositionWithAnyTable(t *testing.T) {
	var positions []*interp.Position
	var values []search.Value
	known := map[search.Key]search.Value{}
	var visit func(p *interp.Position) search.Value
	visit = func(p *interp.Position) search.Value {
		key := p.Fork().Key()
		if value, seen := known[key]; seen {
			return value
		}
		outcome, _ := p.Outcome()
		moves, _ := p.AppendMoves(nil)
		best := finalValue(outcome, p.Turn())
		for i, move := range moves {
			next := p.Clone()
			if err := next.Play(move); err != nil {
				t.Fatal(err)
			}
			if value := earlier(visit(next), true); i == 0 || rank(value) > rank(best) {
				best = value
			}
		}
		known[key], positions, values = best, append(positions, p), append(values, best)
		return best
	}
	visit(testgames.Load(t, "tictactoe").Start())
	if len(positions) != 5478 {
		t.Fatalf("there are %d positions", len(positions))
	}
	eachAlgorithm(t, func(t *testing.T, algorithm search.Algorithm) {
		for name, options := range map[string]search.Options{"off": {NoTable: true}, "tiny": {Table: search.NewTable(1)}, "warm": {Table: &search.Table{}}} {
			options.Algorithm = algorithm
			if algorithm == search.Minimax && name != "off" || algorithm == search.Retrograde && name == "tiny" {
				continue
			}
			for i, position := range positions {
				if got := solve(t, position, options).Value; got != values[i] {
					t.Fatalf("with the table %s, %s is %+v, not %+v", name, position, got, values[i])
				}
			}
		}
	})
}

func TestPlainMinimaxVisitsTheWholeTree(t *testing.T) {
	if got := solve(t, testgames.Load(t, "tictactoe").Start(), search.Options{Algorithm: search.Minimax}).Nodes; got != 549_946 {
		t.Errorf("got %d nodes", got)
	}
}

func TestOnlyTrueTiesAreChosenAtRandom(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm search.Algorithm) {
		position, warm, chosen := testgames.After(t, "tictactoe", "b2"), &search.Table{}, map[string]bool{}
		for seed := range uint64(40) {
			for _, table := range []*search.Table{nil, warm} {
				chosen[textOf(t, position, solve(t, position, search.Options{Algorithm: algorithm, Seed: seed + 1, Table: table}).Best)] = true
			}
		}
		if len(chosen) != 4 || !chosen["1"] || !chosen["3"] || !chosen["7"] || !chosen["9"] {
			t.Errorf("the replies were %v, not the four corners", chosen)
		}
	})
}

func TestALongGameIsAnsweredOrItsLimitStated(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm search.Algorithm) {
		report := solve(t, testgames.Load(t, "lastcoin coins=100000 most=1").Start(), search.Options{Algorithm: algorithm})
		if algorithm == search.Deepening {
			if report.Result != search.Unknown || report.Stopped != search.DepthLimit || report.Depth != 1000 {
				t.Errorf("got %s, stopped by %q", words(report.Value), report.Stopped)
			}
		} else if words(report.Value) != "win 100000" || len(report.Line) != 100_000 {
			t.Errorf("got %s, with a line of %d", words(report.Value), len(report.Line))
		}
	})
}

func TestTheTextbookTreeBacksUp(t *testing.T) {
	root, _, err := search.Trace(context.Background(), testgames.Load(t, "textbook").Start(), search.Options{Algorithm: search.Minimax, Depth: 3})
	if err != nil {
		t.Fatal(err)
	}
	var margins []int
	for queue := []*search.Node{root}; len(queue) > 0; queue = append(queue[1:], queue[0].Children...) {
		margins = append(margins, queue[0].Value.Margin)
	}
	if !slices.Equal(margins, []int{8, 8, 6, 8, 9, 7, 6, 4, 8, 9, 3, 2, 7, 5, 6}) {
		t.Errorf("level by level, the values are %v", margins)
	}
}
