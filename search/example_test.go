package search_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/gamerun/gamerun/search"
)

// race is a game written by hand: add 1 to 3 to a total, and win by reaching 21.
type race struct{ totals []int }

func (r *race) total() int            { return r.totals[len(r.totals)-1] }
func (r *race) Fork() search.Position { return &race{slices.Clone(r.totals)} }
func (r *race) Turn() search.Player   { return search.Second - search.Player(len(r.totals)%2) }
func (r *race) Undo()                 { r.totals = r.totals[:len(r.totals)-1] }
func (r *race) Key() search.Key       { return search.Key{High: uint64(r.Turn()), Low: uint64(r.total())} }

// MaxMargin is optional. It tells the search that there is no score to play for.
func (r *race) MaxMargin() int { return 0 }

func (r *race) Outcome() (search.Outcome, error) {
	if r.total() < 21 {
		return search.Outcome{}, nil
	}
	return search.Outcome{Over: true, Winner: search.First + search.Second - r.Turn()}, nil
}

func (r *race) AppendMoves(moves []search.Move) []search.Move {
	for step := 1; step <= min(3, 21-r.total()); step++ {
		moves = append(moves, search.Move(step))
	}
	return moves
}

func (r *race) Play(move search.Move) error {
	r.totals = append(r.totals, r.total()+int(move))
	return nil
}

// Any Go type can be searched, with no rule file.
func Example_handWritten() {
	report, err := search.Solve(context.Background(), &race{[]int{0}}, search.Options{Algorithm: search.SSS, Each: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range report.Moves {
		fmt.Println("adding", move.Move, "is a", move.Result, "in", move.Plies)
	}
	// Output:
	// adding 1 is a win in 11
	// adding 2 is a loss in 10
	// adding 3 is a loss in 10
}
