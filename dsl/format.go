package dsl

import (
	"errors"
	"strings"
	"unicode"

	"github.com/gamerun/gamerun/internal/ast"
)

// Format gives a rule file in the standard layout. It keeps every comment, and
// the author's line breaks. The file must parse, but may have mistakes in its
// names and types.
func Format(name string, source []byte) ([]byte, error) {
	file, errs := decode(name, source)
	if len(errs) > 0 {
		return nil, errs
	}
	log := &faultLog{}
	parse(file, log)
	if len(log.faults) > 0 {
		return nil, log.errors(file)
	}
	tokens, comments := scan(file.Text, log)
	f := &formatter{source: file.Text, comments: comments}
	for _, declaration := range splitDeclarations(tokens) {
		f.declaration(declaration)
	}
	f.commentsBefore(ast.Pos(len(file.Text)), 0)
	formatted := strings.TrimLeft(f.out.String()+"\n", "\n")

	if len(formatted) > ast.MaxFileBytes {
		return nil, errors.New(name + " would be too large for a rule file once it was laid out")
	}
	// The result must have the same tokens and as many comments.
	again := &ast.File{Text: formatted}
	_, kept := scan(formatted, log)
	parse(again, log)
	if len(log.faults) > 0 || again.Digest != file.Digest || len(kept) != len(comments) {
		return nil, errors.New("internal error: formatting would change the meaning of " + name)
	}
	return []byte(formatted), nil
}

type formatter struct {
	source   string
	comments []comment
	out      strings.Builder
	// written is how far into source the output has got.
	written ast.Pos
	// afterOpener is set at the start of a bracket, where a blank line is dropped.
	afterOpener bool
}

func (f *formatter) newLine(at ast.Pos, indent int, mayBeBlank bool) {
	if mayBeBlank && !f.afterOpener && strings.Count(f.source[f.written:at], "\n") > 1 {
		f.out.WriteByte('\n')
	}
	f.out.WriteString("\n" + strings.Repeat("  ", indent))
}

func (f *formatter) commentsBefore(at ast.Pos, indent int) {
	for ; len(f.comments) > 0 && f.comments[0].Pos < at; f.comments = f.comments[1:] {
		c := f.comments[0]
		if f.written > 0 && !strings.Contains(f.source[f.written:c.Pos], "\n") {
			f.out.WriteString("  ")
		} else {
			f.newLine(c.Pos, indent, true)
			f.afterOpener = false
		}
		f.out.WriteString("#" + strings.TrimRightFunc(c.text, unicode.IsSpace))
		f.written = c.Pos + ast.Pos(1+len(c.text))
	}
}

func (f *formatter) declaration(tokens []token) {
	c := &cursor{atStart: true}
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.is(openQuote) { // Text is kept exactly as it is.
			for depth := 1; depth > 0; {
				i++
				if tokens[i].is(openQuote) {
					depth++
				} else if tokens[i].is(closeQuote) {
					depth--
				}
			}
			t.end = tokens[i].end
			t.value = closeQuote
		}
		if t.startsLine {
			f.startLine(c, t)
		} else if c.needsSpace(t) {
			f.out.WriteByte(' ')
		}
		f.out.WriteString(f.source[t.Pos:t.end])
		f.written = t.end
		f.afterOpener = t.is("(", "[", "{")
		c.advance(t, tokens[i+1:])
	}
}

func (f *formatter) startLine(c *cursor, t token) {
	inner := 0
	closes := t.is(")", "]", "}") && len(c.open) > 0
	if len(c.open) > 0 {
		inner = c.open[len(c.open)-1].indent + 1
	}
	if c.inBlock() && canEndLine(c.previous) && canStartLine(t) {
		c.atStart = true
	}
	c.lineIndent = inner
	switch {
	case closes:
		c.lineIndent--
	case t.is("else") && c.closedBlock, t.is("{") && !c.wantsValue:
	case !c.atStart && (len(c.open) == 0 || c.inBlock()):
		inner++
		c.lineIndent++
	}
	f.commentsBefore(t.Pos, inner)
	f.newLine(t.Pos, c.lineIndent, !closes)
}
