package search

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/alphabeta"
	"github.com/gamerun/gamerun/search/internal/budget"
	"github.com/gamerun/gamerun/search/internal/proven"
)

// Bound says how a Node's value relates to its minimax value.
type Bound string

// The bounds.
const (
	Equal   Bound = "exact"
	AtLeast Bound = "lower"
	AtMost  Bound = "upper"
)

// Node is a position in a traced search. Values are for the player to move at
// the root, who maximises, and their Plies count from the root.
type Node struct {
	// Move leads here. It means nothing at the root.
	Move Move
	// Pruned marks a move that was cut off. Nothing below is set for it.
	Pruned bool

	Turn  Player
	Over  bool
	Value Value
	Bound Bound
	// Recalled marks a position that was valued from the table, or as a repetition.
	Recalled bool
	// Visits counts the passes that came here, and Nodes the visits here and below.
	Visits, Nodes int
	// Children are in the order of the game's moves.
	Children []*Node

	lower, upper alphabeta.Finding
}

// Step is a moment in a traced search.
type Step struct {
	// Node is as it stands at this moment. Later steps change it.
	Node *Node
	// Leaving is set once the position has its Value and Bound, for this pass.
	Leaving bool
	// Alpha and Beta are the window that the position was entered with, for the
	// player at the root. Each is nil where it is open.
	Alpha, Beta *Value
}

// maxTraced bounds a traced tree, cut-off moves included.
const maxTraced = 200_000

// Trace searches once to Options.Depth, and gives the tree that it saw. The
// passes of SSS*, DUAL* and MTD(f) are merged, so the tree shows what none of
// them needed. Any algorithm but those and Minimax means Negamax.
func Trace(ctx context.Context, source Source, options Options) (*Node, Report, error) {
	if options.Depth < 1 {
		return nil, Report{}, errors.New("search: a trace needs a depth")
	}
	t := &tracer{root: &Node{}, depth: options.Depth, onStep: options.OnStep}
	report, err := run(ctx, source, options, t, func(d *driver) { d.toDepth(int32(options.Depth)) })
	if err != nil {
		return nil, Report{}, err
	}
	if len(report.Line) == 0 {
		*t.root = Node{Turn: Player(t.position.Turn()), Over: true, Value: report.Value, Bound: Equal}
	}
	return t.root, report, nil
}

// tracer is an alphabeta.Observer that builds the tree of Nodes.
type tracer struct {
	position game.Position
	monitor  *budget.Monitor
	root     *Node
	depth    int
	size     int
	open     []openNode
	onStep   func(Step)
}

type openNode struct {
	*Node
	nodesBefore uint64
}

// step takes a window from the side of the player to move at the node.
func (t *tracer) step(n *Node, isLeaving bool, alpha, beta game.Score) {
	if t.onStep == nil {
		return
	}
	if n.Turn != t.root.Turn {
		alpha, beta = -beta, -alpha
	}
	limit := func(s game.Score) *Value {
		if s <= -game.Infinity || s >= game.Infinity {
			return nil
		}
		return new(valueOf(s, false))
	}
	t.onStep(Step{n, isLeaving, limit(alpha), limit(beta)})
}

func (t *tracer) Enter(move game.Move, alpha, beta game.Score) {
	n := t.root
	if len(t.open) > 0 {
		siblings := t.open[len(t.open)-1].Children
		n = siblings[slices.IndexFunc(siblings, func(child *Node) bool { return child.Move == Move(move) })]
	}
	if n.Visits == 0 {
		outcome, err := t.position.Outcome()
		t.monitor.OK(err)
		*n = Node{Move: n.Move, Turn: Player(t.position.Turn()), Over: outcome.Over}
		n.lower.Score, n.upper.Score = -game.Infinity, game.Infinity
	}
	n.Visits++
	t.open = append(t.open, openNode{n, t.monitor.Nodes})
	t.step(n, false, alpha, beta)
}

func (t *tracer) Expand(moves []game.Move) {
	n := t.open[len(t.open)-1]
	if n.Children != nil {
		return
	}
	t.size += len(moves)
	if t.size > maxTraced {
		t.monitor.OK(fmt.Errorf("the tree has over %d nodes, which is too many to show; use a smaller depth", maxTraced))
	}
	for _, move := range moves {
		n.Children = append(n.Children, &Node{Move: Move(move), Pruned: true})
	}
}

func (t *tracer) Leave(f alphabeta.Finding, alpha, beta game.Score) {
	n := t.open[len(t.open)-1]
	t.open = t.open[:len(t.open)-1]
	n.Nodes += int(t.monitor.Nodes - n.nodesBefore)
	if t.monitor.IsStopped() {
		return
	}
	defer t.step(n.Node, true, alpha, beta)
	atHorizon := len(t.open) == t.depth
	n.Recalled = n.Children == nil && !n.Over && !atHorizon
	if atHorizon {
		alpha, beta = -game.Infinity, game.Infinity
	}
	if n.Turn != t.root.Turn {
		f = f.Flipped()
		alpha, beta = -beta, -alpha
	}
	if f.Score > alpha || f.Proven&proven.AtLeast != 0 {
		n.lower, n.Bound = f, AtLeast
	}
	if f.Score < beta || f.Proven&proven.AtMost != 0 {
		n.upper, n.Bound = f, AtMost
	}
	isProven := f.Proven != 0
	if n.lower.Score == n.upper.Score {
		n.Bound = Equal
		isProven = n.lower.Proven&proven.AtLeast != 0 && n.upper.Proven&proven.AtMost != 0
	}
	n.Value = valueOf(f.Score, isProven && (f.Score == 0 || n.Bound == Equal))
}
