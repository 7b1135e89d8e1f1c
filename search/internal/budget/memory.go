package budget

import "time"

// Memory is an allowance that several tables share.
type Memory interface {
	// SpareBytes is what none of them has taken.
	SpareBytes() int
}

// MayDouble reports whether a table of some size can grow by as much again.
// Doubling cannot be interrupted, so the search must also have the time for it.
func (m *Monitor) MayDouble(bytes int, memory Memory) bool {
	const perByte = 4 * time.Nanosecond // A generous guess.
	return bytes <= memory.SpareBytes() && m.canSpare(time.Duration(bytes)*perByte)
}
