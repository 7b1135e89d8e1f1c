package alphabeta

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
)

// candidate is a move waiting to be tried. Higher ranks go first.
type candidate struct {
	move game.Move
	rank int64
}

const (
	// historyBits is the part of a rank that breaks ties between estimates.
	historyBits     = 24
	historyHashBits = 12
	// lookAheadDepth is where playing each move to rank it starts to pay.
	lookAheadDepth = 3
	killerPlies    = 64
)

func (s *Searcher) isShuffled(ply int) bool { return ply == 0 && s.Shuffler != nil }

func (s *Searcher) shuffleAtRoot(ply int, moves []candidate) {
	if s.isShuffled(ply) {
		s.Shuffler.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	}
}

// promote puts the hash move in front, and gives the number of moves that need no more ordering.
func (s *Searcher) promote(ply int, moves []candidate, hint optionalMove) int {
	s.shuffleAtRoot(ply, moves)
	// Ties go to the first move tried, so at the root an old table must not undo the shuffle.
	if s.isShuffled(ply) || ply == 0 && s.rootHint.isSet {
		hint = s.rootHint
	}
	if !s.OrdersMoves {
		return len(moves)
	}
	for i := 0; i < len(moves) && hint.isSet; i++ {
		if moves[i].move == hint.move {
			copy(moves[1:], moves[:i])
			moves[0].move = hint.move
			return 1
		}
	}
	return 0
}

// order ranks moves by the estimate after each, then by the killer heuristic, and then by the history heuristic.
func (s *Searcher) order(moves []candidate, mover game.Player, depth int32, ply int) {
	if len(moves) < 2 {
		return
	}
	for i := range moves {
		moves[i].rank = s.tieBreak(moves[i].move, mover, ply)
		if depth >= lookAheadDepth && s.monitor.MayGoOn() {
			moves[i].rank += int64(s.estimateAfter(moves[i].move, mover, ply)) << historyBits
		}
	}
	slices.SortStableFunc(moves, func(a, b candidate) int { return cmp.Compare(b.rank, a.rank) })
}

// tieBreak leaves a shuffled root alone, or the same moves would always win the ties.
func (s *Searcher) tieBreak(move game.Move, mover game.Player, ply int) int64 {
	if s.isShuffled(ply) {
		return 0
	}
	if killer := slices.Index(s.killers[ply%killerPlies][:], move); killer >= 0 && ply > 0 {
		return 1<<historyBits - 1 - int64(killer)
	}
	return int64(*s.historyOf(move, mover))
}

// estimateAfter is for the mover. An ending counts for more than any estimate.
func (s *Searcher) estimateAfter(move game.Move, mover game.Player, ply int) game.Score {
	if !s.monitor.OK(s.position.Play(move)) {
		return 0
	}
	worth, over := s.final(ply + 1)
	if !over {
		worth = s.estimate()
	}
	if s.position.Turn() != mover {
		worth = -worth
	}
	s.position.Undo()
	return min(max(worth, -game.MarginOne), game.MarginOne)
}

func (s *Searcher) historyOf(move game.Move, mover game.Player) *int32 {
	return &s.history[mover&1][uint64(move)*0x9e3779b97f4a7c15>>(64-historyHashBits)]
}

// rewardCutoff updates the killers and the history, which is halved when a count would overflow.
func (s *Searcher) rewardCutoff(move game.Move, mover game.Player, depth int32, ply int) {
	const deepest = 8
	if killers := &s.killers[ply%killerPlies]; killers[0] != move {
		killers[0], killers[1] = move, killers[0]
	}
	count := s.historyOf(move, mover)
	*count += min(depth, deepest) * min(depth, deepest)
	if *count < 1<<historyBits {
		return
	}
	for player := range s.history {
		for i := range s.history[player] {
			s.history[player][i] /= 2
		}
	}
}
