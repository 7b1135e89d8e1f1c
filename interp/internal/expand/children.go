package expand

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// childrenPerCheck keeps a position with very many slow moves from holding a search up.
const childrenPerCheck = 32

// AppendChildren is part of game.Expander. It plays each move, and lists none of their replies.
func (e *Expander) AppendChildren(children []game.Child, goal game.Score) ([]game.Child, error) {
	e.dropChildren()
	e.order.isIndexed = false
	if !e.listMoves(e.line[len(e.line)-1].slot) {
		return children, e.explain()
	}
	if e.pruner != nil && goal != game.Infinity {
		e.moves = e.pruner(e.moves)
	}
	if !e.makeRoom(len(e.moves)) {
		return children, game.ErrNoMemory
	}
	parent, after := e.current(), e.machine.Words()
	mover := turnOf(parent)
	if e.winner[mover] != 0 && goal != game.Infinity {
		// A killer move: what has just won at once often does so again.
		if i := slices.Index(e.moves, e.winner[mover]-1); i > 0 {
			e.moves[0], e.moves[i] = e.moves[i], e.moves[0]
		}
	}
	threat := e.forcedBy(mover)
	isForced := threat != nil && goal > -game.Win(0, 1) && goal != game.Infinity
	for i, move := range e.moves {
		if i%childrenPerCheck == childrenPerCheck-1 && e.setup.IsOverdue() {
			return children, game.ErrOverdue
		}
		var child *game.Child
		children, child = game.AppendChild(children)
		if isForced && !slices.Contains(threat.defences, move) {
			child.Move, child.Again = move, false
			child.Lower, child.Upper = -e.ceiling, -game.Win(0, 1)
			continue
		}
		if !e.advance(child, parent, move, goal) {
			return children, e.explain(move)
		}
		if child.Lower >= goal {
			if child.Lower == child.Upper {
				e.winner[mover] = move + 1
			}
			break
		}
		if child.Lower < child.Upper && (child.Upper >= goal || goal == game.Infinity) {
			e.work += 2
			child.Slot = e.addSlot(after)
			e.locate(child, parent, after)
		}
		if child.Lower >= goal {
			break
		}
	}
	return children, nil
}

// listMoves puts a position's legal moves in e.moves.
func (e *Expander) listMoves(at int32) (ok bool) {
	if kept := e.listing[e.slots[at].from:e.slots[at].to]; len(kept) > 0 {
		e.moves = kept.AppendMoves(e.moves[:0])
		return true
	}
	e.machine.Set(e.position(at))
	_, ok = e.machine.Settle()
	return ok && e.listSettled()
}

// listSettled is listMoves for the position that the machine has just settled.
func (e *Expander) listSettled() (ok bool) {
	e.moves, ok = e.machine.AppendSettled(e.moves[:0])
	return ok
}

// makeRoom reserves memory for some more slots, and for the copies that the lists outgrow.
func (e *Expander) makeRoom(slots int) bool {
	const wordBytes, groupBytes, copies = 8, 24, 2
	if len(e.slots)+slots <= e.paidSlots && cap(e.listing) <= e.paidGroups {
		return true
	}
	paid := e.paidSlots
	if len(e.slots)+slots > paid {
		paid = max(2*paid, len(e.slots)+slots)
	}
	bytes := (paid-e.paidSlots)*(e.model.Words+1)*wordBytes + (cap(e.listing)-e.paidGroups)*groupBytes*2
	if !e.setup.Reserve(copies * bytes) {
		return false
	}
	e.paidSlots, e.paidGroups = paid, cap(e.listing)
	e.words = slices.Grow(e.words, paid*e.model.Words-len(e.words))
	e.slots = slices.Grow(e.slots, paid-len(e.slots))
	return true
}

// addSlot must have room, so that no position moves.
func (e *Expander) addSlot(position []uint64) int32 {
	start := len(e.words)
	e.words = e.words[:start+len(position)]
	kept := e.words[start:][:len(position)]
	for i, word := range position { //nolint:staticcheck // For so few words this is quicker than a call to memmove.
		kept[i] = word
	}
	e.slots = append(e.slots, slot{})
	return int32(len(e.slots) - 1)
}

// advance plays a move on the machine, and gives the child the bounds that need no more work.
func (e *Expander) advance(child *game.Child, parent []uint64, move game.Move, goal game.Score) (ok bool) {
	e.work++
	if !e.machine.Advance(parent, move) {
		return false
	}
	after := e.machine.Words()
	child.Move = move
	child.Rank = 0
	child.Again = turnOf(after) == turnOf(parent)
	// Until its moves are listed, the child may turn out to be over.
	child.Lower, child.Upper = -e.ceiling-1, e.ceiling+1
	if model.Status(after[0]).Verdict() != model.Undecided {
		_, ok = e.settle(child)
		return ok
	}
	if e.wins != nil {
		e.seeThreats(child, parent, after)
	}
	if len(e.early) > 0 {
		judgeBy(e.early, child, after, goal)
	}
	return true
}

// settle lists the moves of the child that the machine is in, or else gives it the value that its game ends with.
func (e *Expander) settle(child *game.Child) (isOver, ok bool) {
	e.work++
	outcome, ok := e.machine.Settle()
	if !outcome.Over {
		child.Narrow(-e.ceiling, e.ceiling)
		return false, ok
	}
	var final game.Score
	if outcome.Winner != game.Nobody {
		final = game.Win(outcome.Margin, 0)
	}
	if (outcome.Winner == e.machine.Turn()) != child.Again {
		final = -final
	}
	child.Lower, child.Upper = final, final
	return true, ok
}

// betaIn is the question about a child for the player to move there.
func betaIn(child *game.Child, goal game.Score) game.Score {
	if child.Again {
		return goal
	}
	return 1 - goal
}

func judgeBy(judges []judge, child *game.Child, position []uint64, goal game.Score) {
	for i := 0; i < len(judges) && child.IsOpen(goal); i++ {
		child.Narrow(judges[i](position, betaIn(child, goal)))
	}
}

// locate says where the table has the position after a move from the current one, or that one itself.
func (e *Expander) locate(child *game.Child, before, after []uint64) {
	child.Scale, child.Banked = game.SameValue, 0
	if e.recaster != nil && e.recaster(child, after) {
		return
	}
	child.Key = e.keys.after(e.images, before, after)
	if e.banker != nil {
		e.banker(child, after)
	}
}

// Appraise is part of game.Appraiser.
func (e *Expander) Appraise(child *game.Child, goal game.Score) error {
	position := e.position(child.Slot)
	e.machine.Set(position)
	isOver, ok := e.settle(child)
	if !ok {
		return e.explain(child.Move)
	}
	if isOver {
		return nil
	}
	mobility := e.machine.Mobility()
	if e.machine.IsListed() {
		from := len(e.listing)
		e.listing, _ = e.machine.List(e.listing)
		e.slots[child.Slot] = slot{int32(from), int32(len(e.listing))}
	}
	judgeBy(e.late, child, position, goal)
	if e.wins != nil && !child.Again && child.IsOpen(goal) && e.wins.holdsAfter(1-turnOf(position), e.current(), position) {
		mobility = e.countDefences(child)
	}
	if !child.IsOpen(goal) {
		return nil
	}
	return e.rank(child, position, mobility)
}
