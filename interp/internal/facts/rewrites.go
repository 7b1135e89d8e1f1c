package facts

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// content is what a cell holds, as the planes that it is in.
type content uint64

func (c content) has(plane int) bool { return c>>plane&1 != 0 }

func (c content) withOwnersSwapped() content { return c&^3 | c&1<<1 | c>>1&1 }

func contentsOf(game *model.Game) []content {
	if game.Planes() == 2 {
		return []content{0, 1, 2}
	}
	contents := []content{0}
	for kind := range game.Kinds() {
		if bit := content(4) << kind; game.IsNeutral(kind) {
			contents = append(contents, bit)
		} else {
			contents = append(contents, bit|1, bit|2)
		}
	}
	return contents
}

// holding is a cell and its content.
type holding struct {
	cell    int
	content content
}

// rewriting has a mark for each holding that some move needs. A cell with any other content is a wall for good.
type rewriting struct {
	Regions
	rules    *ground.Rules
	contents []content
	marks    map[holding]int
	holdings []holding
}

// sumOfRewrites is for games such as Clobber, whose moves come and go though each leaves one more wall.
func sumOfRewrites(rules *ground.Rules) (*Sums, *ground.Obstacle) {
	const mostPlanes = 10
	if rules.Game.Planes() > mostPlanes {
		return nil, tooManyMarks(rules)
	}
	needed, obstacle := needsOfMoves(rules)
	if obstacle != nil {
		return nil, obstacle
	}
	if obstacle := normalPlay(rules, stuckTestBy(rules, needed)); obstacle != nil {
		return nil, obstacle
	}
	r := &rewriting{rules: rules, contents: contentsOf(rules.Game), marks: map[holding]int{}}
	var ways [2][][][]holding
	for player, moves := range rules.Moves {
		for i := range moves {
			found, ok := r.waysToMeet(needed[player][i])
			if !ok {
				return nil, &ground.Obstacle{At: moves[i].At, Reason: "depends on more than the pieces on a few cells"}
			}
			ways[player] = append(ways[player], found)
		}
	}
	if len(r.Marks) > geom.MaxCells {
		return nil, tooManyMarks(rules)
	}
	for player, moves := range rules.Moves {
		for i := range moves {
			for _, way := range ways[player][i] {
				if obstacle := r.addRewrite(player, &moves[i], way); obstacle != nil {
					return nil, obstacle
				}
			}
		}
	}
	r.findImages()
	r.checkTranslation(rules)
	return &Sums{Regions: &r.Regions, IsImpartial: slices.Equal(r.Moves[0], r.Moves[1])}, nil
}

func (r *rewriting) assume(known map[ground.Atom]int64, h holding) map[ground.Atom]int64 {
	for plane := range r.rules.Game.Planes() {
		known[ground.AtomAt(r.rules.Game.PlaneWord(plane), h.cell)] = int64(h.content >> plane & 1)
	}
	r.rules.Spend(10 * len(known))
	return known
}

// waysToMeet lists the contents that the cells of a legal move can have, and gives each a mark.
func (r *rewriting) waysToMeet(n *needs) (ways [][]holding, ok bool) {
	const mostWays = 16
	byCell := map[int][]*ground.Term{}
	for _, clause := range n.clauses {
		atoms := ground.Reads(clause)
		_, cell, isPiece := r.rules.Piece(atoms[len(atoms)-1])
		if !isPiece {
			return nil, false
		}
		byCell[cell] = append(byCell[cell], clause)
	}
	ways = [][]holding{nil}
	for _, cell := range slices.Sorted(maps.Keys(byCell)) {
		var longer [][]holding
		for layer, content := range r.contents {
			h := holding{cell, content}
			if r.rules.Assuming(r.assume(map[ground.Atom]int64{}, h))(r.rules.And(byCell[cell]...)) != r.rules.True {
				continue
			}
			r.addMark(h, layer)
			for _, way := range ways {
				longer = append(longer, append(slices.Clone(way), h))
			}
		}
		ways = longer
		if len(ways) > mostWays {
			return nil, false
		}
	}
	return ways, true
}

func (r *rewriting) addMark(h holding, layer int) {
	if _, isKnown := r.marks[h]; isKnown {
		return
	}
	game := r.rules.Game
	mark := Mark{Layer: layer, Spot: spotOf(game.Board, h.cell)}
	for plane := range game.Planes() {
		mark.Needs = append(mark.Needs, Need{[]int{game.PlaneWord(plane) + h.cell/64}, h.cell % 64, h.content.has(plane)})
	}
	r.marks[h] = len(r.Marks)
	r.Marks, r.holdings = append(r.Marks, mark), append(r.holdings, h)
}

