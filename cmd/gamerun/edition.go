package main

import (
	"bytes"
	"fmt"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/rules"
	"github.com/gamerun/gamerun/rules/released"
)

// edition is the rules of a bundled game as an earlier release had them.
type edition struct {
	released.Edition
	rules *dsl.Rules
}

// earlierEditions is empty unless the rules are those of a bundled game, by name or as a
// file, that has changed since a release. A user's own rules never give way to others.
func earlierEditions(current *dsl.Rules) (editions []edition) {
	for _, e := range released.Editions() {
		bundled, _ := rules.Source(e.Name)
		if string(bundled) != current.Source() || bytes.Equal(bundled, e.Source) {
			continue
		}
		if parsed, err := dsl.Parse(fmt.Sprintf("%s.game (release %s)", e.Name, e.Release), e.Source); err == nil {
			editions = append(editions, edition{e, parsed})
		}
	}
	return editions
}

// announce says that a file is opened under an edition's rules. That changes the answers, so --quiet does not hide it.
func (e edition) announce(c *console, path string) {
	c.errs.printf("The rules of %s have changed since release %s. %s was made with that release's, so those are used.\n",
		e.Name, e.Release, text.Printable(path))
}
