package monotone

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// proof is a bound that a player is sure of, with its proof set: some open cells, such that
// the bound still holds, and the opponent has not won, if the opponent is given all the others.
type proof[S set] struct {
	worth game.Score
	cells S
}

// refutation bounds some moves. That still holds if the mover is first given every open cell that is not in cells.
type refutation[S set] struct {
	moves, cells S
	upper        game.Score
}

// Narrow is part of game.Narrower. A move outside a refutation's proof set fails in the same way (mustplay).
func (x *expander[S]) Narrow(children []game.Child, goal game.Score) {
	from := len(x.refutations)
	x.heed(children, goal)
	for _, r := range x.refutations[from:] {
		if geom.Count(r.moves) == 1 {
			continue
		}
		for i := range children {
			child := &children[i]
			if child.Slot != noNode && child.IsOpen(goal) && geom.Has(r.moves, x.nodes[child.Slot].cell) {
				child.Upper = r.upper
				x.nodes[child.Slot].isHeeded = true
			}
		}
	}
}

// heed adds the refutations of the children that have been refuted since it was last called.
func (x *expander[S]) heed(children []game.Child, goal game.Score) {
	parent := &x.nodes[x.top().node]
	for i := range children {
		child := &children[i]
		if child.Upper >= goal || child.Slot == noNode || x.nodes[child.Slot].isHeeded {
			continue
		}
		n := &x.nodes[child.Slot]
		n.isHeeded = true
		p := x.proofOf(n, n.turn, -child.Upper, 1-goal)
		x.refutations = append(x.refutations, refutation[S]{geom.Minus(parent.open, p.cells), p.cells, -p.worth})
	}
}

// proofOf is for a child in which a player is known to be sure of some worth. It proves at least enough, with the captured cells put back.
func (x *expander[S]) proofOf(n *node[S], player int, known, enough game.Score) proof[S] {
	p, isFound := n.proof, n.isProven
	if !isFound {
		p, isFound = x.recall(n, player)
	}
	if !isFound || p.worth < enough {
		p = proof[S]{known, n.open}
	}
	if x.scale == game.SameResult && p.worth > 0 {
		p.worth = game.Win(0, n.plies)
	}
	p.cells = geom.Union(p.cells, n.captured[player])
	return p
}

// Conclude is part of game.Narrower.
func (x *expander[S]) Conclude(children []game.Child, goal, bound game.Score, best int) {
	if len(x.line) == 1 {
		return
	}
	n := &x.nodes[x.top().node]
	winner := n.turn
	switch slot := children[best].Slot; {
	case bound < goal:
		x.heed(children, goal)
		n.proof, winner = x.refuteAll(n), 1-n.turn
	case slot != noNode:
		n.proof = x.proofOf(&x.nodes[slot], n.turn, bound, goal)
		n.proof.cells = geom.With(n.proof.cells, x.nodes[slot].cell)
	}
	n.proof.worth, n.isProven = n.proof.worth.Later(1), true
	x.note(n, winner)
}

// refuteAll picks refutations that cover every move, greedily, so that their proof sets have a small union.
func (x *expander[S]) refuteAll(n *node[S]) proof[S] {
	f := x.top()
	p, left := proof[S]{worth: game.Infinity}, n.open
	for !geom.IsEmpty(left) {
		var best *refutation[S]
		bestGain, bestCost := 0, 1
		for i := f.refutations; i < len(x.refutations); i++ {
			r := &x.refutations[i]
			gain, cost := geom.Count(geom.Common(r.moves, left)), 1+geom.Count(geom.Minus(r.cells, p.cells))
			if gain*bestCost > bestGain*cost {
				best, bestGain, bestCost = r, gain, cost
			}
		}
		if best == nil {
			break
		}
		p.worth, p.cells = min(p.worth, -best.upper), geom.Union(p.cells, best.cells)
		left = geom.Minus(left, best.moves)
	}
	// A move is dominated only for as long as the better one is open.
	for _, d := range x.dominations[f.dominations:] {
		if geom.Has(left, d.cell) && geom.Has(p.cells, d.cell) {
			p.cells = geom.With(p.cells, d.by)
		}
	}
	return p
}

// A note has a proof's worth, and then a bit for each open cell of the image that has the key.
// If there are more cells than bits, they share them, which can only make the set larger.
//
//	| cells: 47 bits | plies: 9 | is a loss | is a win |
const (
	plyBits  = 9
	plyShift = 2
	cellBits = game.NoteBits - plyBits - plyShift
)

func noteKey[S set](n *node[S], player int) game.Key {
	return game.Key{High: n.key.High ^ keyTag, Low: n.key.Low ^ keyTag<<player}
}

func permuted[S set](s S, image []int) (to S) {
	for cell := range geom.Members(s) {
		to = geom.With(to, image[cell])
	}
	return to
}

func (x *expander[S]) note(n *node[S], player int) {
	var value uint64
	if worth := n.proof.worth; worth != 0 {
		value = uint64(max(worth, -worth).Plies())<<plyShift | 1
		if worth < 0 {
			value++
		}
	}
	if n.proof.cells == n.open || value >= 1<<(plyBits+plyShift) {
		return
	}
	image := x.zobrist.images[n.image]
	needed := permuted(n.proof.cells, image)
	for i, cells := 0, permuted(n.open, image); !geom.IsEmpty(cells); i, cells = i+1, rest(cells) {
		if geom.Has(needed, geom.First(cells)) {
			value |= 1 << (plyBits + plyShift + i%cellBits)
		}
	}
	x.setup.Notes.Note(noteKey(n, player), value, x.expanded-x.top().expanded)
}

func (x *expander[S]) recall(n *node[S], player int) (p proof[S], isFound bool) {
	value, isFound := x.setup.Notes.Recall(noteKey(n, player))
	if !isFound {
		return p, false
	}
	switch win := game.Win(0, int(value>>plyShift&(1<<plyBits-1))); value & (1<<plyShift - 1) {
	case 1:
		p.worth = win
	case 2:
		p.worth = -win
	}
	source := x.zobrist.sources[n.image]
	for i, cells := 0, permuted(n.open, x.zobrist.images[n.image]); !geom.IsEmpty(cells); i, cells = i+1, rest(cells) {
		if value>>(plyBits+plyShift+i%cellBits)&1 != 0 {
			p.cells = geom.With(p.cells, source[geom.First(cells)])
		}
	}
	return p, true
}
