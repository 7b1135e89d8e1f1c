package expand

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/monotone"
)

// withMonotone is the Expander as the solver gets it. Where the goals say all that there is to a game, they take its place.
func (e *Expander) withMonotone(start []uint64) game.Expander {
	if !e.setup.Facts.Monotone || e.proven.Monotone == nil {
		return e
	}
	direct := e.positional().Expander(e.setup, e.explain)
	switch {
	case direct == nil:
		return e
	case direct.StartAt(start):
		return direct
	case e.proven.Monotone.Opening != [3]int{}:
		return &opening{rules: e, direct: direct}
	}
	return e
}

// opening runs the rules for the first plies, and hands over once the game is monotone.
type opening struct {
	rules  *Expander
	direct monotone.Expander
	// plies is how many positions of the line are direct's.
	plies int
}

// Ask is part of game.Expander.
func (o *opening) Ask(beta game.Score) game.Child { return o.rules.Ask(beta) }

// AppendChildren is part of game.Expander.
func (o *opening) AppendChildren(children []game.Child, goal game.Score) ([]game.Child, error) {
	if o.plies == 0 {
		return o.rules.AppendChildren(children, goal)
	}
	if o.plies == 1 {
		o.direct.Ask(goal.Later(1))
	}
	return o.direct.AppendChildren(children, goal)
}

// Appraise is part of game.Appraiser.
func (o *opening) Appraise(child *game.Child, goal game.Score) error {
	if o.plies > 0 {
		return nil
	}
	return o.rules.Appraise(child, goal)
}

// Play is part of game.Expander.
func (o *opening) Play(child *game.Child) error {
	if o.plies > 0 {
		o.plies++
		return o.direct.Play(child)
	}
	err := o.rules.Play(child)
	if err == nil && o.direct.StartAt(o.rules.current()) {
		o.plies = 1
	}
	return err
}

// Undo is part of game.Expander.
func (o *opening) Undo() {
	if o.plies > 1 {
		o.direct.Undo()
	} else {
		o.rules.Undo()
	}
	o.plies = max(o.plies-1, 0)
}

// Narrow is part of game.Narrower.
func (o *opening) Narrow(children []game.Child, goal game.Score) {
	if o.plies > 0 {
		o.direct.Narrow(children, goal)
	}
}

// Conclude is part of game.Narrower.
func (o *opening) Conclude(children []game.Child, goal, bound game.Score, best int) {
	if o.plies > 0 {
		o.direct.Conclude(children, goal, bound, best)
	}
}
