package facts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Shrinking is a proof that each move rules out a fixed set of moves, itself among them, and that none ever
// comes back. Turns alternate and only running out ends the game, so a position is worth what its sets
// of legal moves are: the game is a partisan Node Kayles.
type Shrinking struct {
	// Moves is by player, in the order of the codes.
	Moves [2][]Placement
	// IsImpartial is set if both players always have the same moves, with the same effects.
	IsImpartial bool
	// Images has the symmetries of the sets of moves, and starts with the identity.
	Images []MoveImage
	// abnormality is nil if the stuck player loses.
	abnormality *ground.Obstacle
}

// HasSafeMoves reports whether it is worth counting each player's moves: they differ, and whoever runs out loses.
func (s *Shrinking) HasSafeMoves() bool { return s.StuckLoses() && !s.IsImpartial }

// StuckLoses is false in misere play, and where being stuck is a draw.
func (s *Shrinking) StuckLoses() bool { return s.abnormality == nil }

// Placement is a move of a shrinking game.
type Placement struct {
	Code game.Move
	// Needs is when it is legal.
	Needs []Need
	// Kills has the moves of each player that it rules out, by their indexes.
	Kills [2]geom.Set
	// Cells has those that it both needs and uses up.
	Cells geom.Set
}

// Need says whether a bit must be set in any of some words, or in none. A flag is bit 0 of its word.
type Need struct {
	Words []int
	Bit   int
	Holds bool
}

func (n Need) equals(other Need) bool {
	return slices.Equal(n.Words, other.Words) && n.Bit == other.Bit && n.Holds == other.Holds
}

func needOf(rules *ground.Rules, clause *ground.Term) Need {
	need := Need{Holds: rules.Disjuncts(clause)[0].IsAtom()}
	for _, atom := range ground.Reads(clause) {
		need.Words, need.Bit = append(need.Words, atom.Word()), int(atom%64)
	}
	return need
}

// MoveImage is a permutation of the moves that keeps which rule out which.
type MoveImage struct {
	// Of is by player and index. It gives a move of the other player if SwapsPlayers is set.
	Of           [2][]int
	SwapsPlayers bool
}

// Describe says what is proven, for people. It is empty if nothing is.
func (s *Shrinking) Describe() string {
	const always = "no move ever becomes possible again, so positions with the same moves are one"
	switch {
	case s == nil:
		return ""
	case s.HasSafeMoves():
		return always + ", and counts of safe moves settle who moves last"
	}
	return always
}

func (p *prover) proveShrinking() {
	p.Obstacles.Shrinking = p.fromGround(func(rules *ground.Rules) *ground.Obstacle {
		for _, moves := range rules.Moves {
			if len(moves) > geom.MaxCells {
				return &ground.Obstacle{At: moves[geom.MaxCells].At, Reason: fmt.Sprintf("brings a player's possible moves to over %d", geom.MaxCells)}
			}
		}
		needed, obstacle := needsOfMoves(rules)
		if obstacle != nil {
			return obstacle
		}
		endings, obstacle := lastMoveDecides(rules, stuckTestBy(rules, needed))
		if obstacle != nil {
			return obstacle
		}
		found := &Shrinking{abnormality: endings.abnormality()}
		found.Moves, obstacle = placements(rules, needed)
		if obstacle != nil {
			return obstacle
		}
		found.IsImpartial = slices.EqualFunc(found.Moves[0], found.Moves[1], func(a, b Placement) bool {
			return a.Kills == b.Kills && slices.EqualFunc(a.Needs, b.Needs, Need.equals)
		})
		found.Images = found.images(rules, endings.areAlike())
		p.Shrinking = found
		return nil
	})
}

// condition is all that some moves need of one cell, or of one flag.
type condition struct {
	flag *ground.Term
	// cell is below 0 for a flag.
	cell  int
	users [2]geom.Set
}

