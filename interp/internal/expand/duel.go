package expand

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/learn"
	"github.com/gamerun/gamerun/interp/internal/vm"
)

// The network may play in place of the rules' own estimate, once it has beaten that in a match.
// Both look two plies ahead. Each random opening is played from both sides.
const (
	leastOpenings, mostOpenings = 20, 100
	openingPlies                = 6
)

// duel sets the Study's Points, unless the work runs out too soon.
func (t *teacher) duel(until uint64, mayGoOn func() bool) {
	if t.model.File.Evaluate == nil {
		return
	}
	learnt := t.learntEvaluator(t.network, &t.machine)
	judges := [2]func() (int, bool){learnt.estimate, t.machine.Estimate}
	points, openings := 0, 0
	for ; openings < mostOpenings && t.work < until && mayGoOn(); openings++ {
		seed := t.dice.Uint64()
		for side := range 2 {
			dice := rand.New(rand.NewPCG(seed, 0))
			outcome := t.play(func(position []uint64) game.Move {
				if len(t.turns) <= openingPlies {
					return t.moves[dice.IntN(len(t.moves))]
				}
				move, _ := t.minimax(position, 2, judges[turnOf(position)^side])
				return move
			})
			points += 1 + cmp.Compare(t.network.Final(outcome, side), 0)
		}
	}
	if openings >= leastOpenings {
		t.setup.Study.Points = float32(points) / float32(4*openings)
	}
}

// minimax chooses from t.moves. It takes a fault for a draw.
func (t *teacher) minimax(position []uint64, depth int, judge func() (int, bool)) (best game.Move, most game.Score) {
	most = -game.Infinity
	for _, move := range slices.Clone(t.moves) {
		t.work += 3
		var child game.Child
		ok := t.machine.Advance(position, move)
		after := slices.Clone(t.machine.Words())
		child.Again = turnOf(after) == turnOf(position)
		isOver, isSettled := t.settle(&child)
		worth := child.Lower
		if ok && isSettled && !isOver {
			if depth > 1 && t.listSettled() {
				_, worth = t.minimax(after, depth-1, judge)
			} else {
				estimate, _ := judge()
				worth = game.Score(estimate)
			}
			if !child.Again {
				worth = -worth
			}
		}
		if worth > most {
			best, most = move, worth
		}
	}
	return best, most
}

// learntEvaluator is a game.Evaluator that follows a machine.
type learntEvaluator struct {
	*Game
	network learn.Network
	machine *vm.Machine
	// indexes is for the position last, from which the next one is likely to differ little.
	indexes learn.Indexes
	last    []uint64
}

// LearntEvaluator is nil if the weights are not for this game.
func (g *Game) LearntEvaluator(weights []float32, machine *vm.Machine) game.Evaluator {
	network, fits := g.layout().Network(weights)
	if !fits {
		return nil
	}
	return g.learntEvaluator(network, machine)
}

func (g *Game) learntEvaluator(network learn.Network, machine *vm.Machine) *learntEvaluator {
	l := &learntEvaluator{g, network, machine, make(learn.Indexes, network.Words()), slices.Clone(machine.Words())}
	network.Index(l.indexes, l.last)
	return l
}

func (l *learntEvaluator) estimate() (int, bool) {
	position, plies := l.machine.Words(), 0
	if length := l.proven.Length; length != nil {
		plies = length.PliesLeft(position)
	}
	l.network.Update(l.indexes, l.indexes, l.last, position)
	copy(l.last, position)
	value := l.network.Value(l.network.Stage(plies), position, l.indexes)
	return int(1000 * learn.Squash(value)), true
}

// Evaluate is from -1000 to 1000.
func (l *learntEvaluator) Evaluate() (int, error) {
	estimate, _ := l.estimate()
	return estimate, nil
}
