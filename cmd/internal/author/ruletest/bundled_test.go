package ruletest_test

import (
	"bytes"
	"flag"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/cmd/internal/author/ruletest"
	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/rules"
	"github.com/gamerun/gamerun/testdata/testgames"
)

var deep = flag.Bool("deep", false, "run the cases marked deep, and play every game for mistakes")

func TestEveryGamesOwnTests(t *testing.T) {
	for _, name := range rules.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := testgames.Source(t, name)
			parsed, err := dsl.Parse(name, source)
			if err != nil {
				t.Fatal(err)
			}
			if formatted, err := dsl.Format(name, source); err != nil || !bytes.Equal(formatted, source) {
				t.Errorf("it is not in the standard layout: %v", err)
			}
			data, _ := rules.Tests(name)
			cases, err := ruletest.Read(name+".test.yaml", data, parsed)
			if err != nil {
				t.Fatal(err)
			}
			for _, c := range cases {
				if c.Deep && !*deep {
					continue
				}
				if failures := c.Run(t.Context(), nil).Failures; len(failures) > 0 {
					t.Errorf("%s: %s", c.Name, strings.Join(failures, "\n"))
				}
			}
			game := testgames.Load(t, name)
			if game.Help() == "" {
				t.Error("it has no help text")
			}
			if !*deep {
				return
			}
			if found := game.Check(t.Context()); len(found.Errors)+len(found.Warnings) > 0 {
				t.Errorf("%v\n%v", found.Errors, found.Warnings)
			}
		})
	}
}
