package proof

import (
	"context"
	"errors"
	"fmt"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// errCircles is a winning strategy that can go round for ever.
var errCircles = errors.New("the winning strategy goes round in a circle")

// Build finds the strategies for a claim about root that a search has proven,
// and verifies them. The options should have that search's Table and Algorithm.
func Build(ctx context.Context, claim Claim, root *interp.Position, options search.Options) (*Proof, error) {
	p, progress := &Proof{Claim: claim}, newMeter(options.OnProgress)
	onProgress := options.OnProgress
	options = search.Options{Algorithm: options.Algorithm, Table: options.Table, Threads: options.Threads, Without: options.Without}
	if options.Algorithm != search.Retrograde {
		options.Algorithm = search.DepthFirst
	}
	for _, g := range claim.goals(root.Turn()) {
		b := &builder{ctx: ctx, goal: g, progress: progress, room: MaxSteps - p.Steps(), options: options}
		// Any winning move will do unless positions repeat, and then only the quickest are sure to make headway.
		err := b.build(root, claim.Margin == nil)
		if errors.Is(err, errCircles) {
			err = b.build(root, false)
		}
		if err != nil {
			return nil, err
		}
		p.strategies = append(p.strategies, b.steps)
	}
	return p, p.Verify(ctx, root, onProgress)
}

type builder struct {
	walker
	ctx      context.Context
	goal     goal
	options  search.Options
	room     int
	progress *meter

	steps   strategy
	numbers map[search.Key]int
}

func (b *builder) build(root *interp.Position, weak bool) error {
	b.walker, b.options.Weak, b.steps, b.numbers = newWalker(root), weak, nil, map[search.Key]int{}
	_, err := b.visit()
	return err
}

// visit gives the current position's step, which is nil in b.steps until it is finished.
func (b *builder) visit() (number int, err error) {
	key := b.fork.Key()
	if number, known := b.numbers[key]; known {
		if b.steps[number-1] == nil && b.goal.worth > 0 {
			return 0, errCircles
		}
		return number, nil
	}
	moves, err := b.choices()
	if err != nil || len(moves) == 0 {
		return 0, err
	}
	if len(b.steps) == b.room || b.Plies() > search.MaxPlies {
		return 0, fmt.Errorf("the proof is too large to write: it has over %s steps, or a line of over %s plies",
			text.Number(MaxSteps), text.Number(search.MaxPlies))
	}
	b.steps = append(b.steps, nil)
	number, b.numbers[key] = len(b.steps), len(b.steps)
	b.progress.step()
	replies := make(step, len(moves))
	for i, move := range moves {
		err = b.play(move.Code)
		if err == nil {
			replies[i].move = move.Text
			replies[i].next, err = b.visit()
		}
		if err != nil {
			return 0, err
		}
		b.undo()
	}
	b.steps[number-1] = replies
	return number, nil
}

// choices is the one move that the strategy makes, or all that it must answer.
func (b *builder) choices() ([]interp.Move, error) {
	moves, err := b.Moves()
	if err != nil || len(moves) < 2 || b.Turn() != b.goal.player {
		return moves, errors.Join(err, b.ctx.Err())
	}
	report, err := search.Solve(b.ctx, b.Position, b.options)
	err = errors.Join(err, b.ctx.Err())
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		if move.Code == report.Best && report.Stopped == "" {
			return []interp.Move{move}, nil
		}
	}
	return nil, fmt.Errorf("the proof cannot be written: the search of %s stopped at a limit (%s)", b.Position, report.Stopped)
}
