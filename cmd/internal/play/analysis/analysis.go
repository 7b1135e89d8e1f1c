// Package analysis values every legal move of a position, better and better as time
// goes on: with a proof where it finds one, and until then with an estimate.
package analysis

import (
	"context"
	"slices"
	"time"

	"github.com/gamerun/gamerun/cmd/internal/describe"
	"github.com/gamerun/gamerun/cmd/internal/play/player"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Scale is what the estimates are in.
type Scale string

// The scales.
const (
	// Percent is the mover's share of the points in sampled games, less 50.
	Percent Scale = "percent"
	// Evaluate is the rule file's evaluate, at the end of a search.
	Evaluate Scale = "evaluate"
)

// Move is a move's value to the player who makes it, counting the move itself.
type Move struct {
	interp.Move
	search.Value
	// HasEstimate is false until the move has been looked at.
	HasEstimate bool
}

// Analysis is what is known so far.
type Analysis struct {
	// Value is the position's, for the player to move. It has no estimate.
	Value search.Value
	// Moves are in order, the best first.
	Moves []Move
	Scale Scale
	// Effort is the depth or the games behind each estimate.
	Effort int
}

// IsComplete reports whether every move's value is exact.
func (a Analysis) IsComplete() bool {
	return !slices.ContainsFunc(a.Moves, func(m Move) bool { return !m.Exact })
}

// Options control Run.
type Options struct {
	// Table may hold what earlier solves have proven.
	Table   *search.Table
	Threads int
	// OnUpdate, if set, is called at most about ten times a second.
	OnUpdate func(Analysis)
}

type analyser struct {
	Analysis
	Options
	ctx      context.Context
	position *interp.Position
	told     time.Time
	// points and games add up the random games after each move, in the order of Moves.
	points, games []int
}

// Run goes on until every move is solved or ctx is done, which is no error.
func Run(ctx context.Context, position *interp.Position, options Options) (Analysis, error) {
	moves, err := position.Moves()
	if err != nil {
		return Analysis{}, err
	}
	a := &analyser{Options: options, ctx: ctx, position: position.Clone(), told: time.Now(), points: make([]int, len(moves)), games: make([]int, len(moves))}
	a.Value.Result = search.Unknown
	a.Scale = Evaluate
	if player.SuitsSampling(position) {
		a.Scale = Percent
	}
	for _, move := range moves {
		a.Moves = append(a.Moves, Move{Move: move, Value: search.Value{Result: search.Unknown}})
	}
	// Proofs get twice the time of estimates, and each of their turns is twice as long as the last.
	var proving, estimating time.Duration
	for turn := 10 * time.Millisecond; ctx.Err() == nil && err == nil && !a.IsComplete(); {
		if started := time.Now(); 2*estimating < proving && a.needsEstimates() {
			err = a.estimate()
			estimating += time.Since(started)
		} else {
			err = a.prove(turn)
			proving = proving + time.Since(started)
			turn = min(2*turn, time.Hour)
		}
		a.tell()
	}
	return a.sorted(), err
}

func (a *analyser) tell() {
	const interval = 100 * time.Millisecond
	if a.OnUpdate != nil && time.Since(a.told) >= interval {
		a.OnUpdate(a.sorted())
		a.told = time.Now()
	}
}

func (a *analyser) sorted() Analysis {
	result := a.Analysis
	result.Moves = slices.Clone(a.Moves)
	slices.SortStableFunc(result.Moves, func(x, y Move) int { return describe.Compare(y.Value, x.Value) })
	// The moves may settle the position before its own search does.
	if len(result.Moves) > 0 && !result.Value.Exact {
		best := result.Moves[0].Value
		isAllKnown := !slices.ContainsFunc(result.Moves, isUnknown)
		if best.Result == search.Win || isAllKnown {
			best.Exact = isAllKnown && !slices.ContainsFunc(result.Moves, func(m Move) bool { return m.Result == best.Result && !m.Exact })
			result.Value = best
		}
	}
	return result
}

func isUnknown(m Move) bool { return m.Result == search.Unknown }

// after gives a move's value, from the one that judge finds for the position that it leads to. The move keeps any proof.
func (a *analyser) after(m *Move, judge func() (search.Value, error)) (search.Value, error) {
	mover := a.position.Turn()
	if err := a.position.Play(m.Code); err != nil {
		return search.Value{}, err
	}
	value, err := judge()
	value = value.Before(a.position.Turn() != mover)
	a.position.Undo()
	if err == nil {
		m.learn(value)
	}
	return value, err
}

// learn never gives up a proof for less.
func (m *Move) learn(v search.Value) {
	if !m.Exact && v.Result != search.Unknown {
		m.Value = v
	}
}

// prove gives the position one turn, and shares another among the moves.
func (a *analyser) prove(turn time.Duration) error {
	solve := func(limit time.Duration, isWeak bool) (search.Value, error) {
		report, err := search.Solve(a.ctx, a.position, search.Options{
			Time: limit, Weak: isWeak, Table: a.Table, Threads: a.Threads, OnProgress: func(search.Progress) { a.tell() },
		})
		return report.Value, err
	}
	if a.Value.Result == search.Unknown {
		value, err := solve(turn, true)
		if err != nil {
			return err
		} else if value.Result != search.Unknown {
			a.Value = value
		}
	}
	// Results come before distances, which cost far more.
	var open []*Move
	for i := range a.Moves {
		if !a.Moves[i].Exact {
			open = append(open, &a.Moves[i])
		}
	}
	hasUnknown := slices.ContainsFunc(a.Moves, isUnknown)
	for i := 0; i < len(open) && a.ctx.Err() == nil; i++ {
		m := open[i]
		share := max(turn/time.Duration(len(open)), 50*time.Microsecond)
		if hasUnknown && !isUnknown(*m) {
			share /= 4
		}
		if _, err := a.after(m, func() (search.Value, error) { return solve(share, false) }); err != nil {
			return err
		}
		a.tell()
	}
	return nil
}
