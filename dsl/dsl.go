// Package dsl reads rule files: it parses the text, checks names and types, and
// reports every mistake with its place. Package interp turns the result into a
// game that can be played.
package dsl

import (
	"fmt"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
)

// Rules is a checked rule file. It never changes, so it can be compiled many
// times, with different parameters, from any goroutine.
type Rules ast.Sealed

func (r *Rules) file() *ast.File {
	if r == nil || ast.Open(ast.Sealed(*r)) == nil {
		return &ast.File{}
	}
	return ast.Open(ast.Sealed(*r))
}

// Title is the game's name, for people.
func (r *Rules) Title() string { return r.file().Title }

// Source is the file's text, as UTF-8 with "\n" line ends.
func (r *Rules) Source() string { return r.file().Text }

// Parse checks a rule file. The name is used in messages only. Mistakes come
// back as an [ErrorList].
func Parse(name string, source []byte) (*Rules, error) {
	file, err := decode(name, source)
	if err != nil {
		return nil, err
	}
	log := &faultLog{}
	broken := parse(file, log)
	check(file, broken, log)
	if len(log.faults) > 0 {
		return nil, log.errors(file)
	}
	rules := Rules(ast.Seal(file))
	return &rules, nil
}

func decode(name string, source []byte) (*ast.File, error) {
	if len(source) > ast.MaxFileBytes {
		message := fmt.Sprintf("the file is too large: a rule file may hold %d KiB", ast.MaxFileBytes>>10)
		start, _ := text.Decode(source[:ast.MaxFileBytes])
		return nil, ErrorList{ErrorAt(name, start, len(start), message)}
	}
	decoded, bad := text.Decode(source)
	if bad != nil {
		return nil, ErrorList{ErrorAt(name, decoded, bad.Offset, bad.Message)}
	}
	return &ast.File{Name: name, Text: decoded}, nil
}

// ParseFile is [Parse] for the file at path.
func ParseFile(path string) (*Rules, error) {
	source, err := text.ReadFile(path, ast.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, source)
}
