package interp_test

import (
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func fuzzGames(f *testing.F) (games []*interp.Game) {
	for _, spec := range []string{"chess", "tictactoe columns=4 rows=4", "kalah", "morris", "nim", "sampler", "go size=9", "quoridor size=3", "chopsticks"} {
		games = append(games, testgames.Load(f, spec))
	}
	return games
}

func FuzzPosition(f *testing.F) {
	games := fuzzGames(f)
	for i, game := range games {
		f.Add(uint8(i), game.Start().String())
		f.Add(uint8(i), game.Start().String()+" 1/2?")
	}
	f.Fuzz(func(t *testing.T, which uint8, typed string) {
		game := games[int(which)%len(games)]
		position, err := game.ParsePosition(typed)
		if err != nil {
			return
		}
		if again, err := game.ParsePosition(position.String()); err != nil || again.Fork().Key() != position.Fork().Key() {
			t.Errorf("%q is written as %q, which reads as %v, %v", typed, position, again, err)
		}
		// A position that cannot be reached may break the rules' assumptions, but only as an error.
		_, _ = position.Moves()
		_, _ = position.View()
		_, _, _ = position.Playout(1, 20)
	})
}

func FuzzMoves(f *testing.F) {
	games := fuzzGames(f)
	for i, typed := range []string{"e2e4,e7e5 G1F3", "1056 a1", "3 6 12", "a1d1g1", "1-2 3-5", "a1b2 b2-1", "pass e5pass", "b2h c3", "LL 0+2"} {
		f.Add(uint8(i), typed)
	}
	f.Fuzz(func(t *testing.T, which uint8, typed string) {
		position := games[int(which)%len(games)].Start()
		_ = position.Why(typed)
		_, _ = position.Eval(typed)
		if played, err := position.PlayText(typed); len(played) != position.Plies() || err != nil && position.Plies() > 0 {
			t.Errorf("%q plays %v with %v, but leaves %d plies", typed, played, err, position.Plies())
		}
	})
}
