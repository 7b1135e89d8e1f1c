package search_test

import (
	"context"
	"flag"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/rules"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

var positionsPath = flag.String("positions", "", "a file of Connect Four positions for BenchmarkPositions: moves, result and plies on each line")

// longSolve is a game and its published value. With no distance or margin there, it is solved weakly.
type longSolve struct{ spec, value string }

func (c longSolve) run(b *testing.B, threads int) search.Report {
	b.Helper()
	table := search.NewTable(1 << 30)
	defer table.Clear()
	options := search.Options{Weak: !strings.Contains(c.value, " "), Threads: threads, Table: table}
	report, err := search.Solve(context.Background(), testgames.Load(b, c.spec).Start(), options)
	report.Exact = report.Exact && !options.Weak
	if err != nil || words(report.Value) != c.value {
		b.Fatalf("got %s, %v; the value is %s", words(report.Value), err, c.value)
	}
	return report
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []longSolve{
		{"connect4", "win"}, {"connect4", "win 41"}, {"connect4 columns=6", "loss 36"}, {"connect4 rows=5", "draw"}, {"connect4 columns=8 rows=5", "win 39"},
		{"tictactoe columns=5 rows=5 run=4", "draw"}, {"domineering", "win"}, {"breakthrough columns=4 rows=5", "loss"},
		{"kalah pits=5 seeds=3", "win +6"}, {"kalah pits=6 seeds=2", "win +6"}, {"dots", "loss -3"}, {"foxhounds", "loss"}, {"tapatan", "win"},
	} {
		b.Run(c.spec+" "+c.value, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(c.run(b, 0).Nodes), "nodes")
			}
		})
	}
}

// BenchmarkThreads fails unless two threads are 1.5 times as fast as one. It needs two idle cores.
func BenchmarkThreads(b *testing.B) {
	for _, c := range []longSolve{
		{"connect4", "win"}, {"breakthrough columns=5 rows=5", "loss"},
		{"kalah pits=6 seeds=3 empty_capture=true", "win"}, {"knights columns=10 rows=5", "loss"}, {"cram columns=7 rows=5", "win"},
	} {
		b.Run(c.spec, func(b *testing.B) {
			var one, two float64
			for b.Loop() {
				one += c.run(b, 1).Elapsed.Seconds()
				two += c.run(b, 2).Elapsed.Seconds()
			}
			b.ReportMetric(one/two, "speed-up")
			if one/two < 1.5 {
				b.Errorf("one thread takes %.1f s, and two %.1f s", one, two)
			}
		})
	}
}

// eachPosition runs through the file that -positions names.
func eachPosition(b *testing.B, visit func(position *interp.Position, value string)) {
	b.Helper()
	if *positionsPath == "" {
		b.Skip("give a file with -positions")
	}
	file, err := os.ReadFile(*positionsPath)
	if err != nil {
		b.Fatal(err)
	}
	game := testgames.Load(b, "connect4")
	for line := range strings.Lines(string(file)) {
		moves, value, _ := strings.Cut(strings.TrimRight(line, " -\r\n"), " ")
		position := game.Start()
		if _, err := position.PlayText(moves); err != nil {
			b.Fatal(err)
		}
		visit(position, value)
	}
}

// BenchmarkPositions solves a whole file on one thread and one table, and checks each answer.
func BenchmarkPositions(b *testing.B) {
	for b.Loop() {
		options := search.Options{Threads: 1, Table: search.NewTable(1 << 30)}
		eachPosition(b, func(position *interp.Position, want string) {
			if got := words(solve(b, position, options).Value); got != want {
				b.Fatalf("%s is %s, not %s", position, got, want)
			}
		})
		options.Table.Clear()
	}
}

// BenchmarkKeptResults gives Auto 100 ms, one thread and an empty table for each position that is not lost.
func BenchmarkKeptResults(b *testing.B) {
	var kept, total float64
	for b.Loop() {
		judge := search.Options{Weak: true, Threads: 1, Table: &search.Table{}}
		eachPosition(b, func(position *interp.Position, value string) {
			result, _, _ := strings.Cut(value, " ")
			if result == string(search.Loss) {
				return
			}
			if err := position.Play(best(b, position, search.Options{Time: 100 * time.Millisecond, Threads: 1}).Best); err != nil {
				b.Fatal(err)
			}
			total++
			if map[search.Result]string{search.Loss: "win", search.Draw: "draw"}[solve(b, position, judge).Result] == result {
				kept++
			}
		})
	}
	b.ReportMetric(kept, "kept")
	b.ReportMetric(total, "positions")
}

// BenchmarkOverrun plays the start of every game, and fails if a move takes 50 ms more than its time.
func BenchmarkOverrun(b *testing.B) {
	const allowed, moves = 50 * time.Millisecond, 4
	var worst time.Duration
	for b.Loop() {
		for _, spec := range append(rules.Names(), "go size=19", "hex size=32", "gomoku size=32") {
			for _, algorithm := range []search.Algorithm{search.Auto, search.Negamax, search.MonteCarlo} {
				position, options := testgames.Load(b, spec).Start(), search.Options{Algorithm: algorithm, Time: 20 * time.Millisecond, Table: &search.Table{}}
				for range moves {
					started := time.Now()
					report, err := search.Best(context.Background(), position, options)
					worst = max(worst, time.Since(started)-options.Time)
					if err != nil || worst > allowed {
						b.Fatalf("%s in %s is %v late (%v)", algorithm, spec, worst, err)
					}
					if len(report.Line) == 0 || position.Play(report.Best) != nil {
						break
					}
				}
				options.Table.Clear()
			}
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "ms-late")
}
