package facts

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Length is a store of something that play uses up and never adds to. So no
// position repeats, and what is left bounds the rest of the game.
type Length struct {
	// Reason says, for people, what is used up.
	Reason string
	left   func(position []uint64) int64
	// factor is 2 if only every other ply is sure to use some.
	factor, extra int64
}

// PliesLeft bounds the rest of the game from a packed position.
func (l *Length) PliesLeft(position []uint64) int {
	return int(min(l.factor*l.left(position)+l.extra, ast.MaxNumber))
}

// use is how a move treats a store. Later ones are better.
type use uint8

const (
	mayAdd use = iota
	neverAdds
	alwaysUses
)

type store struct {
	reason string
	left   func(position []uint64) int64
	usedBy func(*effect, *anyCell) use
}

func length(p *ir.Program, moves []*effect) *Length {
	passes := mayPass(p)
	cells := make([]*anyCell, len(moves))
	var reach geom.Set
	for i, e := range moves {
		for _, arg := range e.cells {
			reach = reach.Or(mayBe(e.board, arg))
		}
		cells[i] = newAnyCell(p.Game, e.loads)
	}
	var loose *Length
	for _, s := range stores(p.Game, reach) {
		uses := [2]use{alwaysUses, alwaysUses}
		for i := 0; i < len(moves) && min(uses[0], uses[1]) > mayAdd; i++ {
			uses[moves[i].player] = min(uses[moves[i].player], s.usedBy(moves[i], cells[i]))
		}
		switch worse, better := min(uses[0], uses[1]), max(uses[0], uses[1]); {
		case worse == alwaysUses && passes: // A pass is always followed by a move.
			return &Length{"each move " + s.reason, s.left, 2, 0}
		case worse == alwaysUses:
			return &Length{"each move " + s.reason, s.left, 1, 0}
		case worse == neverAdds && better == alwaysUses && alternates(p, moves) && loose == nil:
			name := p.Game.File.Players[slices.Index(uses[:], alwaysUses)].Name
			loose = &Length{fmt.Sprintf("turns alternate, and each move by %s %s", name, s.reason), s.left, 2, 1}
		}
	}
	return loose
}

// stores lists what a game might use up. Cells count only if they are in reach of some move.
func stores(game *model.Game, reach geom.Set) (all []store) {
	if game.Board.Size() > 0 {
		pieces := []int{game.PlaneWord(0), game.PlaneWord(1)}
		for kind := range game.Planes() - 2 {
			if game.IsNeutral(kind) {
				pieces = append(pieces, game.PlaneWord(2+kind))
			}
		}
		all = append(all, cellStore(game, reach, "fills a cell", pieces, true), cellStore(game, reach, "empties a cell", pieces, false))
		for kind := range game.Planes() - 2 {
			name, words := game.File.Kinds[kind].Name, []int{game.PlaneWord(2 + kind)}
			all = append(all, cellStore(game, reach, "adds a "+name, words, true), cellStore(game, reach, "removes a "+name, words, false))
		}
		for player := range 2 {
			for _, direction := range geom.Leap(0, 1) {
				all = append(all, roadStore(game, player, direction))
			}
		}
	}
	for _, v := range game.Vars {
		switch words := []int{v.Word}; {
		case v.Type != ast.Cells:
			all = append(all, numberStore(v, "lowers ", -1), numberStore(v, "raises ", 1))
		case len(v.Indexes) == 0:
			all = append(all, cellStore(game, reach, "adds a cell to "+v.Name, words, true), cellStore(game, reach, "takes a cell from "+v.Name, words, false))
		}
	}
	return all
}

// cellStore is the cells that are in any of some sets, or else those that are in none.
func cellStore(game *model.Game, reach geom.Set, reason string, words []int, inNone bool) store {
	left := func(position []uint64) (count int64) {
		for i := range game.Board.Words() {
			var held uint64
			for _, word := range words {
				held |= position[word+i]
			}
			if inNone {
				held = ^held
			}
			count += int64(bits.OnesCount64(held & reach[i]))
		}
		return count
	}
	return store{reason, left, func(e *effect, c *anyCell) use {
		before, after := never, never
		for _, word := range words {
			before, after = c.or(before, c.before(word)), c.or(after, c.after(e, word))
		}
		if inNone {
			before, after = c.not(before), c.not(after)
		}
		switch {
		case !c.implies(after, before):
			return mayAdd
		case slices.ContainsFunc(e.cells, func(cell *ir.Node) bool { return c.implies(c.in(cell), c.andNot(before, after)) }):
			return alwaysUses
		}
		return neverAdds
	}}
}

// roadStore is how far a player's pieces can still go one way.
func roadStore(game *model.Game, player int, direction geom.Direction) store {
	word, board := game.PlaneWord(player), game.Board
	gain := func(w geom.Direction) int { return w.East*direction.East + w.North*direction.North }
	farthest := max(gain(geom.Direction{East: board.Columns - 1, North: board.Rows - 1}), 0)
	left := func(position []uint64) (steps int64) {
		var pieces geom.Set
		copy(pieces[:], position[word:word+board.Words()])
		for cell := range pieces.Cells() {
			steps += int64(farthest - gain(geom.Direction{East: board.Place(cell).Column, North: board.Place(cell).Row}))
		}
		return steps
	}
	var isAhead func(set, from *ir.Node, depth int) bool
	isAhead = func(set, from *ir.Node, depth int) bool {
		part := func(i int) bool { return depth > 0 && isAhead(set.Args[i], from, depth-1) }
		switch set.Op {
		case ir.Or:
			return part(0) && part(1)
		case ir.And:
			return part(0) || part(1)
		case ir.AndNot:
			return part(0)
		case ir.Step, ir.Slide:
			return set.Args[0] == from && !slices.ContainsFunc(*set.Directions, func(w geom.Direction) bool { return gain(w) <= 0 })
		}
		return false
	}
	return store{"takes a piece further " + direction.String(), left, func(e *effect, c *anyCell) use {
		before, after := c.before(word), c.after(e, word)
		for _, from := range e.cells {
			for _, to := range e.cells {
				if isAhead(to.Within, from, 8) && c.implies(c.in(from), before) && c.implies(after, c.or(c.andNot(before, c.in(from)), c.in(to))) {
					return alwaysUses
				}
			}
		}
		if c.implies(after, before) {
			return neverAdds
		}
		return mayAdd
	}}
}

// numberStore is how far a variable's values, together, are from one end of their range.
func numberStore(v model.Var, verb string, sign int64) store {
	left := func(position []uint64) (room int64) {
		for _, word := range position[v.Word : v.Word+v.Len] {
			room += scaled(v.Values, sign).High - sign*int64(word)
		}
		return room
	}
	return store{verb + v.Name, left, func(e *effect, _ *anyCell) use {
		var total model.Span
		for _, c := range e.changes {
			if c.word == v.Word && c.by == anyAmount {
				return mayAdd
			} else if c.word == v.Word {
				total = sum(total, c.by)
			}
		}
		return mayAdd + use(min(max(scaled(total, sign).Low+1, 0), 2))
	}}
}
