package proofnumber

import (
	"math"

	"github.com/gamerun/gamerun/internal/game"
)

// numbers estimate the work that is left to show that a player reaches a goal, and that they do not. Thresholds on them are numbers too.
type numbers struct{ proof, disproof uint32 }

const (
	// unlimited is a threshold that is never reached, since no number is above hopeless.
	unlimited = math.MaxUint32
	hopeless  = unlimited - 1
)

// across turns numbers from the side of the player who moves to a child to that of the player to move there, or back.
func (n numbers) across(child *game.Child) numbers {
	if child.Again {
		return n
	}
	return numbers{n.disproof, n.proof}
}

func (n numbers) reaches(limit numbers) bool {
	return n.proof >= limit.proof || n.disproof >= limit.disproof
}

// isNarrow tells a forcing attack. In an even fight both numbers grow, and stay within about ten times each other.
func (n numbers) isNarrow() bool {
	const few, lopsided = 48, 20
	least, most := min(n.proof, n.disproof), max(n.proof, n.disproof)
	return least <= few && most > lopsided*least
}

// firstNumbers are for a move that has not been searched, at some place in the order. A proof number of
// several replies lets a forcing move, once searched, stay ahead of the untried ones. Those that are ranked later wait longer.
func firstNumbers(place int) numbers {
	const replies = 4
	return numbers{uint32(replies + place), 1}
}

// survey gives a position's numbers from those of its open moves, the most-proving move, and the thresholds for that.
func survey(open []branch, limit numbers) (total numbers, best *branch, next numbers) {
	best = &open[0]
	second := uint64(unlimited)
	var sum uint64
	for i := range open {
		b := &open[i]
		sum += uint64(b.disproof)
		switch {
		case i == 0:
		case b.proof < best.proof:
			second, best = uint64(best.proof), b
		default:
			second = min(second, uint64(b.proof))
		}
	}
	// The 1+ε trick: staying with a move until it is well behind the second spares most revisits.
	next.proof = uint32(min(uint64(limit.proof), second+second/2+1))
	total = numbers{best.proof, uint32(min(sum, hopeless))}
	next.disproof = limit.disproof
	if limit.disproof != unlimited && !total.reaches(limit) {
		next.disproof -= total.disproof - best.disproof
	}
	return total, best, next
}

// hashOf tells the questions about a position apart. Those that do not ask about distance are the same at any ply.
func hashOf(position *game.Child, beta game.Score) uint64 {
	if !beta.AsksDistance() && (beta.IsWin() || beta.IsLoss()) {
		beta = (beta + game.MarginOne/2) &^ (game.MarginOne - 1)
	}
	key := identityOf(position)
	key.High += uint64(beta) * 0xd6e8feb86659fd93
	return key.Hash()
}

// identityOf puts back what a key leaves out.
func identityOf(position *game.Child) game.Key {
	return game.Key{High: position.Key.High + uint64(position.Banked)*0x9e3779b97f4a7c15, Low: position.Key.Low}
}
