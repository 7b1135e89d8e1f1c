package proof

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Claim says which position a proof is about, and what it is worth to the player to move.
type Claim struct {
	// Game tells a reader which rules to verify it with: a bundled game's name, or the path of a ".game" file. Build leaves it empty.
	Game   string            `json:"game"`
	Params map[string]string `json:"params"`
	// Moves lead to the position from Position, or from the game's start if that is empty.
	Position string        `json:"position,omitempty"`
	Moves    []string      `json:"moves,omitempty"`
	Result   search.Result `json:"result"`
	// Margin is nil if only the result is claimed.
	Margin *int `json:"margin,omitempty"`
}

// claimOf has a margin only if the game keeps score and the report is exact.
func claimOf(root *interp.Position, report search.Report, weak bool) (Claim, error) {
	game := root.Game()
	c := Claim{Params: map[string]string{}, Result: report.Result}
	if game.Scored() && report.Exact && !weak {
		c.Margin = &report.Margin
	}
	for _, p := range game.Params() {
		c.Params[p.Name] = p.Text()
	}
	history, err := root.History()
	origin := root.Clone()
	for _, move := range history {
		c.Moves = append(c.Moves, move.Text)
		origin.Undo()
	}
	if origin.String() != game.Start().String() {
		c.Position = origin.String()
	}
	return c, errors.Join(err, c.validate())
}

func (c Claim) validate() error {
	sign, known := resultSigns[c.Result]
	if !known {
		return fmt.Errorf("the result must be win, draw or loss, not %s", text.Quote(string(c.Result)))
	}
	if m := c.Margin; m != nil && *m != 0 && (*m > search.MaxEstimate || *m < -search.MaxEstimate || *m*sign <= 0) {
		return fmt.Errorf("a %s cannot have the margin %d", c.Result, *m)
	}
	return nil
}

var resultSigns = map[search.Result]int{search.Win: 1, search.Draw: 0, search.Loss: -1}

// Root is the position that the Claim is about, under some rules.
func (c Claim) Root(rules *dsl.Rules) (*interp.Position, error) {
	game, err := interp.Compile(rules, interp.Options{Params: c.Params})
	if err != nil {
		return nil, err
	}
	root := game.Start()
	if c.Position != "" {
		root, err = game.ParsePosition(c.Position)
		if err != nil {
			return nil, err
		}
	}
	if _, err := root.PlayText(strings.Join(c.Moves, " ")); err != nil {
		return nil, err
	}
	return root, nil
}

// goal is the least that a strategy must get for its player. A draw is worth 0,
// a win one more than its margin, and a loss the negative of that.
type goal struct {
	player search.Player
	worth  int
}

func (g goal) isMetBy(outcome search.Outcome) bool {
	switch outcome.Winner {
	case search.Nobody:
		return g.worth <= 0
	case g.player:
		return g.worth <= outcome.Margin+1
	}
	return g.worth <= -outcome.Margin-1
}

// goals has one for the winner, and one for a player who claims to do no worse than a draw or a margin.
func (c Claim) goals(mover search.Player) (goals []goal) {
	worth := resultSigns[c.Result]
	if c.Margin != nil {
		worth += *c.Margin
	}
	for _, g := range []goal{{mover, worth}, {search.First + search.Second - mover, -worth}} {
		if g.worth >= 0 || c.Margin != nil {
			goals = append(goals, g)
		}
	}
	return goals
}
