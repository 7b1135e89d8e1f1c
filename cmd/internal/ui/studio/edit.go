package studio

import (
	"context"
	"time"

	"github.com/gamerun/gamerun/dsl"
)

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
	const limit = 2 * time.Second
	loaded, err := q.load(ctx)
	if err != nil {
		return checked{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	found := loaded.game.Check(ctx)
	return checked{append(problemsOf(found.Errors, "error"), problemsOf(found.Warnings, "warning")...)}, nil
}
