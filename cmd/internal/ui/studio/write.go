package studio

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/gamerun/gamerun/dsl"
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

type welcome struct {
	Start
	// Identity tells this studio's unsaved texts from those of another that has had the same address.
	Identity string `json:"identity"`
	// File is the one that was given, or "". Files has it and those made since.
	File     string        `json:"file"`
	Files    []string      `json:"files"`
	Builtins []ast.Builtin `json:"builtins"`
}

func (s *Server) welcome(start Start) welcome {
	identity := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, []string{s.folder.dir, s.folder.given, start.Name})))
	return welcome{start, identity, s.folder.given, s.folder.list(), slices.Sorted(maps.Keys(ast.Signatures))}
}

type fileRequest struct {
	Name     string `json:"name"`
	Text     string `json:"text"`
	Revision string `json:"revision"`
}

func (s *Server) read(_ context.Context, q fileRequest) (file, error) { return s.folder.read(q.Name) }

func (s *Server) save(_ context.Context, q fileRequest) (file, error) {
	revision, err := s.folder.save(q.Name, q.Text, q.Revision)
	return file{Name: q.Name, Text: q.Text, Revision: revision}, err
}

type formatted struct {
	Source string `json:"source"`
}

func format(_ context.Context, q rulesRequest) (formatted, error) {
	source, err := dsl.Format(rulesName, []byte(q.Source))
	return formatted{string(source)}, err
}

type checked struct {
	Problems []problem `json:"problems"`
}

// check leaves out the notes, since in so short a time a rare rule is likely to be missed.
func check(ctx context.Context, q rulesRequest) (checked, error) {
	const patience = 2 * time.Second
	loaded, err := q.load(ctx)
	if err != nil {
		return checked{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	found := loaded.game.Check(ctx)
	return checked{append(problemsOf(found.Errors, "error"), problemsOf(found.Warnings, "warning")...)}, nil
}
