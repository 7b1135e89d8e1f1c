package expand

import (
	"slices"
	"sync"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/model"
)

type threatTables struct {
	once                     sync.Once
	wins, winsInThree, ended *threats
}

func (t *threatTables) fill(rules *model.Game, proven *facts.Threats) {
	var none [2][][]game.Move
	if proven.Forcing == nil {
		t.wins = newThreats(rules, proven.Patterns, none)
		return
	}
	t.wins = newThreats(rules, proven.Patterns, proven.Forcing.Defences)
	t.winsInThree = newThreats(rules, proven.Forcing.WinsInThree, none)
	t.ended = newThreats(rules, [2][]facts.Pattern{proven.Forcing.Ended}, none)
}

func (e *Expander) useThreats() {
	if !e.setup.Facts.Threats || e.proven.Threats == nil {
		return
	}
	t, root := &e.threats, e.machine.Words()
	t.once.Do(func() { t.fill(e.model, e.proven.Threats) })
	e.wins = newWatch(t.wins, root)
	if t.ended != nil && len(newWatch(t.ended, root).live) == 0 {
		e.winsInThree = newWatch(t.winsInThree, root)
	}
}

// pushThreats follows a move from the current position, and popThreats takes it back.
func (e *Expander) pushThreats(before, after []uint64) {
	if e.wins != nil {
		e.wins.push(before, after)
	}
	if e.winsInThree != nil {
		e.winsInThree.push(before, after)
	}
}

func (e *Expander) popThreats() {
	if e.wins != nil {
		e.wins.pop()
	}
	if e.winsInThree != nil {
		e.winsInThree.pop()
	}
}

// seeThreats narrows a child's bounds if the player to move there wins at once, or in three.
func (e *Expander) seeThreats(child *game.Child, before, after []uint64) {
	switch next := turnOf(after); {
	case e.wins.holdsAfter(next, before, after):
		child.Narrow(game.Win(0, 1), e.ceiling)
	case e.winsInThree != nil && e.winsInThree.holdsAfter(next, before, after) && !e.wins.holdsAfter(1-next, before, after):
		child.Narrow(game.Win(0, 3), e.ceiling)
	}
}

// forcedBy is a threat against the player to move in the watched position, such that any move but its defences loses at once. It may be nil.
func (e *Expander) forcedBy(mover int) *pattern {
	if e.winsInThree == nil || e.wins.first(mover) != nil {
		return nil
	}
	return e.wins.first(1 - mover)
}

// countDefences counts the replies to a threat that do not lose at once. With none, the child is won.
func (e *Expander) countDefences(child *game.Child) (defences int) {
	position := e.position(child.Slot)
	if !e.listMoves(child.Slot) {
		return 1 // The search will report the fault.
	}
	e.wins.push(e.current(), position)
	defer e.wins.pop()
	after, attacker := e.machine.Words(), 1-turnOf(position)
	goesOn, threat := uint64(model.StatusOf(attacker, model.Undecided)), e.forcedBy(1-attacker)
	for _, move := range e.moves {
		if threat != nil && !slices.Contains(threat.defences, move) {
			continue
		}
		e.work++
		if !e.machine.Advance(position, move) || after[0] != goesOn || !e.wins.holdsAfter(attacker, position, after) {
			defences++
		}
	}
	if defences == 0 {
		child.Narrow(-game.Infinity, -game.Win(0, 2))
	}
	return defences
}
