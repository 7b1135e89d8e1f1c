package count

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/budget"
)

// Sequences is the result of a perft.
type Sequences struct {
	// Counts has the sequences of each length from 1, and Branches splits the last by first move.
	Counts   []uint64
	Branches []Branch
}

// Branch is the number of sequences that start with a move.
type Branch struct {
	Move  game.Move
	Count uint64
}

// Perft gives the deepest count that it finished. By turns, a player's run of moves counts as one.
func Perft(position game.Position, monitor *budget.Monitor, maxDepth int, byTurns bool) (finished Sequences) {
	p := &perft{position: position, counter: position.Capabilities().Counter, monitor: monitor, byTurns: byTurns}
	// The shallower counts are there to show if the last is cancelled. Three plies apart, they cost little.
	const gap = 3
	for depth := (maxDepth-1)%gap + 1; len(finished.Counts) < maxDepth; depth = min(depth+gap*(1+depth/32), maxDepth) {
		if len(finished.Counts) > 0 && finished.Counts[len(finished.Counts)-1] == 0 {
			depth = maxDepth
		}
		p.Sequences = Sequences{Counts: make([]uint64, depth)}
		p.walk(0, 0)
		if monitor.IsStopped() {
			break
		}
		finished = p.Sequences
	}
	return finished
}

type perft struct {
	Sequences
	position game.Position
	counter  game.Counter
	monitor  *budget.Monitor
	byTurns  bool
	pending  []game.Move
	scratch  [8]uint64
}

// walk counts on from a position that is `done` moves or turns deep.
func (p *perft) walk(done, ply int) {
	if outcome, err := p.position.Outcome(); !p.monitor.OK(err) || outcome.Over || !p.monitor.Enter() {
		return
	}
	if ply >= game.MaxPlies || len(p.pending) > budget.MaxPendingMoves {
		p.monitor.Stopped = budget.PathLimit
		return
	}
	last := len(p.Counts) - 1
	mover := p.position.Turn()
	first := len(p.pending)
	p.pending = p.position.AppendMoves(p.pending)
	end := len(p.pending)
	// Bulk counting: the last moves are counted without being made.
	if done == last && ply > 0 && (!p.byTurns || p.allEndTheTurn(p.pending[first:end])) {
		_, err := p.position.Outcome() // No Play follows to report a fault in listing the moves.
		p.monitor.OK(err)
		p.Counts[last] += uint64(end - first)
		end = first
	}
	if done < last && ply > 0 && p.countAtOnce(done, end-first) {
		end = first
	}
	for i := first; i < end && !p.monitor.IsStopped(); i++ {
		if !p.monitor.OK(p.position.Play(p.pending[i])) {
			break
		}
		before := p.Counts[last]
		now := done
		if !p.byTurns || p.turnEnded(mover) {
			p.Counts[done]++
			now++
		}
		if now <= last {
			p.walk(now, ply+1)
		}
		p.position.Undo()
		if ply == 0 {
			p.Branches = append(p.Branches, Branch{p.pending[i], p.Counts[last] - before})
		}
	}
	p.pending = p.pending[:first]
}

func (p *perft) turnEnded(mover game.Player) bool {
	if p.position.Turn() != mover {
		return true
	}
	outcome, err := p.position.Outcome()
	return !p.monitor.OK(err) || outcome.Over
}

func (p *perft) allEndTheTurn(moves []game.Move) bool {
	return p.counter != nil && !slices.ContainsFunc(moves, p.counter.MayKeepTurn)
}

// countAtOnce leaves a small subtree to the game itself, which is quicker but cannot be interrupted.
func (p *perft) countAtOnce(done, choices int) bool {
	const likelyMoves, mostMoves = 1024, 8192
	below := p.Counts[done:]
	if p.byTurns || p.counter == nil || len(below) > len(p.scratch) {
		return false
	}
	likely := 1
	for range len(below) - 1 {
		likely *= choices
		if likely > likelyMoves {
			return false
		}
	}
	clear(p.scratch[:])
	made, ok := p.counter.CountBelow(p.scratch[:len(below)], mostMoves)
	for i := 0; i < len(below) && ok; i++ {
		below[i] += p.scratch[i]
	}
	p.monitor.Nodes += uint64(made)
	return ok
}
