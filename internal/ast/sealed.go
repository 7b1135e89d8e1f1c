package ast

// dsl hands trees to the rest of the module in sealed wrappers, which programs
// outside it cannot open. Each kind has its own wrapper, since Go lets any
// program convert between two types that are defined by the same struct.

// Sealed hides a File that has no mistakes.
type Sealed struct{ file *File }

// Seal wraps a File.
func Seal(f *File) Sealed { return Sealed{f} }

// Open unwraps a File. It is nil for the zero Sealed.
func Open(s Sealed) *File { return s.file }

// SealedDraft hides a Draft.
type SealedDraft struct{ draft *Draft }

// SealDraft wraps a Draft.
func SealDraft(d *Draft) SealedDraft { return SealedDraft{d} }

// OpenDraft unwraps a Draft. It is nil for the zero SealedDraft.
func OpenDraft(s SealedDraft) *Draft { return s.draft }

// SealedQuery hides a Query.
type SealedQuery struct{ query *Query }

// SealQuery wraps a Query.
func SealQuery(q *Query) SealedQuery { return SealedQuery{q} }

// OpenQuery unwraps a Query. It is nil for the zero SealedQuery.
func OpenQuery(s SealedQuery) *Query { return s.query }
