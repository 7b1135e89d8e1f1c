package interp_test

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/rules"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

// handWrittenPlayout is the baseline: one random game of 7×6 Connect Four on the
// usual bitboard, a column to each seven bits, with every shift a constant. It
// draws the interpreter's random numbers, and like it picks from the set of legal
// cells, but with a loop, which for so few cells is the faster way.
func handWrittenPlayout(seed uint64) (plies int) {
	const bottom = 0x40810204081
	const board = bottom * 63
	var mover, filled uint64
	seed *= 0x9e3779b97f4a7c15
	for open := uint64(bottom); open != 0; open = (filled + bottom) & board {
		seed += 0xa0761d6478bd642f
		high, low := bits.Mul64(seed, seed^0xe7037ed1a0b428db)
		skip, _ := bits.Mul64(high^low, uint64(bits.OnesCount64(open)))
		for ; skip > 0; skip-- {
			open &= open - 1
		}
		mover, filled = mover|open&-open, filled|open&-open
		plies++
		up, across, rising, falling := mover&(mover>>1), mover&(mover>>7), mover&(mover>>8), mover&(mover>>6)
		if up&(up>>2)|across&(across>>14)|rising&(rising>>16)|falling&(falling>>12) != 0 {
			break
		}
		mover ^= filled
	}
	return plies
}

// BenchmarkConnect4AgainstHandWritten takes turns between the two, so that noise
// falls on both, and fails if the median ratio is over the target.
func BenchmarkConnect4AgainstHandWritten(b *testing.B) {
	const games, target = 2000, 2.5
	position := testgames.Load(b, "connect4").Start()
	var ours, theirs, ratios []float64
	nanosecondsPerPly := func(first uint64, playout func(uint64) int) float64 {
		started, plies := time.Now(), 0
		for seed := range uint64(games) {
			plies += playout(first + seed)
		}
		return float64(time.Since(started)) / float64(plies)
	}
	for first := uint64(0); b.Loop(); first += games {
		interpreted := nanosecondsPerPly(first, func(seed uint64) int {
			_, plies, _ := position.Playout(seed, 100)
			return plies
		})
		byHand := nanosecondsPerPly(first, handWrittenPlayout)
		ours, theirs, ratios = append(ours, interpreted), append(theirs, byHand), append(ratios, interpreted/byHand)
	}
	b.ReportMetric(median(ours), "ns/ply")
	b.ReportMetric(median(theirs), "hand-ns/ply")
	b.ReportMetric(median(ratios), "ratio")
	if median(ratios) > target {
		b.Errorf("playouts cost %.2f times the hand-written ones; the target is %.1f", median(ratios), target)
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func BenchmarkPlayout(b *testing.B) {
	for _, name := range rules.Names() {
		b.Run(name, func(b *testing.B) {
			position, total := testgames.Load(b, name).Start(), 0
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				_, plies, err := position.Playout(seed, 10_000)
				total += plies
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(total), "ns/ply")
		})
	}
}

// BenchmarkPlayAndUndo goes through the checked API, and fails if that allocates.
func BenchmarkPlayAndUndo(b *testing.B) {
	position := testgames.Load(b, "connect4").Start()
	var moves []search.Move
	round := func() {
		moves, _ = position.AppendMoves(moves[:0])
		if err := position.Play(moves[3]); err != nil || !position.Undo() {
			b.Fatal(err)
		}
	}
	if allocations := testing.AllocsPerRun(100, round); allocations > 0 {
		b.Errorf("%v allocations for each move", allocations)
	}
	b.ReportAllocs()
	for b.Loop() {
		round()
	}
}

// BenchmarkSearch makes each operation one node, so allocs/op is allocations per node.
func BenchmarkSearch(b *testing.B) {
	position := testgames.Load(b, "connect4").Start()
	position.Game().Facts() // They are proven once for each game, and not for each search.
	for _, algorithm := range []search.Algorithm{
		search.Minimax, search.Negamax, search.SSS, search.Dual, search.MTDF, search.Deepening, search.DepthFirst, search.Auto,
	} {
		b.Run(string(algorithm), func(b *testing.B) {
			var before, after runtime.MemStats
			b.ReportAllocs()
			runtime.ReadMemStats(&before)
			report, err := search.Solve(context.Background(), position, search.Options{Algorithm: algorithm, Nodes: uint64(b.N)})
			runtime.ReadMemStats(&after)
			if err != nil || report.Stopped != search.NodeLimit {
				b.Fatal(report, err)
			}
			// Setting up, growing the table and reporting each depth take a few hundred.
			if allocations := after.Mallocs - before.Mallocs; allocations > 1000 {
				b.Errorf("%d allocations for %d nodes", allocations, b.N)
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range rules.Names() {
		b.Run(name, func(b *testing.B) {
			source, _ := rules.Source(name)
			for b.Loop() {
				if _, err := interp.Load(name, source, interp.Options{}); err != nil {
					b.Fatal(err)
				}
			}
			if each := b.Elapsed() / time.Duration(b.N); each > 100*time.Millisecond {
				b.Errorf("loading takes %v; the target is 100 ms", each)
			}
		})
	}
}

// BenchmarkLoadTenTimesAsLong fails if ten times the rules cost over fifteen times as much.
func BenchmarkLoadTenTimesAsLong(b *testing.B) {
	timeFor := func(parts int) float64 {
		source := "game \"Long\"\nboard grid(8, 8)\nvar n: 0..99 = 0\nwin when line(mine, 4)\n" + chain(parts, "", `# A comment on part %[1]d.
def reach%[1]d(s) = slide(s, orthogonal, empty) - row(%[2]d %% 8) | step(s, leap(1, 2))
move m%[1]d(from in mine, to in reach%[1]d(from) & empty) when n < %[1]d { carry from -> to; n = (n + %[1]d) %% 100; require count(mine) > 1 }`)
		runtime.GC()
		started := time.Now()
		if _, err := interp.Load("long", []byte(source), interp.Options{}); err != nil {
			b.Fatal(err)
		}
		return float64(time.Since(started))
	}
	var ratios []float64
	for b.Loop() {
		ratios = append(ratios, timeFor(900)/timeFor(90))
	}
	b.ReportMetric(median(ratios), "ratio")
	if median(ratios) > 15 {
		b.Errorf("it costs %.1f times as much", median(ratios))
	}
}
