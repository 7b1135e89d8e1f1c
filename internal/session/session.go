// Package session runs one game between any two players, at a terminal or through a pipe.
package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/gamerun/gamerun/internal/player"
	"github.com/gamerun/gamerun/internal/render"
	"github.com/gamerun/gamerun/internal/saved"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Progress shows that an engine is at work.
type Progress interface {
	Update(search.Progress)
	Clear()
}

// Session is one game being played.
type Session struct {
	*saved.Game
	In       io.Reader
	Out      io.Writer
	Palette  render.Palette
	Progress Progress
	// Echo writes each line that is read, as a terminal would have.
	Echo bool
	// SavePath, if set, is kept up to date.
	SavePath string
	// MaxPlies stops two engines from playing for ever.
	MaxPlies int
	// TableBytes bounds the engines' tables together.
	TableBytes int

	engines   [2]*player.Engine
	adviser   *player.Engine
	lines     <-chan typedLine
	lastCells []string
	savedAt   time.Time
}

// errQuit ends a game that is not over, with nothing wrong.
var errQuit = errors.New("quit")

// Run plays until the game is over, a human leaves, or ctx is cancelled.
func (s *Session) Run(ctx context.Context) error {
	if err := s.save(); err != nil {
		return err
	}
	s.seatPlayers()
	s.greet()
	err := s.play(ctx)
	if errors.Is(err, errQuit) {
		s.printf("The game stops unfinished after %s.\n", render.Plies(len(s.Moves)))
		err = nil
	}
	saveErr := s.save()
	if saveErr == nil && s.SavePath != "" {
		s.printf("Saved in %s.\n", text.Printable(s.SavePath))
	}
	return errors.Join(err, saveErr)
}

func (s *Session) printf(format string, args ...any) {
	fmt.Fprintf(s.Out, format, args...) //nolint:errcheck // The caller's writer keeps the first error.
}

func (s *Session) seatPlayers() {
	// Two perfect players, or a hint beside one, gain from what the other has solved.
	table := search.NewTable(s.TableBytes)
	for i, spec := range s.Players {
		s.engines[i] = player.NewEngine(spec, 2*s.Seed+uint64(i)+1, table)
		s.engines[i].OnProgress = s.Progress.Update
	}
	s.adviser = player.NewEngine(player.Auto.UnlessPerfect(s.Players[:]), 0, table)
	s.adviser.OnProgress = s.Progress.Update
}

func (s *Session) hasHuman() bool { return s.Players[0].IsHuman() || s.Players[1].IsHuman() }

func (s *Session) name(side search.Player) string {
	return s.Palette.Name(s.Position.Game(), side)
}

func (s *Session) specOf(side search.Player) player.Spec { return s.Players[side-search.First] }

func (s *Session) greet() {
	s.printf("%s: %s (%s) against %s (%s)\n", s.Position.Game().Title(),
		s.name(search.First), s.Players[0], s.name(search.Second), s.Players[1])
	if s.hasHuman() {
		s.printRules()
		s.printf("%s\n", s.Palette.Faint("Type a move, or moves, hint, undo, save FILE, help or quit."))
	}
}

func (s *Session) printRules() {
	if help := s.Position.Game().Help(); help != "" {
		s.printf("%s\n", help)
	}
}

func (s *Session) draw() error {
	board, err := s.Palette.Board(s.Position, render.Marks{Moved: s.lastCells})
	if err == nil {
		s.printf("\n%s", board)
	}
	return err
}

func (s *Session) play(ctx context.Context) error {
	for first := len(s.Moves); ; {
		if err := s.draw(); err != nil {
			return err
		}
		outcome, err := s.Position.Outcome()
		switch {
		case err != nil:
			return err
		case outcome.Over:
			s.printf("%s\n", s.Palette.Outcome(s.Position.Game(), outcome))
			return nil
		case s.specOf(s.Position.Turn()).IsHuman():
			err = s.humanTurn(ctx)
		case !s.hasHuman() && len(s.Moves)-first >= s.MaxPlies:
			s.printf("That is as long as --max-plies allows.\n")
			err = errQuit
		default:
			err = s.engineTurn(ctx)
		}
		// Engines can move far faster than a disk can save.
		if err == nil && (s.hasHuman() || time.Since(s.savedAt) > time.Second) {
			s.trySave()
		}
		if err != nil {
			return err
		}
	}
}

// ask gives an engine's choice as a legal move.
func (s *Session) ask(ctx context.Context, engine *player.Engine) (interp.Move, search.Report, error) {
	report, err := engine.Choose(ctx, s.Position)
	s.Progress.Clear()
	if err == nil && ctx.Err() != nil {
		err = errQuit
	}
	if err != nil {
		return interp.Move{}, report, err
	}
	moves, err := s.Position.Moves()
	for _, move := range moves {
		if move.Code == report.Best {
			return move, report, nil
		}
	}
	return interp.Move{}, report, errors.Join(err, interp.ErrIllegalMove)
}

func (s *Session) engineTurn(ctx context.Context) error {
	side := s.Position.Turn()
	move, report, err := s.ask(ctx, s.engines[side-search.First])
	if err != nil {
		return err
	}
	s.printf("%s plays %s", s.name(side), move.Text)
	if s.specOf(side).Searches() {
		s.printf("  %s", s.Palette.Faint("["+verdict(report)+"]"))
	}
	s.printf("\n")
	return s.make(move)
}

func verdict(report search.Report) string {
	if report.Result == search.Unknown {
		return fmt.Sprintf("estimate %d at depth %d, %s", report.Estimate, report.Depth, render.Work(report.Progress))
	}
	return render.Judgement(report.Value) + ", " + render.Work(report.Progress)
}

func (s *Session) make(move interp.Move) error {
	if err := s.Position.Play(move.Code); err != nil {
		return err
	}
	s.Moves, s.lastCells = append(s.Moves, move.Text), move.Cells
	return nil
}

func (s *Session) save() error {
	if s.SavePath == "" {
		return nil
	}
	s.savedAt = time.Now()
	return s.Write(s.SavePath)
}

// trySave lets the game go on, so that it can still be saved somewhere else.
func (s *Session) trySave() {
	if err := s.save(); err != nil {
		s.printf("Not saved: %s\n", text.Printable(err.Error()))
	}
}
