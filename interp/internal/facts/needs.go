package facts

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// needs is a flag in conjunctive normal form. Each clause is a literal, or says that one cell is in any of some sets.
type needs struct {
	clauses []*ground.Term
	// known has the values that follow.
	known map[ground.Atom]int64
}

// needsOf works by unit propagation. It is nil if the flag has no such form.
func needsOf(rules *ground.Rules, flag *ground.Term) *needs {
	n := &needs{known: map[ground.Atom]int64{}}
	for slices.ContainsFunc(ground.Conjuncts(flag), isLiteral) {
		for _, part := range ground.Conjuncts(flag) {
			if isLiteral(part) {
				n.clauses = append(n.clauses, part)
			}
		}
		maps.Copy(n.known, rules.Implied(flag))
		n.knowKinds(rules)
		flag = rules.Assuming(n.known)(flag)
	}
	for _, part := range ground.Conjuncts(flag) {
		if !isAboutOneCell(rules, rules.Disjuncts(part)) {
			return nil
		}
		n.clauses = append(n.clauses, part)
	}
	return n
}

func isAboutOneCell(rules *ground.Rules, ways []*ground.Term) bool {
	if len(ways) == 0 || slices.ContainsFunc(ways, func(t *ground.Term) bool { return t.Op != ground.Bit }) {
		return false
	}
	first := placeOfAtom(rules.Game, ways[0].Atom())
	return !slices.ContainsFunc(ways, func(t *ground.Term) bool { return placeOfAtom(rules.Game, t.Atom()) != first })
}

// knowKinds adds that a cell with no owner holds no kind of piece that has one.
func (n *needs) knowKinds(rules *ground.Rules) {
	game := rules.Game
	rules.Spend(10 * len(n.known))
	for atom, value := range n.known {
		plane, cell, isPiece := rules.Piece(atom)
		second, isKnown := n.known[ground.AtomAt(game.PlaneWord(1), cell)]
		if !isPiece || plane != 0 || value != 0 || !isKnown || second != 0 {
			continue
		}
		for kind := range game.Planes() - 2 {
			if !game.IsNeutral(kind) {
				n.known[ground.AtomAt(game.PlaneWord(2+kind), cell)] = 0
			}
		}
	}
}

// ruleOut reports whether a flag is plainly false wherever the needs are met.
func (n *needs) ruleOut(rules *ground.Rules, flag *ground.Term) bool {
	given := rules.Assuming(n.known)
	return rules.And(given(flag), given(rules.And(n.clauses...))) == rules.False
}

// needsOfMoves has each move's, by player.
func needsOfMoves(rules *ground.Rules) (all [2][]*needs, obstacle *ground.Obstacle) {
	for player, moves := range rules.Moves {
		for _, move := range moves {
			rules.Blame(move.At)
			found := needsOf(rules, move.Legal)
			if found == nil || len(move.Cases) != 1 || len(move.Cases[0].Given) > 0 {
				return all, &ground.Obstacle{At: move.At, Reason: "depends on more than a fixed list of what cells must hold"}
			}
			all[player] = append(all[player], found)
		}
	}
	return all, nil
}

// stuckTestBy is for a game whose moves have these needs.
func stuckTestBy(rules *ground.Rules, needed [2][]*needs) stuckTest {
	return func(flag *ground.Term, player int) (implies, isImplied bool) {
		var legal []*ground.Term
		for _, move := range rules.Moves[player] {
			legal = append(legal, move.Legal)
		}
		if rules.Or(legal...) == rules.Not(flag) {
			return true, true
		}
		if slices.ContainsFunc(needed[player], func(n *needs) bool { return !n.ruleOut(rules, flag) }) {
			return false, false
		}
		return true, impliesAny(rules, rules.Not(flag), legal)
	}
}

// impliesAny goes through the ways that a flag can hold, and tries each with the others that read the same atoms.
func impliesAny(rules *ground.Rules, flag *ground.Term, others []*ground.Term) bool {
	readers := map[ground.Atom][]*ground.Term{}
	for _, other := range others {
		for _, atom := range ground.Reads(other) {
			readers[atom] = append(readers[atom], other)
		}
	}
	for pending := rules.Disjuncts(flag); len(pending) > 0; pending = pending[1:] {
		way := pending[0]
		var near []*ground.Term
		for _, atom := range ground.Reads(way) {
			near = append(near, readers[atom]...)
		}
		if n := needsOf(rules, way); n != nil && n.ruleOut(rules, rules.Not(rules.Or(near...))) {
			continue
		}
		parts := ground.Conjuncts(way)
		choice := slices.IndexFunc(parts, func(t *ground.Term) bool { return len(rules.Disjuncts(t)) > 1 })
		if choice < 0 {
			return false
		}
		for _, chosen := range rules.Disjuncts(parts[choice]) {
			pending = append(pending, rules.Disjuncts(rules.And(slices.Concat(parts[:choice], []*ground.Term{chosen}, parts[choice+1:])...))...)
		}
	}
	return true
}

// placeOfAtom is the cell that an atom is about. Each number has a place of its own, below 0.
func placeOfAtom(game *model.Game, atom ground.Atom) int {
	start, isSet := game.PlaneWord(0), true
	for _, v := range game.Vars {
		if v.Word <= atom.Word() {
			start, isSet = v.Word, v.Type == ast.Cells
		}
	}
	if !isSet {
		return -int(atom)
	}
	return int(atom-ground.AtomAt(start, 0)) % (64 * game.Board.Words())
}
