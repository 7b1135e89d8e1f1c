package search

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/budget"
)

// valueMoves searches after each legal move, within what is left of the budget.
func (s *session) valueMoves(report *Report, options Options, do plan) {
	m := s.monitor
	options.OnDepth, options.OnProven = nil, nil
	s.searcher.Observer = nil
	if options.Depth == 1 {
		do = func(*driver) {}
	}
	options.Depth = max(options.Depth-1, 0)
	if _, over, err := s.scorer.Final(0); !m.OK(err) || over {
		return
	}
	// A position after a move may be within the limits that the root was not.
	m.Resume(budget.PathLimit, budget.MemoryLimit)
	mover := s.position.Turn()
	maxNodes := m.MaxNodes
	moves := s.position.AppendMoves(nil)
	report.Moves = make([]MoveValue, len(moves))
	for i, move := range moves {
		report.Moves[i] = MoveValue{Move(move), Value{Result: Unknown}}
	}
	stops := slices.Repeat([]Stop{NodeLimit}, len(moves))
	// Each move first gets a short turn, so that a hard one cannot use up the budget of the easy ones.
	const shortTurn = 100_000
	for _, turn := range []uint64{shortTurn, budget.NoNodeLimit} {
		for i, move := range moves {
			if stops[i] != NodeLimit {
				continue
			}
			m.MaxNodes = maxNodes
			if !m.MayGoOn() && m.Err == nil {
				stops[i] = s.valueUnsearched(&report.Moves[i])
				continue
			}
			if m.Err != nil || !m.OK(s.position.Play(move)) {
				return
			}
			m.MaxNodes = m.Nodes + min(turn, maxNodes-m.Nodes)
			after := s.drive(&options, do)
			// A second turn that is cut short must not replace what the first one proved.
			if after.Stopped == "" || after.Result != Unknown || report.Moves[i].Result == Unknown {
				report.Moves[i] = MoveValue{Move(move), after.Before(s.position.Turn() != mover)}
			}
			stops[i] = after.Stopped
			m.Resume(budget.NodeLimit, budget.PathLimit, budget.MemoryLimit)
			s.position.Undo()
		}
	}
	report.Stopped = cmp.Or(report.Stopped, cmp.Or(stops...))
	report.Progress = progressOf(m, s.tables)
}

// valueUnsearched is for a move that the budget has not reached. It gives the reason, unless the
// move ends the game. Even that takes time to see, so it is left out once the search is overdue.
func (s *session) valueUnsearched(value *MoveValue) Stop {
	m := s.monitor
	mover := s.position.Turn()
	if m.IsOverdue() || !m.OK(s.position.Play(game.Move(value.Move))) {
		return Stop(m.Stopped)
	}
	defer s.position.Undo()
	final, over, err := s.scorer.Final(0)
	if !m.OK(err) || !over {
		return Stop(m.Stopped)
	}
	value.Value = valueOf(final, true).Before(s.position.Turn() != mover)
	return ""
}
