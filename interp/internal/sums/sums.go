// Package sums puts facts.Sums to work. It gives the small parts of a position their values in
// combinatorial game theory, and adds those up, so that only the large parts are left to search.
//
// Each thread has its own [Heaps] or [Regions], the two kinds of part. nimbers.go and forms.go are the two kinds of value.
package sums

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Result is for the player to move.
type Result int8

// The results.
const (
	Open Result = iota
	Won
	Lost
)

// Board is the tables of a game whose parts are regions.
type Board interface {
	Regions(setup game.Setup) Regions
}

// Regions helps to find out who wins. It answers for packed positions.
type Regions interface {
	// Recast gives a key that a position shares only with those of the same result. The parent may be the position itself.
	Recast(parent, position []uint64) (game.Key, Result)
	// Needed filters legal moves in place. If any of them wins, so does one that it keeps.
	Needed(position []uint64, moves []game.Move) []game.Move
	// PaysOff reports whether it is worth going on with these. It changes only when they are called.
	PaysOff() bool
}

// NewBoard picks the smallest bit sets that will do.
func NewBoard(proven *facts.Sums) Board {
	switch marks := len(proven.Regions.Marks); {
	case marks <= 64:
		return newBoard[[1]uint64](proven)
	case marks <= 128:
		return newBoard[[2]uint64](proven)
	case marks <= 256:
		return newBoard[[4]uint64](proven)
	}
	return newBoard[[geom.MaxCells / 64]uint64](proven)
}

func turnOf(position []uint64) int { return model.Status(position[0]).Turn() }

// value stands for a class of equal games. The first player is Left.
type value int32

const (
	zero value = 0
	// unknown is what comes of too much work, or of too little memory.
	unknown value = -1
)

// algebra is the arithmetic of values. It is never given unknown.
type algebra interface {
	// of is the game with some options for each player. It may reorder them.
	of(options [2][]value) value
	add(a, b value) value
	// options has those of the canonical form.
	options(v value, player int) []value
	// isAsGood may be false where it is not known.
	isAsGood(a, b value, player int) bool
	resultOf(v value, player int) Result
	// key is the same in every algebra of one kind. It is that of the negative if isNegated is set.
	key(v value, isNegated bool) game.Key
}

func newAlgebra(isImpartial bool, b *budget) algebra {
	if isImpartial {
		return &nimbers{}
	}
	return newForms(b)
}

// budget keeps the work on values in proportion to the search, and their memory within its limit.
type budget struct {
	setup game.Setup
	// credit is earned by each position that is asked about. A unit is about the work of one move or one comparison.
	credit int
	// Of the bytes that have been taken, spare are not yet used.
	taken, spare int
	isFull       bool
	calls        uint
}

// spend is false if the work must stop. What has been found by then is kept, so a later try gets further.
func (b *budget) spend(work, bytes int) bool {
	const chunk, callsPerCheck = 16 << 10, 256
	b.calls++
	if b.calls%callsPerCheck == 0 && b.setup.IsOverdue() {
		b.credit = 0
	}
	if b.spare < bytes && !b.isFull {
		b.take(chunk + bytes - b.spare)
	}
	if b.isSpent() {
		return false
	}
	b.credit -= work
	b.spare -= bytes
	return true
}

// take leaves the search at least as much memory as the values have, since it cannot do without and they can.
func (b *budget) take(bytes int) {
	const leastMargin = 128 << 10
	margin := max(b.taken, leastMargin)
	b.isFull = !b.setup.Reserve(bytes + margin)
	if !b.isFull {
		b.setup.Reserve(-margin)
		b.taken += bytes
		b.spare += bytes
	}
}

func (b *budget) isSpent() bool { return b.credit <= 0 || b.isFull }
