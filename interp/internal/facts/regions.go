package facts

import (
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Regions is a game on a board as a system that rewrites a set of marks. Each move leaves fewer.
// The parts of a position are the connected components of its marks.
type Regions struct {
	Marks []Mark
	// Moves is by player. Several may have one code, though only one of those is legal at a time.
	Moves [2][]Rewrite
	// Images has the permutations of the marks that keep the moves, starting with the identity, and those that swap the players' moves.
	Images [2][][]int
}

// Mark is something that may hold of a position, such as that a cell has a certain piece, or that a certain move is legal.
type Mark struct {
	Needs []Need
	// Links has the marks that are in the same part whenever both hold.
	Links geom.Set
	// Two parts are the same game if their marks have the same Layers, and Spots that differ by one amount.
	Layer, Spot int
}

// Rewrite is legal where all of Needs hold.
type Rewrite struct {
	Code                game.Move
	Needs, Clears, Sets geom.Set
}

// spotOf leaves room beside each row, so that the difference between two spots is one direction.
func spotOf(board *geom.Board, cell int) int {
	if board.Size() == 0 {
		return 0
	}
	place := board.Place(cell)
	return place.Row*2*board.Columns + place.Column
}

func tooManyMarks(rules *ground.Rules) *ground.Obstacle {
	return &ground.Obstacle{At: rules.Game.File.Moves[0].Start(), Reason: "is played on too large a board to take apart"}
}

// sumOfPlacements has a mark for each move, which both players share if the game is impartial.
func sumOfPlacements(rules *ground.Rules, s *Shrinking) (*Sums, *ground.Obstacle) {
	if s.abnormality != nil {
		return nil, s.abnormality
	}
	first, players := [2]int{0, len(s.Moves[0])}, 2
	if s.IsImpartial {
		first[1], players = 0, 1
	}
	if first[1]+len(s.Moves[1]) > geom.MaxCells {
		return nil, tooManyMarks(rules)
	}
	r, layers := &Regions{}, map[string]int{}
	for player, moves := range s.Moves {
		shapes := map[geom.Set]int{}
		for i := range moves {
			m := &moves[i]
			rewrite := Rewrite{Code: m.Code, Needs: geom.Only(first[player] + i)}
			for victim := range players {
				rules.Spend(m.Kills[victim].Count())
				for killed := range m.Kills[victim].Cells() {
					rewrite.Clears.Add(first[victim] + killed)
				}
			}
			r.Moves[player] = append(r.Moves[player], rewrite)
			if player >= players {
				continue
			}
			spots := spotsOf(rules.Game.Board, m.Cells)
			shape := fmt.Sprint(player, shapes[m.Cells], shifted(spots, -spots[0]))
			shapes[m.Cells]++
			if _, isKnown := layers[shape]; !isKnown {
				layers[shape] = len(layers)
			}
			r.Marks = append(r.Marks, Mark{Needs: m.Needs, Layer: layers[shape], Spot: spots[0]})
		}
	}
	for _, moves := range r.Moves[:players] {
		for i := range moves {
			r.link(rules, moves[i].Needs, moves[i].Clears)
		}
	}
	for _, image := range s.Images {
		var marks []int
		for player := range players {
			marks = append(marks, shifted(image.Of[player], first[image.Player(player)])...)
		}
		r.Images[image.Player(0)] = append(r.Images[image.Player(0)], marks)
	}
	r.checkTranslation(rules)
	return &Sums{Regions: r, IsImpartial: s.IsImpartial}, nil
}

// spotsOf gives spot 0 for no cells.
func spotsOf(board *geom.Board, cells geom.Set) (spots []int) {
	for cell := range cells.Cells() {
		spots = append(spots, spotOf(board, cell))
	}
	if spots == nil {
		return []int{0}
	}
	return spots
}

func shifted(numbers []int, by int) []int {
	numbers = slices.Clone(numbers)
	for i := range numbers {
		numbers[i] += by
	}
	return numbers
}

func (r *Regions) link(rules *ground.Rules, some, others geom.Set) {
	for _, pair := range [][2]geom.Set{{some, others}, {others, some}} {
		for mark := range pair[0].Cells() {
			rules.Spend(2)
			r.Marks[mark].Links = r.Marks[mark].Links.Or(pair[1])
		}
	}
}

// offset is a mark as seen from some spot.
type offset struct{ layer, spot int }

// checkTranslation gives each mark a layer of its own, unless each move can be made wherever the
// marks that it needs exist, and does the same there.
func (r *Regions) checkTranslation(rules *ground.Rules) {
	exists := map[offset]bool{}
	for i := range r.Marks {
		exists[offset{r.Marks[i].Layer, r.Marks[i].Spot}] = true
	}
	if r.translates(rules, r.Moves[0], exists) && r.translates(rules, r.Moves[1], exists) {
		return
	}
	for i := range r.Marks {
		r.Marks[i].Layer, r.Marks[i].Spot = i, 0
	}
}

// shape is the moves that need and set the same marks, as seen from the first that they need.
type shape struct {
	needs []offset
	// clears has what any of them clears, and cleared how many marks each does, by its spot.
	clears  map[offset]bool
	cleared map[int][]int
}

func (r *Regions) translates(rules *ground.Rules, moves []Rewrite, exists map[offset]bool) bool {
	// That of a game such as queens on a large board is not worth its time.
	const mostChecks = 100_000
	shapes, checks := map[string]*shape{}, 0
	for i := range moves {
		m := &moves[i]
		origin := r.Marks[geom.First([len(m.Needs)]uint64(m.Needs))].Spot
		needs := r.offsets(m.Needs, origin)
		name := fmt.Sprint(needs, r.offsets(m.Sets, origin))
		if shapes[name] == nil {
			shapes[name] = &shape{needs, map[offset]bool{}, map[int][]int{}}
		}
		s := shapes[name]
		checks += m.Clears.Count()
		if checks > mostChecks {
			return false
		}
		rules.Spend(100)
		for _, cleared := range r.offsets(m.Clears, origin) {
			s.clears[cleared] = true
		}
		s.cleared[origin] = append(s.cleared[origin], m.Clears.Count())
	}
	for _, s := range shapes {
		checks += len(r.Marks) + len(s.cleared)*len(s.clears)
	}
	for _, s := range shapes {
		if checks > mostChecks || !r.isEverywhere(s, exists) {
			return false
		}
	}
	return true
}

func (r *Regions) offsets(marks geom.Set, origin int) (offsets []offset) {
	for mark := range marks.Cells() {
		offsets = append(offsets, offset{r.Marks[mark].Layer, r.Marks[mark].Spot - origin})
	}
	return offsets
}

func (r *Regions) isEverywhere(s *shape, exists map[offset]bool) bool {
	for i := range r.Marks {
		origin := r.Marks[i].Spot
		isMissing := func(o offset) bool { return !exists[offset{o.layer, o.spot + origin}] }
		if r.Marks[i].Layer != s.needs[0].layer || slices.ContainsFunc(s.needs, isMissing) {
			continue
		}
		want := 0
		for o := range s.clears {
			if !isMissing(o) {
				want++
			}
		}
		if len(s.cleared[origin]) == 0 || slices.Min(s.cleared[origin]) != want {
			return false
		}
	}
	return true
}
