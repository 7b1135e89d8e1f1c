package search

import (
	"math/bits"

	"github.com/gamerun/gamerun/internal/scout"
)

// maxSearches is how often a position is searched with narrow windows before it
// gets a full one. Where positions turn up at many plies, each visit asks about
// another distance, and one exact answer is far cheaper than all of those.
const maxSearches = 12

// alphaBeta values a position for the player to move, given the value v that
// minimax would find at this depth:
//
//	v <= alpha:         v <= score <= alpha
//	alpha < v < beta:   score == v
//	v >= beta:          beta <= score <= v
//
// Every algorithm but plain minimax is a driver over it. Once the search has
// stopped, the finding means nothing.
func (s *searcher) alphaBeta(depth int32, ply int, alpha, beta score) finding {
	// 1. The game may be over, or the depth used up.
	f, key, isLeaf := s.leaf(depth, ply)
	if isLeaf {
		return f
	}
	isRoot := ply == s.rootPly

	// 2. The line may be too long to matter.
	ceiling := infinity
	if s.byDistance {
		ceiling = s.ceiling(ply)
	}
	if ceiling <= alpha && !isRoot {
		return proven(ceiling, atMost)
	}
	if -ceiling >= beta && !isRoot {
		return proven(-ceiling, atLeast)
	}

	// 3. The table may know enough.
	if depth == unlimited && !isRoot {
		if exact, known := s.solved.lookUp(key); known {
			return proven(exact.Later(ply), exactly)
		}
	}
	var known entry
	var hasHint bool
	if s.table != nil {
		known, hasHint = s.table.depths.recall(key, depth)
		if f, enough := known.answer(alpha.Later(-ply), beta.Later(-ply)); enough && !isRoot {
			if known.searches == 0 {
				s.table.depths.store(&known) // An older proof is carried forward.
			}
			f.score = f.score.Later(ply)
			return f
		}
		if known.searches >= maxSearches && depth == unlimited && !isRoot {
			alpha, beta = -infinity, infinity
		}
	}

	// 4. Try the moves, the most promising first, until one is good enough.
	t, nodesBefore := newTally(), s.nodes
	first, end := s.expand(key)
	unordered := first + s.promote(ply, s.pending[first:end], known.best, hasHint)
	for i := first; i < end && s.stopped == ""; i++ {
		if i == unordered {
			s.order(s.pending[i:end], depth, ply)
		}
		move := s.pending[i].move
		child := s.tryBest(move, depth, ply, max(alpha, t.score), beta, i == first)
		if ply == 0 && i > first && child.score > t.score && s.hasRootHint && s.stopped == "" {
			s.overtaker, s.hasOvertaken = move, true
		}
		t.add(move, child)
		if (t.score >= beta || t.score >= ceiling) && i+1 < end {
			s.reward(move, depth, ply)
			t.finding = finding{child.score, child.repeats, child.proof & atLeast}
			if t.score >= ceiling {
				t.proof = exactly
			}
			break
		}
	}
	s.leave(first, ply, &t)
	if ply == 0 && t.score > alpha && s.stopped == "" {
		s.rootHint, s.hasRootHint = t.best, true
	}

	// 5. Remember the finding, unless it holds only for this path.
	if s.table != nil && s.stopped == "" && int(t.repeats) >= ply {
		if t.score > alpha || !hasHint {
			known.best = t.best
		}
		known.work = max(known.work, uint8(bits.Len64(s.nodes-nodesBefore)))
		known.searches = min(known.searches, maxSearches) + 1
		known.learn(finding{score: t.score.Later(-ply), proof: t.proof}, alpha.Later(-ply), beta.Later(-ply))
		s.table.depths.store(&known)
		s.table.growDepths(s.monitor)
	}
	return t.finding
}

// tryBest is principal-variation search. If the order is good, any move but the
// first only has to be shown no better, which a null window does at less cost.
func (s *searcher) tryBest(move Move, depth int32, ply int, alpha, beta score, isFirst bool) finding {
	if ply == 0 && s.isRuledOut(move) {
		return proven(-scout.Win(0, MaxPlies), atMost)
	}
	if !isFirst && s.ordering && s.tracer == nil && depth > 1 && depth != unlimited && alpha+1 < beta {
		if f := s.try(move, depth, ply, alpha, alpha+1, true); f.score <= alpha || f.score >= beta || s.stopped != "" {
			return f
		}
	}
	return s.try(move, depth, ply, alpha, beta, true)
}
