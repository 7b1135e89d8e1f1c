package interp_test

import (
	"slices"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func TestAGameListsItsDeclarations(t *testing.T) {
	game, err := interp.Load("test", []byte(`game "Test"
board grid(3, 1)
pieces stone "S", neutral wall "W"
move place(cell in empty) { put cell }
move build(cell in empty) { put wall on cell }
stuck: pass
win when   line(mine,2)
`), interp.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := game.Kinds(); !slices.Equal(got, []interp.Kind{{Name: "stone"}, {Name: "wall", Neutral: true}}) {
		t.Errorf("the kinds are %+v", got)
	}
	if got := game.MoveRules(); !slices.Equal(got, []interp.MoveRule{{Name: "place", Line: 4}, {Name: "build", Line: 5}}) {
		t.Errorf("the move rules are %+v", got)
	}
	want := []interp.EndRule{{Text: "win when line(mine, 2)", Line: 7}, {Text: "stuck: pass", Line: 6, Passes: true}}
	if got := game.EndRules(); !slices.Equal(got, want) {
		t.Errorf("the end rules are %+v", got)
	}
	if got := testgames.Load(t, "tictactoe").Kinds(); len(got) > 0 {
		t.Errorf("a game that declares no kinds has %+v", got)
	}
}
