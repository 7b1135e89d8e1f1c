package facts

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Tally is an atom whose value follows from the board, such as the height of a column or a count of moves.
type Tally struct {
	Atom     ground.Atom
	IsNumber bool
	// Base is its value on an empty board, and Weights what each player's piece on each cell adds.
	Base    int64
	Weights [2][64]int64
}

func (t *Tally) valueIn(position []uint64) int64 {
	if t.IsNumber {
		return int64(position[t.Atom.Word()])
	}
	return int64(bits.OnesCount64(position[t.Atom.Word()] & t.Atom.Mask()))
}

// Holds reports whether a packed position, which has those pieces, agrees with the tally.
func (t *Tally) Holds(position []uint64, pieces [2]uint64) bool {
	total := t.Base
	for player, own := range pieces {
		for ; own != 0; own &= own - 1 {
			total += t.Weights[player][bits.TrailingZeros64(own)]
		}
	}
	return total == t.valueIn(position)
}

// filling proves KInARow from the ground rules. It guesses the stacks and the tallies by filling the board once, and then
// proves by induction that play keeps to them: it takes any position where no piece floats, no line is complete and the
// tallies hold. The path checks those at its root. This file has the moves, and winninglines.go the end rules.
type filling struct {
	KInARow
	rules   *ground.Rules
	moves   [2][]transition
	endings [2][]ground.Ending
	lines   geom.Lines

	bdd *bdd
	// filled and first say, of each cell, whether it has a piece and whether that is the first player's.
	filled, first [64]formula
}

func kInARowFromGround(rules *ground.Rules) (*KInARow, *ground.Obstacle) {
	game := rules.Game
	if game.Board.Words() != 1 {
		return nil, nil
	}
	if rules.Lead != nil {
		return nil, &ground.Obstacle{At: game.File.Score.Start(), Reason: "keeps a score"}
	}
	f := &filling{rules: rules, endings: [2][]ground.Ending{multipliedOut(rules, 0), multipliedOut(rules, 1)}}
	if obstacle := f.guessLines(); obstacle != nil {
		return nil, obstacle
	}
	f.moves = [2][]transition{transitionsOf(rules, 0), transitionsOf(rules, 1)}
	f.findTallies()
	for _, step := range []func(player int) *ground.Obstacle{f.guessStacks, f.checkMoves, f.checkWins, f.checkDraws} {
		for player := range 2 {
			if obstacle := step(player); obstacle != nil {
				return nil, obstacle
			}
		}
	}
	f.Symmetries = slices.DeleteFunc(game.Board.AffineSymmetries(), func(s *geom.Symmetry) bool { return !f.keepsStacks(s) || !f.keepsLines(s) })
	proven := f.KInARow
	return &proven, nil
}

func (f *filling) piece(player, cell int) *ground.Term {
	return f.rules.Atom(ground.AtomAt(f.rules.Game.PlaneWord(player), cell))
}

// owner takes apart an atom that says whose a cell is.
func (f *filling) owner(atom ground.Atom) (player, cell int, ok bool) {
	player, cell, ok = f.rules.Piece(atom)
	return player, cell, ok && player < 2
}

// findTallies slices the rules: it lists the other atoms that the board's course depends on, and the numbers that might leave their range.
func (f *filling) findTallies() {
	game := f.rules.Game
	var pending []*ground.Term
	values := map[ground.Atom][]*ground.Term{}
	for player, moves := range f.moves {
		for _, ending := range slices.Concat(f.endings[player], f.rules.Stuck[player]) {
			pending = append(pending, ending.When)
		}
		for _, t := range moves {
			pending = append(pending, t.when, t.again)
			for _, change := range t.changes {
				atom := f.rules.Atom(change.Atom)
				values[change.Atom] = append(values[change.Atom], change.To)
				if _, _, isOwner := f.owner(change.Atom); isOwner || atom.Span.Hull(change.To.Span) != atom.Span {
					pending = append(pending, atom)
				}
			}
		}
	}
	blank, seen := game.Pack(game.Blank), map[*ground.Term]bool{}
	for i := 0; i < len(pending); i++ {
		t := pending[i]
		f.rules.Spend(4)
		if seen[t] {
			continue
		}
		seen[t] = true
		pending = append(pending, t.Args...)
		if !t.IsAtom() {
			continue
		}
		pending = append(pending, values[t.Atom()]...)
		if _, _, isOwner := f.owner(t.Atom()); !isOwner {
			f.rules.Spend(500)
			tally := Tally{Atom: t.Atom(), IsNumber: t.Op == ground.Number}
			tally.Base = tally.valueIn(blank)
			f.Tallies = append(f.Tallies, tally)
		}
	}
}

