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

// Build finds the strategies behind what a search of root has reported, and verifies them.
// It proves the result, and the margin unless options.Weak is set, but never the distance.
//
// Pass that search's options: with its Table, Build has little left to solve. It also uses Threads, Without,
// and OnProgress, whose Nodes are steps. It ignores their budgets, and stops early only if ctx is done.
func Build(ctx context.Context, root *interp.Position, report search.Report, options search.Options) (*Proof, error) {
	if ctx == nil || root.Fork() == nil {
		return nil, errors.New("proof: there is no context or no position")
	}
	claim, err := claimOf(root, report, options.Weak)
	if err != nil {
		return nil, err
	}
	p := &Proof{Claim: claim}
	onProgress := options.OnProgress
	progress := newMeter(onProgress)
	options = search.Options{Algorithm: report.Algorithm, Table: options.Table, Threads: options.Threads, Without: options.Without}
	if options.Table == nil {
		options.Table = &search.Table{}
		defer options.Table.Clear()
	}
	if options.Algorithm != search.Retrograde {
		options.Algorithm = search.DepthFirst
	}
	for _, g := range claim.goals(root.Turn()) {
		b := &builder{ctx: ctx, goal: g, progress: progress, room: MaxSteps - p.Steps(), options: options}
		// Any winning move will do, unless that leads round in a circle. The quickest wins never do.
		err := b.build(root, claim.Margin == nil)
		if errors.Is(err, errCircles) {
			err = b.build(root, false)
		}
		if err != nil {
			return nil, err
		}
		p.strategies = append(p.strategies, b.steps)
	}
	if err := p.verify(ctx, root, onProgress); err != nil {
		return nil, err
	}
	return p, nil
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
	b.walker = newWalker(root)
	b.options.Weak = weak
	b.steps = nil
	b.numbers = map[search.Key]int{}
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
	number = len(b.steps)
	b.numbers[key] = number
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
