package monotone

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// lists is the analyst for goals that are to fill one of some lines. A line is live if the player can still fill it.
type lists[S set] struct {
	*shared[S]
	// These are by player, for the position that was last examined.
	live [2]liveLines[S]
	// pending is scratch for pairings.
	pending []S
	forcing forcing[S]
}

type liveLines[S set] struct {
	// gaps has what each of the lines still needs. need is the size of the smallest, and quickest has the cells of those.
	lines, gaps []S
	need        int
	quickest    S
	// covered has the lines' cells. For each of them, common has the open cells that are in every line through it.
	covered S
	common  []S
	// dependents is the reverse of common: by open cell, the cells that are in no live line without it.
	dependents []S
	// potential is the Erdős–Selfridge sum of 2^-need, and weights has each open cell's part in it.
	potential int64
	weights   []int64
}

// certain is the potential of a line that is full. Those that need more than potentialBits cells count for too much.
const (
	potentialBits = 20
	certain       = 1 << potentialBits
)

func distinctLines[S set](lines []geom.Set) (distinct []S) {
	seen := map[geom.Set]bool{}
	for _, line := range lines {
		if !seen[line] {
			seen[line] = true
			distinct = append(distinct, setOf[S](line[:]))
		}
	}
	return distinct
}

func newLists[S set](g *shared[S]) *lists[S] {
	l := &lists[S]{shared: g}
	for player := range l.live {
		l.live[player] = liveLines[S]{common: make([]S, g.size), dependents: make([]S, g.size), weights: make([]int64, g.size)}
	}
	return l
}

func (l *liveLines[S]) find(lines []S, stones, open S) {
	var none S
	usable := geom.Union(stones, open)
	l.lines, l.gaps, l.need, l.quickest = l.lines[:0], l.gaps[:0], never, none
	for _, line := range lines {
		if !isWithin(line, usable) {
			continue
		}
		gap := geom.Common(line, open)
		l.lines, l.gaps = append(l.lines, line), append(l.gaps, gap)
		switch need := geom.Count(gap); {
		case need < l.need:
			l.need, l.quickest = need, gap
		case need == l.need:
			l.quickest = geom.Union(l.quickest, gap)
		}
	}
}

func (l *liveLines[S]) weigh(stones, open S) {
	var none S
	l.potential, l.covered = 0, none
	for cell := range geom.Members(geom.Union(stones, open)) {
		l.common[cell], l.dependents[cell], l.weights[cell] = open, none, 0
	}
	for i, line := range l.lines {
		gap := &l.gaps[i]
		weight := max(int64(certain)>>geom.Count(*gap), 1)
		l.potential += weight
		for word := range len(line) {
			l.covered[word] |= line[word]
		}
		for cell := range geom.Members(line) {
			for word := range len(line) {
				l.common[cell][word] &= (*gap)[word]
			}
			l.weights[cell] += weight
		}
	}
	for cell := range geom.Members(l.covered) {
		for needed := range geom.Members(l.common[cell]) {
			l.dependents[needed] = geom.With(l.dependents[needed], cell)
		}
	}
}

func (l *lists[S]) examine(s *survey[S]) {
	var winning [2]S
	for player := range l.live {
		live := &l.live[player]
		live.find(l.lines[player], s.stones[player], s.open)
		if live.need == 1 {
			winning[player] = live.quickest
		}
	}
	s.heedThreats(winning, func(player, _ int) bool { return l.live[player].need == never })
	mine, theirs := &l.live[s.turn], &l.live[1-s.turn]
	if geom.IsEmpty(s.winning) {
		s.boundByNeed(s.turn, mine.need)
		s.boundByNeed(1-s.turn, theirs.need)
		s.refute(geom.Minus(s.open, mine.quickest), s.open, s.atBest(s.turn, mine.need+1))
	}
	l.force(s, mine, theirs)
	if s.isSettled() && len(s.x.line) > 1 {
		return
	}
	mine.weigh(s.stones[s.turn], s.open)
	theirs.weigh(s.stones[1-s.turn], s.open)
	l.block(s, mine, theirs)
}

// force looks for a forcing sequence for the mover, and then for those that the opponent threatens, which must each be met in its zone.
func (l *lists[S]) force(s *survey[S], mine, theirs *liveLines[S]) {
	f := &l.forcing
	var none S
	// The other player's lines make it matter what they are given.
	needed := func(cells S, loser *liveLines[S]) S {
		if loser.need == never {
			return cells
		}
		return s.open
	}
	if mine.need == 2 && !s.isSettled() {
		moves := mostForcingMoves
		for moves > 0 && s.winIn(2*moves) < s.goal {
			moves--
		}
		f.prepare(mine.gaps, theirs.gaps)
		if found, isFound := f.search(none, none, s.open, moves); isFound {
			s.prove(found.start, needed(found.cells, theirs), s.winIn(2*found.moves))
		}
	}
	if theirs.need != 2 || mine.need == 1 || s.isSettled() {
		return
	}
	moves := mostForcingMoves
	for moves > 0 && -s.winIn(2*moves+1) >= s.goal {
		moves--
	}
	f.prepare(theirs.gaps, mine.gaps)
	for starts := s.open; !s.isSettled(); {
		found, isFound := f.search(none, none, starts, moves)
		if !isFound {
			return
		}
		s.refute(geom.Minus(s.open, f.zone(&found)), needed(found.cells, mine), -s.winIn(2*found.moves+1))
		starts = without(starts, found.start)
	}
}