func notOneCell(at ast.Pos) *ground.Obstacle {
	return &ground.Obstacle{At: at, Reason: "is not shown to fill just one empty cell, and then pass the turn"}
}

func notStacked(at ast.Pos) *ground.Obstacle {
	return &ground.Obstacle{At: at, Reason: "is not shown to offer just the empty cells, or just the lowest of each stack"}
}

// guessStacks has a player fill the board alone. It notes when each cell is first offered, by which move, and what that adds to the tallies.
func (f *filling) guessStacks(player int) *ground.Obstacle {
	game := f.rules.Game
	position, at := game.Pack(game.Blank), game.File.Moves[0].Start()
	var offered, onGround uint64
	for filled, last := uint64(0), 0; filled != game.Board.All[0]; filled |= 1 << last {
		valueOf := f.rules.ValuesIn(position)
		for _, t := range f.moves[player] {
			if valueOf(t.when) == 0 {
				continue
			}
			cell, ok := f.cellOf(&t, player, valueOf)
			if !ok {
				return notOneCell(t.move.At)
			}
			if offered&(1<<cell) != 0 {
				continue
			}
			offered |= 1 << cell
			f.Moves[player][cell] = t.move.Code
			f.guessWeights(&t, player, cell, valueOf)
			switch {
			case filled == 0:
				onGround |= 1 << cell
			case f.Rise != 0 && f.Rise != cell-last:
				return notStacked(t.move.At)
			default:
				f.Rise = cell - last
			}
		}
		if offered == filled {
			return notStacked(at)
		}
		last = bits.TrailingZeros64(offered &^ filled)
		position[game.PlaneWord(player)] |= 1 << last
		for i := range f.Tallies {
			tally := &f.Tallies[i]
			position[tally.Atom.Word()] += uint64(tally.Weights[player][last]) * tally.Atom.Mask()
		}
	}
	if player == 1 && onGround != f.Ground {
		return notStacked(at)
	}
	f.Ground = onGround
	return nil
}

// cellOf is the first cell that a move gives the player.
func (f *filling) cellOf(t *transition, player int, valueOf func(*ground.Term) int64) (cell int, ok bool) {
	for _, change := range t.changes {
		owner, cell, isOwner := f.owner(change.Atom)
		if isOwner && owner == player && valueOf(change.To) > valueOf(f.piece(player, cell)) {
			return cell, true
		}
	}
	return 0, false
}

func (f *filling) guessWeights(t *transition, player, cell int, valueOf func(*ground.Term) int64) {
	for i := range f.Tallies {
		tally := &f.Tallies[i]
		tally.Weights[player][cell] = valueOf(f.after(t, tally.Atom)) - valueOf(f.rules.Atom(tally.Atom))
	}
}

// after is an atom's value once a move has been made.
func (f *filling) after(t *transition, atom ground.Atom) *ground.Term {
	f.rules.Spend(2 + len(t.changes))
	for _, change := range t.changes {
		if change.Atom == atom {
			return change.To
		}
	}
	return f.rules.Atom(atom)
}

// support is the formula for a cell's resting on something.
func (f *filling) support(cell int) formula {
	if f.Ground&(1<<cell) != 0 {
		return always
	}
	return f.filled[cell-f.Rise]
}

// encode gives each cell formulas in which no piece can float, a stack at a time.
func (f *filling) encode() {
	f.bdd = newBDD()
	all := &f.rules.Game.Board.All
	for foot := range all.Cells() {
		for cell, ok := foot, f.Ground&(1<<foot) != 0; ok; {
			f.filled[cell] = f.bdd.and(f.support(cell), f.bdd.atom())
			f.first[cell] = f.bdd.and(f.filled[cell], f.bdd.atom())
			cell += f.Rise
			ok = cell >= 0 && cell < 64 && all[0]&^f.Ground&(1<<cell) != 0
		}
	}
}

