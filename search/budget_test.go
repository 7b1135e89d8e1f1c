package search_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func TestAnyBudgetGivesALegalMove(t *testing.T) {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	eachAlgorithm(t, func(t *testing.T, algorithm search.Algorithm) {
		for _, find := range []func(context.Context, search.Source, search.Options) (search.Report, error){search.Solve, search.Best} {
			for want, options := range map[search.Stop]search.Options{
				search.NodeLimit: {Nodes: 1}, search.TimeLimit: {Time: 5 * time.Millisecond}, search.Cancelled: {}, search.DepthLimit: {Depth: 1},
			} {
				ctx, position := context.Background(), testgames.After(t, "connect4", "111111")
				options.Algorithm = algorithm
				if want == search.Cancelled {
					ctx = cancelled
				}
				report, err := find(ctx, position, options)
				if err != nil || report.Stopped != want || report.Result != search.Unknown || position.Play(report.Best) != nil {
					t.Errorf("stopped by %s: %+v, %v", want, report, err)
				}
			}
		}
	})
}

func TestCancellingMidwayKeepsWhatIsKnown(t *testing.T) {
	position := testgames.Load(t, "connect4").Start()
	ctx, cancel := context.WithCancel(context.Background())
	report, err := search.Best(ctx, position, search.Options{OnDepth: func(r search.Report) {
		if r.Depth == 4 {
			cancel()
		}
	}})
	if err != nil || report.Stopped != search.Cancelled || report.Depth < 4 || len(report.Line) == 0 {
		t.Errorf("%+v, %v", report, err)
	}

	ctx, cancel = context.WithCancel(context.Background())
	perft, err := search.Perft(ctx, position, search.PerftOptions{Depth: 30, OnProgress: func(search.Progress) { cancel() }})
	if err != nil || perft.Stopped != search.Cancelled || len(perft.Counts) >= 30 || len(perft.Counts) > 1 && perft.Counts[1] != 49 {
		t.Errorf("%+v, %v", perft, err)
	}

	ctx, cancel = context.WithCancel(context.Background())
	count, err := search.Count(ctx, position, search.CountOptions{OnProgress: func(search.Progress) { cancel() }})
	if err != nil || count.Stopped != search.Cancelled {
		t.Errorf("%+v, %v", count, err)
	}
}

