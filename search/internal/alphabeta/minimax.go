package alphabeta

import "github.com/gamerun/gamerun/internal/game"

// minimax values a position by visiting every line, with no pruning, table or ordering.
func (s *Searcher) minimax(depth int32, ply int) Finding {
	f, key, isLeaf := s.leaf(depth, ply)
	if isLeaf {
		return f
	}
	t := newTally()
	mover := s.position.Turn()
	first, end := s.expand(key)
	s.shuffleAtRoot(ply, s.pending[first:end])
	for i := first; i < end && !s.monitor.IsStopped(); i++ {
		move := s.pending[i].move
		t.add(move, s.try(move, mover, depth, ply, -game.Infinity, game.Infinity, false))
	}
	s.leave(first, ply, &t)
	return t.Finding
}
