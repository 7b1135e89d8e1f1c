package budget

import (
	"runtime/debug"
	"unsafe"

	"github.com/gamerun/gamerun/internal/game"
)

// Account is the working memory of one thread of an engine. Its methods are false if something does not fit, and stop nothing.
type Account struct {
	monitor  *Monitor
	reserved int
	// plies have been paid for, at plyBytes each.
	plies, plyBytes int
}

// Account is for an engine that moves a position about, and itself keeps some bytes for each ply, its call stack included.
func (m *Monitor) Account(position game.Position, plyBytes int) Account {
	return Account{monitor: m, plyBytes: plyBytes + game.PlyBytes(position)}
}

// Bytes is what it has reserved.
func (a *Account) Bytes() int { return a.reserved }

// Reserve is Monitor.Reserve, until Close.
func (a *Account) Reserve(bytes int) bool {
	fits := a.monitor.Reserve(bytes)
	if fits {
		a.reserved += bytes
	}
	return fits
}

// Reach pays for a line that is about to go on from a ply. It is quick enough for every node.
func (a *Account) Reach(ply int) bool { return ply < a.plies || a.deepen(ply) }

func (a *Account) deepen(ply int) bool {
	// Stacks double. Their spare room is not touched, but the copies that they have outgrown add up to as much again as they hold, or twice that.
	const copies = 3
	plies := ply + ply/8 + 1
	fits := a.Reserve((plies - a.plies) * a.plyBytes * copies)
	if fits {
		a.plies = plies
	}
	return fits
}

// Grow makes room for more items in a list. It is quick enough for every node.
func Grow[T any](a *Account, list *[]T, more int) bool {
	return len(*list)+more <= cap(*list) || double(a, list, more)
}

// double gives nothing back for the old list, which stays in memory until the collector gets to it.
func double[T any](a *Account, list *[]T, more int) bool {
	length := max(2*cap(*list), len(*list)+more)
	fits := a.Reserve(length * int(unsafe.Sizeof(*new(T))))
	if fits {
		*list = append(make([]T, 0, length), *list...)
	}
	return fits
}

// Close gives everything back. The engine must have dropped what it paid for, since a table may now take its place.
func (a *Account) Close() {
	const worthCollecting = 4 << 20
	if a.reserved > worthCollecting {
		debug.FreeOSMemory()
	}
	a.Reserve(-a.reserved)
	a.plies = 0
}
