package interp_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func TestHistoryHasEachMoveAsItWasListed(t *testing.T) {
	for _, name := range testgames.Names() {
		position := testgames.Load(t, name).Start()
		dice := rand.New(rand.NewPCG(3, 4))
		var played []interp.Move
		for moves, _ := position.Moves(); len(moves) > 0 && len(played) < 30; moves, _ = position.Moves() {
			played = append(played, moves[dice.IntN(len(moves))])
			if err := position.Play(played[len(played)-1].Code); err != nil {
				t.Fatal(err)
			}
		}
		before := position.String()
		if history, err := position.History(); err != nil || !reflect.DeepEqual(history, played) || position.String() != before {
			t.Errorf("%s has the history %v, not %v (%v)", name, history, played, err)
		}
		position.Undo()
		if history, _ := position.History(); len(history) != len(played)-1 {
			t.Errorf("%s has %d moves of %d after an undo", name, len(history), len(played))
		}
	}
}

func TestAPositionsKeys(t *testing.T) {
	for _, c := range []struct {
		game, moves, others   string
		sameKey, samePlainKey bool
	}{
		{"tictactoe", "1 5 9", "9 5 1", true, true},
		{"tictactoe", "1 5 9", "1 5 3", false, false},
		{"chess", "g1f3 g8f6 b1c3", "b1c3 g8f6 g1f3", false, true},
		{"tapatan", "a1 b2 c3 a2", "c3 a2 a1 b2", true, true},
		{"chopsticks", "0+2 0+2 1+1 1+1", "", false, true},
	} {
		a, b := testgames.After(t, c.game, c.moves), testgames.After(t, c.game, c.others)
		if (a.Key() == b.Key()) != c.sameKey || (a.PlainKey() == b.PlainKey()) != c.samePlainKey || a.Key() != a.Fork().Key() {
			t.Errorf("in %s, %s and %s have the keys %x and %x, or plainly %x and %x", c.game, c.moves, c.others, a.Key(), b.Key(), a.PlainKey(), b.PlainKey())
		}
	}
}

func TestAnEvaluatorInGoKeepsTheFacts(t *testing.T) {
	position := testgames.Load(t, "connect4 columns=6 rows=4").Start()
	want, wantErr := search.Solve(t.Context(), position, search.Options{Threads: 1})
	got, err := search.Solve(t.Context(), position.WithEvaluator(func(*interp.Position) (int, error) { return 0, nil }), search.Options{Threads: 1})
	if errors.Join(err, wantErr) != nil || got.Value != want.Value || got.Nodes != want.Nodes {
		t.Errorf("got %+v in %d nodes, not %+v in %d (%v, %v)", got.Value, got.Nodes, want.Value, want.Nodes, err, wantErr)
	}
}

func TestAnEvaluatorsMistakesAreErrors(t *testing.T) {
	position := testgames.Load(t, "connect4").Start()
	for cause, evaluate := range map[string]func(*interp.Position) (int, error){
		"no idea":       func(*interp.Position) (int, error) { return 0, errors.New("no idea") },
		"is not within": func(*interp.Position) (int, error) { return search.MaxEstimate + 1, nil },
		"as it found it": func(p *interp.Position) (int, error) {
			_, err := p.PlayText("1")
			return 0, err
		},
	} {
		if _, err := search.Best(t.Context(), position.WithEvaluator(evaluate), search.Options{Depth: 2}); err == nil || !strings.Contains(err.Error(), cause) || position.Plies() > 0 {
			t.Errorf("wanted %q, got %v", cause, err)
		}
	}
}
