// Package yamlfile is the one place that reads YAML. It works on nodes, because
// decoding straight into a struct drops unknown keys, nulls and fractions
// without a word, and cannot say where a mistake is.
package yamlfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/text"
)

// MaxBytes bounds a YAML file.
const MaxBytes = 1 << 20

const maxMistakes = 50

// File is a parsed document, and the mistakes found in it so far.
type File struct {
	Root     *yaml.Node
	name     string
	lines    []string
	mistakes dsl.ErrorList
}

// freeText matches where any character may be: a comment, quoted text, a name or path, and a block of rules.
var freeText = regexp.MustCompile(`(?m)#.*|"(?:[^"\\]|\\.)*"|'[^'\n]*'|\b(?:name|game): .*|[|>][-+0-9]*\n(?:(?: .*)?\n)*(?: .*)?`)

func blank(s string) string { return strings.Repeat(" ", len(s)) }

// Parse reads a file that holds one document.
func Parse(name string, data []byte) (*File, error) {
	if len(data) > MaxBytes {
		return nil, dsl.ErrorAt(name, "", 0, fmt.Sprintf("the file is too large; the limit is %d KiB", MaxBytes>>10))
	}
	source, bad := text.Decode(data)
	if bad != nil {
		return nil, dsl.ErrorAt(name, source, bad.Offset, bad.Message)
	}
	// YAML would silently take these as parts of names and values.
	if at := strings.IndexAny(freeText.ReplaceAllStringFunc(source, blank), "\u00a0“”‘’"); at >= 0 {
		message := `curly quotes are not read; use straight ones (")`
		if strings.HasPrefix(source[at:], "\u00a0") {
			message = "this is a non-breaking space; type an ordinary one"
		}
		return nil, dsl.ErrorAt(name, source, at, message)
	}
	f := &File{name: name, lines: strings.Split(source, "\n")}
	decoder := yaml.NewDecoder(strings.NewReader(source))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && f.Root == nil:
			return nil, dsl.ErrorAt(name, source, 0, "the file is empty")
		case errors.Is(err, io.EOF):
			return f, nil
		case err != nil:
			return nil, f.syntaxError(err)
		case isNull(document.Content[0]):
		case f.Root != nil:
			return nil, f.errorAt(document.Content[0], "a second document starts here, but the file may hold only one")
		default:
			f.Root = document.Content[0]
		}
	}
}

func (f *File) errorAt(at *yaml.Node, message string) *dsl.Error {
	line := min(max(at.Line, 1), len(f.lines))
	return &dsl.Error{File: f.name, Line: line, Column: at.Column, Message: message, Source: f.lines[line-1]}
}

// Failf notes a mistake.
func (f *File) Failf(at *yaml.Node, format string, args ...any) {
	if len(f.mistakes) < maxMistakes {
		f.mistakes = append(f.mistakes, f.errorAt(at, fmt.Sprintf(format, args...)))
	}
}

// Relocate notes a mistake that was found in a scalar's text, at its place in the file.
func (f *File) Relocate(at *yaml.Node, inner *dsl.Error) {
	moved := *at
	if line := []rune(f.errorAt(at, "").Source); at.Column <= len(line) && inner.Source == at.Value {
		rest := string(line[at.Column-1:])
		if start := strings.Index(rest, at.Value); start >= 0 {
			moved.Column += utf8.RuneCountInString(rest[:start]) + inner.Column - 1
		}
	}
	f.Failf(&moved, "%s", inner.Message)
}

// Err is the mistakes in order, or nil.
func (f *File) Err() error {
	if len(f.mistakes) == 0 {
		return nil
	}
	slices.SortStableFunc(f.mistakes, func(a, b *dsl.Error) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return f.mistakes
}

// Mistakes counts those noted so far.
func (f *File) Mistakes() int { return len(f.mistakes) }

// Fresh is the same document with no mistakes noted.
func (f *File) Fresh() *File { return &File{Root: f.Root, name: f.name, lines: f.lines} }
