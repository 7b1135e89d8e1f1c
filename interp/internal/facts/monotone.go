package facts

import (
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Monotone is that the game is a positional one: the players take turns to claim any empty cell, and
// each has a goal that reads only their own pieces, and that more of those never undo.
// The first to reach theirs wins. It says nothing of a position in which a goal holds already.
type Monotone struct {
	// Cells is where the players may move, and Moves has each player's move for each of them.
	Cells geom.Set
	Moves [2][]game.Move
	Goals [2]Goal
	// Opening is, for each player and then for both, how many pieces they must have before no other move can be legal.
	// It is for such rules as the pie rule. Nothing is proven of a position with fewer.
	Opening [3]int
	// Full is how the game ends when the cells run out, by the player who would move next. Undecided is a fault.
	Full [2]model.Verdict
	// AreRivals is set if each goal is a Connection or never holds, and they cannot both hold.
	// That needs each player to have no piece on their cells of Vacant, where no move goes.
	AreRivals bool
	Vacant    [2]geom.Set
}

// Describe says what is proven, for people. It is empty if nothing is.
func (m *Monotone) Describe() string {
	if m == nil {
		return ""
	}
	proven := "moves only add a player's own pieces, and more of them never undo a win"
	if m.Opening != [3]int{} {
		proven = "after the opening, " + proven
	}
	switch {
	case m.AreLists():
		return proven + ", which is to fill one of " + text.Count(len(m.Goals[0].Lines)+len(m.Goals[1].Lines), "set of cells", "sets of cells")
	case m.AreRivals:
		return proven + ", which is a connection that only one player can make"
	}
	return proven
}

// AreLists reports whether both goals are lists of lines.
func (m *Monotone) AreLists() bool { return m.Goals[0].IsList && m.Goals[1].IsList }

func (p *prover) proveMonotone() {
	p.Obstacles.Monotone = p.fromGround(func(rules *ground.Rules) *ground.Obstacle {
		if len(rules.Moves[0]) == 0 || len(rules.Moves[1]) == 0 {
			return nil
		}
		var found Monotone
		for _, step := range []func(*ground.Rules) *ground.Obstacle{found.readMoves, found.readEndings} {
			if obstacle := step(rules); obstacle != nil {
				return obstacle
			}
		}
		found.findRivalry(rules)
		p.Monotone = &found
		return nil
	})
}

func pieceAtom(rules *ground.Rules, player, cell int) ground.Atom {
	return ground.AtomAt(rules.Game.PlaneWord(player), cell)
}

// isEmpty is the flag that a cell holds no piece.
func isEmpty(rules *ground.Rules, cell int) *ground.Term {
	own := pieceAtom(rules, 0, cell)
	empty := rules.Not(rules.Atom(own))
	for _, rival := range rules.Rivals(own) {
		empty = rules.And(empty, rules.Not(rules.Atom(rival)))
	}
	return empty
}

func (m *Monotone) readMoves(rules *ground.Rules) *ground.Obstacle {
	var cells [2]geom.Set
	for player, moves := range rules.Moves {
		m.Moves[player] = make([]game.Move, rules.Game.Board.Size())
		for i := range moves {
			cell, obstacle := claimedCell(rules, player, &moves[i])
			if obstacle != nil && !m.endsWithOpening(rules, moves[i].Legal) {
				return obstacle
			}
			if obstacle != nil {
				continue
			}
			if cells[player].Has(cell) {
				return &ground.Obstacle{At: moves[i].At, Reason: "is a second way to put a piece on a cell"}
			}
			cells[player].Add(cell)
			m.Moves[player][cell] = moves[i].Code
		}
	}
	if cells[0] != cells[1] || cells[0].IsEmpty() {
		return &ground.Obstacle{At: rules.Moves[0][0].At, Reason: "does not give both players the same cells"}
	}
	m.Cells = cells[0]
	return nil
}

// endsWithOpening reports whether a move needs there to be few pieces, and if so adds that to the Opening.
func (m *Monotone) endsWithOpening(rules *ground.Rules, legal *ground.Term) bool {
	const mostPieces = 3
	if !slices.ContainsFunc(ground.Conjuncts(legal), countsPieces) && len(ground.Conjuncts(legal)) < rules.Game.Board.All.Count() {
		return false
	}
	var counts [len(m.Opening)]ground.Linear
	for cell := range rules.Game.Board.All.Cells() {
		counts[0].Add(rules.Atom(pieceAtom(rules, 0, cell)), 1)
		counts[1].Add(rules.Atom(pieceAtom(rules, 1, cell)), 1)
		counts[2].Add(rules.Not(isEmpty(rules, cell)), 1)
	}
	for i := range counts {
		count := rules.Sum(counts[i])
		for pieces := range mostPieces + 1 {
			limit := rules.Const(int64(pieces))
			if rules.And(legal, rules.Equal(count, limit)) == legal || rules.And(legal, rules.Not(rules.Less(limit, count))) == legal {
				m.Opening[i] = max(m.Opening[i], pieces+1)
				return true
			}
		}
	}
	return false
}

func countsPieces(flag *ground.Term) bool {
	if flag.Op == ground.Not {
		flag = flag.Args[0]
	}
	return flag.Op == ground.Zero || flag.Op == ground.Positive
}

// claimedCell is for a move that is legal just when one cell is empty, and that only puts the mover's piece there.
func claimedCell(rules *ground.Rules, player int, move *ground.Move) (int, *ground.Obstacle) {
	const doesMore = "does more than put one of the mover's pieces on an empty cell"
	only := &move.Cases[0]
	own := slices.IndexFunc(only.Changes, func(c ground.Change) bool {
		plane, _, isPiece := rules.Piece(c.Atom)
		return isPiece && plane == player && c.To == rules.True
	})
	if len(move.Cases) > 1 || own < 0 {
		return 0, &ground.Obstacle{At: move.At, Reason: doesMore}
	}
	_, cell, _ := rules.Piece(only.Changes[own].Atom)
	for i, change := range only.Changes {
		plane, changed, isPiece := rules.Piece(change.Atom)
		if isKind := isPiece && plane >= 2 && changed == cell && !rules.Game.IsNeutral(plane-2); i != own && !isKind {
			return 0, &ground.Obstacle{At: change.At, Reason: doesMore}
		}
	}
	switch {
	case only.Again != rules.False:
		return 0, &ground.Obstacle{At: move.At, Reason: "may give a player another turn"}
	case move.Legal != isEmpty(rules, cell):
		return 0, &ground.Obstacle{At: move.At, Reason: "asks more of a move than that its cell is empty"}
	}
	return cell, nil
}

func (m *Monotone) readEndings(rules *ground.Rules) *ground.Obstacle {
	var taken []*ground.Term
	for cell := range m.Cells.Cells() {
		taken = append(taken, rules.Not(isEmpty(rules, cell)))
	}
	isFull := rules.And(taken...)
	var goals [2]*ground.Term
	var conceded [2][]ground.Ending
	for player, endings := range rules.Endings {
		wins, next := model.FirstWins+model.Verdict(player), 1-player
		reader := newGoalReader(rules, player)
		goals[player] = rules.False
		for _, ending := range endings {
			rules.Blame(ending.At)
			switch verdict := ending.Verdict; {
			case rules.Lead != nil:
				return &ground.Obstacle{At: ending.At, Reason: "ends a game that keeps a score, which gives its wins a margin"}
			case ending.When == isFull && isFinal(verdict) && m.Full[next] == model.Undecided:
				m.Full[next] = verdict
			case verdict == model.FirstWins+model.Verdict(next):
				conceded[next] = append(conceded[next], ending)
			case verdict != wins:
				return &ground.Obstacle{At: ending.At, Reason: "ends the game in another way than by a win or a full board"}
			case m.Full[next] != model.Undecided && m.Full[next] != wins:
				return &ground.Obstacle{At: ending.At, Reason: "comes after the rule for a full board, so the last move cannot win"}
			default:
				goal := reader.ownTerms(ending.When)
				if goal == nil || reader.polarityOf(goal) != rises {
					return &ground.Obstacle{At: ending.At, Reason: "reads more than the winner's own pieces, or may be undone by more of them"}
				}
				goals[player] = rules.Or(goals[player], goal)
			}
		}
		m.Goals[player] = reader.goalOf(goals[player])
	}
	for player := range 2 {
		if obstacle := checkConceded(rules, player, goals[player], conceded[player]); obstacle != nil {
			return obstacle
		}
		if obstacle := m.readStuck(rules, player); obstacle != nil {
			return obstacle
		}
	}
	return nil
}

func isFinal(v model.Verdict) bool {
	return v == model.FirstWins || v == model.SecondWins || v == model.Drawn || v == model.ByScore
}

// checkConceded is for the rules by which a player wins after the other's move.
// They never come to hold if they only repeat the player's goal.
func checkConceded(rules *ground.Rules, player int, goal *ground.Term, endings []ground.Ending) *ground.Obstacle {
	for _, ending := range endings {
		repeated := newGoalReader(rules, player).ownTerms(ending.When)
		if repeated == nil || rules.Or(goal, repeated) != goal {
			return &ground.Obstacle{At: ending.At, Reason: "lets a player lose by their own move"}
		}
	}
	return nil
}

func (m *Monotone) readStuck(rules *ground.Rules, player int) *ground.Obstacle {
	if m.Full[player] != model.Undecided || len(rules.Stuck[player]) == 0 {
		return nil
	}
	first := rules.Stuck[player][0]
	if first.When != rules.True || !isFinal(first.Verdict) || rules.Lead != nil {
		return &ground.Obstacle{At: first.At, Reason: "does not give a full board one fixed result"}
	}
	m.Full[player] = first.Verdict
	return nil
}
