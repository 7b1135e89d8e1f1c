package search

import (
	"context"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/scout"
)

// PerftOptions control [Perft].
type PerftOptions struct {
	Depth int
	// Turns counts a player's run of moves as one.
	Turns      bool
	OnProgress func(Progress)
}

// PerftReport counts move sequences. If it was stopped, it has the depths that were finished.
type PerftReport struct {
	// Counts has the sequences of each length from 1. A game that ended sooner adds nothing.
	Counts []uint64
	// Branches splits the last of the Counts by first move.
	Branches []Branch
	Stopped  Stop
	Progress
}

// Branch is the number of sequences that start with a move.
type Branch struct {
	Move  Move
	Count uint64
}

// Perft counts the move sequences of each length, to check a game's rules against known figures.
func Perft(ctx context.Context, source Source, options PerftOptions) (PerftReport, error) {
	position, err := fork(ctx, source)
	if err != nil {
		return PerftReport{}, err
	}
	if options.Depth < 1 || options.Depth > MaxPlies {
		return PerftReport{}, fmt.Errorf("search: the depth is %d, but it must be from 1 to %d", options.Depth, MaxPlies)
	}
	c := &sequenceCounter{monitor: newMonitor(ctx, 0, 0, options.OnProgress), position: position, turns: options.Turns}
	c.informed, _ = position.(scout.Informed)
	defer c.close()
	var report PerftReport
	// The shallower counts are there to show if the last is cancelled. Three plies apart, they cost little.
	const gap = 3
	for depth := (options.Depth-1)%gap + 1; len(report.Counts) < options.Depth; depth = min(depth+gap*(1+depth/32), options.Depth) {
		if len(report.Counts) > 0 && report.Counts[len(report.Counts)-1] == 0 {
			depth = options.Depth
		}
		c.counts, c.branches = make([]uint64, depth), nil
		if c.walk(0, 0); c.stopped != "" {
			break
		}
		report.Counts, report.Branches = c.counts, c.branches
	}
	if c.err != nil {
		return PerftReport{}, c.err
	}
	report.Stopped, report.Progress = c.stopped, c.progress()
	return report, nil
}

type sequenceCounter struct {
	*monitor
	position Position
	informed scout.Informed
	turns    bool
	pending  []Move
	counts   []uint64
	branches []Branch
	scratch  [8]uint64
}

// walk counts on from a position that is `done` moves or turns deep.
func (c *sequenceCounter) walk(done, ply int) {
	if outcome, err := c.position.Outcome(); !c.ok(err) || outcome.Over || !c.enter() {
		return
	}
	if ply >= MaxPlies || len(c.pending) > maxPendingMoves {
		c.stopped = PathLimit
		return
	}
	first, last, mover := len(c.pending), len(c.counts)-1, c.position.Turn()
	c.pending = c.position.AppendMoves(c.pending)
	end := len(c.pending)
	// The last moves are counted without being made.
	if done == last && ply > 0 && (!c.turns || c.allEndTheTurn(c.pending[first:end])) {
		_, err := c.position.Outcome() // No Play follows to report a fault in listing the moves.
		c.ok(err)
		c.counts[last] += uint64(end - first)
		end = first
	}
	if done < last && ply > 0 && c.countAtOnce(done, end-first) {
		end = first
	}
	for i := first; i < end && c.stopped == "" && c.ok(c.position.Play(c.pending[i])); i++ {
		before, now := c.counts[last], done
		if !c.turns || c.turnEnded(mover) {
			c.counts[done]++
			now++
		}
		if now <= last {
			c.walk(now, ply+1)
		}
		c.position.Undo()
		if ply == 0 {
			c.branches = append(c.branches, Branch{c.pending[i], c.counts[last] - before})
		}
	}
	c.pending = c.pending[:first]
}

func (c *sequenceCounter) turnEnded(mover Player) bool {
	if c.position.Turn() != mover {
		return true
	}
	outcome, err := c.position.Outcome()
	return !c.ok(err) || outcome.Over
}

func (c *sequenceCounter) allEndTheTurn(moves []Move) bool {
	return c.informed != nil && !slices.ContainsFunc(moves, func(move Move) bool { return c.informed.MayKeepTurn(uint64(move)) })
}

// countAtOnce leaves a small subtree to the game itself, which is quicker but cannot be interrupted.
func (c *sequenceCounter) countAtOnce(done, choices int) bool {
	const likelyMoves, mostMoves = 1024, 8192
	below, likely := c.counts[done:], 1
	if c.turns || c.informed == nil || len(below) > len(c.scratch) {
		return false
	}
	for range len(below) - 1 {
		if likely *= choices; likely > likelyMoves {
			return false
		}
	}
	clear(c.scratch[:])
	made, ok := c.informed.CountBelow(c.scratch[:len(below)], mostMoves)
	for i := 0; i < len(below) && ok; i++ {
		below[i] += c.scratch[i]
	}
	c.nodes += uint64(made)
	return ok
}