// block looks for a strategy that keeps a player from every line. By the Erdős–Selfridge
// theorem, there is one if the potential is under 1 with the blocker to move.
func (l *lists[S]) block(s *survey[S], mine, theirs *liveLines[S]) {
	if upper := s.atBest(s.turn, never); upper < s.goal && !s.isSettled() {
		var harmless S
		for cell := range geom.Members(s.open) {
			if mine.potential+mine.weights[cell] < certain {
				harmless = geom.With(harmless, cell)
			}
		}
		s.refute(harmless, geom.Common(mine.covered, s.open), upper)
		if !s.isSettled() {
			l.refuteByPairing(s, mine, upper)
		}
	}
	if lower := -s.atBest(1-s.turn, never); lower >= s.goal && !s.isSettled() {
		best := theirs.heaviest(s.open)
		if theirs.potential-theirs.weights[best] < certain/2 {
			s.prove(best, geom.Common(theirs.covered, s.open), lower)
		}
	}
}

func (l *liveLines[S]) heaviest(cells S) int {
	best := geom.First(cells)
	for cell := range geom.Members(cells) {
		if l.weights[cell] > l.weights[best] {
			best = cell
		}
	}
	return best
}

// refuteByPairing looks for disjoint pairs of cells, with one in each of the mover's lines. The opponent then answers
// either cell of a pair with the other. It goes greedily, from the line with the fewest free cells.
func (l *lists[S]) refuteByPairing(s *survey[S], mine *liveLines[S], upper game.Score) {
	var paired S
	l.pending = append(l.pending[:0], mine.gaps...)
	for pending := l.pending; len(pending) > 0; {
		tightest, fewest := 0, never
		for i, gap := range pending {
			if free := geom.Count(geom.Minus(gap, paired)); free < fewest {
				tightest, fewest = i, free
			}
		}
		if fewest < 2 {
			return
		}
		pair := bestPair(geom.Minus(pending[tightest], paired), pending)
		paired = geom.Union(paired, pair)
		pending = slices.DeleteFunc(pending, func(gap S) bool { return isWithin(pair, gap) })
	}
	s.refute(s.open, paired, upper)
}

// bestPair picks two cells that serve many lines together, and take a cell from few others.
func bestPair[S set](cells S, gaps []S) (best S) {
	const mostCells = 6
	// through has, for each cell, the first 64 lines that it is in.
	var through [mostCells]uint64
	var choices [mostCells]int
	n := 0
	for ; n < mostCells && !geom.IsEmpty(cells); n, cells = n+1, rest(cells) {
		choices[n] = geom.First(cells)
		for i, gap := range gaps[:min(len(gaps), 64)] {
			if geom.Has(gap, choices[n]) {
				through[n] |= 1 << i
			}
		}
	}
	bestScore := -never
	for i := range n {
		for j := range i {
			score := 4*bits.OnesCount64(through[i]&through[j]) - bits.OnesCount64(through[i]^through[j])
			if score > bestScore {
				best, bestScore = geom.With(only[S](choices[i]), choices[j]), score
			}
		}
	}
	return best
}

// dominators has the cells that are in every live line that one is in.
func (l *lists[S]) dominators(cell int, among S) S {
	return geom.Common(among, geom.Common(l.live[0].common[cell], l.live[1].common[cell]))
}

// rank goes by potential. The opponent's counts double for a player who needs no line of their own.
func (l *lists[S]) rank(s *survey[S], moves S) {
	const rankShift = potentialBits - 12
	mine, theirs := &l.live[s.turn], &l.live[1-s.turn]
	caution := int64(1)
	if s.atBest(s.turn, never) >= s.goal {
		caution = 2
	}
	for cell := range geom.Members(moves) {
		s.ranks[cell] = int32(min((mine.weights[cell]+caution*theirs.weights[cell])>>rankShift, game.MaxEstimate))
	}
}

// reduce keeps only the cells that are in live lines. The move ends the opponent's lines through its cell.
func (l *lists[S]) reduce(child *node[S], _ bool) (winner int, isWon bool) {
	mine, theirs := &l.live[1-child.turn], &l.live[child.turn]
	covered := geom.Minus(theirs.covered, theirs.dependents[child.cell])
	child.stones[child.turn] = geom.Common(child.stones[child.turn], covered)
	child.stones[1-child.turn] = geom.Common(child.stones[1-child.turn], mine.covered)
	child.open = geom.Common(child.open, geom.Union(covered, mine.covered))
	return 0, false
}
