package search_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

// tracked is a Wrapper with a state of its own, which its evaluation reads.
type tracked struct {
	search.Position
	line  []search.Move
	calls *int
}

func (w *tracked) Fork() search.Position {
	return &tracked{w.Position.Fork(), slices.Clone(w.line), w.calls}
}

func (w *tracked) SameRulesAs() search.Position { return w.Position }

func (w *tracked) Play(move search.Move) error {
	err := w.Position.Play(move)
	if err == nil {
		w.line = append(w.line, move)
	}
	return err
}

func (w *tracked) Undo() {
	w.Position.Undo()
	w.line = w.line[:len(w.line)-1]
}

func (w *tracked) Evaluate() (int, error) {
	*w.calls++
	return w.Position.(search.Evaluator).Evaluate()
}

// opaque passes on only the methods of a Position.
type opaque struct{ search.Position }

func (o opaque) Fork() search.Position { return opaque{o.Position.Fork()} }

// transparent adds nothing.
type transparent struct{ search.Position }

func (w transparent) Fork() search.Position        { return transparent{w.Position.Fork()} }
func (w transparent) SameRulesAs() search.Position { return w.Position }

func TestAWrapperKeepsTheFacts(t *testing.T) {
	options := search.Options{Threads: 1}
	for _, spec := range []string{"connect4 columns=5 rows=4", "domineering columns=5 rows=4", "dots columns=2 rows=2", "reversi size=4"} {
		position := testgames.Load(t, spec).Start()
		want := solve(t, position, options)
		for _, wrapper := range []search.Source{transparent{position.Fork()}, &tracked{Position: position.Fork(), calls: new(int)}, transparent{transparent{position.Fork()}}} {
			if got := solve(t, wrapper, options); got.Value != want.Value || got.Nodes != want.Nodes {
				t.Errorf("%s in a %T is %s in %d nodes, not %s in %d", spec, wrapper, words(got.Value), got.Nodes, words(want.Value), want.Nodes)
			}
		}
		if got := solve(t, opaque{position.Fork()}, options); got.Value != want.Value || got.Nodes == want.Nodes {
			t.Errorf("%s without its facts is %s in %d nodes", spec, words(got.Value), got.Nodes)
		}
	}
}

func TestAWrappersEvaluationIsUsed(t *testing.T) {
	position := testgames.Load(t, "hex size=7").Start()
	wrapper := &tracked{Position: position.Fork(), calls: new(int)}
	options := search.Options{Nodes: 2000, Threads: 1, Table: &search.Table{}}
	if plain, wrapped := best(t, position, options), best(t, wrapper, options); plain.Algorithm != search.MonteCarlo || wrapped.Algorithm != search.Negamax || *wrapper.calls == 0 {
		t.Errorf("auto is %s, and %s with an evaluation that it calls %d times", plain.Algorithm, wrapped.Algorithm, *wrapper.calls)
	}
}

// forgetful has no Fork of its own, so a fork is the inner position alone.
type forgetful struct{ search.Position }

func (w forgetful) SameRulesAs() search.Position { return w.Position }

// detached names a position that its moves are not played on.
type detached struct{ search.Position }

func (w detached) Fork() search.Position        { return detached{w.Position.Fork()} }
func (w detached) SameRulesAs() search.Position { return w.Position.Fork() }

// circular names itself.
type circular struct{ search.Position }

func (w circular) Fork() search.Position        { return circular{w.Position.Fork()} }
func (w circular) SameRulesAs() search.Position { return w }

func TestAMistakenWrapperIsAnError(t *testing.T) {
	position := testgames.Load(t, "tictactoe").Start()
	for cause, wrapper := range map[string]search.Source{
		"its Fork does not give one": forgetful{position.Fork()}, "does not keep in step": detached{position.Fork()}, "one inside another": circular{position.Fork()},
	} {
		if _, err := search.Solve(t.Context(), wrapper, search.Options{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("a %T gives %v", wrapper, err)
		}
	}
}
