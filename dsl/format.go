package dsl

import (
	"errors"
	"slices"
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
	if parse(file, log); len(log.faults) > 0 {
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
	again := &ast.File{Text: formatted}
	_, kept := scan(formatted, log)
	if parse(again, log); len(log.faults) > 0 || again.Digest != file.Digest || len(kept) != len(comments) {
		return nil, errors.New("internal error: formatting would change the meaning of " + name)
	}
	return []byte(formatted), nil
}

type formatter struct {
	source   string
	comments []comment
	out      strings.Builder
	// done is the end of the last thing written.
	done ast.Pos
	// afterOpener is set at the start of a bracket, where a blank line is dropped.
	afterOpener bool
}

// bracket is one that is open.
type bracket struct {
	isBlock bool
	// indent is that of the line, or for a block the statement, that opened it.
	indent int
}

// cursor follows the grammar just enough to tell "-1" from "a - 1", and a set from a block.
type cursor struct {
	open []bracket
	// wantsValue is set where a value comes next, and glued where no space does.
	wantsValue, glued bool
	// atStart is set at the start of a declaration or a statement.
	atStart      bool
	line, header int
	previous     token
	closedBlock  bool
}

func (c *cursor) inBlock() bool { return len(c.open) > 0 && c.open[len(c.open)-1].isBlock }

func (f *formatter) newLine(at ast.Pos, indent int, mayBeBlank bool) {
	if mayBeBlank && !f.afterOpener && strings.Count(f.source[f.done:at], "\n") > 1 {
		f.out.WriteByte('\n')
	}
	f.out.WriteString("\n" + strings.Repeat("  ", indent))
}

func (f *formatter) commentsBefore(at ast.Pos, indent int) {
	for ; len(f.comments) > 0 && f.comments[0].Pos < at; f.comments = f.comments[1:] {
		c := f.comments[0]
		if f.done > 0 && !strings.Contains(f.source[f.done:c.Pos], "\n") {
			f.out.WriteString("  ")
		} else {
			f.newLine(c.Pos, indent, true)
			f.afterOpener = false
		}
		f.out.WriteString("#" + strings.TrimRightFunc(c.text, unicode.IsSpace))
		f.done = c.Pos + ast.Pos(1+len(c.text))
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
			t.end, t.value = tokens[i].end, closeQuote
		}
		if t.startsLine {
			f.startLine(c, t)
		} else if c.needsSpace(t) {
			f.out.WriteByte(' ')
		}
		f.out.WriteString(f.source[t.Pos:t.end])
		f.done, f.afterOpener = t.end, t.is("(", "[", "{")
		c.advance(t, tokens[i+1:])
	}
}

func (f *formatter) startLine(c *cursor, t token) {
	inner, closes := 0, t.is(")", "]", "}") && len(c.open) > 0
	if len(c.open) > 0 {
		inner = c.open[len(c.open)-1].indent + 1
	}
	if c.inBlock() && canEndLine(c.previous) && canStartLine(t) {
		c.atStart = true
	}
	c.line = inner
	switch {
	case closes:
		c.line--
	case t.is("else") && c.closedBlock, t.is("{") && !c.wantsValue:
	case !c.atStart && (len(c.open) == 0 || c.inBlock()):
		inner++
		c.line++
	}
	f.commentsBefore(t.Pos, inner)
	f.newLine(t.Pos, c.line, !closes)
}

func (c *cursor) needsSpace(t token) bool {
	switch {
	case c.glued || t.is(",", ";", ":", ")", "]", ".."):
		return false
	case t.is("}"):
		return c.inBlock() && !c.previous.is("{")
	case t.is("(", "["):
		return c.wantsValue
	}
	return true
}

func (c *cursor) advance(t token, rest []token) {
	wasStart, wantedValue, closedBlock := c.atStart, c.wantsValue, c.closedBlock
	if wasStart {
		c.header = c.line
	}
	c.atStart, c.wantsValue, c.glued, c.closedBlock = false, false, false, false
	switch {
	case t.is("{") && !wantedValue:
		c.open, c.atStart = append(c.open, bracket{true, c.header}), true
	case t.is("(", "[", "{"):
		c.open, c.wantsValue, c.glued = append(c.open, bracket{false, c.line}), true, true
	case t.is(")", "]", "}"):
		if c.closedBlock = c.inBlock(); c.closedBlock {
			c.header = c.open[len(c.open)-1].indent
		}
		c.open = c.open[:len(c.open)-1]
	case t.is(";"):
		c.atStart = true
	case t.is("else") && closedBlock, t.is(closeQuote):
	case t.kind == nameToken && wasStart:
		c.wantsValue = takesValue(t, rest, len(c.open) == 0)
	case t.kind == nameToken:
		c.wantsValue = !wantedValue && t.is("on", "for", "without")
	case t.kind != numberToken:
		c.wantsValue, c.glued = true, t.is("..") || t.is("-") && wantedValue
	}
	c.previous = t
}

// takesValue reports whether the first word of a declaration or a statement is followed by a value.
func takesValue(first token, rest []token, isDeclaration bool) bool {
	if isDeclaration {
		return !first.is("setup", "after", "otherwise", "stuck")
	}
	return slices.Contains(statementWords, first.value) && (len(rest) == 0 || !rest[0].is("[") || !first.is("let", "for", "again"))
}
