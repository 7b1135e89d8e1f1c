package nullwindow

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
)

// expandRoot lists the root's children with all that is known of them, by an expander of its own.
func (s *Solver) expandRoot() []game.Child {
	if s.rootChildren == nil {
		s.rootChildren = s.appraiseRoot()
	}
	for i := range s.rootChildren {
		if child := &s.rootChildren[i]; child.Lower < child.Upper {
			s.Table.Narrow(child)
		}
	}
	return s.rootChildren
}

// appraiseRoot is nil after an error, which the search itself will report.
func (s *Solver) appraiseRoot() []game.Child {
	account := s.monitor.Account(s.root, 0)
	defer account.Close()
	expander := s.newExpander(s.root, &account)
	expander.Ask(s.mainGoal.Later(1))
	children, err := expander.AppendChildren(nil, game.Infinity)
	appraiser, isAppraiser := expander.(game.Appraiser)
	for i := 0; isAppraiser && err == nil && i < len(children); i++ {
		if children[i].IsOpen(s.mainGoal) {
			err = appraiser.Appraise(&children[i], s.mainGoal)
		}
	}
	if err != nil {
		return nil
	}
	return children
}

// SetMainQuestion gives the beta that progress and LikeliestMove are measured against, whatever Test is asked meanwhile.
func (s *Solver) SetMainQuestion(beta game.Score) {
	if goal := beta.Later(-1); goal != s.mainGoal {
		s.mainGoal, s.rootChildren = goal, nil
	}
}

// openChildren lists the root's children for which the main question is not yet answered.
func (s *Solver) openChildren() []game.Child {
	return slices.DeleteFunc(slices.Clone(s.expandRoot()), func(child game.Child) bool {
		return !child.IsOpen(s.mainGoal)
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
		if child.Upper >= 0 {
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
		s.main.startAt(position)
		found, err := s.Test(value)
		if err != nil || s.monitor.IsStopped() {
			return line, err
		}
		line = append(line, found.Move)
	}
}
