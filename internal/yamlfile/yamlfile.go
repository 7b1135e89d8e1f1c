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
	"strconv"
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

var syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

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
			return nil, f.reword(err)
		case isNull(document.Content[0]):
		case f.Root != nil:
			return nil, f.errorAt(document.Content[0], "a second document starts here, but the file may hold only one")
		default:
			f.Root = document.Content[0]
		}
	}
}

func (f *File) reword(err error) error {
	at, cause := &yaml.Node{Line: 1, Column: 1}, err.Error()
	if match := syntaxError.FindStringSubmatch(cause); match != nil {
		at.Line, _ = strconv.Atoi(cmp.Or(match[1], "1"))
		cause = match[2]
	}
	if strings.HasPrefix(f.lines[0], "```") {
		at.Line, cause = 1, "it is inside a Markdown fence; remove the lines of backticks"
	}
	for line := at.Line; line <= min(at.Line+1, len(f.lines)); line++ {
		content := f.lines[line-1]
		if strings.Contains(content[:len(content)-len(strings.TrimLeft(content, " \t"))], "\t") {
			at.Line, cause = line, "it is indented with a tab, and YAML allows only spaces"
			break
		}
	}
	return f.errorAt(at, "this is not valid YAML: "+cause)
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

func isNull(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Tag == "!!null" && n.Value == ""
}

func (f *File) is(n *yaml.Node, kind yaml.Kind, what string) bool {
	switch {
	case n.Kind == yaml.AliasNode:
		f.Failf(n, "an alias (*%s) is not read here; write the value out", n.Value)
	case isNull(n):
		f.Failf(n, "expected %s, but found nothing", what)
	case n.Kind != kind:
		f.Failf(n, "expected %s", what)
	default:
		return true
	}
	return false
}

// Pair is a key and its value.
type Pair struct{ Key, Value *yaml.Node }

// Pairs reads a mapping whose keys are free. It is empty for an absent or empty node.
func (f *File) Pairs(n *yaml.Node) (pairs []Pair) {
	if n == nil || isNull(n) || !f.is(n, yaml.MappingNode, `lines of "name: value"`) {
		return nil
	}
	seen := map[string]bool{}
	for i := 0; i+1 < len(n.Content); i += 2 {
		switch key := n.Content[i]; {
		case !f.is(key, yaml.ScalarNode, "a name"):
		case seen[key.Value]:
			f.Failf(key, "%s is given twice", text.Quote(key.Value))
		default:
			seen[key.Value] = true
			pairs = append(pairs, Pair{key, n.Content[i+1]})
		}
	}
	return pairs
}

// Fields reads a mapping that may have only the known keys.
func (f *File) Fields(n *yaml.Node, known ...string) map[string]*yaml.Node {
	fields := map[string]*yaml.Node{}
	for _, pair := range f.Pairs(n) {
		if name := pair.Key.Value; slices.Contains(known, name) {
			fields[name] = pair.Value
		} else if len(f.mistakes) < maxMistakes {
			f.Failf(pair.Key, "unknown key %s%s", text.Quote(name), cmp.Or(text.DidYouMean(name, known), "; the keys are "+text.List(known, "and")))
		}
	}
	return fields
}

// Items reads a list. It is empty for an absent or empty node.
func (f *File) Items(n *yaml.Node) []*yaml.Node {
	if n == nil || isNull(n) || !f.is(n, yaml.SequenceNode, "a list") {
		return nil
	}
	return n.Content
}

// Text reads a scalar exactly as it was typed, so that 010 and no stay what they are.
func (f *File) Text(n *yaml.Node) (string, bool) {
	if n == nil || !f.is(n, yaml.ScalarNode, "a single value") {
		return "", false
	}
	return n.Value, true
}

// Number reads a whole number that is not negative.
func (f *File) Number(n *yaml.Node) (uint64, bool) {
	typed, ok := f.Text(n)
	if !ok {
		return 0, false
	}
	number, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		f.Failf(n, "expected a whole number, but found %s", text.Quote(typed))
	}
	return number, err == nil
}

// CheckVersion is false if a file is in a newer format than the reader knows,
// in which case nothing else in it should be judged.
func (f *File) CheckVersion(newest uint64) bool {
	for i := 0; f.Root.Kind == yaml.MappingNode && i+1 < len(f.Root.Content); i += 2 {
		if f.Root.Content[i].Value != "version" {
			continue
		}
		at := f.Root.Content[i+1]
		version, ok := f.Number(at)
		if ok && (version < 1 || version > newest) {
			f.Failf(at, "this file is in version %d of its format, but this gamerun reads version %d", version, newest)
			return false
		}
	}
	return true
}

// Integer reads a whole number of either sign.
func (f *File) Integer(n *yaml.Node) (int, bool) {
	typed, ok := f.Text(n)
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if ok && err != nil {
		f.Failf(n, "expected a whole number, but found %s", text.Quote(typed))
	}
	return number, err == nil
}

// Flag reads true or false. It is false for an absent node.
func (f *File) Flag(n *yaml.Node) bool {
	typed, ok := f.Text(n)
	index := slices.Index([]string{"false", "true", "no", "yes"}, strings.ToLower(typed))
	if ok && index < 0 {
		f.Failf(n, "expected true or false, but found %s", text.Quote(typed))
	}
	return index%2 == 1
}

// Mistakes counts those noted so far.
func (f *File) Mistakes() int { return len(f.mistakes) }

// Fresh is the same document with no mistakes noted.
func (f *File) Fresh() *File { return &File{Root: f.Root, name: f.name, lines: f.lines} }