func TestATableRefusesOtherRules(t *testing.T) {
	options := search.Options{Table: &search.Table{}}
	solve(t, testgames.Load(t, "tictactoe").Start(), options)
	if _, err := search.Solve(context.Background(), testgames.Load(t, "tictactoe misere=true").Start(), options); !errors.Is(err, search.ErrOtherGame) {
		t.Error("misère tic-tac-toe used the ordinary game's table")
	}
	reworded, err := interp.Load("copy", append([]byte("# A comment changes nothing.\n\n"), testgames.Source(t, "tictactoe")...), interp.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if report := solve(t, reworded.Start(), options); report.Result != search.Draw {
		t.Errorf("got %+v", report)
	}
}

func TestATableRefusesASecondSearchAtOnce(t *testing.T) {
	position, table := testgames.Load(t, "lastcoin").Start(), &search.Table{}
	var inner error
	solve(t, position, search.Options{Table: table, OnDepth: func(search.Report) {
		_, inner = search.Solve(context.Background(), position, search.Options{Table: table})
	}})
	if !errors.Is(inner, search.ErrTableBusy) {
		t.Errorf("got %v", inner)
	}
}

func TestASolvedTableAnswersAtOnce(t *testing.T) {
	position := testgames.Load(t, "connect4 columns=5 rows=4").Start()
	options := search.Options{Algorithm: search.DepthFirst, Table: &search.Table{}}
	first := solve(t, position, options)
	for _, move := range first.Line[:len(first.Line)-1] {
		if again := solve(t, position, options); again.Result != search.Draw || again.Nodes > first.Nodes/20 {
			t.Fatalf("after %d plies: %s in %d nodes; the first solve took %d", position.Plies(), again.Result, again.Nodes, first.Nodes)
		}
		if err := position.Play(move); err != nil {
			t.Fatal(err)
		}
	}
}

func TestATableKeepsToItsSize(t *testing.T) {
	const limit = 1 << 20
	for spec, algorithm := range map[string]search.Algorithm{"connect4": search.Auto, "kalah": search.Auto, "hexapawn columns=6 rows=6": search.Deepening} {
		table := search.NewTable(limit)
		solve(t, testgames.Load(t, spec).Start(), search.Options{Algorithm: algorithm, Table: table, Nodes: 400_000})
		if table.Bytes() > limit || table.Bytes() < limit/3 {
			t.Errorf("for %s, a table of at most %d bytes takes %d", spec, limit, table.Bytes())
		}
	}
	table := search.NewTable(1 << 30)
	solve(t, testgames.Load(t, "tictactoe").Start(), search.Options{Table: table})
	if table.Bytes() > 100_000 {
		t.Errorf("tic-tac-toe takes %d bytes", table.Bytes())
	}
}

func TestAnEndlessLineStopsAtTheLimit(t *testing.T) {
	game, err := interp.Load("up", []byte("game \"Up\"\nvar n: 0..999999 = 0\nmove up { n += 1 }"), interp.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, algorithm := range []search.Algorithm{search.Auto, search.Minimax, search.DepthFirst} {
		if report := solve(t, game.Start(), search.Options{Algorithm: algorithm}); report.Result != search.Unknown || report.Stopped != search.PathLimit {
			t.Errorf("%s: %s, stopped by %q", algorithm, report.Result, report.Stopped)
		}
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	ctx, position := context.Background(), testgames.Load(t, "sticks").Start()
	stuck := &graph{states: []state{{turn: search.First, next: []int{1}}, {turn: search.Second}}}
	overBound := &graph{states: []state{{turn: search.First, next: []int{1}}, {outcome: search.Outcome{Over: true, Winner: search.First, Margin: 1}}}}
	wild := &graph{states: []state{{turn: search.First, next: []int{1}}, {turn: search.Second, next: []int{0}, estimate: search.MaxEstimate + 1}}}
	for _, source := range []search.Source{nil, (*interp.Position)(nil), &interp.Position{}, stuck.from(0), stuck.from(1), overBound.from(0), wild.from(0)} {
		if report, err := search.Solve(ctx, source, search.Options{}); err == nil {
			t.Errorf("solved %T: %+v", source, report)
		}
	}
	for _, options := range []search.Options{{Algorithm: "magic"}, {Depth: -1}, {Depth: search.MaxPlies + 1}, {Time: -1}, {Threads: -1}, {Without: []search.Fact{"luck"}}} {
		if _, err := search.Best(ctx, position, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
	_, perftErr := search.Perft(ctx, position, search.PerftOptions{})
	_, countErr := search.Count(ctx, stuck.from(0), search.CountOptions{Symmetry: true})
	_, _, traceErr := search.Trace(ctx, position, search.Options{})
	_, _, largeErr := search.Trace(ctx, testgames.Load(t, "connect4").Start(), search.Options{Algorithm: search.Minimax, Depth: 9})
	if perftErr == nil || countErr == nil || traceErr == nil || largeErr == nil {
		t.Errorf("got %v, %v, %v, %v", perftErr, countErr, traceErr, largeErr)
	}
}

func TestRetrogradeKeepsToItsMemory(t *testing.T) {
	options := search.Options{Algorithm: search.Retrograde, Table: search.NewTable(1 << 20)}
	if report := solve(t, testgames.Load(t, "morris").Start(), options); report.Result != search.Unknown || report.Stopped != search.MemoryLimit {
		t.Errorf("got %+v", report)
	}
}

// cancelling counts the moves played in a position and its forks, and cancels at one of them.
type cancelling struct {
	search.Position
	left   *int
	cancel func()
}

func (c cancelling) Fork() search.Position { return cancelling{c.Position.Fork(), c.left, c.cancel} }

func (c cancelling) Play(move search.Move) error {
	*c.left--
	if *c.left == 0 {
		c.cancel()
	}
	return c.Position.Play(move)
}

func TestCancellingDoesNotWaitForAllOfAPositionsMoves(t *testing.T) {
	position, table := testgames.Load(t, "sticks sticks=170 most=150").Start(), &search.Table{}
	options := search.Options{Algorithm: search.DepthFirst, Threads: 1, Table: table}
	ctx, cancel := context.WithCancel(t.Context())
	source := cancelling{position.Fork(), new(10), cancel}
	report, err := search.Solve(ctx, source, options)
	if err != nil || report.Stopped != search.Cancelled || report.Result != search.Unknown || *source.left < -100 {
		t.Errorf("%+v and %v, after %d more moves", report, err, -*source.left)
	}
	// What was given up has left nothing in the table.
	if got := words(solve(t, source, options).Value); got != "win 3" {
		t.Errorf("it is then %s", got)
	}
}

func TestMovesThatTheBudgetDoesNotReachAreNotSearched(t *testing.T) {
	position := testgames.Load(t, "sticks sticks=170 most=150").Start()
	ctx, cancel := context.WithCancel(t.Context())
	source := cancelling{position.Fork(), new(10), cancel}
	report, err := search.Solve(ctx, source, search.Options{Algorithm: search.DepthFirst, Threads: 1, Each: true})
	if err != nil || report.Stopped != search.Cancelled || len(report.Moves) != 150 || *source.left < -100 {
		t.Fatalf("%d values and %v, after %d more moves", len(report.Moves), err, -*source.left)
	}

	// With time to spare, a move that ends the game is still seen.
	report = solve(t, testgames.Load(t, "sticks sticks=3 most=3").Start(), search.Options{Nodes: 1, Each: true})
	var values []string
	for _, move := range report.Moves {
		values = append(values, words(move.Value))
	}
	if got := strings.Join(values, ", "); got != "unknown, unknown, win 1" || report.Stopped != search.NodeLimit {
		t.Errorf("got %s, stopped by %q", got, report.Stopped)
	}
}

func TestAMoveCanBeSolvedThoughTheRootDoesNotFit(t *testing.T) {
	game, err := interp.Load("fork", []byte(`game "Fork"
var left: 0..100000 = 0
move choose(n in [2, 100000]) when left == 0 { left = n }
move go when left > 1 { left -= 1 }
stuck: lose`), interp.Options{})
	if err != nil {
		t.Fatal(err)
	}
	report := solve(t, game.Start(), search.Options{Algorithm: search.Retrograde, Each: true, Table: search.NewTable(1 << 20)})
	if report.Stopped != search.MemoryLimit || words(report.Moves[0].Value) != "loss 2" || report.Moves[1].Result != search.Unknown {
		t.Errorf("got %+v", report)
	}
}

// The pause makes a progress report fall due, whose timing must not change where the search stops.
func TestABudgetOfNodesIsSpentWhateverTheClockDoes(t *testing.T) {
	pause := func() { time.Sleep(150 * time.Millisecond) }
	source := cancelling{testgames.Load(t, "connect4").Start().Fork(), new(100), pause}
	if report := solve(t, source, search.Options{Algorithm: search.DepthFirst, Threads: 1, Nodes: 200}); report.Nodes != 200 {
		t.Errorf("it stopped after %d nodes", report.Nodes)
	}
}

func TestWorkingMemoryComesOutOfTheTable(t *testing.T) {
	for name, rules := range map[string]string{
		"many moves":     "var left: 0..900 = 900\nmove pick(n in 1..2000) when left > 0 { left -= 1 }",
		"many variables": "var v[1..4000]: 0..1 = 0\nvar left: 0..200 = 200\nmove go when left > 0 { left -= 1 }\ndraw when repeated(3)",
	} {
		game, err := interp.Load(name, []byte("game \"Large\"\n"+rules+"\nstuck: lose"), interp.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, algorithm := range []search.Algorithm{search.Minimax, search.Negamax, search.MTDF} {
			options := search.Options{Algorithm: algorithm, NoOrdering: true, Table: search.NewTable(1 << 20), Nodes: 1000}
			if report := solve(t, game.Start(), options); report.Stopped != search.MemoryLimit || report.Result != search.Unknown {
				t.Errorf("%s, by %s in 1 MiB: %s, stopped by %q", name, algorithm, report.Result, report.Stopped)
			}
			options.Table = search.NewTable(256 << 20)
			if report := solve(t, game.Start(), options); report.Stopped == search.MemoryLimit {
				t.Errorf("%s, by %s: 256 MiB is not enough", name, algorithm)
			}
		}
		best, err := search.Best(t.Context(), game.Start(), search.Options{Algorithm: search.MonteCarlo, Table: search.NewTable(1 << 20), Nodes: 10})
		if err != nil || best.Nodes != 10 {
			t.Errorf("%s, by playouts: %+v, %v", name, best, err)
		}
		count, err := search.Count(t.Context(), game.Start(), search.CountOptions{MaxBytes: 1 << 20})
		if err != nil || count.Stopped != search.MemoryLimit {
			t.Errorf("%s, counted: %+v, %v", name, count, err)
		}
	}
}

func TestAutoGivesUpWhenNoEngineFits(t *testing.T) {
	game, err := interp.Load("large", []byte(`game "Large"
var v[1..4000]: 0..1 = 0
var left: 0..900 = 900
move go when left > 0 { left -= 1 }
draw when repeated(3)
stuck: lose`), interp.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, algorithm := range []search.Algorithm{search.Auto, search.DepthFirst, search.ProofNumber, search.Retrograde} {
		report := solve(t, game.Start(), search.Options{Algorithm: algorithm, Table: search.NewTable(1 << 20)})
		if report.Stopped != search.MemoryLimit || report.Result != search.Unknown {
			t.Errorf("%s: %s, stopped by %q", algorithm, report.Result, report.Stopped)
		}
	}
}

func TestATableLeavesWhatIsReserved(t *testing.T) {
	const limit = 4 << 20
	table := search.NewTable(limit)
	if table.Reserve(2*limit) || !table.Reserve(limit-limit/8) {
		t.Fatal("the wrong reservation fits")
	}
	options := search.Options{Algorithm: search.Deepening, Table: table, Nodes: 100_000}
	position := testgames.Load(t, "connect4").Start()
	solve(t, position, options)
	held := table.Bytes()
	table.Reserve(-limit)
	solve(t, position, options)
	if held > limit/8 || table.Bytes() <= limit/8 {
		t.Errorf("the table takes %d bytes, and then %d", held, table.Bytes())
	}
}
