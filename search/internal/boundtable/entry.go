package boundtable

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
)

// ID is a key in 96 bits. It is the key itself if that fits, and otherwise a hash.
type ID struct {
	Low  uint64
	High uint32
}

// IDOf folds a key's top 32 bits into the rest. Saved tables depend on how.
func IDOf(key game.Key) ID {
	top := key.High >> 32
	if top == 0 {
		return ID{key.Low, uint32(key.High)}
	}
	a, b := bits.Mul64(top*0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
	c, d := bits.Mul64(a^b, 0xbf58476d1ce4e5b9)
	return ID{key.Low ^ c ^ d, uint32(key.High ^ a)}
}

// Hash spreads IDs evenly, in its high bits most of all.
func (id ID) Hash() uint64 {
	high, low := bits.Mul64(id.Low^0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9)
	return (high ^ low ^ uint64(id.High)) * 0x94d049bb133111eb
}

// Entry is what is proven about a position, for the player to move and counted from it:
//
//	| work: 6 bits | what the opponent is sure of: 29 | what the player is sure of: 29 |
//
// The zero Entry knows nothing. Saved tables hold entries as they are.
type Entry uint64

// The limits on the wins that an Entry can hold.
const (
	MaxPlies  = 1<<plyBits - 3
	MaxMargin = 1<<(sureBits-1-plyBits) - 2
)

const (
	plyBits = 10
	plyMask = 1<<plyBits - 1
	// farPlies stands for game.Far.
	farPlies  = MaxPlies + 1
	sureBits  = 29
	sureMask  = 1<<sureBits - 1
	drawn     = 1 << (sureBits - 1)
	workShift = 2 * sureBits

	maxWork = 1<<(64-workShift) - 1
)

// sureCode packs a lower bound, keeping the order of scores. A loss that does not fit is weakened to a worse one; a win must fit.
func sureCode(s game.Score) (code Entry, fits bool) {
	size := func(margin, plies int) Entry { return Entry(margin<<plyBits + plyMask - plies) }
	switch {
	case s == 0:
		return drawn, true
	case s > 0 && s.IsFar():
		return drawn + size(s.Margin(), farPlies), s.Margin() <= MaxMargin
	case s > 0:
		return drawn + size(s.Margin(), s.Plies()), s.Margin() <= MaxMargin && s.Plies() <= MaxPlies
	case s < -game.Win(MaxMargin, 0):
		return 0, true
	}
	return drawn - size((-s).Margin(), min((-s).Plies(), MaxPlies)), true
}

func sureScore(code Entry) game.Score {
	win := func(size Entry) game.Score { return game.Win(int(size>>plyBits), plyMask-int(size&plyMask)) }
	switch {
	case code == 0:
		return -game.Infinity
	case code > drawn && code&plyMask == plyMask-farPlies:
		return game.Win(int((code-drawn)>>plyBits), game.Far)
	case code > drawn:
		return win(code - drawn)
	case code < drawn:
		return -win(drawn - code)
	}
	return 0
}

// Costing adds the nodes that the entry took to prove.
func (e Entry) Costing(nodes uint64) Entry {
	return e | Entry(min(bits.Len64(nodes), maxWork))<<workShift
}

// Work is the logarithm of those nodes.
func (e Entry) Work() int { return int(e >> workShift) }

// weight is 1 for a costly entry, which is worth making room for. Most entries are
// not: they are about as quick to prove again as to fetch from a larger table.
func (e Entry) weight() int {
	const costly = 4
	if e.Work() >= costly {
		return 1
	}
	return 0
}

// with joins an entry to a newer one for the same position.
func (e Entry) with(newer Entry) Entry {
	const works = maxWork << workShift
	return max(e&works, newer&works) |
		max(e&(sureMask<<sureBits), newer&(sureMask<<sureBits)) | max(e&sureMask, newer&sureMask)
}
