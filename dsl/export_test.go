package dsl

import "github.com/gamerun/gamerun/internal/ast"

// EveryForm is a rule file that uses each production of the grammar.
const EveryForm = everyForm

// ParseOnly builds the tree, and checks neither names nor types.
func ParseOnly(source string) (*ast.File, ErrorList) {
	file := &ast.File{Text: source}
	log := &faultLog{}
	parse(file, log)
	return file, log.errors(file)
}
