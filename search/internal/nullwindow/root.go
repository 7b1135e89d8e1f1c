package nullwindow

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
)

func (s *Solver) expandRoot() []game.Child {
	if s.rootChildren == nil {
		// The search itself will report any error.
		if children, err := s.newExpander().AppendChildren(nil, game.Infinity); err == nil {
			s.rootChildren = children
		}
	}
	return s.rootChildren
}

// SetMainQuestion gives the beta that progress and LikeliestMove are measured against, whatever Test is asked meanwhile.
func (s *Solver) SetMainQuestion(beta game.Score) { s.mainGoal = beta.Later(-1) }

// openChildren lists the root's children for which the main question is not yet answered.
func (s *Solver) openChildren() []game.Child {
	return slices.DeleteFunc(slices.Clone(s.expandRoot()), func(child game.Child) bool {
		lower, upper := s.boundsOf(&child)
		return lower >= s.mainGoal || upper < s.mainGoal
	})
}

// LikeliestMove is the best-ranked root move that is still open.
func (s *Solver) LikeliestMove() (move game.Move, found bool) {
	open := s.openChildren()
	if len(open) == 0 {
		return 0, false
	}
	return slices.MaxFunc(open, func(a, b game.Child) int { return cmp.Compare(a.Rank, b.Rank) }).Move, true
}

// LosingMoves lists the root's moves that are proven to lose, unless all are.
func (s *Solver) LosingMoves() []game.Move {
	moves := s.root.AppendMoves(nil)
	// The expander leaves out some losing moves, so start from all of them.
	losing := slices.Clone(moves)
	for _, child := range s.expandRoot() {
		if _, upper := s.boundsOf(&child); upper >= 0 {
			losing = slices.DeleteFunc(losing, func(move game.Move) bool { return move == child.Move })
		}
	}
	if len(losing) == len(moves) {
		return nil
	}
	return losing
}

// PrincipalVariation follows the root's best move with moves that keep its exact value.
// It is cut short by a stop or an error. The Solver is of no further use.
func (s *Solver) PrincipalVariation(best Answer) ([]game.Move, error) {
	s.Threads = 1
	s.Seed = nil
	position := s.root.Fork()
	value := best.Score
	line := []game.Move{best.Move}
	for {
		move := line[len(line)-1]
		mover := position.Turn()
		if err := position.Play(move); err != nil {
			return line, err
		}
		value = value.Later(-1)
		if position.Turn() != mover {
			value = -value
		}
		if outcome, err := position.Outcome(); err != nil || outcome.Over {
			return line, err
		}
		if err := s.main.expander.Play(move); err != nil {
			return line, err
		}
		found, err := s.Test(value)
		if err != nil || s.monitor.IsStopped() {
			return line, err
		}
		line = append(line, found.Move)
	}
}