// formulasWithout is for the positions of the induction in which some players have no line.
func (f *filling) formulasWithout(players ...int) *formulas {
	if f.bdd == nil {
		f.encode()
	}
	m := newFormulas(f.rules, f.bdd)
	for cell := range f.rules.Game.Board.All.Cells() {
		// The second player's is a difference, so that a count of all the pieces has one summand for each cell.
		m.sums[f.piece(0, cell)] = weighted{f.first[cell]: 1}
		m.sums[f.piece(1, cell)] = weighted{f.filled[cell]: 1, f.first[cell]: -1}
	}
	for i := range f.Tallies {
		tally, total := &f.Tallies[i], weighted{}
		total.add(always, tally.Base)
		for player := range 2 {
			for cell, weight := range tally.Weights[player] {
				if weight != 0 {
					total.addAll(m.sums[f.piece(player, cell)], weight)
				}
			}
		}
		m.sums[f.rules.Atom(tally.Atom)] = total
	}
	m.isImpossible = func(all *ground.Term) bool {
		return slices.ContainsFunc(players, func(player int) bool { return f.lines.AreIn(f.piecesIn(all, player)) })
	}
	return m
}

// checkMoves proves that each move fills one playable cell and keeps the tallies, and that each playable cell has its move.
func (f *filling) checkMoves(player int) *ground.Obstacle {
	m := f.formulasWithout(0, 1)
	var offered [64]formula
	for _, t := range f.moves[player] {
		f.rules.Blame(t.move.At)
		legal, fills := m.holds(t.when), never
		isRight := m.implies(legal, m.not(m.holds(t.again)))
		for _, change := range t.changes {
			owner, cell, isOwner := f.owner(change.Atom)
			if !isOwner {
				continue
			}
			before, after := m.holds(f.piece(owner, cell)), m.holds(change.To)
			puts := m.and(legal, m.andNot(after, before))
			isRight = isRight && m.implies(m.and(legal, before), after)
			if puts == never {
				continue
			}
			isRight = isRight && owner == player && m.implies(puts, m.not(m.or(fills, f.filled[cell])))
			fills = m.or(fills, puts)
			if !m.implies(puts, f.support(cell)) {
				return notStacked(t.move.At)
			}
			if isRight && !f.keepsTallies(m, &t, player, cell, puts) {
				return &ground.Obstacle{At: t.move.At, Reason: "changes a variable or a kind of piece that matters, and that is not shown to follow from the board"}
			}
			if t.move.Code == f.Moves[player][cell] {
				offered[cell] = m.or(offered[cell], puts)
			}
		}
		if !isRight || !m.same(fills, legal) {
			return notOneCell(t.move.At)
		}
	}
	for cell := range f.rules.Game.Board.All.Cells() {
		if !m.same(offered[cell], m.andNot(f.support(cell), f.filled[cell])) {
			rule := f.rules.Game.Decode(f.Moves[player][cell]).Rule
			return notStacked(f.rules.Game.File.Moves[rule].Start())
		}
	}
	return nil
}

// keepsTallies reports whether a move adds a cell's weights to the tallies, wherever it fills that cell. None may leave its range on any board.
func (f *filling) keepsTallies(m *formulas, t *transition, player, cell int, puts formula) bool {
	for i := range f.Tallies {
		tally := &f.Tallies[i]
		before, after, weight := f.rules.Atom(tally.Atom), f.after(t, tally.Atom), tally.Weights[player][cell]
		if after == before && weight == 0 {
			continue
		}
		excess := weighted{}
		excess.addAll(m.sum(after), 1)
		excess.addAll(m.sum(before), -1)
		excess.add(always, -weight)
		least, most := tally.Base, tally.Base
		for cell, first := range tally.Weights[0] {
			least += min(0, first, tally.Weights[1][cell])
			most += max(0, first, tally.Weights[1][cell])
		}
		if !before.Span.Has(least) || !before.Span.Has(most) || !m.implies(puts, m.isZero(excess)) {
			return false
		}
	}
	return true
}

func (f *filling) keepsStacks(s *geom.Symmetry) bool {
	for cell := range f.rules.Game.Board.All.Cells() {
		isGround := f.Ground&(1<<cell) != 0
		if isGround != (f.Ground&(1<<s.Image[cell]) != 0) || !isGround && s.Image[cell-f.Rise] != s.Image[cell]-f.Rise {
			return false
		}
	}
	return true
}
