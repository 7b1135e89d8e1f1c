package player

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/gamerun/gamerun/internal/scout"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// defaultTime is the budget of a searching player that is given none.
const defaultTime = time.Second

// strength is what a level allows. Its nodes make it the same on any machine, unless a game is so slow that the time comes first.
type strength struct {
	nodes uint64
	time  time.Duration
	// slips is the chance of a random move.
	slips float64
}

var levels = [MaxLevel]strength{
	{10, time.Second, 0.5}, {30, time.Second, 0.25}, {100, time.Second, 0.1}, {300, time.Second, 0.03}, {1000, time.Second, 0},
	{4000, time.Second, 0}, {20_000, time.Second, 0}, {100_000, time.Second, 0}, {0, time.Second, 0}, {0, 5 * time.Second, 0},
}

// Engine chooses moves in one game, and keeps its table from move to move.
type Engine struct {
	// OnDepth and OnProgress are as in search.Options.
	OnDepth    func(search.Report)
	OnProgress func(search.Progress)

	spec    Spec
	table   *search.Table
	seed    uint64
	threads int
}

// NewEngine makes the player for a Spec that is not human. With the seed 0, a
// search settles ties the same way every time.
func NewEngine(spec Spec, seed uint64, table *search.Table, threads int) *Engine {
	return &Engine{spec: spec, table: table, seed: seed, threads: threads}
}

// SeatSeed is the seed for player 0 or 1 of a game that has one of its own.
func SeatSeed(game uint64, seat int) uint64 { return 2*game + uint64(seat) + 1 }

// Choose picks a move, unless the game is over.
func (e *Engine) Choose(ctx context.Context, position *interp.Position) (search.Report, error) {
	options := search.Options{Table: e.table, Seed: e.seed, Threads: e.threads, OnDepth: e.OnDepth, OnProgress: e.OnProgress}
	moves, err := position.AppendMoves(nil)
	if err != nil {
		return search.Report{}, err
	}
	dice, slips := rand.New(rand.NewPCG(e.seed, uint64(position.Plies()))), false
	switch spec := e.spec; {
	case spec.name == random:
		slips = true
	case spec.name == perfect:
		return search.Solve(ctx, position, options)
	case spec.name == level:
		allowed := levels[spec.count-1]
		options.Nodes, options.Time, slips = allowed.nodes, allowed.time, dice.Float64() < allowed.slips
		// A weak level must not lean on what hints, or a saved table, have proven.
		if allowed.nodes > 0 && allowed.nodes <= 20_000 {
			options.Table = nil
		}
	case spec.count == 0 && spec.time == 0:
		options.Algorithm, options.Time = search.Algorithm(spec.name), defaultTime
	case spec.name == mcts:
		options.Algorithm, options.Nodes, options.Time = search.MonteCarlo, uint64(spec.count), spec.time
	default:
		options.Algorithm, options.Depth, options.Time = search.Algorithm(spec.name), spec.count, spec.time
	}
	if slips && len(moves) > 0 {
		move := moves[dice.IntN(len(moves))]
		return search.Report{Value: search.Value{Result: search.Unknown}, Best: move, Line: []search.Move{move}}, nil
	}
	// A forced move needs only enough of a search to say how things stand.
	if len(moves) == 1 {
		options.Time = min(options.Time, 10*time.Millisecond)
	}
	return search.Best(ctx, position, options)
}

// Simulator plays random games from a position, and cuts one short once ctx is done.
func Simulator(ctx context.Context, position *interp.Position) search.Simulator {
	fork := position.Fork()
	fork.(scout.Informed).InterruptWhen(func() bool { return ctx.Err() != nil })
	return fork.(search.Simulator)
}

// SuitsSampling reports whether auto would judge a game by playouts.
func SuitsSampling(position *interp.Position) bool {
	return position.Fork().(scout.Informed).SuitsSampling()
}
