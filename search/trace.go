package search

import (
	"context"
	"errors"
	"fmt"
	"slices"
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

	lower, upper finding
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
		*t.root = Node{Turn: source.Fork().Turn(), Over: true, Value: report.Value, Bound: Equal}
	}
	return t.root, report, nil
}

type tracer struct {
	root   *Node
	depth  int
	size   int
	open   []openNode
	onStep func(Step)
}

type openNode struct {
	*Node
	nodesBefore uint64
}

// step takes a window from the side of the player to move at the node.
func (t *tracer) step(n *Node, isLeaving bool, alpha, beta score) {
	if t.onStep == nil {
		return
	}
	if n.Turn != t.root.Turn {
		alpha, beta = -beta, -alpha
	}
	limit := func(s score) *Value {
		if s <= -infinity || s >= infinity {
			return nil
		}
		return new(valueOf(s, false))
	}
	t.onStep(Step{n, isLeaving, limit(alpha), limit(beta)})
}

func (t *tracer) enter(s *searcher, n *Node, alpha, beta score) {
	if n.Visits == 0 {
		outcome, err := s.position.Outcome()
		s.ok(err)
		n.Pruned, n.Turn, n.Over = false, s.position.Turn(), outcome.Over
		n.lower.score, n.upper.score = -infinity, infinity
	}
	n.Visits++
	t.open = append(t.open, openNode{n, s.nodes})
	t.step(n, false, alpha, beta)
}

func (t *tracer) expand(s *searcher) {
	n := t.open[len(t.open)-1]
	if n.Children != nil {
		return
	}
	if t.size += len(s.listed); t.size > maxTraced {
		s.ok(fmt.Errorf("the tree has over %d nodes, which is too many to show; use a smaller depth", maxTraced))
	}
	for _, move := range s.listed {
		n.Children = append(n.Children, &Node{Move: move, Pruned: true})
	}
}

func (t *tracer) descend(s *searcher, move Move, alpha, beta score) {
	children := t.open[len(t.open)-1].Children
	t.enter(s, children[slices.IndexFunc(children, func(child *Node) bool { return child.Move == move })], alpha, beta)
}

func (t *tracer) ascend(s *searcher, f finding, alpha, beta score) {
	n := t.open[len(t.open)-1]
	t.open = t.open[:len(t.open)-1]
	n.Nodes += int(s.nodes - n.nodesBefore)
	if s.stopped != "" {
		return
	}
	defer t.step(n.Node, true, alpha, beta)
	atHorizon := len(t.open) == t.depth
	n.Recalled = n.Children == nil && !n.Over && !atHorizon
	if atHorizon {
		alpha, beta = -infinity, infinity
	}
	if n.Turn != t.root.Turn {
		f, alpha, beta = f.flipped(), -beta, -alpha
	}
	if f.score > alpha || f.proof&atLeast != 0 {
		n.lower, n.Bound = f, AtLeast
	}
	if f.score < beta || f.proof&atMost != 0 {
		n.upper, n.Bound = f, AtMost
	}
	isProven := f.proof != 0
	if n.lower.score == n.upper.score {
		n.Bound, isProven = Equal, n.lower.proof&atLeast != 0 && n.upper.proof&atMost != 0
	}
	n.Value = valueOf(f.score, isProven && (f.score == 0 || n.Bound == Equal))
}
