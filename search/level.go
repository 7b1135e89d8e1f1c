package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/gamerun/gamerun/internal/game"
)

// Level is a strength of play for [Best], from 1 to [MaxLevel]. Up to level 8 the
// budget is in nodes, so the play is the same on any machine, unless a game is so slow
// that a second runs out first. Level 9 thinks for a second, and level 10 for five.
type Level int

// MaxLevel is the strongest Level.
const MaxLevel = 10

type strength struct {
	nodes    uint64
	time     time.Duration
	slipRate float64
}

var strengths = [MaxLevel + 1]strength{
	1:  {10, time.Second, 0.5},
	2:  {30, time.Second, 0.25},
	3:  {100, time.Second, 0.1},
	4:  {300, time.Second, 0.03},
	5:  {1000, time.Second, 0},
	6:  {4000, time.Second, 0},
	7:  {20_000, time.Second, 0},
	8:  {100_000, time.Second, 0},
	9:  {0, time.Second, 0},
	10: {0, 5 * time.Second, 0},
}

// firstLevelWithTable keeps the weaker ones from leaning on what other searches have proven.
const firstLevelWithTable = 8

// SlipRate is the share of a Level's moves that are picked at random, which is 0 from
// level 5 up. Options.Seed decides which, so give each game a seed of its own.
// The Report of such a move has no Algorithm and no bounds.
func (l Level) SlipRate() float64 {
	if l < 0 || l > MaxLevel {
		return 0
	}
	return strengths[l].slipRate
}

// bestAtLevel is Best for valid options that have a Level.
func bestAtLevel(ctx context.Context, source Source, options Options) (Report, error) {
	allowed := strengths[options.Level]
	move, slips, err := slip(ctx, source, options.Seed, allowed.slipRate)
	if err != nil {
		return Report{}, err
	}
	if slips {
		return Report{Value: Value{Result: Unknown}, Best: move, Line: []Move{move}}, nil
	}
	options.Nodes = tighter(options.Nodes, allowed.nodes)
	options.Time = tighter(options.Time, allowed.time)
	if options.Level < firstLevelWithTable {
		options.Table = nil
	}
	options.Level = 0
	return Best(ctx, source, options)
}

// tighter is the lesser of two budgets, where zero means none.
func tighter[T uint64 | time.Duration](a, b T) T { return min(cmp.Or(a, b), cmp.Or(b, a)) }

// slip draws whether to make a random move, afresh at each point of a game.
func slip(ctx context.Context, source Source, seed uint64, rate float64) (move Move, slips bool, err error) {
	if rate == 0 {
		return 0, false, nil
	}
	position, err := forkFor(ctx, source)
	if err != nil {
		return 0, false, err
	}
	stream := position.Key().Hash()
	if recorder := position.Capabilities().Recorder; recorder != nil {
		stream = uint64(recorder.Plies())
	}
	dice := rand.New(rand.NewPCG(seed, stream))
	if dice.Float64() >= rate {
		return 0, false, nil
	}
	if outcome, err := position.Outcome(); err != nil || outcome.Over {
		return 0, false, err
	}
	moves := position.AppendMoves(nil)
	if len(moves) == 0 {
		return 0, false, game.ErrNoMoves
	}
	// A fault in listing the moves shows only afterwards.
	_, err = position.Outcome()
	return Move(moves[dice.IntN(len(moves))]), true, err
}