// conditionsOf lists the conditions that read each atom.
func conditionsOf(rules *ground.Rules, needed [2][]*needs) map[ground.Atom][]*condition {
	readers, byFlag := map[ground.Atom][]*condition{}, map[*ground.Term]*condition{}
	for player := range 2 {
		for i, need := range needed[player] {
			var places []int
			flags := map[int]*ground.Term{}
			for _, clause := range need.clauses {
				place := placeOfAtom(rules.Game, ground.Reads(clause)[0])
				if flags[place] == nil {
					places = append(places, place)
				}
				flags[place] = rules.And(cmp.Or(flags[place], rules.True), clause)
			}
			for _, place := range places {
				flag := flags[place]
				if byFlag[flag] == nil {
					byFlag[flag] = &condition{flag: flag, cell: place}
					for _, atom := range ground.Reads(flag) {
						readers[atom] = append(readers[atom], byFlag[flag])
					}
				}
				byFlag[flag].users[player].Add(i)
			}
		}
	}
	return readers
}

// placements shows that each move leaves each condition as it was, or else false.
func placements(rules *ground.Rules, needed [2][]*needs) (all [2][]Placement, obstacle *ground.Obstacle) {
	readers := conditionsOf(rules, needed)
	for player, moves := range rules.Moves {
		for i := range moves {
			move, need := &moves[i], needed[player][i]
			rules.Blame(move.At)
			placement := Placement{Code: move.Code}
			for _, clause := range need.clauses {
				placement.Needs = append(placement.Needs, needOf(rules, clause))
			}
			given, after := rules.Assuming(need.known), rules.After(move, &move.Cases[0])
			for _, change := range move.Cases[0].Changes {
				for _, c := range readers[change.Atom] {
					becomes := given(after(c.flag))
					if becomes == given(c.flag) {
						continue
					}
					if becomes != rules.False {
						return all, &ground.Obstacle{At: change.At, Reason: "may make a move possible that was not, or rule one out only at times"}
					}
					placement.Kills = [2]geom.Set{placement.Kills[0].Or(c.users[0]), placement.Kills[1].Or(c.users[1])}
					if c.users[player].Has(i) && c.cell >= 0 {
						placement.Cells.Add(c.cell)
					}
				}
			}
			if !placement.Kills[player].Has(i) {
				return all, &ground.Obstacle{At: move.At, Reason: "has a move that does not use up what it needs"}
			}
			all[player] = append(all[player], placement)
		}
	}
	return all, nil
}

// images guesses a permutation from each symmetry of the board, and keeps those that are automorphisms of the graph of kills.
func (s *Shrinking) images(rules *ground.Rules, maySwap bool) (images []MoveImage) {
	for _, swaps := range []bool{false, true} {
		if swaps && !maySwap {
			break
		}
		for _, symmetry := range rules.Game.Board.Symmetries() {
			image, ok := s.imageUnder(symmetry, swaps)
			if ok && s.isKeptBy(image, rules) {
				images = append(images, image)
			}
		}
	}
	return images
}

// imageUnder matches moves by their cells, and those with the same cells in order.
func (s *Shrinking) imageUnder(symmetry *geom.Symmetry, swaps bool) (image MoveImage, ok bool) {
	image.SwapsPlayers = swaps
	for player, moves := range s.Moves {
		unmatched := map[geom.Set][]int{}
		for i := range s.Moves[image.Player(player)] {
			cells := s.Moves[image.Player(player)][i].Cells
			unmatched[cells] = append(unmatched[cells], i)
		}
		for i := range moves {
			cells := symmetry.Set(moves[i].Cells)
			if len(unmatched[cells]) == 0 {
				return image, false
			}
			image.Of[player] = append(image.Of[player], unmatched[cells][0])
			unmatched[cells] = unmatched[cells][1:]
		}
	}
	return image, true
}

// Player is whose moves a player's become.
func (m *MoveImage) Player(player int) int {
	if m.SwapsPlayers {
		return 1 - player
	}
	return player
}

func (s *Shrinking) isKeptBy(image MoveImage, rules *ground.Rules) bool {
	for player, moves := range s.Moves {
		for i := range moves {
			var kills [2]geom.Set
			for victim := range 2 {
				rules.Spend(4 + moves[i].Kills[victim].Count()/4)
				for killed := range moves[i].Kills[victim].Cells() {
					kills[image.Player(victim)].Add(image.Of[victim][killed])
				}
			}
			if kills != s.Moves[image.Player(player)][image.Of[player][i]].Kills {
				return false
			}
		}
	}
	return true
}
