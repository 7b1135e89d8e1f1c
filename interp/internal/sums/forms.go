package sums

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// forms is the algebra of partisan games: Conway's canonical forms, each kept once.
// Once the budget is spent, comparisons mean nothing, so nothing more is kept.
type forms struct {
	budget *budget
	all    []form
	byKey  map[game.Key]value
	// These are memos.
	atMost map[[2]value]bool
	totals map[[2]value]value
}

type form struct {
	options [2][]value
	// keys has a hash of the form, and one of its negative.
	keys [2]game.Key
	// winsFirst is by player.
	winsFirst [2]bool
}

// formTag keeps these keys apart from all others. Saved tables depend on it.
const formTag = 0xd1310ba698dfb5ac

// memoBytes is what an entry of a small memo may take while its map grows.
const memoBytes = 48

func newForms(b *budget) *forms {
	f := &forms{budget: b, byKey: map[game.Key]value{}, atMost: map[[2]value]bool{}, totals: map[[2]value]value{}}
	f.intern([2][]value{})
	return f
}

func (f *forms) intern(options [2][]value) value {
	made := form{}
	for negated := range 2 {
		key := game.Key{High: formTag}
		for side := range 2 {
			var sum game.Key
			for _, option := range options[side^negated] {
				sum = model.SumKeys(sum, f.all[option].keys[negated])
			}
			key = model.Absorb(model.Absorb(key, sum.High), sum.Low)
		}
		made.keys[negated] = key
	}
	if known, isKnown := f.byKey[made.keys[0]]; isKnown {
		return known
	}
	for player := range 2 {
		made.options[player] = slices.Clone(options[player])
		made.winsFirst[player] = slices.ContainsFunc(options[player], func(v value) bool { return !f.all[v].winsFirst[1-player] })
	}
	f.byKey[made.keys[0]] = value(len(f.all))
	f.all = append(f.all, made)
	f.budget.spare -= 320 + 4*(len(options[0])+len(options[1]))
	return value(len(f.all) - 1)
}

// isAtMost is a <= b.
func (f *forms) isAtMost(a, b value) bool {
	x, y := &f.all[a], &f.all[b]
	if a == b {
		return true
	}
	if x.winsFirst[0] && !y.winsFirst[0] || y.winsFirst[1] && !x.winsFirst[1] {
		return false
	}
	if holds, isKnown := f.atMost[[2]value{a, b}]; isKnown || !f.budget.spend(1, memoBytes) {
		return holds
	}
	holds := !slices.ContainsFunc(x.options[0], func(left value) bool { return f.isAtMost(b, left) }) &&
		!slices.ContainsFunc(y.options[1], func(right value) bool { return f.isAtMost(right, a) })
	if f.budget.isSpent() {
		return false
	}
	f.atMost[[2]value{a, b}] = holds
	return holds
}

func (f *forms) isAsGood(a, b value, player int) bool {
	if player == 0 {
		return f.isAtMost(b, a)
	}
	return f.isAtMost(a, b)
}

// of deletes dominated options, and bypasses reversible ones.
func (f *forms) of(options [2][]value) value {
	d := draft{forms: f, whole: [2][]value{f.undominated(options[0], 0), f.undominated(options[1], 1)}}
	for player := range 2 {
		options[player] = f.undominated(d.bypass(nil, d.whole[player], player), player)
	}
	if !f.budget.spend(1, 0) {
		return unknown
	}
	return f.intern(options)
}

func (f *forms) undominated(options []value, player int) []value {
	slices.Sort(options)
	kept := options[:0]
	for _, option := range slices.Compact(options) {
		if !slices.ContainsFunc(kept, func(other value) bool { return f.isAsGood(other, option, player) }) {
			kept = append(slices.DeleteFunc(kept, func(other value) bool { return f.isAsGood(option, other, player) }), option)
		}
	}
	return kept
}

// draft is a game that is not yet in canonical form.
type draft struct {
	*forms
	whole [2][]value
	// covers has, for each player, whether the game is as good for them as some values.
	covers [2]map[value]bool
}

// bypass replaces each option that the opponent can answer with no loss by the options of that answer.
func (d *draft) bypass(kept, options []value, player int) []value {
	for _, option := range options {
		answers := d.all[option].options[1-player]
		if i := slices.IndexFunc(answers, func(answer value) bool { return d.isAsGoodAs(answer, player) }); i >= 0 {
			kept = d.bypass(kept, d.all[answers[i]].options[player], player)
		} else {
			kept = append(kept, option)
		}
	}
	return kept
}

func (d *draft) isAsGoodAs(v value, player int) bool {
	if holds, isKnown := d.covers[player][v]; isKnown || !d.budget.spend(1, 0) {
		return holds
	}
	holds := !slices.ContainsFunc(d.whole[1-player], func(answer value) bool { return d.isAsGood(v, answer, player) }) &&
		!slices.ContainsFunc(d.all[v].options[player], func(option value) bool { return d.isAsGoodAs(option, 1-player) })
	if d.covers[player] == nil {
		d.covers[player] = map[value]bool{}
	}
	d.covers[player][v] = holds
	return holds
}

func (f *forms) add(a, b value) value {
	pair := [2]value{min(a, b), max(a, b)}
	if pair[0] == zero {
		return pair[1]
	}
	if total, isKnown := f.totals[pair]; isKnown {
		return total
	}
	if !f.budget.spend(4, memoBytes) {
		return unknown
	}
	var options [2][]value
	for player := range 2 {
		for i, v := range pair {
			for _, option := range f.all[v].options[player] {
				total := f.add(option, pair[1-i])
				if total == unknown {
					return unknown
				}
				options[player] = append(options[player], total)
			}
		}
	}
	total := f.of(options)
	if total != unknown {
		f.totals[pair] = total
	}
	return total
}

func (f *forms) options(v value, player int) []value { return f.all[v].options[player] }

func (f *forms) resultOf(v value, player int) Result {
	if f.all[v].winsFirst[player] {
		return Won
	}
	return Lost
}

func (f *forms) key(v value, isNegated bool) game.Key {
	if isNegated {
		return f.all[v].keys[1]
	}
	return f.all[v].keys[0]
}