func (r *rewriting) marksAt(cell int) (marks geom.Set) {
	for _, content := range r.contents {
		if mark, isMark := r.marks[holding{cell, content}]; isMark {
			marks.Add(mark)
		}
	}
	return marks
}

// after is what a move leaves in a cell. It is false unless that follows from what is known.
func (r *rewriting) after(changes []ground.Change, known map[ground.Atom]int64, h holding) (holding, bool) {
	valueOf := r.rules.Assuming(known)
	for _, change := range changes {
		plane, cell, isPiece := r.rules.Piece(change.Atom)
		if !isPiece || cell != h.cell {
			continue
		}
		to := valueOf(change.To)
		if to.Op != ground.Const {
			return h, false
		}
		h.content = h.content&^(1<<plane) | content(to.Value)<<plane
	}
	return h, true
}

// addRewrite lets a move do anything to the cells that it needs. Others it may only turn into walls.
func (r *rewriting) addRewrite(player int, move *ground.Move, way []holding) *ground.Obstacle {
	r.rules.Blame(move.At)
	unknown := &ground.Obstacle{At: move.At, Reason: "changes cells by what other cells hold, or brings them back into play"}
	changes, known, rewrite := move.Cases[0].Changes, map[ground.Atom]int64{}, Rewrite{Code: move.Code}
	var cells, needed geom.Set
	for _, h := range way {
		r.assume(known, h)
		rewrite.Needs.Add(r.marks[h])
		cells.Add(h.cell)
		needed = needed.Or(r.marksAt(h.cell))
	}
	for _, h := range way {
		next, ok := r.after(changes, known, h)
		if !ok {
			return unknown
		}
		if mark, isMark := r.marks[next]; isMark {
			rewrite.Sets.Add(mark)
		}
	}
	if rewrite.Sets.Count() == len(way) {
		return &ground.Obstacle{At: move.At, Reason: "has a move that takes none of its cells out of play"}
	}
	rewrite.Clears = rewrite.Needs
	touched := needed
	for _, change := range changes {
		_, cell, isPiece := r.rules.Piece(change.Atom)
		if !isPiece || cells.Has(cell) {
			continue
		}
		cells.Add(cell)
		touched = touched.Or(r.marksAt(cell))
		for _, content := range r.contents {
			h := holding{cell, content}
			next, ok := r.after(changes, r.assume(known, h), h)
			if _, isMark := r.marks[next]; !ok || isMark && next != h {
				return unknown
			}
			if mark, isMark := r.marks[h]; isMark && next != h {
				rewrite.Clears.Add(mark)
			}
		}
		maps.DeleteFunc(known, func(atom ground.Atom, _ int64) bool { return placeOfAtom(r.rules.Game, atom) == cell })
	}
	r.link(r.rules, needed, touched)
	r.Moves[player] = append(r.Moves[player], rewrite)
	return nil
}

// findImages tries each symmetry of the board, with the owners as they are and swapped.
func (r *rewriting) findImages() {
	var isMove [2]map[Rewrite]bool
	for player, moves := range r.Moves {
		isMove[player] = map[Rewrite]bool{}
		for _, m := range moves {
			m.Code = 0
			isMove[player][m] = true
		}
	}
	for swaps := range 2 {
		for _, symmetry := range r.rules.Game.Board.Symmetries() {
			var image []int
			for _, h := range r.holdings {
				h.cell = symmetry.Image[h.cell]
				if swaps == 1 {
					h.content = h.content.withOwnersSwapped()
				}
				if mark, isMark := r.marks[h]; isMark {
					image = append(image, mark)
				}
			}
			if len(image) == len(r.Marks) && r.mapsInto(image, r.Moves[0], isMove[swaps]) && r.mapsInto(image, r.Moves[1], isMove[1-swaps]) {
				r.Images[swaps] = append(r.Images[swaps], image)
			}
		}
	}
}

func (r *rewriting) mapsInto(image []int, moves []Rewrite, isMove map[Rewrite]bool) bool {
	moved := func(marks *geom.Set) (images geom.Set) {
		for mark := range marks.Cells() {
			images.Add(image[mark])
		}
		return images
	}
	for i := range moves {
		r.rules.Spend(30)
		if m := &moves[i]; !isMove[Rewrite{Needs: moved(&m.Needs), Clears: moved(&m.Clears), Sets: moved(&m.Sets)}] {
			return false
		}
	}
	return true
}
