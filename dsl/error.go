package dsl

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamerun/gamerun/internal/text"
)

// Error is a mistake at a place in some text: a rule file, a parameter, a
// position or a list of moves.
type Error struct {
	// File names the text.
	File string
	// Line and Column count from 1. Column counts characters, not bytes.
	Line, Column int
	// Message gives the cause, in one line.
	Message string
	// Source is the line that holds the mistake.
	Source string
	// Note, if any, says more, such as which moves lead to the mistake.
	Note string
}

// ErrorAt makes the Error for a byte offset in source.
func ErrorAt(file, source string, offset int, message string) *Error {
	offset = min(max(offset, 0), len(source))
	start := strings.LastIndexByte(source[:offset], '\n') + 1
	line, _, _ := strings.Cut(source[start:], "\n")
	return &Error{
		File:    file,
		Line:    strings.Count(source[:start], "\n") + 1,
		Column:  utf8.RuneCountInString(source[start:offset]) + 1,
		Message: message,
		Source:  line,
	}
}

// Error gives the place and the cause, then the line with a caret under the
// place. Control characters are replaced, so it is safe to print.
func (e *Error) Error() string {
	before, after := e.excerpt()
	var indent strings.Builder
	for i, run := range strings.Split(before, "\t") {
		if i > 0 {
			indent.WriteByte('\t')
		}
		indent.WriteString(strings.Repeat(" ", text.Width(run)))
	}
	number := strconv.Itoa(e.Line)
	report := fmt.Sprintf("%s:%d:%d: %s\n  %s | %s\n  %*s | %s^", text.Printable(e.File), e.Line, e.Column,
		text.Printable(e.Message), number, before+after, len(number), "", indent.String())
	if e.Note != "" {
		report += "\n  " + text.Printable(e.Note)
	}
	return report
}

// excerpt splits the line at the column, and shortens either part if it is long.
func (e *Error) excerpt() (before, after string) {
	const reach = 100
	line := []rune(text.Printable(e.Source))
	at := min(max(e.Column-1, 0), len(line))
	before = string(line[max(at-reach, 0):at])
	after = string(line[at:min(at+reach, len(line))])
	if at > reach {
		before = "…" + before
	}
	if at+reach < len(line) {
		after += "…"
	}
	return before, after
}

// ErrorList is all the mistakes of one text, in order.
type ErrorList []*Error

func (l ErrorList) Error() string {
	reports := make([]string, len(l))
	for i, e := range l {
		reports[i] = e.Error()
	}
	return strings.Join(reports, "\n")
}

// Unwrap lets errors.As find the first [Error].
func (l ErrorList) Unwrap() []error {
	errs := make([]error, len(l))
	for i, e := range l {
		errs[i] = e
	}
	return errs
}
