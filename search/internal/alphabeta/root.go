package alphabeta

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/proven"
)

// Result is a search of the root. It means nothing if the search was stopped.
type Result struct {
	Score game.Score
	Move  game.Move
}

// NewIteration starts the passes for another depth.
func (s *Searcher) NewIteration() {
	if s.Table != nil {
		s.Table.Age()
	}
	s.newBest = optionalMove{}
}

// NewBest gives a move that an unfinished iteration has found to be better than the last one's.
func (s *Searcher) NewBest() (move game.Move, found bool) { return s.newBest.move, s.newBest.isSet }

// Search is one pass of alpha-beta.
func (s *Searcher) Search(depth int32, alpha, beta game.Score) Result {
	return s.pass(alpha, beta, func() Finding { return s.alphaBeta(depth, 0, alpha, beta) })
}

// Minimax is one pass with no pruning.
func (s *Searcher) Minimax(depth int32) Result {
	return s.pass(-game.Infinity, game.Infinity, func() Finding { return s.minimax(depth, 0) })
}

// pass searches the root once, and keeps whatever that proves.
func (s *Searcher) pass(alpha, beta game.Score, search func() Finding) Result {
	if s.Observer != nil {
		s.Observer.Enter(0, alpha, beta)
	}
	f := search()
	if s.Observer != nil {
		s.Observer.Leave(f, alpha, beta)
	}
	if s.monitor.IsStopped() {
		return Result{}
	}
	if f.Proven&proven.AtLeast != 0 {
		s.root.RaiseLower(f.Score, s.rootMove.move)
	}
	if f.Proven&proven.AtMost != 0 {
		s.root.DropUpper(f.Score)
	}
	return Result{f.Score, s.rootMove.move}
}

// MTD is Plaat's memory-enhanced test driver: null-window passes close in on the
// value from a first guess. From above it is SSS*, from below DUAL*, and otherwise MTD(f).
func (s *Searcher) MTD(depth int32, guess game.Score) Result {
	lower, upper := -game.Infinity, game.Infinity
	best := s.root.Move
	for lower < upper && !s.monitor.IsStopped() && (depth != Unlimited || !s.root.IsDone()) {
		beta := max(guess, lower+1)
		found := s.Search(depth, beta-1, beta)
		guess = found.Score
		if guess >= beta {
			lower = guess
			best = found.Move
		} else {
			upper = guess
		}
	}
	return Result{guess, best}
}

// PrincipalVariation follows a root move with moves that keep its score. It searches for each,
// which the table mostly answers at once: a hash move could be best only for some window.
func (s *Searcher) PrincipalVariation(first Result, depth int32) []game.Move {
	prunedByDistance := s.PrunesByDistance
	s.PrunesByDistance = true
	line := []game.Move{first.Move}
	value := first.Score
	mustProve := s.root.IsExact() && value == 0
	for !s.monitor.IsStopped() {
		mover := s.position.Turn()
		key := s.position.Key()
		if !s.monitor.OK(s.position.Play(line[len(line)-1])) {
			break
		}
		s.path.Push(key)
		if s.position.Turn() != mover {
			value = -value
		}
		depth = shallower(depth)
		s.rootPly = len(line)
		s.rootMove = optionalMove{}
		f := s.alphaBeta(depth, s.rootPly, value-1, value)
		if !s.rootMove.isSet || f.Score < value || mustProve && f.Proven&proven.AtLeast == 0 {
			break
		}
		line = append(line, s.rootMove.move)
	}
	for s.path.Len() > 0 {
		s.path.Pop()
		s.position.Undo()
	}
	s.rootPly = 0
	s.PrunesByDistance = prunedByDistance
	return line
}
