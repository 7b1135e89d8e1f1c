package search

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"
)

// Algorithm names a way to search. All of them agree on whatever they prove.
type Algorithm string

// The algorithms.
const (
	// Auto, in Solve, alternates Deepening, which finds quick wins, with
	// DepthFirst, which finishes long games, or once positions repeat with
	// Retrograde. In Best it spends part of the budget on solving, and the rest on
	// Negamax, or on MonteCarlo if that suits the game. With a Depth it is Negamax.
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
	// MonteCarlo is tree search guided by random games, which needs no estimate. It
	// is for Best alone. Its Nodes are those games, and its Estimate is from -100 to 100.
	// It backs up proven wins and losses, and keeps its tree in the Table.
	MonteCarlo Algorithm = "mcts"
)

var algorithms = []Algorithm{"", Auto, Minimax, Negamax, SSS, Dual, MTDF, Deepening, DepthFirst, Retrograde, MonteCarlo}

// Fact names something that a game may know about itself, and that DepthFirst uses to do less.
type Fact string

// The facts. Package interp proves them from the rules, where they hold. A game
// written in Go can offer the first two.
const (
	// Symmetry is that turned or reflected positions have the same value; see [Symmetric].
	Symmetry Fact = "symmetry"
	// Length is that positions never repeat, and how long the game can last; see [Finite].
	Length Fact = "length"
	// Margin is how far the score can still move.
	Margin Fact = "margin"
	// Threats is the cells that win at once, and so the forced replies and the moves that lose at once.
	Threats Fact = "threats"
	// Pairing is what a player is sure of by only ever replying. It needs Threats.
	Pairing Fact = "pairing"
)

var facts = []Fact{Symmetry, Length, Margin, Threats, Pairing}

func (o *Options) threads() int { return cmp.Or(o.Threads, runtime.GOMAXPROCS(0)) }

func (o *Options) uses(fact Fact) bool { return !slices.Contains(o.Without, fact) }

func (o *Options) pliesLeft(position Position) (plies int, known bool) {
	if finite, ok := position.(Finite); ok && o.uses(Length) {
		return finite.PliesLeft()
	}
	return 0, false
}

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

	// Threads is how many goroutines DepthFirst and MonteCarlo may use; zero means all
	// cores. The value does not depend on it, but the choice between equal moves may.
	Threads int

	// Table keeps what is learnt for later searches of the same game. If it is
	// nil, the search has one of its own, of at most 256 MiB.
	Table *Table
	// NoTable and NoOrdering switch those techniques off, to show what they are worth.
	NoTable, NoOrdering bool
	// Without lists facts that the search must not use.
	Without []Fact

	// OnDepth is called as each depth of a deepening search ends.
	OnDepth func(Report)
	// OnProgress is called about ten times a second. All three run on the caller's goroutine.
	OnProgress func(Progress)
	// OnStep is called as [Trace] enters each position, and again as it leaves.
	OnStep func(Step)
}

func (o *Options) validate() error {
	switch {
	case !slices.Contains(algorithms, o.Algorithm):
		return fmt.Errorf("search: unknown algorithm %q", o.Algorithm)
	case o.Depth < 0 || o.Depth > MaxPlies:
		return fmt.Errorf("search: the depth is %d, but it must be from 0 to %d", o.Depth, MaxPlies)
	case o.Threads < 0 || o.Threads > MaxThreads:
		return fmt.Errorf("search: there are %d threads, but there must be from 0 to %d", o.Threads, MaxThreads)
	case o.Algorithm == MonteCarlo && (o.Depth > 0 || o.NoTable):
		return errNotASolver
	case o.Time < 0:
		return errors.New("search: the time budget is negative")
	}
	for _, fact := range o.Without {
		if !slices.Contains(facts, fact) {
			return fmt.Errorf("search: unknown fact %q", fact)
		}
	}
	return nil
}

// Progress is the work done so far.
type Progress struct {
	// Nodes counts the positions that the search has entered.
	Nodes   uint64
	Elapsed time.Duration
	// TableUse is how full the Table is, from 0 to 1 of the size that it may grow to.
	TableUse float64
	// A solve is a series of questions, such as "is it a win?". Settled counts the
	// legal moves, out of Choices, that the current one is answered for. Both may be 0.
	Settled, Choices int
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

// Before is the value as it looks one move earlier, to the player who made that move.
func (v Value) Before(turnPassed bool) Value {
	if v.Result == Win || v.Result == Loss {
		v.Plies++
	}
	if turnPassed {
		v.Result = cmp.Or(map[Result]Result{Win: Loss, Loss: Win}[v.Result], v.Result)
		v.Margin, v.Estimate = -v.Margin, -v.Estimate
	}
	return v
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
