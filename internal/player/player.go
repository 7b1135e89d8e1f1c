// Package player reads a SPEC such as "negamax:4", and makes the engine that it names.
package player

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

const (
	human   = "human"
	random  = "random"
	perfect = "perfect"

	// defaultTime is the budget of a searching player that is given none.
	defaultTime = time.Second
)

var (
	unbudgeted = []string{human, random, perfect}
	searching  = []string{
		string(search.Auto), string(search.Minimax), string(search.Negamax), string(search.SSS), string(search.Dual), string(search.MTDF),
	}
)

// Spec names a player. The zero Spec is one that has not been given.
type Spec struct {
	name  string
	depth int
	time  time.Duration
}

// The players of a game that names none.
var (
	Human = Spec{name: human}
	Auto  = Spec{name: string(search.Auto)}
)

// UnmarshalText reads a SPEC.
func (s *Spec) UnmarshalText(typed []byte) error {
	name, budget, hasBudget := strings.Cut(strings.ToLower(strings.TrimSpace(string(typed))), ":")
	*s = Spec{name: name}
	if known := slices.Concat(unbudgeted, searching); !slices.Contains(known, name) {
		return fmt.Errorf("unknown player %s: the players are %s%s", text.Quote(name), text.List(known, "and"), text.DidYouMean(name, known))
	}
	if !hasBudget {
		return nil
	}
	if slices.Contains(unbudgeted, name) {
		return fmt.Errorf("%s takes no depth or time", name)
	}
	if depth, err := strconv.Atoi(budget); err == nil && depth >= 1 && depth <= search.MaxPlies {
		s.depth = depth
		return nil
	}
	if limit, err := time.ParseDuration(budget); err == nil && limit > 0 {
		s.time = limit
		return nil
	}
	return fmt.Errorf("%s is neither a depth from 1 to %s nor a time; write it like %[3]s:4 or %[3]s:2s",
		text.Quote(budget), text.Number(search.MaxPlies), name)
}

func (s Spec) String() string {
	switch {
	case s.depth > 0:
		return s.name + ":" + strconv.Itoa(s.depth)
	case s.time > 0:
		return s.name + ":" + s.time.String()
	}
	return s.name
}

// IsHuman reports whether the moves are typed.
func (s Spec) IsHuman() bool { return s.name == human }

// Searches reports whether the player's moves come with a value.
func (s Spec) Searches() bool { return s.name != human && s.name != random }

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

// Choose picks a move, unless the game is over.
func (e *Engine) Choose(ctx context.Context, position *interp.Position) (search.Report, error) {
	options := search.Options{Table: e.table, Seed: e.seed, Threads: e.threads, OnDepth: e.OnDepth, OnProgress: e.OnProgress}
	switch e.spec.name {
	case random:
		moves, err := position.AppendMoves(nil)
		if err != nil {
			return search.Report{}, err
		}
		if len(moves) == 0 {
			return search.Best(ctx, position, options)
		}
		move := moves[rand.New(rand.NewPCG(e.seed, uint64(position.Plies()))).IntN(len(moves))]
		return search.Report{Value: search.Value{Result: search.Unknown}, Best: move, Line: []search.Move{move}}, nil
	case perfect:
		return search.Solve(ctx, position, options)
	}
	options.Algorithm, options.Depth, options.Time = search.Algorithm(e.spec.name), e.spec.depth, e.spec.time
	if options.Depth == 0 && options.Time == 0 {
		options.Time = defaultTime
	}
	return search.Best(ctx, position, options)
}

// UnlessPerfect is the perfect player if that is among some others, and otherwise s.
func (s Spec) UnlessPerfect(others []Spec) Spec {
	if solver := (Spec{name: perfect}); slices.Contains(others, solver) {
		return solver
	}
	return s
}
