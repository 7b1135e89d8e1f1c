package search

import (
	"math"
	"math/rand/v2"
)

// unlimited is the depth of a search that goes to the end of the game.
const unlimited = math.MaxInt32

// maxPendingMoves bounds the moves kept for all the positions along the path.
const maxPendingMoves = 8 << 20

// searcher is the state of one thread of search.
type searcher struct {
	*monitor
	judge
	table    *Table
	solved   *graph
	tracer   *tracer
	shuffler *rand.Rand
	ordering bool
	// byDistance lets the search stop in lines too long to matter. The drivers
	// that creep up on the value do without it, or each pass would gain one ply.
	byDistance bool

	// shunsRepeats guesses a draw for any position that the game has had before, as a
	// player would. It is off at a fixed depth, where the value must be minimax's.
	shunsRepeats bool
	// ruledOut has root moves that are proven to lose, where some other is not.
	ruledOut []Move

	// sawCycle is set once any line has repeated a position.
	sawCycle bool

	path    path
	listed  []Move
	pending []candidate
	history [2][1 << 12]int32
	// killers has, for each ply, the last two moves that caused a cut-off.
	killers [killerPlies][2]Move

	// rootPly is the ply that must be searched, not recalled, to give rootMove.
	rootPly     int
	rootMove    Move
	hasRootMove bool
	// rootHint is the last root move that was good enough for its window.
	rootHint    Move
	hasRootHint bool
	// overtaker is the last root move that has beaten those before it, in a search that may not finish.
	overtaker    Move
	hasOvertaken bool
}

func newSearcher(m *monitor, position Position, o *Options) *searcher {
	s := &searcher{monitor: m, judge: newJudge(position), table: o.Table, ordering: !o.NoOrdering}
	if o.Table != nil {
		s.solved = o.Table.solved
	}
	if o.Seed != 0 {
		s.shuffler = rand.New(rand.NewPCG(o.Seed, position.Key().hash()))
	}
	return s
}

// ended gives the score of a game that is over. It is also true after an error.
func (s *searcher) ended(ply int) (score, bool) {
	final, over, err := s.final(ply)
	s.ok(err)
	return final, over
}

func (s *searcher) estimate() score {
	estimate, err := s.evaluate()
	s.ok(err)
	return score(estimate)
}

// leaf values a position that needs no search: the game is over, the position
// repeats, or the depth is used up. It is also true once the search has stopped.
func (s *searcher) leaf(depth int32, ply int) (f finding, key Key, isLeaf bool) {
	if !s.enter() {
		return f, key, true
	}
	// Endless play is a draw, and a player who can win never needs to repeat. This
	// comes first, so that a game's own draw by repetition is known to rest on the path.
	key = s.position.Key()
	if earlier, repeats := s.path.find(key); repeats {
		s.sawCycle = true
		return finding{0, earlier, exactly}, key, true
	}
	if final, over := s.ended(ply); over {
		return proven(final, exactly), key, true
	}
	if s.shunsRepeats && ply > s.rootPly && depth != unlimited && s.informed != nil && s.informed.Repeats() {
		return finding{repeats: noRepeat}, key, true
	}
	if depth == 0 {
		return finding{score: s.estimate(), repeats: noRepeat}, key, true
	}
	if ply >= MaxPlies || len(s.pending) > maxPendingMoves {
		s.stopped = PathLimit
		return f, key, true
	}
	return f, key, false
}

// expand enters a position, and gives the end of its moves in s.pending. They start where that ended before.
func (s *searcher) expand(key Key) (first, end int) {
	s.path.push(key)
	first = len(s.pending)
	s.listed = s.position.AppendMoves(s.listed[:0])
	for _, move := range s.listed {
		s.pending = append(s.pending, candidate{move: move})
	}
	if len(s.listed) == 0 {
		s.ok(errNoMoves)
	}
	if s.tracer != nil {
		s.tracer.expand(s)
	}
	return first, len(s.pending)
}

// leave undoes expand.
func (s *searcher) leave(first, ply int, t *tally) {
	s.pending = s.pending[:first]
	s.path.pop()
	if ply == s.rootPly && s.stopped == "" {
		s.rootMove, s.hasRootMove = t.best, true
	}
}

func shallower(depth int32) int32 {
	if depth == unlimited {
		return depth
	}
	return depth - 1
}

// try plays a move, searches what follows with minimax or alphaBeta, and gives
// the finding from the mover's side. The sign flips only if the turn passes.
func (s *searcher) try(move Move, depth int32, ply int, alpha, beta score, prune bool) (f finding) {
	mover := s.position.Turn()
	if !s.ok(s.position.Play(move)) {
		return f
	}
	flips := s.position.Turn() != mover
	if flips {
		alpha, beta = -beta, -alpha
	}
	if s.tracer != nil {
		s.tracer.descend(s, move, alpha, beta)
	}
	if prune {
		f = s.alphaBeta(shallower(depth), ply+1, alpha, beta)
	} else {
		f = s.minimax(shallower(depth), ply+1)
	}
	if s.tracer != nil {
		s.tracer.ascend(s, f, alpha, beta)
	}
	s.position.Undo()
	if flips {
		return f.flipped()
	}
	return f
}
