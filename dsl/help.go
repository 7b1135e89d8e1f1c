package dsl

import (
	"strings"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
)

// helpText is the first unbroken run of comment lines between the title and the next declaration.
func helpText(source string, comments []comment, from, to ast.Pos) string {
	var lines []string
	for _, c := range comments {
		if c.Pos < from || c.Pos > to {
			continue
		}
		if len(lines) > 0 && strings.Count(source[from:c.Pos], "\n") > 1 {
			break
		}
		lines = append(lines, text.Printable(strings.TrimSpace(c.text)))
		from = c.Pos
	}
	return strings.Join(lines, "\n")
}
