package kinarow

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
)

// survey looks along the lines through a cell that has just been filled. It gives the
// cells that would now complete one, and counts the lines that the move builds or spoils.
func (g *Game) survey(cell int, mine, theirs uint64) (threats uint64, touched int) {
	others := mine &^ (1 << (cell & 63))
	for _, line := range g.through[cell&63] {
		if missing := line &^ mine; missing&(missing-1) == 0 {
			threats |= missing
		}
		if min(line&others, line&theirs) == 0 {
			touched++
		}
	}
	return threats &^ theirs, touched
}

// safe is the non-losing moves: the playable cells that do not let the opponent win at once.
func (g *Game) safe(playable, theirThreats uint64) uint64 {
	if forced := playable & theirThreats; forced&(forced-1) != 0 {
		return 0
	} else if forced != 0 {
		playable = forced
	}
	return playable &^ g.down(theirThreats)
}

func (p *expander) AppendChildren(children []game.Child, goal game.Score) ([]game.Child, error) {
	s := &p.states[p.ply]
	playable := p.playable(s.mine | s.theirs)
	if wins := playable & s.myThreats; wins != 0 {
		return p.appendSettled(children, wins, game.Win(0, 0)), nil
	}
	safe := p.safe(playable, s.theirThreats)
	if safe == 0 {
		return p.appendSettled(children, playable, -game.Win(0, 1)), nil
	}
	for ; safe != 0; safe &= safe - 1 {
		cell := bits.TrailingZeros64(safe)
		mine := s.mine | 1<<cell
		threats, touched := p.survey(cell, mine, s.theirs)
		threats |= s.myThreats
		next := p.playable(mine | s.theirs)
		replies := p.safe(next, threats)

		var child *game.Child
		children, child = game.AppendChild(children)
		child.Move = p.moves[p.turn&1][cell&63]
		child.Slot = int32(cell)
		child.Again = false
		// A safe move cannot lose to the reply, and one that leaves a safe reply cannot win at the next turn.
		child.Lower, child.Upper = -game.Win(0, 3), game.Win(0, 4)
		switch {
		case next == 0:
			child.Lower, child.Upper = 0, 0
		case replies == 0:
			child.Lower, child.Upper = game.Win(0, 2), game.Win(0, 2)
		case p.pairing:
			child.Lower = max(child.Lower, p.claimeven(mine, s.theirs, threats, next, goal))
		}
		if child.Lower >= goal {
			break
		}
		child.Key = p.keyAfter(cell)
		child.Rank = p.rank(s, 1<<cell, threats, next, replies, touched)
	}
	return children, nil
}

// rank guesses what a move is worth. The weights were tuned for the fewest nodes on boards of several sizes.
func (g *Game) rank(s *state, cell, threats, next, replies uint64, touched int) int32 {
	count := bits.OnesCount64
	rank := 6*touched - 5*count(replies)
	if threats == 0 {
		return int32(rank)
	}
	// Odd and even threats: if the board fills up in turn, the mover gets these cells.
	due := g.upper ^ -uint64(1-count(g.all&^(s.mine|s.theirs))&1)
	useful := threats &^ g.up(s.theirThreats)
	rank += 16 * (count(useful) + count(useful&due&^next) - count(g.down(s.myThreats)&cell))
	return int32(rank + 8*(count(g.up(threats)&threats)+count(g.up(next)&threats)))
}

func (p *expander) appendSettled(children []game.Child, moves uint64, value game.Score) []game.Child {
	for cell := range cells(moves) {
		children = append(children, game.Child{Move: p.moves[p.turn][cell], Slot: int32(cell), Lower: value, Upper: value})
	}
	return children
}
