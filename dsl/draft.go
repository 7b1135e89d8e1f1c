package dsl

import "github.com/gamerun/gamerun/internal/ast"

// Draft is a rule file that may have mistakes, with the names and types that
// could be worked out. It is for this module's editor tools, and cannot be compiled.
type Draft ast.SealedDraft

// ParseDraft is [Parse] for a file that is being written. It always gives a
// Draft, with the same mistakes that Parse would report, or none.
func ParseDraft(name string, source []byte) (*Draft, ErrorList) {
	types := typeTable{}
	file, errs := parseAndCheck(name, source, types)
	draft := Draft(ast.SealDraft(&ast.Draft{File: file, Types: types}))
	return &draft, errs
}
