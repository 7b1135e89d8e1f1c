package facts

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// A BDD for all the lines of a board is far too large. So the end rules are
// looked at once for each line, given that it is complete, and once given that none is.

func notALine(at ast.Pos) *ground.Obstacle {
	return &ground.Obstacle{At: at, Reason: "is not shown to win for just the lines of one length, up to 8, along up to 4 axes"}
}

// piecesIn is the cells where a conjunction plainly asks for a player's piece.
func (f *filling) piecesIn(all *ground.Term, player int) (cells uint64) {
	for _, part := range all.Args {
		if part.Op == ground.Bit && part.Atom().Word() == f.rules.Game.PlaneWord(player) {
			cells |= part.Atom().Mask()
		}
	}
	return cells
}

// guessLines reads the length and the axes off the shortest conjunctions of the first player's pieces in the rules that win.
func (f *filling) guessLines() *ground.Obstacle {
	game := f.rules.Game
	at := game.File.Moves[0].Start()
	obstacle := &ground.Obstacle{At: at, Reason: "is followed by no rule that wins for a line"}
	var axes []geom.Direction
	for _, ending := range slices.Backward(f.endings[0]) {
		if ending.Verdict != model.FirstWins {
			continue
		}
		obstacle = notALine(ending.At)
		for t := range ground.Parts(ending.When) {
			f.rules.Spend(10)
			cells := f.piecesIn(t, 0)
			size := bits.OnesCount64(cells)
			if t.Op != ground.And || size < 2 || f.Run != 0 && size > f.Run {
				continue
			}
			if size < f.Run {
				axes = nil
			}
			from, to := game.Board.Place(bits.TrailingZeros64(cells)), game.Board.Place(bits.TrailingZeros64(cells&(cells-1)))
			f.Run, axes = size, append(axes, geom.Direction{East: to.Column - from.Column, North: to.Row - from.Row})
		}
	}
	f.Axes = geom.DirectionsOf(axes...)
	lines, fits := game.Board.Lines(f.Axes, f.Run)
	if f.Run == 0 || !fits {
		return obstacle
	}
	f.lines = lines
	return nil
}

func (f *filling) eachLine() iter.Seq[geom.Set] {
	return func(yield func(geom.Set) bool) {
		for _, axis := range f.lines {
			for room := axis.Room; room != 0; room &= room - 1 {
				if !yield(geom.Set{axis.Spread(room & -room)}) {
					return
				}
			}
		}
	}
}

// checkWins proves that a player who completes any line has won.
func (f *filling) checkWins(player int) *ground.Obstacle {
	m, endings, wins := f.formulasWithout(1-player), f.endings[player], model.FirstWins+model.Verdict(player)
	ways := make([][]*ground.Term, len(endings))
	at := f.rules.Game.File.Moves[0].Start()
	for i, ending := range slices.Backward(endings) {
		if ending.Verdict == wins {
			ways[i], at = f.rules.Disjuncts(ending.When), ending.At
		}
	}
	for line := range f.eachLine() {
		var pieces []*ground.Term
		known := map[ground.Atom]int64{}
		for cell := range line.Cells() {
			pieces = append(pieces, f.piece(player, cell))
			known[f.piece(player, cell).Atom()] = 1
		}
		isComplete, given := f.rules.And(pieces...), f.rules.Assuming(known)
		rule := slices.IndexFunc(ways, func(way []*ground.Term) bool { return slices.Contains(way, isComplete) })
		if rule < 0 {
			rule = slices.IndexFunc(endings, func(e ground.Ending) bool { return e.Verdict == wins && given(e.When) == f.rules.True })
		}
		if rule < 0 {
			return notALine(at)
		}
		for _, earlier := range endings[:rule] {
			if earlier.Verdict != wins && !m.implies(m.holds(isComplete), m.not(m.holds(given(earlier.When)))) {
				return &ground.Obstacle{At: earlier.At, Reason: "may end the game first, when a line is complete"}
			}
		}
	}
	return nil
}

// checkDraws proves that, while there is no line, a player's move ends the game only if it fills the board, and then in a draw.
func (f *filling) checkDraws(player int) *ground.Obstacle {
	m, full := f.formulasWithout(0, 1), always
	for cell := range f.rules.Game.Board.All.Cells() {
		full = m.and(full, f.filled[cell])
	}
	// With no score to go by, the end of the game is a draw, and so is a pass that neither player can follow.
	isDraw := func(v model.Verdict) bool { return v == model.Drawn || v == model.ByScore || v == model.Passes }
	goesOn := always
	for _, ending := range f.endings[player] {
		f.rules.Blame(ending.At)
		ends := m.and(goesOn, m.holds(ending.When))
		if !m.same(ends, never) && (!isDraw(ending.Verdict) || !m.implies(ends, full)) {
			return &ground.Obstacle{At: ending.At, Reason: "may end the game with no line, other than in a draw on a full board"}
		}
		goesOn = m.andNot(goesOn, ends)
	}
	stuck, at := m.and(goesOn, full), f.rules.Game.File.Moves[0].Start()
	for _, ending := range f.rules.Stuck[1-player] {
		at = ending.At
		ends := m.and(stuck, m.holds(ending.When))
		if ends != never && !isDraw(ending.Verdict) {
			break
		}
		stuck = m.andNot(stuck, ends)
	}
	if !m.same(stuck, never) {
		return &ground.Obstacle{At: at, Reason: "is not shown to leave a full board drawn"}
	}
	return nil
}

func (f *filling) keepsLines(s *geom.Symmetry) bool {
	for line := range f.eachLine() {
		if !f.lines.AreIn(s.Set(line)[0]) {
			return false
		}
	}
	return true
}
