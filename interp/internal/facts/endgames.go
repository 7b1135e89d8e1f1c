package facts

import (
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Endgames is that play depends only on a list of numbers, whose total no move raises.
// So the positions with a small total are closed under play, and can be listed and solved ahead of a search.
type Endgames struct {
	// Heaps has the numbers that make up the total, and Others the few that play also depends on.
	Heaps, Others []Number
	// Swap exchanges the players, if the rules allow it. It keeps the heaps among themselves.
	Swap *Relabelling
}

// Number is a word of the position, with its range.
type Number struct {
	Word   int
	Values model.Span
}

// Describe says what is proven, for people. It is empty if nothing is.
func (e *Endgames) Describe() string {
	if e == nil {
		return ""
	}
	return fmt.Sprintf("no move raises the total of %s, so a long solve lists the positions where it is small, and solves them first", text.Count(len(e.Heaps), "number", "numbers"))
}

// proveEndgames tries the total of all the numbers that play depends on, and then that of each variable.
func (p *prover) proveEndgames(l *ledger) *ground.Obstacle {
	game := l.Game
	isOmitted := func(word int) bool {
		_, is := slices.BinarySearch(p.Additive.Omitted, word)
		return is
	}
	obstacle := &ground.Obstacle{At: p.scoreAt(), Reason: "is the score of a game that depends on cells, and not on numbers alone"}
	if game.Board.Size() > 0 && !isOmitted(game.PlaneWord(0)) {
		return obstacle
	}
	totals := [][]Number{nil}
	for _, v := range game.Vars {
		var own []Number
		for word := v.Word; word < v.Word+v.Len*game.Width(v); word++ {
			if !isOmitted(word) {
				own = append(own, Number{word, v.Values})
			}
		}
		if own != nil && v.Type == ast.Cells {
			return obstacle
		}
		totals[0] = append(totals[0], own...)
		totals = append(totals, own)
	}
	obstacle = nil
	for _, heaps := range totals {
		e := &Endgames{Heaps: heaps, Others: slices.DeleteFunc(slices.Clone(totals[0]), func(n Number) bool { return slices.Contains(heaps, n) })}
		if len(heaps) == 0 || !areFew(e.Others) {
			continue
		}
		total := weights{}
		for _, heap := range heaps {
			total[ground.AtomAt(heap.Word, 0)] = 1
		}
		raiser := slices.IndexFunc(l.transitions, func(t *moveCase) bool { return !l.neverAbove(t, l.delta(t, total)) })
		if raiser < 0 {
			e.Swap = p.swapOf(e)
			p.Endgames = e
			return nil
		}
		obstacle = &ground.Obstacle{At: l.transitions[raiser].move.At, Reason: "has a move that may raise the numbers' total"}
	}
	return obstacle
}

// areFew reports whether a table can afford a copy for each value of some numbers.
func areFew(numbers []Number) bool {
	const most = 64
	copies := int64(1)
	for _, n := range numbers {
		copies = min(copies*n.Values.Len(), most+1)
	}
	return copies <= most
}

func (p *prover) swapOf(e *Endgames) *Relabelling {
	for i := range p.Relabellings {
		r := &p.Relabellings[i]
		keeps := func(numbers []Number) bool {
			return !slices.ContainsFunc(numbers, func(n Number) bool {
				return !slices.Contains(numbers, Number{r.Image[ground.AtomAt(n.Word, 0)].Word(), n.Values})
			})
		}
		if r.SwapsPlayers && keeps(e.Heaps) && keeps(e.Others) {
			return r
		}
	}
	return nil
}
