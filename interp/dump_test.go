package interp_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/testdata/testgames"
)

var update = flag.Bool("update", false, "rewrite the listings in testdata/dump")

// The listings show what a change to the compiler does to the code. Read the difference, and then run with -update.
func TestTheCompilersListings(t *testing.T) {
	paths, _ := filepath.Glob("testdata/dump/*.game")
	if len(paths) == 0 {
		t.Fatal("there are no rule files")
	}
	for _, path := range paths {
		game, err := interp.LoadFile(path, interp.Options{})
		if err != nil {
			t.Fatal(err)
		}
		dump, err := game.Dump()
		if err != nil {
			t.Fatal(err)
		}
		for extension, got := range map[string]string{".ir": dump.IR, ".code": dump.Code} {
			golden := strings.TrimSuffix(path, ".game") + extension
			if *update {
				err = os.WriteFile(golden, []byte(got), 0o644)
			}
			want, readErr := os.ReadFile(golden)
			if err := errors.Join(err, readErr); err != nil || got != string(want) {
				t.Errorf("%s should be (%v):\n%s", golden, err, got)
			}
		}
	}
}

func TestEveryGameCanBeListed(t *testing.T) {
	instruction := regexp.MustCompile(`^ *\d+  (\S+ = )?[a-z.]+( |$)|^\S.*:$|^$`)
	for _, name := range testgames.Names() {
		dump, err := testgames.Load(t, name).Dump()
		if err != nil || !strings.HasPrefix(dump.Code, "moves for ") {
			t.Fatalf("%s: %v", name, err)
		}
		for line := range strings.SplitSeq(dump.Code, "\n") {
			if !instruction.MatchString(line) {
				t.Fatalf("%s has the line %q", name, line)
			}
		}
	}
}
