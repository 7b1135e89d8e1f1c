package proof

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Flaw is why a proof does not hold.
type Flaw struct{ error }

// Verify replays every line of each strategy from root, which must be the Claim's position.
func (p *Proof) Verify(ctx context.Context, root *interp.Position, onProgress func(search.Progress)) error {
	goals, progress := p.goals(root.Turn()), newMeter(onProgress)
	if len(goals) != len(p.strategies) {
		return Flaw{fmt.Errorf("the claim needs %s, but there are %d", text.Count(len(goals), "strategy", "strategies"), len(p.strategies))}
	}
	for i, g := range goals {
		steps := p.strategies[i]
		v := &verifier{walker: newWalker(root), ctx: ctx, progress: progress, goal: g, steps: steps, met: make([]meeting, len(steps))}
		if err := v.check(min(len(v.steps), 1)); err != nil {
			return err
		}
		if unused := slices.IndexFunc(v.met, func(m meeting) bool { return !m.seen }); unused >= 0 {
			return v.flawf("step %d is never reached", unused+1)
		}
	}
	return nil
}

type verifier struct {
	walker
	ctx      context.Context
	progress *meter
	goal     goal
	steps    strategy
	met      []meeting
	line     []string
}

// meeting is the position in which a step was first reached. The key is not
// built to withstand a forger, so a digest of the position's text is kept too.
type meeting struct {
	key          search.Key
	digest       [sha256.Size]byte
	seen, isOpen bool
}

func (v *verifier) flawf(format string, args ...any) error {
	place := "at the start"
	if len(v.line) > 0 {
		place = "after " + text.Moves(v.line)
	}
	return Flaw{fmt.Errorf("in %s's strategy, %s, %s", v.Game().PlayerName(v.goal.player), place, fmt.Sprintf(format, args...))}
}

func (v *verifier) ending(outcome search.Outcome) string {
	switch winner := v.Game().PlayerName(outcome.Winner); {
	case outcome.Winner == search.Nobody:
		return "The game is a draw."
	case outcome.Margin > 0:
		return fmt.Sprintf("%s wins by %s.", winner, text.Number(outcome.Margin))
	default:
		return winner + " wins."
	}
}

func (v *verifier) check(number int) error {
	outcome, err := v.Outcome()
	err = errors.Join(err, v.ctx.Err())
	switch {
	case err != nil:
		return err
	case outcome.Over && !v.goal.isMetBy(outcome):
		return v.flawf("the game ends worse than is claimed: %s", v.ending(outcome))
	case outcome.Over && (number == 0 || number <= len(v.steps) && v.met[number-1].isOpen):
		return nil // A step that is still open can end the game by being repeated.
	case outcome.Over:
		return v.flawf("the game is over, but the strategy goes on")
	case number == 0:
		return v.flawf("the strategy stops, but the game is not over")
	case number > len(v.steps):
		return v.flawf("there is no step %d", number)
	case len(v.line) > search.MaxPlies:
		return v.flawf("the line is too long")
	}
	here, before := meeting{v.fork.Key(), sha256.Sum256([]byte(v.String())), true, true}, &v.met[number-1]
	switch {
	case !before.seen:
		*before = here
		v.progress.step()
		defer func() { before.isOpen = false }()
		return v.follow(v.steps[number-1])
	case before.key != here.key || before.digest != here.digest:
		return v.flawf("step %d is used for a second, different position", number)
	case before.isOpen && v.goal.worth > 0:
		return v.flawf("the play goes round in a circle, which is a draw")
	}
	return nil
}

func (v *verifier) follow(replies step) error {
	moves, err := v.Moves()
	if err != nil {
		return err
	}
	unplayed := make(map[string]search.Move, len(moves))
	for _, move := range moves {
		unplayed[move.Text] = move.Code
	}
	isOwnTurn := v.Turn() == v.goal.player
	if isOwnTurn && len(replies) != 1 {
		return v.flawf("the strategy must make one move, not %d", len(replies))
	}
	for _, r := range replies {
		code, isLegal := unplayed[r.move]
		delete(unplayed, r.move)
		if !isLegal {
			return v.flawf("%s is not a legal move, or is given twice", text.Quote(r.move))
		}
		v.line, err = append(v.line, r.move), v.play(code)
		if err == nil {
			err = v.check(r.next)
		}
		if err != nil {
			return err
		}
		v.line = v.line[:len(v.line)-1]
		v.undo()
	}
	var missed []string
	for _, move := range moves {
		if _, left := unplayed[move.Text]; left && !isOwnTurn {
			missed = append(missed, move.Text)
		}
	}
	if len(missed) > 0 {
		return v.flawf("there is no answer to %s", strings.Join(missed, " or "))
	}
	return nil
}
