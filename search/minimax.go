package search

// minimax values a position by visiting every line, with no pruning, table or ordering.
func (s *searcher) minimax(depth int32, ply int) finding {
	f, key, isLeaf := s.leaf(depth, ply)
	if isLeaf {
		return f
	}
	t := newTally()
	first, end := s.expand(key)
	s.shuffleAtRoot(ply, s.pending[first:end])
	for i := first; i < end && s.stopped == ""; i++ {
		move := s.pending[i].move
		t.add(move, s.try(move, depth, ply, -infinity, infinity, false))
	}
	s.leave(first, ply, &t)
	return t.finding
}
