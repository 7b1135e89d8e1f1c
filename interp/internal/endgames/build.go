package endgames

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/interp/internal/vm"
)

// builder solves one layer after another on the compiled rules. Moves that keep
// the total never lead back, since the game ends, so it follows them depth first.
type builder struct {
	*Game
	layers  [][]int8
	machine vm.Machine
	// positions and moves are stacks.
	positions []uint64
	moves     []game.Move
	// played counts moves. At pollAt it asks mayGoOn, and sets isStopped if it may not.
	played, pollAt, mostPlayed uint64
	mayGoOn                    func() bool
	isStopped                  bool
}

// Extend solves more of the positions whose total is no more than a root's, by playing about some number of moves.
// Half of the spare memory is left to the search.
func (g *Game) Extend(study *game.Study, root []uint64, moves uint64, spareBytes func() int, mayGoOn func() bool) {
	b := &builder{Game: g, layers: study.Endgames, machine: vm.New(g.program, nil, g.blank), mostPlayed: moves, mayGoOn: mayGoOn}
	b.solveLayer()
	wanted := min(g.layerOf(root)+1, len(g.sizes))
	for !b.isStopped && len(b.layers) < wanted && g.sizes[len(b.layers)] <= spareBytes()/2 {
		study.Endgames = append(study.Endgames, make([]int8, g.sizes[len(b.layers)]))
		b.layers = study.Endgames
		b.solveLayer()
	}
}

// solveLayer goes on with the last layer.
func (b *builder) solveLayer() {
	layer := len(b.layers) - 1
	for place := 0; layer >= 0 && place < len(b.layers[layer]) && !b.isStopped; place++ {
		if b.layers[layer][place] == unsolved {
			b.positions = append(b.positions[:0], b.blank...)
			b.fill(b.positions, layer, place)
			b.layers[layer][place] = b.solve()
		}
	}
}

// solve gives the entry for the position on top of the stack, whose counters are as in the blank one.
func (b *builder) solve() int8 {
	const deepest = 1000
	top := len(b.positions) - len(b.blank)
	position := b.positions[top:]
	turn := turnOf(position)
	b.machine.Set(position)
	outcome, ok := b.machine.Settle()
	switch {
	case !ok || top > deepest*len(b.blank):
		return unknown
	case outcome.Over:
		return entryOf(leadOf(outcome, turn) - b.banked(position, turn))
	}
	first := len(b.moves)
	b.moves, ok = b.machine.AppendSettled(b.moves)
	last, best := len(b.moves), -game.MaxEstimate
	for i := first; i < last && ok; i++ {
		var lead int
		lead, ok = b.leadAfter(position, b.moves[i])
		best = max(best, lead)
	}
	b.moves = b.moves[:first]
	switch {
	case b.isStopped:
		return unsolved
	case !ok:
		return unknown
	}
	return entryOf(best - b.banked(position, turn))
}

// leadAfter is the mover's final lead after a move.
func (b *builder) leadAfter(position []uint64, move game.Move) (lead int, isKnown bool) {
	mover := turnOf(position)
	if !b.mayPlay() || !b.machine.Advance(position, move) {
		return 0, false
	}
	after := b.machine.Words()
	if model.Status(after[0]).Verdict() != model.Undecided {
		outcome, ok := b.machine.Settle()
		return leadOf(outcome, mover), ok
	}
	layer, turn, banked := b.layerOf(after), turnOf(after), b.banked(after, mover)
	entry := &b.layers[layer][b.placeOf(after, layer)]
	if *entry == unsolved {
		top := len(b.positions)
		b.positions = append(b.positions, after...)
		b.additive.MakeRoom(b.positions[top:])
		*entry = b.solve()
		b.positions = b.positions[:top]
	}
	gain := gainOf(*entry)
	if turn != mover {
		gain = -gain
	}
	return banked + gain, *entry != unsolved && *entry != unknown
}

func (b *builder) mayPlay() bool {
	const movesPerPoll = 256
	b.played++
	if b.played >= b.pollAt {
		b.pollAt += movesPerPoll
		b.isStopped = b.isStopped || b.played >= b.mostPlayed || !b.mayGoOn()
	}
	return !b.isStopped
}

func (b *builder) banked(position []uint64, player int) int {
	return int(b.additive.Banked.In(position)) * (1 - 2*player)
}

func leadOf(outcome game.Outcome, player int) int {
	if outcome.Winner == game.First+game.Player(player) {
		return outcome.Margin
	}
	return -outcome.Margin
}
