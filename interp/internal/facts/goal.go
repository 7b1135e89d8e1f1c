package facts

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Goal is a monotone Boolean function of which cells a player has.
type Goal struct {
	// Reads has the cells that it names.
	Reads geom.Set
	// Gates is a circuit for it, whose result is Output. It has Wires wires: one for each cell, one that is never set, and then the gates'.
	Gates  []Gate
	Output Wire
	Wires  int
	// If IsList is set, the goal is to have all of one of the Lines.
	IsList bool
	Lines  []geom.Set
	// Connection is nil unless the goal is one.
	Connection *Connection
}

// Wire is twice the number of a wire, plus one if it is negated.
type Wire int32

// Gate sets the wire First from earlier ones.
type Gate struct {
	// Op is And, Positive or Flood. A Flood has Inputs as its term has Args, and sets a wire for each cell.
	Op     ground.Op
	First  int
	Inputs []Wire
	// A Positive holds if the Weights of the Inputs that hold add up to Least. All are above 0.
	Weights []int64
	Least   int64
	// Sources has, for each cell, those that a Flood enters it from.
	Sources [][]int32
}

// goalReader reads one player's goal from the ground rules.
type goalReader struct {
	*ground.Rules
	player     int
	polarities map[*ground.Term]polarity
	wires      map[*ground.Term]Wire
	goal       Goal
}

func newGoalReader(rules *ground.Rules, player int) *goalReader {
	return &goalReader{
		Rules: rules, player: player,
		polarities: map[*ground.Term]polarity{}, wires: map[*ground.Term]Wire{},
	}
}

// ownTerms rewrites a flag so that it names only the player's pieces. It is nil if the flag may depend on more.
func (r *goalReader) ownTerms(flag *ground.Term) *ground.Term {
	if !r.readsOnlyOwn(flag, map[*ground.Term]bool{}) {
		return nil
	}
	return r.Rewriter(func(atom ground.Atom) *ground.Term {
		if r.isOwn(atom) {
			return nil
		}
		return r.False
	}, nil)(flag)
}

func (r *goalReader) isOwn(atom ground.Atom) bool {
	plane, _, isPiece := r.Piece(atom)
	return isPiece && plane == r.player
}

// readsOnlyOwn lets a term name other pieces where they cannot matter, as "occupied - theirs" does.
func (r *goalReader) readsOnlyOwn(t *ground.Term, passed map[*ground.Term]bool) bool {
	r.Spend(8 + len(t.Args))
	switch {
	case passed[t]:
		return true
	case t.IsAtom():
		return r.isOwn(t.Atom())
	}
	passed[t] = true
	for _, arg := range t.Args {
		if !r.readsOnlyOwn(arg, passed) && (t.Op != ground.And || !r.isImpliedBy(t, arg)) {
			passed[t] = false
			return false
		}
	}
	return true
}

// isImpliedBy reports whether a conjunct follows from those beside it that say the player has a cell.
func (r *goalReader) isImpliedBy(and, conjunct *ground.Term) bool {
	own := slices.DeleteFunc(slices.Clone(and.Args), func(t *ground.Term) bool { return !t.IsAtom() || !r.isOwn(t.Atom()) })
	return r.Assuming(r.Implied(r.And(own...)))(conjunct) == r.True
}

// polarity is a set of the ways that a term may move when the player gets one more piece.
type polarity uint8

const (
	rises polarity = 1 << iota
	falls
)

func (p polarity) reversed() polarity { return p&rises<<1 | p&falls>>1 }

func (r *goalReader) polarityOf(t *ground.Term) polarity {
	if t.IsAtom() {
		return rises
	}
	p, isKnown := r.polarities[t]
	if isKnown {
		return p
	}
	r.Spend(8 + len(t.Args))
	for i, arg := range t.Args {
		switch of := r.polarityOf(arg); t.Op {
		case ground.And, ground.Flood, ground.Reached, ground.Positive:
			p |= of
		case ground.Not:
			p |= of.reversed()
		case ground.Sum:
			if t.Weights[i] < 0 {
				of = of.reversed()
			}
			p |= of
		default:
			p = rises | falls
		}
	}
	r.polarities[t] = p
	return p
}

