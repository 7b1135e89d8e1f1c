package search_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

// afterLearning is the table of an unfinished solve that has learnt from its start, as only long ones would.
func afterLearning(t *testing.T, position *interp.Position, nodes, seed uint64) *search.Table {
	t.Helper()
	table := &search.Table{}
	t.Cleanup(table.Clear)
	search.BeThorough(table, position)
	search.StudyIn(table).Weights = []float32{0}
	solve(t, position, search.Options{Algorithm: search.DepthFirst, Threads: 1, Table: table, Nodes: nodes, Seed: seed})
	return table
}

func TestALearntOrderChangesNoValue(t *testing.T) {
	t.Parallel()
	for _, spec := range []string{"reversi size=6", "breakthrough columns=4 rows=5", "kalah", "quarto", "ultimate", "knights columns=9 rows=8", "musketeers"} {
		game, dice := testgames.Load(t, spec), rand.New(rand.NewPCG(1, 5))
		learnt := *search.StudyIn(afterLearning(t, game.Start(), 20_000, 0))
		if learnt.Lessons == 0 {
			t.Errorf("%s has learnt nothing", spec)
		}
		learnt.Handicap = 0.5
		position, o := endgame(game, dice)
		table := &search.Table{}
		search.BeThorough(table, position)
		*search.StudyIn(table) = learnt
		got := solve(t, position, search.Options{Algorithm: search.DepthFirst, Table: table}).Value
		if want := o.solve().value; got != want {
			t.Errorf("%s is %+v in %s, not %+v", spec, got, position, want)
		}
	}
}

func TestLearningIsSeededAndSaved(t *testing.T) {
	t.Parallel()
	position := testgames.Load(t, "reversi size=6").Start()
	table := afterLearning(t, position, 30_000, 1)
	first := *search.StudyIn(table)
	if !slices.Equal(search.StudyIn(afterLearning(t, position, 30_000, 1)).Weights, first.Weights) {
		t.Error("one seed gives two sets of weights")
	}
	if slices.Equal(search.StudyIn(afterLearning(t, position, 30_000, 2)).Weights, first.Weights) {
		t.Error("two seeds give one set of weights")
	}
	search.StudyIn(table).Handicap, search.StudyIn(table).Points = 0.25, 0.75
	if err := table.Load(bytes.NewReader(saved(t, table, position)), position); err != nil {
		t.Fatal(err)
	}
	got := search.StudyIn(table)
	if !slices.Equal(got.Weights, first.Weights) || got.Lessons != first.Lessons || got.Handicap != 0.25 || got.Points != 0.75 || !got.IsThorough {
		t.Errorf("it comes back with %d lessons of %d, the handicap %g and the points %g", got.Lessons, first.Lessons, got.Handicap, got.Points)
	}
}

// The estimate here is the wrong way up, so whatever is learnt must beat it.
func TestWhatIsLearntIsUsedWhereItProvesBetter(t *testing.T) {
	t.Parallel()
	game := loadText(t, lines("board grid(4, 6)", "setup { put rank(1..2) }",
		"move go(from in mine, to in step(from, forward) & empty | step(from, forward + (left | right)) - mine) { carry from -> to }",
		"win when mine & edge(forward)", "stuck: lose", "evaluate 0 - 10 * count(mine)"))
	table := afterLearning(t, game.Start(), 1_200_000, 0)
	if study := search.StudyIn(table); !study.HasBetterOrder() || !study.PlaysBetter() {
		t.Fatalf("after %d games its handicap is %g, and its points %g", study.Lessons, study.Handicap, study.Points)
	}
	for learner := range 2 {
		position := game.Start()
		for {
			options := search.Options{Nodes: 500, Threads: 1, Table: table}
			if position.Plies()%2 != learner {
				options.Without = []search.Fact{search.Learning}
			}
			report := best(t, position, options)
			if len(report.Line) == 0 || position.Play(report.Best) != nil {
				break
			}
		}
		if outcome, _ := position.Outcome(); outcome.Winner != search.First+search.Player(learner) {
			t.Errorf("player %d loses by what is learnt, in %s", learner+1, position)
		}
	}
}

func TestAWeakSolveMayHaveVeryLongLines(t *testing.T) {
	t.Parallel()
	for spec, want := range map[string]search.Result{"lastcoin coins=5001 most=3": search.Loss, "lastcoin coins=5002 most=3": search.Win} {
		position := testgames.Load(t, spec).Start()
		weak := solve(t, position, search.Options{Algorithm: search.DepthFirst, Weak: true, Threads: 1})
		if exact := solve(t, position, search.Options{}); weak.Result != want || weak.Nodes > 10_000 || !exact.Exact || !isSureOf(weak.Value, exact.Value) {
			t.Errorf("%s is %+v in %d nodes, and exactly %+v", spec, weak.Value, weak.Nodes, exact.Value)
		}
	}
}
