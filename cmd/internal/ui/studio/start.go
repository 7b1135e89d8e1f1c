package studio

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
)

// Start is what a new page begins with.
type Start struct {
	// Source is for a page with no file, or whose file does not exist yet.
	Source string `json:"source"`
	// Name is suggested when that is saved.
	Name   string            `json:"name"`
	Params map[string]string `json:"params"`
}

type startResult struct {
	Start
	// Identity keys the browser's drafts, so that studios that share a port do not share drafts.
	Identity string `json:"identity"`
	// File is the one that was given, or "". Files has it and those made since.
	File     string        `json:"file"`
	Files    []string      `json:"files"`
	Builtins []ast.Builtin `json:"builtins"`
}

func (s *Server) startResult(start Start) startResult {
	identity := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, []string{s.folder.dir, s.folder.given, start.Name})))
	return startResult{start, identity, s.folder.given, s.folder.list(), slices.Sorted(maps.Keys(ast.Signatures))}
}
