package main

import (
	"fmt"

	"github.com/gamerun/gamerun/cmd/internal/play/searchtree"
	"github.com/gamerun/gamerun/cmd/internal/ui/dot"
	"github.com/gamerun/gamerun/cmd/internal/ui/svg"
	"github.com/gamerun/gamerun/cmd/internal/ui/terminal"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

type treeCommand struct {
	gameFlags
	Depth   plies            `default:"3" placeholder:"N" help:"How deep to search (default: ${default})."`
	Algo    search.Algorithm `default:"negamax" enum:"minimax,negamax,alphabeta,sss,dual,mtdf" help:"The algorithm: ${enum}."`
	Table   bool             `help:"Give alpha-beta a transposition table. SSS*, DUAL* and MTD(f) always have one."`
	Order   bool             `help:"Try promising moves first, not in the order that they are listed."`
	Compare bool             `xor:"picture" help:"Instead of a tree, count what each algorithm visits."`
	Dot     bool             `xor:"format,picture" help:"Print the tree for Graphviz."`
	SVG     bool             `xor:"format,picture" help:"Print the tree as an SVG picture."`
	outputFlags
}

// treeSummary is one row of --compare.
type treeSummary struct {
	Algorithm search.Algorithm `json:"algorithm" yaml:"algorithm"`
	Value     *int             `json:"value" yaml:"value"`
	Nodes     int              `json:"nodes" yaml:"nodes"`
	Positions int              `json:"positions" yaml:"positions"`
	Leaves    int              `json:"leaves" yaml:"leaves"`
	Pruned    int              `json:"pruned" yaml:"pruned"`
	Passes    int              `json:"passes" yaml:"passes"`
}

func (t *treeCommand) trace(c *console, position *interp.Position, algorithm search.Algorithm) (*searchtree.Tree, treeSummary, error) {
	tree, err := searchtree.Trace(c.ctx, position, search.Options{
		Algorithm: algorithm, Depth: int(t.Depth), NoTable: algorithm == search.Negamax && !t.Table, NoOrdering: !t.Order,
		OnProgress: c.progress.Update,
	})
	c.progress.Clear()
	if err != nil {
		return nil, treeSummary{}, err
	}
	counts := tree.Counts()
	return tree, treeSummary{algorithm, tree.Value, tree.Nodes, counts.Positions, counts.Leaves, counts.CutOff, tree.Visits}, nil
}

func (t *treeCommand) Run(c *console) error {
	const deepest = 200
	if t.Depth > deepest {
		return usagef("--depth: a tree can be drawn to a depth of %d", deepest)
	}
	position, err := t.load(c)
	if err != nil {
		return err
	}
	if t.Compare {
		return t.compare(c, position)
	}
	if t.Algo == "alphabeta" {
		t.Algo = search.Negamax
	}
	tree, summary, err := t.trace(c, position, t.Algo)
	if err != nil {
		return err
	}
	game := position.Game()
	title := fmt.Sprintf("%s: %s to depth %d; MAX is %s", game.Title(), algorithmNames[t.Algo], t.Depth, game.PlayerName(position.Turn()))
	switch {
	case t.isStructured():
		return emit(c, t.outputFlags, tree)
	case t.Dot:
		c.out.printf("%s", dot.Tree(tree, title))
	case t.SVG:
		c.out.printf("%s", svg.Tree(tree, title))
	default:
		c.out.printf("%s\n\n%s\n%s\n%s\n", title, c.out.palette.TreeText(tree), summary,
			c.out.palette.Faint("Values are MAX's. ↑ was backed up, ≥ and ≤ are bounds, and ≈ is an estimate."))
	}
	return nil
}

func (s treeSummary) String() string {
	words := text.Count(s.Nodes, "node", "nodes")
	if s.Passes > 1 {
		words += fmt.Sprintf(" in %d passes over %s", s.Passes, text.Count(s.Positions, "position", "positions"))
	}
	return fmt.Sprintf("%s, %s, %s cut off.", words, text.Count(s.Leaves, "leaf", "leaves"), text.Count(s.Pruned, "branch", "branches"))
}

func (t *treeCommand) compare(c *console, position *interp.Position) error {
	var summaries []treeSummary
	rows := [][]string{{"ALGORITHM", "VALUE", "NODES", "POSITIONS", "LEAVES", "CUT OFF", "PASSES"}}
	for _, algorithm := range []search.Algorithm{search.Minimax, search.Negamax, search.SSS, search.Dual, search.MTDF} {
		tree, s, err := t.trace(c, position, algorithm)
		if err != nil {
			return err
		}
		if c.ctx.Err() != nil {
			break
		}
		row := []string{algorithmNames[algorithm], tree.Label()}
		for _, n := range []int{s.Nodes, s.Positions, s.Leaves, s.Pruned, s.Passes} {
			row = append(row, text.Number(n))
		}
		summaries = append(summaries, s)
		rows = append(rows, row)
	}
	if t.isStructured() {
		return emit(c, t.outputFlags, summaries)
	}
	c.out.printf("%s", terminal.Columns(rows))
	return nil
}
