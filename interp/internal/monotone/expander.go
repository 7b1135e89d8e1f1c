package monotone

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// analyst knows one kind of goal.
type analyst[S set] interface {
	// examine fills in a survey. It may stop as soon as that is settled, unless it is of the root.
	examine(s *survey[S])
	// dominators gives cells that are as good a move as one, in the position that was last examined.
	dominators(cell int, among S) S
	// rank guesses which of some moves are best there.
	rank(s *survey[S], moves S)
	// reduce takes what no longer matters off the board of a child of that position. It reports whether that leaves it a winner.
	reduce(child *node[S], mayCapture bool) (winner int, isWon bool)
}

// expander is an Expander.
type expander[S set] struct {
	*shared[S]
	setup   game.Setup
	explain func(...game.Move) error
	// analyst is the specialist in the goals, unless the root is not fit for that.
	analyst, specialist analyst[S]
	goals               *circuits[S]
	// images is how many of the symmetries are in use.
	images int
	// full is how a full board ends the game. Every line from the root has the same player to move there.
	full model.Verdict
	// Capturing cells keeps the result, and not the distance. So it is done only on the scale game.SameResult.
	mayCapture bool
	scale      game.Scale
	beta       game.Score

	// line has the positions from the root to the current one. Each has a run of the lists below.
	line        []frame
	nodes       []node[S]
	refutations []refutation[S]
	dominations []domination
	// paid is how many nodes have been reserved.
	paid   int
	survey survey[S]
	// expanded counts positions.
	expanded uint64
}

// node is a position in the line, or a child of one.
type node[S set] struct {
	board[S]
	// turn is the player to move. plies is how many cells are really empty, and cell is the last move.
	turn, plies, cell int
	// captured has the cells that each player was given after that move. They come in pairs, and halves has one of each.
	captured [2]S
	halves   S
	key      game.Key
	image    int
	// proof is for the player who is sure of the answer, once isProven is set.
	proof    proof[S]
	isProven bool
	// isHeeded is set once its refutation has been applied to its siblings.
	isHeeded bool
}

// frame is a position in the line, and where its runs start.
type frame struct {
	node                               int
	children, refutations, dominations int
	expanded                           uint64
	hashes                             hashes
}

// domination is a move that was left out, since another is as good.
type domination struct{ cell, by int }

// noNode is the Slot of a child that the survey has settled.
const noNode = -1

func (x *expander[S]) top() *frame { return &x.line[len(x.line)-1] }

// Ask is part of game.Expander.
func (x *expander[S]) Ask(beta game.Score) game.Child {
	x.beta, x.scale = beta, game.SameValue
	if x.mayCapture && (beta == 0 || beta == 1) {
		x.scale = game.SameResult
	}
	x.locate(&x.nodes[0], &x.line[0].hashes)
	return game.Child{Key: x.nodes[0].key, Scale: x.scale}
}

// Play is part of game.Expander.
func (x *expander[S]) Play(child *game.Child) error {
	parent := x.top()
	before := &x.nodes[parent.node].board
	x.line = append(x.line, *parent)
	f := x.top()
	f.node, f.expanded = int(child.Slot), x.expanded
	f.children, f.refutations, f.dominations = len(x.nodes), len(x.refutations), len(x.dominations)
	x.hashAll(&f.hashes, before, &x.nodes[f.node].board)
	return nil
}

// Undo is part of game.Expander.
func (x *expander[S]) Undo() {
	x.dropChildren()
	x.line = x.line[:len(x.line)-1]
}

func (x *expander[S]) dropChildren() {
	f := x.top()
	x.nodes = x.nodes[:max(f.children, 1)]
	x.refutations = x.refutations[:f.refutations]
	x.dominations = x.dominations[:f.dominations]
}

// makeRoom reserves memory for some more nodes, with a refutation and a frame each, and for the copies that the lists outgrow.
func (x *expander[S]) makeRoom(more int) bool {
	const setsEach, otherBytes, copies = 9, 160, 2
	if len(x.nodes)+more <= x.paid {
		return true
	}
	paid := max(2*x.paid, len(x.nodes)+more)
	if !x.setup.Reserve(copies * (paid - x.paid) * (setsEach*bytesOf[S]() + otherBytes)) {
		return false
	}
	x.paid = paid
	x.nodes = slices.Grow(x.nodes, paid-len(x.nodes))
	return true
}

// fullValue is what it is worth to a player if the board fills after some plies with no winner. A fault counts as a draw.
func (x *expander[S]) fullValue(player, plies int) game.Score {
	switch x.full {
	case model.FirstWins + model.Verdict(player):
		return game.Win(0, plies)
	case model.SecondWins - model.Verdict(player):
		return -game.Win(0, plies)
	}
	return 0
}

