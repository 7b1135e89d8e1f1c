package expand

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// threats is the patterns of facts.Threats, with watch lists: a pattern can only start to hold when one of its literals does.
type threats struct {
	patterns []pattern
	// words has, for each player, the words that their patterns read.
	words [2][]watchedWord
}

type pattern struct {
	player int
	tests  []wordTest
}

type wordTest struct {
	word       int
	mask, want uint64
}

// watchedWord has the bits that some pattern wants clear and set, and for each of those the patterns.
type watchedWord struct {
	word     int
	wanted   [2]uint64
	watchers [2][64][]int32
}

func newThreats(rules *model.Game, proven *facts.Threats) *threats {
	t := &threats{}
	for player, patterns := range proven.Patterns {
		place := make([]int, rules.Words)
		for _, literals := range patterns {
			p := pattern{player: player}
			for _, l := range literals {
				word, value := l.Atom.Word(), 0
				if len(p.tests) == 0 || p.tests[len(p.tests)-1].word != word {
					p.tests = append(p.tests, wordTest{word: word})
				}
				test := &p.tests[len(p.tests)-1]
				test.mask |= l.Atom.Mask()
				if l.Holds {
					test.want |= l.Atom.Mask()
					value = 1
				}
				if place[word] == 0 {
					t.words[player] = append(t.words[player], watchedWord{word: word})
					place[word] = len(t.words[player])
				}
				w := &t.words[player][place[word]-1]
				w.wanted[value] |= l.Atom.Mask()
				w.watchers[value][l.Atom%64] = append(w.watchers[value][l.Atom%64], int32(len(t.patterns)))
			}
			t.patterns = append(t.patterns, p)
		}
	}
	return t
}

func (p *pattern) holds(position []uint64) bool {
	for _, test := range p.tests {
		if position[test.word]&test.mask != test.want {
			return false
		}
	}
	return true
}

// watch follows the patterns that hold along a line of play.
type watch struct {
	*threats
	// live has those of each position, from its start on.
	live   []int32
	starts []int
}

func (e *Expander) useThreats() {
	if e.setup.Facts.Threats && e.proven.Threats != nil {
		e.watch = &watch{threats: e.threats()}
	}
}

func (w *watch) start(position []uint64) {
	w.starts = []int{0}
	for i := range w.patterns {
		if w.patterns[i].holds(position) {
			w.live = append(w.live, int32(i))
		}
	}
}

func (w *watch) current() []int32 { return w.live[w.starts[len(w.starts)-1]:] }

// eachNew runs through a player's patterns that a move has made hold, until visit is false. It may repeat one.
func (w *watch) eachNew(player int, before, after []uint64, visit func(pattern int32) bool) (isWhole bool) {
	for i := range w.words[player] {
		watched := &w.words[player][i]
		was, is := before[watched.word], after[watched.word]
		for changed := was&^is&watched.wanted[0] | is&^was&watched.wanted[1]; changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros64(changed) & 63
			for _, p := range watched.watchers[is>>bit&1][bit] {
				if w.patterns[p].holds(after) && !visit(p) {
					return false
				}
			}
		}
	}
	return true
}

// winsAtOnce reports whether a player could, in a position that follows the current one.
func (w *watch) winsAtOnce(player int, before, after []uint64) bool {
	for _, i := range w.current() {
		if p := &w.patterns[i]; p.player == player && p.holds(after) {
			return true
		}
	}
	return !w.eachNew(player, before, after, func(int32) bool { return false })
}

func (w *watch) push(before, after []uint64) {
	earlier := w.current()
	w.starts = append(w.starts, len(w.live))
	for _, p := range earlier {
		if w.patterns[p].holds(after) {
			w.live = append(w.live, p)
		}
	}
	for player := range 2 {
		w.eachNew(player, before, after, func(p int32) bool {
			w.live = append(w.live, p)
			return true
		})
	}
}

func (w *watch) pop() {
	w.live = w.live[:w.starts[len(w.starts)-1]]
	w.starts = w.starts[:len(w.starts)-1]
}

// countDefences counts the replies to a threat that do not lose at once. With none, the child is won.
func (e *Expander) countDefences(child *game.Child) (defences int) {
	position := e.position(child.Slot)
	if !e.listMoves(child.Slot) {
		return 1 // The search will report the fault.
	}
	e.watch.push(e.current(), position)
	defer e.watch.pop()
	after, attacker := e.machine.Words(), 1-turnOf(position)
	goesOn := uint64(model.StatusOf(attacker, model.Undecided))
	for _, move := range e.moves {
		e.work++
		if !e.machine.Advance(position, move) || after[0] != goesOn || !e.watch.winsAtOnce(attacker, position, after) {
			defences++
		}
	}
	if defences == 0 {
		child.Narrow(-game.Infinity, -game.Win(0, 2))
	}
	return defences
}
