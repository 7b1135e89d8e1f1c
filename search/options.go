package search

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// Algorithm names a way to search. All of them agree on every value.
type Algorithm string

// The algorithms.
const (
	// Auto, in Solve, alternates Deepening, which finds quick wins, with
	// DepthFirst, which finishes long games, or once positions repeat with
	// Retrograde. In Best it is Negamax.
	Auto Algorithm = "auto"
	// Minimax visits the whole tree.
	Minimax Algorithm = "minimax"
	// Negamax is alpha-beta with a full window.
	Negamax Algorithm = "negamax"
	// SSS is SSS*: null-window searches that lower a bound from above.
	SSS Algorithm = "sss"
	// Dual is DUAL*: null-window searches that raise a bound from below.
	Dual Algorithm = "dual"
	// MTDF is MTD(f): null-window searches that start from a guess.
	MTDF Algorithm = "mtdf"
	// Deepening is Negamax to depth 1, then 2, and so on until the value is proven.
	Deepening Algorithm = "id"
	// DepthFirst searches to the end of the game for the result, and then
	// bisects for the margin and the distance.
	DepthFirst Algorithm = "dfs"
	// Retrograde lists every reachable position and works back from the endings.
	// It suits games whose positions repeat, and needs memory for all of them.
	// With a Depth it is Negamax, as DepthFirst is.
	Retrograde Algorithm = "retro"
)

var algorithms = []Algorithm{"", Auto, Minimax, Negamax, SSS, Dual, MTDF, Deepening, DepthFirst, Retrograde}

// Options control a search. The zero value means [Auto] with no budget.
type Options struct {
	Algorithm Algorithm

	// Depth, Time and Nodes are budgets; zero means none. With no Depth,
	// deepening stops at 1,000 plies.
	Depth int
	Time  time.Duration
	Nodes uint64

	// Weak asks for the result alone, without the margin or the distance.
	Weak bool
	// Each asks for the value of every legal move too.
	Each bool
	// Seed, unless zero, varies the choice between equally good moves.
	Seed uint64

	// Table keeps what is learnt for later searches of the same game. If it is
	// nil, the search has one of its own, of at most 256 MiB.
	Table *Table
	// NoTable and NoOrdering switch those techniques off, to show what they are worth.
	NoTable, NoOrdering bool

	// OnDepth is called as each depth of a deepening search ends.
	OnDepth func(Report)
	// OnProgress is called about ten times a second. Both run on the caller's goroutine.
	OnProgress func(Progress)
}

func (o *Options) validate() error {
	switch {
	case !slices.Contains(algorithms, o.Algorithm):
		return fmt.Errorf("search: unknown algorithm %q", o.Algorithm)
	case o.Depth < 0 || o.Depth > MaxPlies:
		return fmt.Errorf("search: the depth is %d, but it must be from 0 to %d", o.Depth, MaxPlies)
	case o.Time < 0:
		return errors.New("search: the time budget is negative")
	}
	return nil
}

// Progress is the work done so far.
type Progress struct {
	// Nodes counts the positions that the search has entered.
	Nodes   uint64
	Elapsed time.Duration
}

// Result is how a game ends with best play. Endless play is a draw.
type Result string

// The results. All but Unknown are proven.
const (
	Unknown Result = "unknown"
	Win     Result = "win"
	Draw    Result = "draw"
	Loss    Result = "loss"
)

// Value is what a position is worth to one player. The winner takes the largest
// margin and then the shortest way; the loser does the opposite.
type Value struct {
	Result Result
	// Exact is set if Margin and Plies are proven too. For a win or loss that is
	// not exact, they are what the winner is known to be able to force.
	Exact bool
	// Margin is negative for a loss.
	Margin int
	// Plies counts the moves to the end of a win or a loss.
	Plies int
	// Estimate is the value at the depth limit, when the Result is Unknown.
	Estimate int
}

// MoveValue is a move's value to the player who makes it. Plies counts the move itself.
type MoveValue struct {
	Move Move
	Value
}

// Stop says why a search ended before it had the whole answer.
type Stop string

// The reasons. A search that was not stopped has the empty Stop.
const (
	Cancelled  Stop = "cancelled"
	TimeLimit  Stop = "time"
	NodeLimit  Stop = "nodes"
	DepthLimit Stop = "depth"
	// PathLimit is a line of over MaxPlies, or with too many untried moves along it to keep.
	PathLimit   Stop = "path"
	MemoryLimit Stop = "memory"
)

// Report is what a search found, for the player to move.
type Report struct {
	Value
	// AtLeast and AtMost are the proven bounds on the Result.
	AtLeast, AtMost Result
	// Line is the expected play, which may stop short of the end. It is empty
	// only if the game is over: however small the budget, there is a legal move.
	Line []Move
	// Best is the first move of Line.
	Best Move
	// Moves has every legal move if Options.Each is set.
	Moves []MoveValue
	// Algorithm is the one that gave the answer, which tells what Auto chose.
	Algorithm Algorithm
	// Depth is the deepest depth-limited search that was finished.
	Depth   int
	Stopped Stop
	Progress
}
