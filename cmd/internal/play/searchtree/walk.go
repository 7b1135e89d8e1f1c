package searchtree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamerun/gamerun/cmd/internal/describe"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Walk is a traced search as a sequence of steps, to be shown one at a time.
type Walk struct {
	// Nodes come parents first, and the root is 0.
	Nodes []WalkNode `json:"nodes"`
	Steps []WalkStep `json:"steps"`
}

// WalkNode is a position, or a move that was never tried.
type WalkNode struct {
	// Parent is -1 for the root.
	Parent int    `json:"parent"`
	Move   string `json:"move"`
	// Level is "max" or "min", or "" if nothing below the node is searched.
	Level string `json:"level"`
	// BackedUp marks the child whose value ends up as its parent's.
	BackedUp bool `json:"backed_up"`
}

// WalkStep is an arrival at a node, or a return from it with a Value.
type WalkStep struct {
	Node  int    `json:"node"`
	Value string `json:"value,omitempty"`
	// Above is what is now known of the parent, if that has changed.
	Above string `json:"above,omitempty"`
	// Cut lists the children that are left untried.
	Cut  []int  `json:"cut,omitempty"`
	Text string `json:"text"`
}

// snapshot is a search.Step with a copy of its node, since later passes change the node.
type snapshot struct {
	search.Step
	state search.Node
	cut   []*search.Node
}

var errTooManyNodes = errors.New("the tree is too large to step through; choose a smaller depth")

// NewWalk runs Minimax, Negamax or SSS as a textbook would, over at most so many nodes.
func NewWalk(ctx context.Context, position *interp.Position, algorithm search.Algorithm, depth, mostNodes int) (*Walk, error) {
	var snapshots []snapshot
	options := search.Options{Algorithm: algorithm, Depth: depth, NoTable: algorithm != search.SSS, NoOrdering: true, Nodes: uint64(4 * mostNodes)}
	options.OnStep = func(step search.Step) {
		m := snapshot{Step: step, state: *step.Node}
		if step.Leaving {
			m.cut = slices.DeleteFunc(slices.Clone(step.Node.Children), func(child *search.Node) bool { return !child.Pruned })
		}
		snapshots = append(snapshots, m)
	}
	root, report, err := search.Trace(ctx, listedSource{position}, options)
	err = cmp.Or(err, ctx.Err())
	if err != nil {
		return nil, err
	}
	tree, err := newTree(position.Clone(), root, position.Turn())
	if err != nil {
		return nil, err
	}
	w := &walker{algorithm: algorithm, ids: map[*search.Node]int{}, Walk: Walk{Steps: []WalkStep{}}}
	w.addNodes(root, tree, -1)
	if report.Stopped == search.NodeLimit || len(w.Nodes) > mostNodes {
		return nil, errTooManyNodes
	}
	for i, m := range snapshots {
		// A node that is left straight after it is entered is shown as one step.
		isLeaf := !m.Leaving && snapshots[i+1].Node == m.Node || m.Leaving && snapshots[i-1].Node == m.Node
		switch {
		case m.Leaving:
			w.leave(m, isLeaf)
		case !isLeaf:
			w.enter(m)
		}
	}
	return &w.Walk, nil
}

type walker struct {
	Walk
	algorithm search.Algorithm
	ids       map[*search.Node]int
	passes    int
	// best is a stack, with the best value so far at each node on the current path.
	best []*search.Value
}

func (w *walker) addNodes(n *search.Node, t *Tree, parent int) {
	id := len(w.Nodes)
	node := WalkNode{Parent: parent, BackedUp: t.backedUp}
	if t.Move != nil {
		node.Move = *t.Move
	}
	if len(t.Children) > 0 {
		node.Level = t.Level
	}
	w.ids[n] = id
	w.Nodes = append(w.Nodes, node)
	for i, child := range n.Children {
		w.addNodes(child, t.Children[i], id)
	}
}

func limitLabel(limit *search.Value, open string) string {
	if limit == nil {
		return open
	}
	return valueLabel(*limit)
}

func (w *walker) enter(m snapshot) {
	id := w.ids[m.Node]
	node := w.Nodes[id]
	words := strings.ToUpper(node.Level) + " is to move"
	switch {
	case w.algorithm == search.SSS && id == 0:
		w.passes++
		words = fmt.Sprintf("Pass %d asks whether MAX can reach %s, the most that is still possible", w.passes, limitLabel(m.Beta, "+∞"))
	case w.algorithm == search.Negamax:
		words += fmt.Sprintf(", with α = %s and β = %s", limitLabel(m.Alpha, "−∞"), limitLabel(m.Beta, "+∞"))
	}
	if id > 0 {
		words = "Try " + node.Move + ". " + words
	}
	w.best = append(w.best, nil)
	w.Steps = append(w.Steps, WalkStep{Node: id, Text: words + "."})
}

func (w *walker) leave(m snapshot, isLeaf bool) {
	id := w.ids[m.Node]
	node := w.Nodes[id]
	step := WalkStep{Node: id, Value: nodeLabel(&m.state)}
	mover := strings.ToUpper(node.Level)
	switch {
	case isLeaf && m.state.Over:
		step.Text = fmt.Sprintf("Try %s. The game ends there: %s.", node.Move, step.Value)
	case isLeaf && (m.state.Recalled || m.state.Children != nil):
		step.Text = fmt.Sprintf("Try %s. That position has been seen before: %s.", node.Move, step.Value)
	case isLeaf:
		step.Text = fmt.Sprintf("Try %s. That is the depth limit, so it is estimated: %s.", node.Move, step.Value)
	case len(m.cut) > 0:
		step.Text = fmt.Sprintf("%s has %s here, %s, so %s cut off.", mover, step.Value, w.whyCut(m, node.Level), text.Count(len(m.cut), "move is", "moves are"))
	case id == 0 && m.state.Bound == search.Equal:
		step.Text = "The value of the position is " + step.Value + "."
	default:
		step.Text = fmt.Sprintf("Every move is tried, so %s backs up %s.", mover, step.Value)
	}
	if !isLeaf {
		w.best = w.best[:len(w.best)-1]
		for _, child := range m.cut {
			step.Cut = append(step.Cut, w.ids[child])
		}
	}
	if id > 0 {
		w.backUp(&step, m.state, w.Nodes[node.Parent].Level)
	}
	w.Steps = append(w.Steps, step)
}

func (w *walker) whyCut(m snapshot, level string) string {
	switch {
	case w.algorithm == search.SSS:
		return "which answers this pass's question"
	case level == Max:
		return "but MIN can hold it to β = " + limitLabel(m.Beta, "+∞") + " elsewhere"
	}
	return "but MAX is sure of α = " + limitLabel(m.Alpha, "−∞") + " elsewhere"
}

// backUp passes a child's value to its parent, if it is the best there so far.
func (w *walker) backUp(step *WalkStep, child search.Node, level string) {
	best := &w.best[len(w.best)-1]
	sign := 1
	bound := search.AtLeast
	words := " MAX above now has at least "
	if level == Min {
		sign, bound, words = -1, search.AtMost, " MIN above now gives at most "
	}
	if (child.Bound == search.Equal || child.Bound == bound) && (*best == nil || sign*describe.Compare(child.Value, **best) > 0) {
		*best = &child.Value
		step.Above = boundSigns[bound] + valueLabel(child.Value)
		step.Text += words + valueLabel(child.Value) + "."
	}
}
