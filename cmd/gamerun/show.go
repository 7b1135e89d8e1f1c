package main

import (
	"strings"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

type showCommand struct {
	gameFlags
	outputFlags
}

// ending is the part of a result that says how a game stands.
type ending struct {
	Over   bool `json:"over" yaml:"over"`
	Winner *int `json:"winner" yaml:"winner"`
	Margin *int `json:"margin,omitempty" yaml:"margin,omitempty"`
}

func endingOf(game *interp.Game, outcome search.Outcome) ending {
	e := ending{Over: outcome.Over, Winner: playerNumber(outcome.Winner)}
	if outcome.Over && game.Scored() {
		e.Margin = &outcome.Margin
	}
	return e
}

type showResult struct {
	Position string   `json:"position" yaml:"position"`
	Turn     int      `json:"turn" yaml:"turn"`
	Moves    []string `json:"moves" yaml:"moves,flow"`
	ending   `yaml:",inline"`
}

func (s *showCommand) Run(c *console) error {
	position, err := s.load(c)
	if err != nil {
		return err
	}
	outcome, err := position.Outcome()
	if err != nil {
		return err
	}
	moves, err := position.Moves()
	if err != nil {
		return err
	}
	game, palette := position.Game(), c.out.palette
	result := showResult{position.String(), int(position.Turn()), []string{}, endingOf(game, outcome)}
	for _, move := range moves {
		result.Moves = append(result.Moves, move.Text)
	}
	if s.isStructured() {
		return emit(c, s.outputFlags, result)
	}
	board, err := palette.Board(position, nil)
	if err != nil {
		return err
	}
	c.out.printf("%s\n%s", game.Title(), board)
	if outcome.Over {
		c.out.printf("%s\n", palette.Outcome(game, outcome))
	} else {
		c.out.printf("%s to move: %s\n", palette.Player(position.Turn(), game.PlayerName(position.Turn())), strings.Join(result.Moves, " "))
	}
	c.out.printf("Position: %s\n", result.Position)
	return nil
}
