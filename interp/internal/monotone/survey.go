package monotone

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// survey is what is known of the current position with no search. Its scores are for the mover, counted from after the move.
type survey[S set] struct {
	*node[S]
	x    *expander[S]
	goal game.Score
	// winning has the moves that reach the mover's goal.
	winning S
	// moves has those that are not refuted, and upper bounds the others.
	moves S
	upper game.Score
	// If hasBest is set, the move best reaches the goal.
	hasBest bool
	best    int
	// ranks is by cell.
	ranks []int32
}

// never is the number of cells that a player needs if none will do.
const never = 1 << 20

func (s *survey[S]) start(x *expander[S], n *node[S], goal game.Score) {
	*s = survey[S]{node: n, x: x, goal: goal, moves: n.open, upper: -game.Infinity, ranks: s.ranks}
}

func (s *survey[S]) isSettled() bool { return s.hasBest || geom.IsEmpty(s.moves) }

// prove takes in that a move is worth at least so much, by a proof that needs some other cells.
func (s *survey[S]) prove(cell int, cells S, lower game.Score) {
	if lower >= s.goal && !s.hasBest {
		s.hasBest, s.best = true, cell
		s.proof = proof[S]{worth: lower, cells: geom.With(cells, cell)}
	}
}

// refute takes in that some moves are worth at most so much, by a proof that needs some cells.
func (s *survey[S]) refute(moves, cells S, upper game.Score) {
	if upper < s.goal && geom.Meet(moves, s.moves) {
		s.moves, s.upper = geom.Minus(s.moves, moves), max(s.upper, upper)
		s.x.refutations = append(s.x.refutations, refutation[S]{moves, cells, upper})
	}
}

// winIn is the worth of a goal that is reached within some plies. Captured cells have yet to be played, so with those it is only some time.
func (s *survey[S]) winIn(plies int) game.Score {
	if s.x.scale == game.SameResult && len(s.x.line) > 1 {
		plies = s.plies - 1
	}
	return game.Win(0, plies)
}

// atBest is the most that a player can get who needs some more cells, and it is for that player.
func (s *survey[S]) atBest(player, need int) game.Score {
	plies := 2*need - 1
	if player == s.turn {
		plies--
	}
	switch {
	case plies < geom.Count(s.open):
		return game.Win(0, plies)
	case s.x.full == model.Undecided: // The search must go on, to report the fault.
		return game.Win(0, geom.Count(s.open))
	}
	return s.x.fullValue(player, s.plies-1)
}

// bound takes in how many more cells a player needs, and a set that keeps them from needing fewer.
func (s *survey[S]) bound(player, need int, cells S) {
	if player == s.turn {
		s.refute(s.open, cells, s.atBest(player, need))
	} else {
		s.prove(geom.First(s.open), cells, -s.atBest(player, need))
	}
}

// boundByNeed is bound with the set that will always do.
func (s *survey[S]) boundByNeed(player, need int) {
	var cells S
	if need != never {
		cells = s.open
	}
	s.bound(player, need, cells)
}

// heedThreats takes in the cells that win at once for each player. cannotWin
// reports whether a player falls short of their goal with all the open cells but one.
func (s *survey[S]) heedThreats(winning [2]S, cannotWin func(player, cell int) bool) {
	needed := func(loser, cell int) S {
		if cannotWin(loser, cell) {
			return only[S](cell)
		}
		return s.open
	}
	s.winning = winning[s.turn]
	if !geom.IsEmpty(s.winning) {
		cell := geom.First(s.winning)
		s.prove(cell, needed(1-s.turn, cell), s.winIn(0))
		return
	}
	for threats := winning[1-s.turn]; !geom.IsEmpty(threats) && !s.isSettled(); threats = rest(threats) {
		cell := geom.First(threats)
		s.refute(without(s.open, cell), needed(s.turn, cell), -s.winIn(1))
	}
}
