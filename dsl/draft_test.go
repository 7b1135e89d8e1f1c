package dsl_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/ast"
)

// parseDraft also holds ParseDraft to the mistakes that Parse reports.
func parseDraft(t *testing.T, source string) (*ast.Draft, dsl.ErrorList) {
	t.Helper()
	draft, errs := dsl.ParseDraft("t", []byte(source))
	rules, err := dsl.Parse("t", []byte(source))
	if (err == nil) != (errs == nil) || err != nil && (rules != nil || err.Error() != errs.Error()) {
		t.Fatalf("ParseDraft gives\n%v\nbut Parse gives\n%v", errs, err)
	}
	return ast.OpenDraft(ast.SealedDraft(*draft)), errs
}

// find gives the last node that is written as wanted, and of nested ones the innermost.
func find(t *testing.T, file *ast.File, wanted string) (found ast.Syntax) {
	t.Helper()
	inspectFile(file, func(node ast.Syntax) {
		if textOf(file, node.Extent()) == wanted {
			found = node
		}
	})
	if found == nil {
		t.Fatalf("no node is written as %q", wanted)
	}
	return found
}

// gaps lists the text of each name with no Ref, and of each value with no type.
func gaps(draft *ast.Draft) (unresolved, untyped []string) {
	inspectFile(draft.File, func(node ast.Syntax) {
		written := textOf(draft.File, node.Extent())
		if name, ok := node.(*ast.Name); ok && name.Ref == nil {
			unresolved = append(unresolved, written)
		}
		switch node := node.(type) {
		case *ast.Words:
			if slices.Contains(draft.File.Drawing, node) {
				return // A drawn row is no value.
			}
		case ast.Expr, *ast.Local:
		default:
			return
		}
		if len(draft.Types[node]) == 0 {
			untyped = append(untyped, written)
		}
	})
	return unresolved, untyped
}

func TestADraftOfAGoodFileHasEveryRefAndType(t *testing.T) {
	for name, source := range everySource(t) {
		draft, errs := parseDraft(t, source)
		if unresolved, untyped := gaps(draft); errs != nil || unresolved != nil || untyped != nil {
			t.Errorf("%s: %v; unresolved: %q; untyped: %q", name, errs, unresolved, untyped)
		}
	}
}

func TestADraftKeepsAllButTheMistake(t *testing.T) {
	before, after, _ := strings.Cut(dsl.EveryForm, "action tidy")
	for _, c := range []struct {
		added, message      string
		unresolved, untyped []string
	}{
		{"def bad = 1 +* 2", "expected a value", nil, nil},
		{"move bad(c in empty) { put c", "never closed", nil, nil},
		{"def bad = 1 @ 2\nwin when bad or n > 1", "has no meaning", []string{"bad"}, []string{"bad"}},
		{"win when count(emtpy) > n", "unknown name", []string{"emtpy"}, []string{"emtpy"}},
		{"win when mine + 1 > n", "does not work on", nil, []string{"mine + 1"}},
		{"win when line(mine)", "takes 2 or 3 arguments", nil, []string{"line(mine)"}},
		{"def loop = loop + n", "inside itself", nil, []string{"loop"}},
	} {
		draft, errs := parseDraft(t, before+c.added+"\naction tidy"+after)
		if len(errs) != 1 || !strings.Contains(errs[0].Message, c.message) {
			t.Errorf("%s gives %v", c.added, errs)
		}
		checkSpans(t, draft.File)
		if unresolved, untyped := gaps(draft); !slices.Equal(unresolved, c.unresolved) || !slices.Equal(untyped, c.untyped) {
			t.Errorf("%s leaves %q unresolved and %q untyped", c.added, unresolved, untyped)
		}
		find(t, draft.File, strings.Split(c.added, "\n")[0])
		if call := find(t, draft.File, "f(k, 1)").(*ast.Name); call.Ref != draft.File.Defs[0] {
			t.Errorf("%s makes f stand for %v", c.added, call.Ref)
		}
	}
}

func TestADraftHasEachTypeThatADefIsCalledWith(t *testing.T) {
	draft, errs := parseDraft(t, `game "T"
board grid(3, 3)
def less(a, b) = a - b
def idle(z) = count(z)
action drop(c) { put c }
move m when less(2, 1) > 0 and less(all, mine) and less(3, 1) > 0 { drop() }`)
	for written, want := range map[string][]ast.Type{
		"a - b":           {ast.Number, ast.Cells},
		"b":               {ast.Number, ast.Cells},
		"less(2, 1)":      {ast.Number},
		"less(all, mine)": {ast.Cells},
		"count(z)":        {ast.Number},
		"z":               nil,
	} {
		if got := draft.Types[find(t, draft.File, written)]; !slices.Equal(got, want) {
			t.Errorf("%s is %v, not %v", written, got, want)
		}
	}
	if call := find(t, draft.File, "drop()").(*ast.Call); len(errs) != 1 || call.Action != draft.File.Actions[0] {
		t.Errorf("a call that lacks an argument runs %v, with %v", call.Action, errs)
	}
}

func TestThereIsADraftOfAFileThatCannotBeRead(t *testing.T) {
	for _, source := range []string{"", "caf\xe9", "version 2\nnew thing", strings.Repeat(" ", ast.MaxFileBytes+1)} {
		if draft, errs := parseDraft(t, source); len(errs) != 1 || draft.File.Name != "t" || draft.File.Declarations != nil {
			t.Errorf("%.20q gives %.100s", source, fmt.Sprint(errs))
		}
	}
}

func TestADraftCannotBeConvertedToRules(t *testing.T) {
	if reflect.TypeFor[dsl.Draft]().ConvertibleTo(reflect.TypeFor[dsl.Rules]()) {
		t.Error("a program could compile a file that has mistakes")
	}
}
