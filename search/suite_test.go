package search_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

// eachInSuite runs through the solves of testdata/suite.txt.
func eachInSuite(t testing.TB, visit func(spec string, position *interp.Position, want search.Result)) {
	t.Helper()
	read := func(name string) []byte {
		file, err := os.ReadFile(filepath.Join("..", "testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	for line := range strings.Lines(string(read("suite.txt"))) {
		fields := strings.Split(line, "|")
		if len(fields) < 3 {
			continue
		}
		spec := strings.Fields(fields[1])
		var source []byte
		if strings.HasSuffix(spec[0], ".game") {
			source = read(spec[0])
		} else {
			source = testgames.Source(t, spec[0])
		}
		game, err := interp.Load(spec[0], source, testgames.Options(spec[1:]...))
		if err != nil {
			t.Fatal(err)
		}
		position := game.Start()
		if _, err := position.PlayText(fields[2]); err != nil {
			t.Fatal(err)
		}
		visit(filepath.Base(spec[0]), position, search.Result(strings.TrimSpace(fields[0])))
	}
}

// These results were proven by plain search. The facts make most of them quick.
func TestTheSuiteKeepsItsResults(t *testing.T) {
	t.Parallel()
	solved := 0
	eachInSuite(t, func(spec string, position *interp.Position, want search.Result) {
		got := solve(t, position, search.Options{Weak: true, Threads: 1, Nodes: 200_000}).Result
		if got == want {
			solved++
		} else if got != search.Unknown {
			t.Errorf("%s is a %s, not a %s", spec, got, want)
		}
	})
	if solved < 12 {
		t.Errorf("only %d are solved", solved)
	}
}

func BenchmarkSuite(b *testing.B) {
	eachInSuite(b, func(spec string, position *interp.Position, want search.Result) {
		b.Run(spec, func(b *testing.B) {
			for b.Loop() {
				table := search.NewTable(1 << 30)
				report := solve(b, position, search.Options{Weak: true, Threads: 1, Table: table})
				table.Clear()
				if report.Result != want {
					b.Fatalf("got %s; the result is %s", report.Result, want)
				}
				b.ReportMetric(float64(report.Nodes), "nodes")
			}
		})
	})
}

// BenchmarkPublished fails unless one thread proves each published result, or margin, within ten minutes.
func BenchmarkPublished(b *testing.B) {
	for _, c := range []struct {
		spec   string
		result search.Result
		margin int
	}{
		{"hex size=5", search.Win, 0}, {"hex size=6", search.Win, 0}, {"hex size=7", search.Win, 0},
		{"breakthrough columns=5 rows=5", search.Loss, 0}, {"cram columns=7 rows=5", search.Win, 0},
		{"domineering columns=7 rows=7", search.Win, 0}, {"domineering columns=8 rows=8", search.Win, 0},
		{"nim heap1=1000 heap2=999 heap3=777 heap4=512 heap5=262", search.Loss, 0}, {"reversi size=6", search.Loss, 0},
		{"kalah empty_capture=true", search.Win, 10}, {"kalah", search.Win, 0},
	} {
		b.Run(c.spec, func(b *testing.B) {
			for b.Loop() {
				ctx, cancel := context.WithCancel(b.Context())
				options := search.Options{Weak: c.margin == 0, Threads: 1, Time: 10 * time.Minute, Table: search.NewTable(1 << 30)}
				options.OnProven = func(r search.Report) {
					if r.MarginExact {
						cancel()
					}
				}
				report, err := search.Solve(ctx, testgames.Load(b, c.spec).Start(), options)
				cancel()
				options.Table.Clear()
				if err != nil || report.Result != c.result || c.margin > 0 && (!report.MarginExact || report.Margin != c.margin) {
					b.Fatalf("got %+v, %v", report.Value, err)
				}
				b.ReportMetric(float64(report.Nodes), "nodes")
			}
		})
	}
}
