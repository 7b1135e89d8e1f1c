package released_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/rules"
	"github.com/gamerun/gamerun/rules/released"
)

// Programs rely on the bundled games' names, parameters, moves and position text.
// Random games find a careless edit. One that corrects a rare position needs its own case in the game's tests.
func TestTheBundledGamesPlayAsTheyWereReleased(t *testing.T) {
	editions := released.Editions()
	if len(editions) == 0 {
		t.Fatal("no game was ever released")
	}
	for _, edition := range editions {
		t.Run(edition.Release+"/"+edition.Name, func(t *testing.T) {
			source, isBundled := rules.Source(edition.Name)
			if !isBundled {
				t.Fatal("the game is gone")
			}
			params := must(interp.Load("released", edition.Source, interp.Options{})).Params()
			compareParams(t, params, must(interp.Load("bundled", source, interp.Options{})).Params())
			dice := rand.New(rand.NewPCG(1, 0))
			for _, options := range settingsToTry(params) {
				was, err := interp.Load("released", edition.Source, options)
				if err == nil { // Some values do not go together.
					compareGame(t, was.Start(), must(interp.Load("bundled", source, options)).Start(), dice)
				}
			}
		})
	}
}

// settingsToTry has the defaults twice, and then each parameter one step from its default.
func settingsToTry(params []interp.Param) []interp.Options {
	settings := []interp.Options{{}, {}}
	for _, p := range params {
		p.Value = p.Default - 1
		if p.Value < p.Min {
			p.Value = p.Default + 1
		}
		settings = append(settings, interp.Options{Params: map[string]string{p.Name: p.Text()}})
	}
	return settings
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compareParams(t *testing.T, was, is []interp.Param) {
	t.Helper()
	for _, old := range was {
		covers := func(p interp.Param) bool {
			return p.Name == old.Name && p.Flag == old.Flag && p.Default == old.Default && p.Min <= old.Min && p.Max >= old.Max
		}
		if !slices.ContainsFunc(is, covers) {
			t.Errorf("the parameter %+v is not among %+v", old, is)
		}
	}
}

func textsOf(position *interp.Position) (texts []string) {
	for _, move := range must(position.Moves()) {
		texts = append(texts, move.Text)
	}
	return texts
}

func compareGame(t *testing.T, was, is *interp.Position, dice *rand.Rand) {
	t.Helper()
	const longest = 120
	for range longest {
		moves := textsOf(was)
		switch {
		case is.String() != was.String():
			t.Fatalf("%s is now written %s", was, is)
		case !slices.Equal(textsOf(is), moves):
			t.Fatalf("in %s the moves are %v, not %v", was, textsOf(is), moves)
		case must(is.Outcome()) != must(was.Outcome()):
			t.Fatalf("%s has another outcome", was)
		case len(moves) == 0:
			return
		}
		move := moves[dice.IntN(len(moves))]
		must(was.PlayText(move))
		must(is.PlayText(move))
	}
}

// checksums are of "cat rules/*.game" in each release.
var checksums = map[string]string{"a5af579": "125a0a2229acf1d609856b7351202c47d85c9f24bbd191b11dc238334565a8c1"}

func TestTheReleasedFilesNeverChange(t *testing.T) {
	joined := map[string][]byte{}
	for _, edition := range released.Editions() {
		joined[edition.Release] = append(joined[edition.Release], edition.Source...)
	}
	got := map[string]string{}
	for release, sources := range joined {
		got[release] = fmt.Sprintf("%x", sha256.Sum256(sources))
	}
	if !maps.Equal(got, checksums) {
		t.Errorf("the checksums are %v", got)
	}
}
