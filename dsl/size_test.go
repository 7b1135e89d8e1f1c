package dsl

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/rules"
)

// ruleTokens counts as docs/games.md says: no comments, display hints or heuristic, and a text as one token.
func ruleTokens(source string) (count int) {
	tokens, _ := scan(source, &faultLog{})
	declarations := splitDeclarations(tokens)
	needed := map[string]bool{}
	counted := make([]bool, len(declarations))
	for grew := true; grew; {
		grew = false
		for i, d := range declarations {
			if counted[i] || d[0].is("show", "shade", "evaluate") || d[0].is("def") && !needed[d[1].value] {
				continue
			}
			counted[i] = true
			grew = true
			quotes := 0
			for j, t := range d {
				if t.is(openQuote) {
					quotes++
				}
				if quotes == 0 && !t.is("as") || quotes == 1 && t.is(openQuote) && !d[j-1].is("as") {
					needed[t.value] = true
					count++
				}
				if t.is(closeQuote) {
					quotes--
				}
			}
		}
	}
	return count
}

func TestTheManualHasEachGamesSize(t *testing.T) {
	page, err := os.ReadFile("../docs/games.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range rules.Names() {
		source, _ := rules.Source(name)
		if row := fmt.Sprintf("| `%s` | %d |", name, ruleTokens(string(source))); !strings.Contains(string(page), row) {
			t.Errorf("docs/games.md needs the row %s", row)
		}
	}
}
