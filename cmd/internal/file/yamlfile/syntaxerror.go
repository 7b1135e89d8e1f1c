package yamlfile

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/gamerun/gamerun/dsl"
)

// This file finds the line of a syntax error. yaml.v3 gives only a text, and the line number in
// it is mostly where the enclosing block starts. So we parse parts of the file again:
//
//  1. The shortest prefix with the same error ends on the line where the parser gave up.
//  2. If a quote or a bracket is still open there, the mistake is where it opened.
//  3. If repairing the line before gets further than repairing this one, the mistake is there.
//
// The number of parses grows only with the logarithm of the file's length.

// The causes that need special treatment, in yaml.v3's words.
const (
	openQuote     = "found unexpected end of stream"
	openBracket   = "did not find expected ',' or "
	afterDocument = "did not find expected <document start>"
)

// syntaxError reports a file that yaml.v3 has refused with err.
func (f *File) syntaxError(err error) *dsl.Error {
	// With an empty line at the end, a failure at the end of the file has a line of its own.
	line, cause := locate(append(slices.Clip(f.lines), ""), err)
	return f.errorAt(&yaml.Node{Line: line, Column: 1}, "this is not valid YAML: "+cause)
}

// locate gives the line of the mistake, counting from 1, and its cause.
func locate(lines []string, err error) (line int, cause string) {
	if strings.HasPrefix(lines[0], "```") {
		return 1, "it is inside a Markdown fence; remove the lines of backticks"
	}
	failed, linesRead := tryParse(lines)
	if failed == (failure{}) {
		// yaml.v3 takes a few things, such as a byte order mark, only at the very start.
		return 1, failureOf(err).cause
	}
	line = firstFailingLine(lines, failed, linesRead)
	// The scanner runs ahead of the parser, so its error can hide the parser's on an earlier line.
	if hidden, read := tryParse(lines[:line-1]); hidden != (failure{}) && hidden.context < line && opener(hidden) == "" {
		failed = hidden
		line = firstFailingLine(lines, hidden, read)
	}
	if opened, what := unclosed(lines, line, failed); opened > 0 {
		return opened, failed.cause + "; a " + what + " on this line is not closed"
	}
	if strings.Contains(indentation(lines[line-1]), "\t") {
		return line, "it is indented with a tab, and YAML allows only spaces"
	}
	// If the first line is indented, the document ends at the next line that is indented less.
	if first := slices.IndexFunc(lines, hasContent); failed.cause == afterDocument && first >= 0 && indentation(lines[first]) != "" {
		return first + 1, failed.cause + "; the first line must not be indented"
	}
	if earlier, hint := blameLineBefore(lines, line); earlier > 0 {
		return earlier, failed.cause + "; " + hint
	}
	return line, failed.cause
}

// failure is an error from yaml.v3. The zero failure stands for none.
type failure struct {
	cause string
	// context is the line where the construct that was being read starts, or 0 if there is none.
	context int
}

var (
	errorText = regexp.MustCompile(`^(?:yaml: )?(?:line (\d+): )?(.*)`)
	// parserCause matches the errors of yaml.v3's parser, which counts lines from 0. Its scanner counts from 1.
	parserCause = regexp.MustCompile(`^did not find expected (key|node content|'-'|','|<)|^found (undefined tag|duplicate %|incompatible)`)
)

// failureOf reads an error from tryParse, whose text has one extra line at the start.
func failureOf(err error) failure {
	match := errorText.FindStringSubmatch(err.Error())
	failed := failure{cause: match[2]}
	failed.context, _ = strconv.Atoi(match[1]) // It is 0 if there is no number.
	if failed.context > 0 && !parserCause.MatchString(failed.cause) {
		failed.context--
	}
	return failed
}

// tryParse also gives how many of the lines the parser read.
func tryParse(lines []string) (failed failure, linesRead int) {
	// An empty line goes first, since yaml.v3 takes a context on its line 0 for no context.
	source := "\n" + strings.Join(lines, "\n") + "\n"
	unread := byteReader{strings.NewReader(source)}
	decoder := yaml.NewDecoder(unread)
	for {
		err := decoder.Decode(new(yaml.Node))
		if errors.Is(err, io.EOF) {
			return failure{}, len(lines)
		}
		if err != nil {
			read := source[:len(source)-unread.Len()]
			return failureOf(err), min(max(strings.Count(read, "\n"), 1), len(lines))
		}
	}
}

// byteReader gives one byte at a time, so that what is left unread shows where the parser stopped.
type byteReader struct{ *strings.Reader }

func (r byteReader) Read(buffer []byte) (int, error) {
	return r.Reader.Read(buffer[:min(len(buffer), 1)])
}

