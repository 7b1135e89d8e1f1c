package yamlfile_test

import (
	"context"
	"errors"
	"testing"

	"github.com/gamerun/gamerun/cmd/internal/author/ruletest"
	"github.com/gamerun/gamerun/cmd/internal/file/saved"
	"github.com/gamerun/gamerun/cmd/internal/play/player"
	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/rules"
	"github.com/gamerun/gamerun/testdata/testgames"
)

// FuzzYAML gives the same text to both of its readers.
func FuzzYAML(f *testing.F) {
	parsed, err := dsl.Parse("sticks", testgames.Source(f, "sticks"))
	if err != nil {
		f.Fatal(err)
	}
	for _, name := range []string{"sticks", "hex", "lastcoin"} {
		data, _ := rules.Tests(name)
		f.Add(data)
	}
	for _, seed := range []string{
		"version: 1\ngame: x\nparams: {n: 2}\nposition: First\nplayers: [human, sss:2]\nseed: 1\nmoves: [m]\nrules: |\n  game \"T\"\n  param n: 1..2 = 1\n  move m {}\n",
		"version: 1\ngame: sticks\nmoves: 1 2\n", "? [a]\n: 1\n<<: {b: 1}\n", "cases: &a [*a, *a]\n", "---\n---\n", "cases: [[], ~, {solve: [], values: 3}]",
	} {
		f.Add([]byte(seed))
	}
	// Searches are cancelled from the start: this is about reading.
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	f.Fuzz(func(t *testing.T, data []byte) {
		_, savedErr := saved.Decode("fuzz", data, nil, player.Check)
		cases, testsErr := ruletest.Read("fuzz", data, parsed)
		for _, err := range []error{savedErr, testsErr} {
			if _, located := errors.AsType[*dsl.Error](err); err != nil && !located {
				t.Errorf("this has no place: %v", err)
			}
		}
		for i := 0; i < len(cases) && testsErr == nil; i++ {
			cases[i].Run(cancelled, nil)
		}
	})
}
