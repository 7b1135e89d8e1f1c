package facts

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// invariance decides whether a relabelling maps the ground rules onto themselves. It compares
// normal forms first. Where those differ, a few positions may refute it, and otherwise BDDs decide.
type invariance struct {
	rules   *ground.Rules
	moves   [2]moveSet
	endings [2][]ground.Ending
	// samples and formulas are made when they are first needed.
	samples  []func(*ground.Term) int64
	formulas *formulas
}

// moveSet is a player's transitions, without their codes. Those with the same effect are merged into one.
type moveSet struct {
	all      []*transition
	byEffect map[string]*transition
	byAtoms  map[string][]*transition
}

// keys names the atoms that a transition changes, and the whole of its effect.
func (t *transition) keys() (atoms, effect string) {
	var key []byte
	for _, change := range t.changes {
		key = binary.AppendUvarint(key, uint64(change.Atom))
	}
	atoms = string(key)
	for _, change := range t.changes {
		key = binary.AppendUvarint(key, uint64(change.To.ID))
	}
	return atoms, string(binary.AppendUvarint(key, uint64(t.again.ID)))
}

func newInvariance(rules *ground.Rules) *invariance {
	v := &invariance{rules: rules}
	for player := range v.moves {
		set := moveSet{byEffect: map[string]*transition{}, byAtoms: map[string][]*transition{}}
		for _, t := range transitionsOf(rules, player) {
			rules.Spend(40 + 4*len(t.changes))
			atoms, effect := t.keys()
			if same := set.byEffect[effect]; same != nil {
				same.when = rules.Or(same.when, t.when)
				continue
			}
			set.all = append(set.all, &t)
			set.byEffect[effect] = &t
			set.byAtoms[atoms] = append(set.byAtoms[atoms], &t)
		}
		v.moves[player] = set
		v.endings[player] = multipliedOut(rules, player)
	}
	return v
}

// changesAny reports whether some move changes an atom that a relabelling moves. If none does, it is of no use.
func (v *invariance) changesAny(r Relabelling) bool {
	v.rules.Spend(len(v.moves[0].all) + len(v.moves[1].all))
	return slices.ContainsFunc(slices.Concat(v.moves[0].all, v.moves[1].all), func(t *transition) bool {
		return slices.ContainsFunc(t.changes, func(change ground.Change) bool { return r.Image[change.Atom] != change.Atom })
	})
}

// breach finds a rule that a relabelling is not shown to keep. Turn is what that does to the board.
//
// It is enough that the image of each move is a move: a permutation comes back to the identity, so it cannot lose any.
func (v *invariance) breach(r Relabelling, turn *geom.Symmetry) (at ast.Pos, isFound bool) {
	rules := v.rules
	imageOf := rules.Rewriter(func(a ground.Atom) *ground.Term { return rules.Atom(r.Image[a]) }, turn)
	// Most candidates fail on the first few moves or on an end rule, so the rest of the moves come last.
	const few = 4
	first := v.moves[0].all
	if at, isFound := v.breachOfMoves(r, imageOf, 0, first[:min(few, len(first))]); isFound {
		return at, true
	}
	for player := range 2 {
		for _, lists := range [][2][]ground.Ending{v.endings, rules.Stuck} {
			if at, isFound := v.breachOfEndings(r, imageOf, lists[player], lists[r.player(player)]); isFound {
				return at, true
			}
		}
	}
	if rules.Lead != nil {
		at, wanted := rules.Game.File.Score.Start(), rules.Lead
		rules.Blame(at)
		if r.SwapsPlayers {
			wanted = rules.Subtract(rules.False, wanted)
		}
		if !v.isValid(rules.Equal(imageOf(rules.Lead), wanted)) {
			return at, true
		}
	}
	if at, isFound := v.breachOfMoves(r, imageOf, 0, first[min(few, len(first)):]); isFound {
		return at, true
	}
	return v.breachOfMoves(r, imageOf, 1, v.moves[1].all)
}

func (v *invariance) breachOfMoves(r Relabelling, imageOf func(*ground.Term) *ground.Term, player int, moves []*transition) (at ast.Pos, isFound bool) {
	var changes []ground.Change
	for _, t := range moves {
		v.rules.Blame(t.move.At)
		v.rules.Spend(20 + 6*len(t.changes))
		changes = changes[:0]
		for _, change := range t.changes {
			changes = append(changes, ground.Change{Atom: r.Image[change.Atom], To: imageOf(change.To)})
		}
		slices.SortFunc(changes, func(a, b ground.Change) int { return cmp.Compare(a.Atom, b.Atom) })
		if !v.isAmong(&transition{when: imageOf(t.when), changes: changes, again: imageOf(t.again)}, &v.moves[r.player(player)]) {
			return t.move.At, true
		}
	}
	return 0, false
}