// firstFailingLine finds the shortest prefix that fails as the whole file does. It uses a galloping
// search back from the last line that the parser read, since the parser looks only a few tokens ahead.
func firstFailingLine(lines []string, failed failure, linesRead int) int {
	fails := func(count int) bool {
		prefix := lines[:count:count]
		if strings.HasPrefix(failed.cause, openBracket) {
			// With a comma after it, a prefix that merely stops inside the brackets fails in another way.
			prefix = append(prefix, ",")
		}
		got, _ := tryParse(prefix)
		return got == failed
	}
	const growth = 8
	high := linesRead
	low := min(max(failed.context, 1), high)
	for step := 1; high-step >= low; step *= growth {
		if !fails(high - step) {
			low = high - step + 1
			break
		}
		high -= step
	}
	return low + sort.Search(high-low, func(i int) bool { return fails(low + i) })
}

// unclosed gives the line of a quote or a bracket that is the cause of a failure on some line, or else 0.
func unclosed(lines []string, line int, failed failure) (opened int, what string) {
	// The extra value keeps a trailing comma from hiding an open bracket.
	open, _ := tryParse(append(lines[:line-1:line-1], "x"))
	if what := opener(open); what != "" && open.context < line {
		isAtEnd := line == len(lines) && !hasContent(lines[line-1])
		if isAtEnd || leavesBlock(lines[open.context-1:line]) {
			return open.context, what
		}
	}
	if failed.cause == openQuote {
		return line, opener(failed)
	}
	return 0, ""
}

// opener names what was still open at a failure, or is "".
func opener(failed failure) string {
	switch {
	case failed.cause == openQuote:
		return "quote"
	case strings.HasPrefix(failed.cause, openBracket):
		return "bracket"
	}
	return ""
}

// leavesBlock reports whether a value that starts on the first line has run into a later entry.
// The lines that continue a value are indented more than its key, except for a closing bracket.
func leavesBlock(lines []string) bool {
	column := keyColumn(lines[0])
	if strings.IndexAny(lines[0][column:], `"'[{`) == 0 {
		column = len(indentation(lines[0]))
	}
	return slices.ContainsFunc(lines[1:], func(line string) bool {
		return hasContent(line) && len(indentation(line)) <= column && strings.IndexAny(strings.TrimSpace(line), "]}") != 0
	})
}

// blameLineBefore handles a mistake that is valid YAML by itself, and fails only on the next
// line. It gives that earlier line, if repairing it succeeds where repairing the next does not, or else 0.
func blameLineBefore(lines []string, line int) (earlier int, hint string) {
	earlier = line - 1
	for earlier > 0 && !hasContent(lines[earlier-1]) {
		earlier--
	}
	if earlier == 0 {
		return 0, ""
	}
	above, here := lines[earlier-1], lines[line-1]
	repairs := func(length, number int, candidates ...string) bool {
		return slices.ContainsFunc(slices.Compact(candidates), func(candidate string) bool {
			if candidate == lines[number-1] {
				return false
			}
			repaired := slices.Clone(lines[:length])
			repaired[number-1] = candidate
			failed, _ := tryParse(repaired)
			return failed == failure{}
		})
	}
	column := len(indentation(here))
	dashes := keyColumn(above) - len(indentation(above))
	// Try the lines so far, in case the file has more mistakes, and then the whole file, to break a tie.
	for _, length := range []int{line, len(lines)} {
		switch {
		case repairs(length, line, indent(here, len(indentation(above))), indent(here, keyColumn(above))):
		case repairs(length, earlier, withColon(above)):
			return earlier, `this line needs ": " after its key`
		case repairs(length, earlier, indent(above, column), indent(above, column-dashes)):
			return earlier, "this line is not indented like the next"
		}
	}
	return 0, ""
}

func hasContent(line string) bool {
	content := strings.TrimSpace(line)
	return content != "" && content[0] != '#'
}

func indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

func indent(line string, column int) string {
	return strings.Repeat(" ", max(column, 0)) + strings.TrimLeft(line, " \t")
}

var listDashes = regexp.MustCompile(`^[ \t]*(- +)*`)

// keyColumn is where a line's text starts, after its indentation and the dashes of any lists.
func keyColumn(line string) int { return len(listDashes.FindString(line)) }

// withColon puts a colon after the first word of a line that has no key.
func withColon(line string) string {
	if strings.Contains(line+" ", ": ") {
		return line
	}
	column := keyColumn(line)
	key, value, _ := strings.Cut(line[column:], " ")
	return line[:column] + key + ": " + value
}
