package search_test

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/gamerun/gamerun/search"
)

// graph is any game at all, written out state by state. State 0 is the start.
type graph struct {
	states  []state
	largest int
}

type state struct {
	turn     search.Player
	outcome  search.Outcome
	next     []int
	estimate int
}

// walker is a position in a graph. A move is the state that it leads to.
type walker struct {
	*graph
	trail []int
}

func (g *graph) from(state int) *walker { return &walker{g, []int{state}} }

func (w *walker) at() int                          { return w.trail[len(w.trail)-1] }
func (w *walker) Fork() search.Position            { return &walker{w.graph, slices.Clone(w.trail)} }
func (w *walker) Turn() search.Player              { return w.states[w.at()].turn }
func (w *walker) Outcome() (search.Outcome, error) { return w.states[w.at()].outcome, nil }
func (w *walker) Undo()                            { w.trail = w.trail[:len(w.trail)-1] }
func (w *walker) Key() search.Key                  { return search.Key{Low: uint64(w.at())} }
func (w *walker) Evaluate() (int, error)           { return w.states[w.at()].estimate, nil }
func (w *walker) MaxMargin() int                   { return w.largest }

func (w *walker) Play(move search.Move) error {
	w.trail = append(w.trail, int(move))
	return nil
}

func (w *walker) AppendMoves(moves []search.Move) []search.Move {
	for _, next := range w.states[w.at()].next {
		moves = append(moves, search.Move(next))
	}
	return moves
}

// graphs makes games with transpositions at different depths, extra turns, margins and, if asked, cycles.
func graphs(cycles bool) *rapid.Generator[*graph] {
	return rapid.Custom(func(t *rapid.T) *graph {
		size := rapid.IntRange(2, map[bool]int{false: 22, true: 13}[cycles]).Draw(t, "size")
		g := &graph{largest: rapid.SampledFrom([]int{0, 0, 3, search.MaxEstimate}).Draw(t, "largest")}
		for i := range size {
			s := state{turn: search.Player(rapid.IntRange(1, 2).Draw(t, "turn")), estimate: rapid.IntRange(-2, 2).Draw(t, "estimate")}
			first, last := i+1, min(i+6, size-1)
			if cycles {
				first = max(i-4, 0)
			}
			if i == size-1 || i > 0 && rapid.IntRange(0, 4).Draw(t, "ends") == 3 {
				s.outcome = search.Outcome{Over: true, Winner: search.Player(rapid.IntRange(0, 2).Draw(t, "winner"))}
				if s.outcome.Winner != search.Nobody {
					s.outcome.Margin = rapid.IntRange(0, min(g.largest, 3)).Draw(t, "margin")
				}
			} else {
				s.next = rapid.SliceOfNDistinct(rapid.IntRange(first, last), 1, min(4, last-first+1), rapid.ID).Draw(t, "next")
			}
			g.states = append(g.states, s)
		}
		return g
	})
}

// rank orders values as a player would.
func rank(v search.Value) int {
	switch v.Result {
	case search.Win:
		return 1e6*(v.Margin+1) - v.Plies
	case search.Loss:
		return 1e6*(v.Margin-1) + v.Plies
	}
	return v.Estimate
}

func earlier(v search.Value, turnPassed bool) search.Value {
	if v.Result == search.Win || v.Result == search.Loss {
		v.Plies++
		if turnPassed {
			v.Result = map[search.Result]search.Result{search.Win: search.Loss, search.Loss: search.Win}[v.Result]
		}
	}
	if turnPassed {
		v.Margin, v.Estimate = -v.Margin, -v.Estimate
	}
	return v
}

func finalValue(outcome search.Outcome, turn search.Player) search.Value {
	switch outcome.Winner {
	case search.Nobody:
		return search.Value{Result: search.Draw, Exact: true}
	case turn:
		return search.Value{Result: search.Win, Exact: true, Margin: outcome.Margin}
	}
	return search.Value{Result: search.Loss, Exact: true, Margin: -outcome.Margin}
}

// backUp is the oracle, which shares no code with the package: every state's
// minimax value at a depth, worked out one depth at a time from the horizon's.
func (g *graph) backUp(depth int, horizon func(state) search.Value) []search.Value {
	values := make([]search.Value, len(g.states))
	for round := 0; round <= depth; round++ {
		below := slices.Clone(values)
		for i, s := range g.states {
			switch {
			case s.outcome.Over:
				values[i] = finalValue(s.outcome, s.turn)
			case round == 0:
				values[i] = horizon(s)
			default:
				values[i] = slices.MaxFunc(g.moveValues(i, below), func(a, b search.Value) int { return rank(a) - rank(b) })
			}
		}
	}
	return values
}

func (g *graph) moveValues(at int, values []search.Value) (each []search.Value) {
	for _, next := range g.states[at].next {
		each = append(each, earlier(values[next], g.states[next].turn != g.states[at].turn))
	}
	return each
}

// truth treats a game that outlasts any forced ending as the draw that endless play is.
func (g *graph) truth() []search.Value {
	return g.backUp(4*len(g.states), func(state) search.Value { return search.Value{Result: search.Draw, Exact: true} })
}

func (g *graph) toDepth(depth int) []search.Value {
	return g.backUp(depth, func(s state) search.Value { return search.Value{Result: search.Unknown, Estimate: s.estimate} })
}
