package yamlfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/gamerun/gamerun/internal/text"
)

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

// Pairs reads a mapping that may have any keys. It is empty for an absent or empty node.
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

// Require reports the first key that the root's fields lack, unless there is a mistake already.
func (f *File) Require(fields map[string]*yaml.Node, what string, keys ...string) {
	for _, key := range keys {
		if fields[key] == nil && f.Err() == nil {
			f.Failf(f.Root, "%s needs the key %q", what, key)
		}
	}
}

// Items reads a list. It is empty for an absent or empty node.
func (f *File) Items(n *yaml.Node) []*yaml.Node {
	if n == nil || isNull(n) || !f.is(n, yaml.SequenceNode, "a list") {
		return nil
	}
	return n.Content
}

// OneOrMore is Items, but takes a single value as a list of one.
func (f *File) OneOrMore(n *yaml.Node) []*yaml.Node {
	if n != nil && n.Kind == yaml.ScalarNode && !isNull(n) {
		return []*yaml.Node{n}
	}
	return f.Items(n)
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
// in which case the caller should read no further.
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
