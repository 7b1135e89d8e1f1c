package studio

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/picture"
	"github.com/gamerun/gamerun/internal/scaffold"
	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/rules"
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
	File     string         `json:"file"`
	Files    []string       `json:"files"`
	Builtins []tree.Builtin `json:"builtins"`
}

func (s *Server) welcome(start Start) welcome {
	identity := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, []string{s.folder.dir, s.folder.given, start.Name})))
	return welcome{start, identity, s.folder.given, s.folder.list(), slices.Sorted(maps.Keys(tree.Signatures))}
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

// problem is a mistake or a remark at a place in the rules.
type problem struct {
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Note     string `json:"note,omitempty"`
}

func problemOf(e *dsl.Error, severity string) problem {
	return problem{e.Line, e.Column, severity, e.Message, e.Note}
}

func problemsOf(list dsl.ErrorList, severity string) []problem {
	problems := []problem{}
	for _, e := range list {
		problems = append(problems, problemOf(e, severity))
	}
	return problems
}

// problemsIn gives back any error that is not the rules' own.
func problemsIn(err error) ([]problem, error) {
	if list, ok := errors.AsType[dsl.ErrorList](err); ok {
		return problemsOf(list, "error"), nil
	}
	if located, ok := errors.AsType[*dsl.Error](err); ok && located.File == rulesName {
		return []problem{problemOf(located, "error")}, nil
	}
	return []problem{}, err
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

type exhibit struct {
	Name    string      `json:"name"`
	Title   string      `json:"title"`
	Help    string      `json:"help"`
	Source  string      `json:"source"`
	Picture picture.SVG `json:"picture"`
}

// gallery has a game to start from, and then the bundled ones, each a few moves in.
func gallery(ctx context.Context, _ nothing) (exhibits []exhibit, err error) {
	for _, name := range append([]string{"mygame"}, rules.Names()...) {
		e := exhibit{Name: name, Source: scaffold.StarterRules}
		if source, isBundled := rules.Source(name); isBundled {
			e.Source = string(source)
		}
		loaded, err := rulesRequest{Source: e.Source}.load(ctx)
		if err != nil {
			return nil, err
		}
		if e.Picture, err = loaded.thumbnail(ctx); err != nil {
			return nil, err
		}
		e.Title, e.Help = loaded.game.Title(), loaded.game.Help()
		exhibits = append(exhibits, e)
	}
	return exhibits, nil
}
