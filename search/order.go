package search

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/scout"
)

// candidate is a move waiting to be tried. Higher ranks go first.
type candidate struct {
	move Move
	rank int64
}

const (
	// historyBits is the part of a rank that breaks ties between estimates.
	historyBits = 24
	// lookAheadDepth is where playing each move to rank it starts to pay.
	lookAheadDepth = 3
	killerPlies    = 64
)

func (s *searcher) shuffleAtRoot(ply int, moves []candidate) bool {
	if ply > 0 || s.shuffler == nil {
		return false
	}
	s.shuffler.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return true
}

// promote puts the move that was best before in front, and gives the number of
// moves that are then in their place.
func (s *searcher) promote(ply int, moves []candidate, hint Move, hasHint bool) int {
	// Ties go to the first move tried, so at the root an old table must not undo the shuffle.
	if shuffled := s.shuffleAtRoot(ply, moves); shuffled || ply == 0 && s.hasRootHint {
		hint, hasHint = s.rootHint, s.hasRootHint
	}
	if !s.ordering {
		return len(moves)
	}
	for i := 0; i < len(moves) && hasHint; i++ {
		if moves[i].move == hint {
			copy(moves[1:], moves[:i])
			moves[0].move = hint
			return 1
		}
	}
	return 0
}

// order ranks moves by where they lead, then by whether they have just caused a cut-off at this ply, and then by how often they have.
func (s *searcher) order(moves []candidate, depth int32, ply int) {
	if len(moves) < 2 {
		return
	}
	for i := range moves {
		moves[i].rank = s.recordOf(moves[i].move, ply)
		if depth >= lookAheadDepth && s.mayGoOn() {
			moves[i].rank += int64(s.glance(moves[i].move, ply)) << historyBits
		}
	}
	slices.SortStableFunc(moves, func(a, b candidate) int { return cmp.Compare(b.rank, a.rank) })
}

// recordOf leaves a shuffled root alone, or the same moves would always win the ties.
func (s *searcher) recordOf(move Move, ply int) int64 {
	if ply == 0 && s.shuffler != nil {
		return 0
	}
	if killer := slices.Index(s.killers[ply%killerPlies][:], move); killer >= 0 && ply > 0 {
		return 1<<historyBits - 1 - int64(killer)
	}
	return int64(*s.historyOf(move))
}

// glance is the mover's estimate after a move. An ending counts for more than any estimate.
func (s *searcher) glance(move Move, ply int) score {
	mover := s.position.Turn()
	if !s.ok(s.position.Play(move)) {
		return 0
	}
	worth, over := s.ended(ply + 1)
	if !over {
		worth = s.estimate()
	}
	if s.position.Turn() != mover {
		worth = -worth
	}
	s.position.Undo()
	return min(max(worth, -scout.MarginOne), scout.MarginOne)
}

func (s *searcher) historyOf(move Move) *int32 {
	return &s.history[s.position.Turn()&1][uint64(move)*0x9e3779b97f4a7c15>>(64-12)]
}

func (s *searcher) reward(move Move, depth int32, ply int) {
	const deepest = 8
	if killers := &s.killers[ply%killerPlies]; killers[0] != move {
		killers[0], killers[1] = move, killers[0]
	}
	count := s.historyOf(move)
	if *count += min(depth, deepest) * min(depth, deepest); *count < 1<<historyBits {
		return
	}
	for player := range s.history {
		for i := range s.history[player] {
			s.history[player][i] /= 2
		}
	}
}
