// Package searchtree records a search as a tree of moves and values, and as a walk
// through that tree, one step at a time. The packages under ui draw them.
package searchtree

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gamerun/gamerun/cmd/internal/describe"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Tree is a traced search, with its moves in words. It is also the tree command's JSON.
type Tree struct {
	// Move is nil at the root, and Value for a move that was cut off.
	Move     *string       `json:"move" yaml:"move"`
	Value    *int          `json:"value" yaml:"value"`
	Pruned   bool          `json:"pruned" yaml:"pruned"`
	Level    string        `json:"level,omitempty" yaml:"level,omitempty"`
	Bound    search.Bound  `json:"bound,omitempty" yaml:"bound,omitempty"`
	Result   search.Result `json:"result,omitempty" yaml:"result,omitempty"`
	Over     bool          `json:"over,omitempty" yaml:"over,omitempty"`
	Recalled bool          `json:"recalled,omitempty" yaml:"recalled,omitempty"`
	Visits   int           `json:"visits" yaml:"visits"`
	Nodes    int           `json:"nodes" yaml:"nodes"`
	Children []*Tree       `json:"children" yaml:"children"`

	label string
	// backedUp marks the child whose value became its parent's.
	backedUp bool
}

// The levels of a Tree.
const (
	Max = "max"
	Min = "min"
)

// Trace is search.Trace with the moves in words, and tried in the order that they are listed.
func Trace(ctx context.Context, position *interp.Position, options search.Options) (*Tree, error) {
	root, _, err := search.Trace(ctx, listedSource{position}, options)
	if err != nil {
		return nil, err
	}
	return newTree(position.Clone(), root, position.Turn())
}

func newTree(position *interp.Position, n *search.Node, maximiser search.Player) (*Tree, error) {
	t := &Tree{Pruned: n.Pruned, Children: []*Tree{}}
	if n.Pruned {
		return t, nil
	}
	t.Level = Min
	t.Bound = n.Bound
	t.Over = n.Over
	t.Recalled = n.Recalled
	t.Visits = n.Visits
	t.Nodes = n.Nodes
	if n.Turn == maximiser {
		t.Level = Max
	}
	if n.Bound != "" { // It is empty where the search was interrupted.
		t.Value = new(describe.Number(n.Value))
		t.Result = n.Value.Result
		t.label = nodeLabel(n)
	}
	if len(n.Children) == 0 {
		return t, nil
	}
	moves, err := position.Moves()
	if err != nil {
		return nil, err
	}
	found := false
	for i, child := range n.Children {
		if !child.Pruned {
			if err := position.Play(child.Move); err != nil {
				return nil, err
			}
		}
		subtree, err := newTree(position, child, maximiser)
		if err != nil {
			return nil, err
		}
		if !child.Pruned {
			position.Undo()
		}
		subtree.Move = &moves[i].Text
		subtree.backedUp = !found && suppliesValue(child, n, t.Level)
		found = found || subtree.backedUp
		t.Children = append(t.Children, subtree)
	}
	return t, nil
}

// suppliesValue reports whether a child's value was backed up. A child that failed low
// may equal its parent by chance, so it counts only if the parent failed low too.
func suppliesValue(child, parent *search.Node, level string) bool {
	failLow := search.AtLeast
	if level == Max {
		failLow = search.AtMost
	}
	return child.Bound != "" && parent.Bound != "" && describe.Number(child.Value) == describe.Number(parent.Value) &&
		(child.Bound != failLow || parent.Bound == failLow)
}

func nodeLabel(n *search.Node) string { return boundSigns[n.Bound] + valueLabel(n.Value) }

var boundSigns = map[search.Bound]string{search.AtLeast: "≥ ", search.AtMost: "≤ "}

func valueLabel(v search.Value) string {
	switch {
	case v.Result == search.Unknown:
		return "≈" + strconv.Itoa(v.Estimate)
	case v.Margin != 0:
		return strconv.Itoa(v.Margin)
	case v.Result == search.Draw:
		return string(v.Result)
	}
	return fmt.Sprintf("%s in %d", v.Result, v.Plies)
}

// Counts sums up a Tree.
type Counts struct{ Positions, Leaves, CutOff int }

// Counts sums up the tree.
func (t *Tree) Counts() (c Counts) {
	if t.Pruned {
		return Counts{CutOff: 1}
	}
	c.Positions = 1
	if len(t.Children) == 0 {
		c.Leaves = 1
	}
	for _, child := range t.Children {
		below := child.Counts()
		c = Counts{c.Positions + below.Positions, c.Leaves + below.Leaves, c.CutOff + below.CutOff}
	}
	return c
}

// Label is the value at the top of the tree, as it is drawn.
func (t *Tree) Label() string { return t.label }

// IsBackedUp reports whether this is the child whose value became its parent's.
func (t *Tree) IsBackedUp() bool { return t.backedUp }