// AppendChildren is part of game.Expander. Only the root lists every move.
func (x *expander[S]) AppendChildren(children []game.Child, goal game.Score) ([]game.Child, error) {
	x.dropChildren()
	x.expanded++
	if len(x.line) > 1 && x.setup.IsOverdue() {
		return children, game.ErrOverdue
	}
	if !x.makeRoom(x.nodes[x.top().node].plies) {
		return children, game.ErrNoMemory
	}
	s, isRoot := &x.survey, len(x.line) == 1
	if isRoot {
		goal = x.beta.Later(-1)
	}
	s.start(x, &x.nodes[x.top().node], goal)
	x.analyst.examine(s)
	switch {
	case isRoot:
		return x.appendRootChildren(children)
	case s.hasBest:
		return x.appendSettled(children, s.best, s.proof.worth, game.Win(0, 0)), nil
	}
	if s.moves != s.open {
		children = x.appendSettled(children, geom.First(geom.Minus(s.open, s.moves)), -game.Win(0, 0), s.upper)
	}
	moves := x.undominated(s.moves)
	if geom.Count(moves) > 1 {
		x.analyst.rank(s, moves)
	}
	return x.appendMoves(children, moves)
}

func (x *expander[S]) appendRootChildren(children []game.Child) ([]game.Child, error) {
	s, start := &x.survey, len(children)
	x.analyst.rank(s, s.open)
	children, err := x.appendMoves(children, s.open)
	for i, cells := start, s.open; i < len(children); i, cells = i+1, rest(cells) {
		cell, child := geom.First(cells), &children[i]
		if s.hasBest && cell == s.best {
			child.Lower = max(child.Lower, s.proof.worth)
		}
		for _, r := range x.refutations {
			if geom.Has(r.moves, cell) {
				child.Upper = min(child.Upper, r.upper)
			}
		}
	}
	return children, err
}

// undominated leaves a move out if another is as good. That may be one that is refuted.
func (x *expander[S]) undominated(moves S) S {
	kept := x.survey.open
	for cell := range geom.Members(moves) {
		better := x.analyst.dominators(cell, without(kept, cell))
		if !geom.IsEmpty(better) {
			kept = without(kept, cell)
			x.dominations = append(x.dominations, domination{cell, geom.First(better)})
		}
	}
	return geom.Common(moves, kept)
}

func (x *expander[S]) appendSettled(children []game.Child, cell int, lower, upper game.Score) []game.Child {
	children, child := game.AppendChild(children)
	child.Move = x.Moves[x.survey.turn][cell]
	child.Lower, child.Upper = lower, upper
	child.Slot, child.Rank, child.Banked = noNode, x.survey.ranks[cell], 0
	child.Scale, child.Again = x.scale, false
	return children
}

func (x *expander[S]) appendMoves(children []game.Child, moves S) ([]game.Child, error) {
	s := &x.survey
	for cell := range geom.Members(moves) {
		if geom.Has(s.winning, cell) {
			children = x.appendSettled(children, cell, game.Win(0, 0), game.Win(0, 0))
			continue
		}
		children = x.appendSettled(children, cell, -game.Win(0, 1), game.Win(0, 1))
		if err := x.advance(&children[len(children)-1], cell); err != nil {
			return children, err
		}
	}
	return children, nil
}

// advance makes the node for a move that does not win at once.
func (x *expander[S]) advance(child *game.Child, cell int) error {
	parent := x.survey.node
	child.Slot = int32(len(x.nodes))
	x.nodes = x.nodes[:len(x.nodes)+1]
	n := &x.nodes[child.Slot]
	*n = node[S]{board: parent.board, turn: 1 - parent.turn, plies: parent.plies - 1, cell: cell}
	n.stones[parent.turn] = geom.With(n.stones[parent.turn], cell)
	n.open = without(n.open, cell)
	winner, isWon := x.analyst.reduce(n, x.scale == game.SameResult)
	switch {
	case isWon && winner == parent.turn:
		child.Lower = game.Win(0, n.plies)
		n.proof, n.isProven = proof[S]{worth: child.Lower}, true
	case isWon:
		child.Upper = -game.Win(0, n.plies)
		n.proof, n.isProven = proof[S]{worth: -child.Upper}, true
	case geom.IsEmpty(n.open) && x.full == model.Undecided:
		return x.explainFull(n)
	case geom.IsEmpty(n.open):
		child.Lower = x.fullValue(parent.turn, n.plies)
		child.Upper = child.Lower
		return nil
	}
	h := x.top().hashes
	x.hashAll(&h, &parent.board, &n.board)
	x.locate(n, &h)
	child.Key = n.key
	return nil
}

// explainFull plays on from a child that nobody can win until the board is full. The players share each captured pair.
func (x *expander[S]) explainFull(last *node[S]) error {
	var moves []game.Move
	left, turn := x.nodes[0].open, x.nodes[0].turn
	play := func(cell int) {
		moves = append(moves, x.Moves[turn][cell])
		left, turn = without(left, cell), 1-turn
	}
	var halves, others S
	for i := 1; i <= len(x.line); i++ {
		n := last
		if i < len(x.line) {
			n = &x.nodes[x.line[i].node]
		}
		play(n.cell)
		halves = geom.Union(halves, n.halves)
		others = geom.Union(others, geom.Minus(geom.Union(n.captured[0], n.captured[1]), n.halves))
	}
	for ; !geom.IsEmpty(halves); halves, others = rest(halves), rest(others) {
		play(geom.First(halves))
		play(geom.First(others))
	}
	for !geom.IsEmpty(left) {
		play(geom.First(left))
	}
	return x.explain(moves...)
}
