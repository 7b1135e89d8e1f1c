package session

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
)

const commandHelp = `  moves       list the legal moves
  hint        suggest a move
  undo        take back your last move
  board       draw the board again
  save FILE   save the game, and keep that file up to date
  help        show this
  quit        stop playing
If a move has the same name as a command, write the command as /quit.
`

var commands = []string{"moves", "hint", "undo", "board", "save", "help", "quit"}

type typedLine struct {
	text string
	err  error
}

// readLines reads on its own goroutine, so that Ctrl-C need not wait for Enter.
func readLines(ctx context.Context, in io.Reader) <-chan typedLine {
	lines := make(chan typedLine)
	go func() {
		defer close(lines)
		send := func(line typedLine) bool {
			select {
			case lines <- line:
				return true
			case <-ctx.Done():
				return false
			}
		}
		scanner := bufio.NewScanner(in)
		for scanner.Scan() && send(typedLine{text: strings.TrimSpace(strings.TrimPrefix(scanner.Text(), "\ufeff"))}) {
		}
		if errors.Is(scanner.Err(), bufio.ErrTooLong) {
			send(typedLine{err: errors.New("a line of the input is over 64 KiB long, so it cannot be a move")})
		} else if scanner.Err() != nil {
			send(typedLine{err: scanner.Err()})
		}
	}()
	return lines
}

func (s *Session) prompt(ctx context.Context) (string, error) {
	if s.lines == nil {
		s.lines = readLines(ctx, s.In)
	}
	s.printf("%s> ", s.name(s.Position.Turn()))
	select {
	case line, more := <-s.lines:
		if more {
			if s.Echo {
				s.printf("%s\n", text.Printable(line.text))
			}
			return line.text, line.err
		}
	case <-ctx.Done():
	}
	s.printf("\n")
	return "", errQuit
}

// humanTurn returns once the board needs drawing again.
func (s *Session) humanTurn(ctx context.Context) error {
	for {
		line, err := s.prompt(ctx)
		if err != nil {
			return err
		}
		if line == "" {
			continue
		}
		move, err := s.Position.ParseMove(line)
		if err == nil {
			return s.make(move)
		}
		mistake, ok := errors.AsType[*dsl.Error](err)
		if !ok || !errors.Is(err, interp.ErrIllegalMove) {
			return err
		}
		if redraw, err := s.command(ctx, line, mistake.Message); redraw || err != nil {
			return err
		}
	}
}

func (s *Session) command(ctx context.Context, line, whyNotAMove string) (redraw bool, err error) {
	word, argument, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	switch strings.ToLower(word) {
	case "quit", "exit", "q":
		return false, errQuit
	case "help", "?":
		s.printRules()
		s.printf("%s", commandHelp)
	case "board":
		return true, nil
	case "moves":
		return false, s.listMoves()
	case "hint":
		move, report, err := s.ask(ctx, s.adviser)
		if err == nil {
			s.printf("Try %s  %s\n", move.Text, s.Palette.Faint("["+verdict(report)+"]"))
		}
		return false, err
	case "undo":
		return s.undo(), nil
	case "save":
		s.saveAs(strings.TrimSpace(argument))
	default:
		s.printf("%s%s\n", text.Printable(whyNotAMove), text.DidYouMean(word, commands))
	}
	return false, nil
}

func (s *Session) listMoves() error {
	moves, err := s.Position.Moves()
	var texts []string
	for _, move := range moves {
		texts = append(texts, move.Text)
	}
	s.printf("%s\n", strings.Join(texts, " "))
	return err
}

// undo goes back to the last position in which a human was to move.
func (s *Session) undo() bool {
	for earlier := s.Position.Clone(); earlier.Undo(); {
		if s.specOf(earlier.Turn()).IsHuman() {
			s.printf("Took back %s.\n", strings.Join(s.Moves[earlier.Plies():], " "))
			s.Position, s.Moves, s.lastCells = earlier, s.Moves[:earlier.Plies()], nil
			return true
		}
	}
	s.printf("There is no move of yours to take back.\n")
	return false
}

func (s *Session) saveAs(path string) {
	if path == "" {
		path = s.SavePath
	}
	if path == "" {
		s.printf("Name a file, as in: save game.yaml\n")
		return
	}
	if err := s.Write(path); err != nil {
		s.printf("Not saved: %s\n", text.Printable(err.Error()))
		return
	}
	s.SavePath = path
	s.printf("Saved in %s.\n", text.Printable(path))
}
