package searchtree

import (
	"slices"
	"testing"

	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func TestAWalkEndsAsTheTreeDoes(t *testing.T) {
	for spec, moves := range map[string]string{"textbook": "", "connect4": "4 4", "kalah": "", "tictactoe": "1 5 9", "chopsticks": "", "dots columns=2 rows=1": "a2 b1"} {
		for _, algorithm := range []search.Algorithm{search.Minimax, search.Negamax, search.SSS} {
			position := testgames.After(t, spec, moves)
			tree, err := Trace(t.Context(), position, search.Options{Algorithm: algorithm, Depth: 4, NoTable: algorithm != search.SSS, NoOrdering: true})
			walk, walkErr := NewWalk(t.Context(), position, algorithm, 4, 3000)
			if err != nil || walkErr != nil {
				t.Fatal(err, walkErr)
			}
			states := make([]string, len(walk.Nodes))
			got := Counts{Leaves: tree.Counts().Leaves}
			for _, step := range walk.Steps {
				if parent := walk.Nodes[step.Node].Parent; parent >= 0 && states[parent] != "open" {
					t.Fatalf("%s by %s: %q comes while its parent is %s", spec, algorithm, step.Text, states[parent])
				}
				states[step.Node] = "open"
				if step.Value != "" {
					states[step.Node] = "done"
				}
				for _, id := range step.Cut {
					states[id] = "cut"
				}
			}
			for _, state := range states {
				switch state {
				case "done":
					got.Positions++
				case "cut":
					got.CutOff++
				}
			}
			if last := walk.Steps[len(walk.Steps)-1]; got != tree.Counts() || last.Node != 0 || last.Value != tree.Label() {
				t.Errorf("%s by %s ends with %+v at %+v, not %+v at %s", spec, algorithm, last, got, tree.Counts(), tree.Label())
			}
		}
	}
}

func TestValuesRiseAsInTheTextbook(t *testing.T) {
	walk, err := NewWalk(t.Context(), testgames.Load(t, "textbook").Start(), search.Negamax, 3, 100)
	if err != nil {
		t.Fatal(err)
	}
	var risen []string
	for _, step := range walk.Steps {
		if step.Above != "" {
			risen = append(risen, step.Above)
		}
	}
	if want := []string{"≥ 4", "≥ 8", "≤ 8", "≥ 9", "≥ 8", "≥ 2", "≥ 7", "≤ 7"}; !slices.Equal(risen, want) {
		t.Errorf("got %v", risen)
	}
	if got := walk.Steps[10].Text; got != "Try 2. MIN is to move, with α = 8 and β = +∞." {
		t.Errorf("got %s", got)
	}
}
