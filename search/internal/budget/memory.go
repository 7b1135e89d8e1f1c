package budget

import (
	"sync"
	"time"
)

// Memory is an allowance that several tables share.
type Memory interface {
	// SpareBytes is what they may still take.
	SpareBytes() int
}

// freeBytes of working memory are not counted, so that the smallest allowance still lets an ordinary game be searched.
const freeBytes = 2 << 20

// Allowance is shared by tables, which outlive a search, and by the working memory of one search at a time.
type Allowance struct {
	maxBytes   int
	tableBytes func() int

	mutex sync.Mutex
	// tables is what tableBytes last gave, since only the tables' own goroutine may call that.
	tables int
	// working is reserved, and the tables leave at least share for it.
	working, share int
	// aside is what the tables' owner has taken for other uses.
	aside int
}

// NewAllowance makes an Allowance, of which the tables have tableBytes at any time.
func NewAllowance(maxBytes int, tableBytes func() int) *Allowance {
	return &Allowance{maxBytes: maxBytes, tableBytes: tableBytes}
}

// WorkingShare is the part of an allowance that the tables leave alone during a search.
func WorkingShare(maxBytes int) int { return maxBytes / 16 }

// SpareBytes makes an Allowance a Memory. It is for the tables' own goroutine.
func (a *Allowance) SpareBytes() int {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.tables = a.tableBytes()
	return a.maxBytes - a.aside - a.tables - max(a.working-freeBytes, a.share)
}

// MaySetAside reports whether some bytes fit beside the tables, and leave a search its share.
func MaySetAside(bytes, tableBytes, maxBytes int) bool {
	return bytes-freeBytes <= max(maxBytes-tableBytes-WorkingShare(maxBytes), 0)
}

// SetAside keeps some bytes from the tables and from searches, in place of any that it kept before.
func (a *Allowance) SetAside(bytes int) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.aside = bytes
}

// restart ends every reservation.
func (a *Allowance) restart(share int) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.tables = a.tableBytes()
	a.working, a.share = 0, share
}

// promise counts memory that a table is about to take.
func (a *Allowance) promise(bytes int) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.tables += bytes
}

// DrawOn has the search's working memory come out of an Allowance, until Close. Without one there is no limit.
func (m *Monitor) DrawOn(allowance *Allowance) {
	m.allowance = allowance
	allowance.restart(WorkingShare(allowance.maxBytes))
}

// Reserve takes working memory, and is false if that does not fit. A negative number gives
// memory back, as Close does with all of it. It may be called from any thread, but takes a lock.
func (m *Monitor) Reserve(bytes int) bool {
	a := m.allowance
	if a == nil {
		return true
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if bytes > 0 && a.working+bytes-freeBytes > max(a.maxBytes-a.aside-a.tables, 0) {
		return false
	}
	a.working += bytes
	return true
}

// Fits stops the work if there is no room for it.
func (m *Monitor) Fits(hasRoom bool) bool {
	if !hasRoom && m.Stopped == "" {
		m.Stopped = MemoryLimit
	}
	return hasRoom
}

// Recount tells Reserve of a table that has grown or shrunk in any way but by MayDouble.
func (m *Monitor) Recount() {
	if m.allowance != nil {
		m.allowance.SpareBytes()
	}
}

// MayDouble reports whether a table of some size can grow by as much again, which it then must.
// Doubling cannot be interrupted, so the search must also have the time for it.
func (m *Monitor) MayDouble(bytes int, memory Memory) bool {
	const perByte = 4 * time.Nanosecond // A generous guess.
	fits := bytes <= memory.SpareBytes() && m.canSpare(time.Duration(bytes)*perByte)
	if fits && m.allowance != nil {
		m.allowance.promise(bytes)
	}
	return fits
}