// goalOf takes a flag that names only the player's pieces, and that rises with them.
func (r *goalReader) goalOf(flag *ground.Term) Goal {
	r.goal.Wires = r.Game.Board.Size() + 1
	r.goal.Output = r.wireOf(flag)
	r.goal.Lines, r.goal.IsList = r.linesOf(flag)
	r.goal.Connection = r.connectionOf(flag)
	return r.goal
}

func (r *goalReader) cellOf(atom *ground.Term) int {
	_, cell, _ := r.Piece(atom.Atom())
	return cell
}

func (r *goalReader) wireOf(t *ground.Term) Wire {
	switch t.Op {
	case ground.Const:
		return Wire(2*r.Game.Board.Size()) + Wire(t.Value)
	case ground.Bit:
		r.goal.Reads.Add(r.cellOf(t))
		return Wire(2 * r.cellOf(t))
	case ground.Not:
		return r.wireOf(t.Args[0]) ^ 1
	case ground.Reached:
		return r.wireOf(t.Args[0]) + Wire(2*t.Value)
	}
	if wire, isKnown := r.wires[t]; isKnown {
		return wire
	}
	r.Spend(20 + 4*len(t.Args))
	gate, outputs := Gate{Op: t.Op}, 1
	if t.Op == ground.And || t.Op == ground.Flood {
		for _, arg := range t.Args {
			gate.Inputs = append(gate.Inputs, r.wireOf(arg))
		}
	} else {
		gate = r.threshold(t)
	}
	if t.Op == ground.Flood {
		gate.Sources, outputs = r.sourcesOf(t.Directions), r.Game.Board.Size()
	}
	gate.First = r.goal.Wires
	r.goal.Wires += outputs
	r.goal.Gates = append(r.goal.Gates, gate)
	r.wires[t] = Wire(2 * gate.First)
	return r.wires[t]
}

// threshold is for a Positive, or for a Sum that is a flag.
func (r *goalReader) threshold(t *ground.Term) Gate {
	if t.Op == ground.Positive {
		t = t.Args[0]
	}
	sum := ground.LinearOf(t)
	gate := Gate{Op: ground.Positive, Least: 1 - sum.Constant}
	for _, s := range sum.Summands {
		wire, weight := r.wireOf(s.Term), s.Weight
		if weight < 0 {
			wire, weight = wire^1, -weight
			gate.Least += weight
		}
		gate.Inputs = append(gate.Inputs, wire)
		gate.Weights = append(gate.Weights, weight)
	}
	return gate
}

func (r *goalReader) sourcesOf(directions geom.Directions) [][]int32 {
	board := r.Game.Board
	r.Spend(4 * board.Size() * len(directions))
	sources := make([][]int32, board.Size())
	for cell := range board.All.Cells() {
		for _, direction := range directions {
			if next, ok := board.Neighbour(cell, direction); ok {
				sources[next] = append(sources[next], int32(cell))
			}
		}
	}
	return sources
}

// linesOf is a flag's disjunctive normal form, unless that is too long or the flag has more than And and Or in it.
func (r *goalReader) linesOf(flag *ground.Term) (lines []geom.Set, ok bool) {
	const mostLines = 4096
	var ways []geom.Set
	switch {
	case flag == r.False:
		return nil, true
	case flag.Op == ground.Bit:
		return []geom.Set{geom.Only(r.cellOf(flag))}, true
	case flag.Op == ground.And:
		lines = []geom.Set{{}}
		for _, part := range flag.Args {
			ways, ok = r.linesOf(part)
			if !ok || len(lines)*len(ways) > mostLines {
				return nil, false
			}
			r.Spend(4 * len(lines) * len(ways))
			lines = unions(lines, ways)
		}
		return lines, true
	case flag.Op == ground.Not && flag.Args[0].Op == ground.And:
		for _, way := range r.Disjuncts(flag) {
			ways, ok = r.linesOf(way)
			if !ok || len(lines)+len(ways) > mostLines {
				return nil, false
			}
			lines = append(lines, ways...)
		}
		return lines, true
	}
	return nil, false
}

func unions(some, others []geom.Set) (all []geom.Set) {
	for _, one := range some {
		for _, other := range others {
			all = append(all, one.Or(other))
		}
	}
	return all
}