// isAmong reports whether, wherever a transition is legal, some legal one of a set does the same.
func (v *invariance) isAmong(t *transition, set *moveSet) bool {
	rules := v.rules
	atoms, effect := t.keys()
	if same := set.byEffect[effect]; same != nil && same.when == t.when {
		return true
	}
	ways := []*ground.Term{rules.Not(t.when)}
	for _, other := range set.byAtoms[atoms] {
		alike := []*ground.Term{other.when, rules.Equal(other.again, t.again)}
		for i, change := range other.changes {
			alike = append(alike, rules.Equal(change.To, t.changes[i].To))
		}
		ways = append(ways, rules.And(alike...))
	}
	return v.isValid(rules.Or(ways...))
}

// breachOfEndings compares the conditions for each verdict, so that rules which give the same one may come in any order.
func (v *invariance) breachOfEndings(r Relabelling, imageOf func(*ground.Term) *ground.Term, from, to []ground.Ending) (at ast.Pos, isFound bool) {
	images := slices.Clone(from)
	for i, ending := range from {
		v.rules.Blame(ending.At)
		images[i].When = imageOf(ending.When)
		if r.SwapsPlayers && (ending.Verdict == model.FirstWins || ending.Verdict == model.SecondWins) {
			images[i].Verdict = model.FirstWins + model.SecondWins - ending.Verdict
		}
	}
	isCompared := map[model.Verdict]bool{}
	for _, ending := range slices.Concat(images, to) {
		if isCompared[ending.Verdict] {
			continue
		}
		isCompared[ending.Verdict] = true
		if v.isValid(v.rules.Equal(decidedAs(v.rules, images, ending.Verdict), decidedAs(v.rules, to, ending.Verdict))) {
			continue
		}
		// Blame a rule whose image is missing, and not one that only gives the same verdict.
		missing := slices.IndexFunc(images, func(image ground.Ending) bool {
			return !slices.ContainsFunc(to, func(e ground.Ending) bool { return e.When == image.When && e.Verdict == image.Verdict })
		})
		if missing >= 0 {
			return images[missing].At, true
		}
		return ending.At, true
	}
	return 0, false
}

// isValid reports whether a flag is shown to hold in every position.
func (v *invariance) isValid(claim *ground.Term) bool {
	if claim.Op == ground.Const {
		return claim == v.rules.True
	}
	const mostSamples = 24
	for i := range mostSamples {
		if i == len(v.samples) {
			v.samples = append(v.samples, v.rules.ValuesIn(v.sample(i)))
		}
		if v.samples[i](claim) == 0 {
			return false
		}
	}
	if v.formulas == nil {
		v.formulas = newFormulas(v.rules, newBDD())
		v.formulas.leaveOpen(v.heaps()...)
	}
	return !v.formulas.gaveUp() && v.formulas.same(v.formulas.holds(claim), always)
}

// heaps is the game's numbers, if it has only a few.
func (v *invariance) heaps() (numbers []*ground.Term) {
	for word := range v.rules.Game.Words {
		if v.rules.IsNumber(word) {
			numbers = append(numbers, v.rules.Atom(ground.AtomAt(word, 0)))
		}
		if len(numbers) > mostHeaps {
			return nil
		}
	}
	return numbers
}

// sample is a random position. The share of the bits that are set goes round a half, a quarter, a half and three quarters.
func (v *invariance) sample(seed int) []uint64 {
	game, dice := v.rules.Game, rand.New(rand.NewPCG(uint64(seed), 0))
	v.rules.Spend(4 * game.Words)
	position := make([]uint64, game.Words)
	for word := range position {
		a, b := dice.Uint64(), dice.Uint64()
		position[word] = [...]uint64{a, a & b, a, a | b}[seed%4]
	}
	for _, variable := range game.Vars {
		for i := 0; i < variable.Len && variable.Type != ast.Cells; i++ {
			position[variable.Word+i] = uint64(variable.Values.Low + dice.Int64N(variable.Values.Len()))
		}
	}
	return position
}
