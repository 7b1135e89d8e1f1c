// Package shrinking puts facts.Shrinking to work. It sees a position as the two players' sets of legal
// moves, held as bit sets, and a move as the fixed sets that it rules out.
//
// [New] makes the tables that all threads share, and each thread has a [Tracker]. keys.go makes
// keys of the sets, and count.go and mirror.go prove who moves last.
package shrinking

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Game is the tables of one game.
type Game interface {
	// Tracker has keys that a position shares with its images, if isSymmetric is set.
	Tracker(isSymmetric bool) Tracker
}

// Tracker answers for packed positions. Each is given with its parent, which may be the position itself.
// All but Key are only for games that the stuck player loses.
type Tracker interface {
	// Key is shared by the positions that have the same moves, and so the same value.
	Key(parent, position []uint64) game.Key
	// Judge bounds the value for the player to move, and guesses it.
	Judge(parent, position []uint64) (lower, upper game.Score, guess int32)
	// Mirrored is a loss if the opponent can copy every move, and otherwise game.Infinity.
	Mirrored(parent, position []uint64) (upper game.Score)
	// Undominated filters a position's legal moves in place.
	Undominated(position []uint64, moves []game.Move) []game.Move
}

// New picks the smallest bit sets that will do.
func New(proven *facts.Shrinking) Game {
	switch size := max(len(proven.Moves[0]), len(proven.Moves[1])); {
	case size <= 64:
		return newTables[[1]uint64](proven)
	case size <= 128:
		return newTables[[2]uint64](proven)
	case size <= 256:
		return newTables[[4]uint64](proven)
	}
	return newTables[[geom.MaxCells / 64]uint64](proven)
}

type tables[B geom.Bits] struct {
	sides   [2]side[B]
	words   []readWord[B]
	mirrors []mirror[B]
	// turns has a few of the images that keep the players, and not the identity.
	turns [][2][]int
	// keys has one for keys without symmetry, and one for those with it.
	keys [2]*zobrist
}

// side is one player's moves.
type side[B geom.Bits] struct {
	all   B
	codes []game.Move
	moves []move[B]
}

type move[B geom.Bits] struct {
	// These are of the same player's moves: those that it rules out, those that rule it out, and both.
	kills, stoppers, clashes B
	// These are of the opponent's: those that it rules out, those that rule it out, and both.
	victims, killers, rivals B
}

// readWord has, for each bit that some move needs of the union of some words, and for each value of it, the moves that this rules out.
type readWord[B geom.Bits] struct {
	words  []int
	mask   uint64
	blocks [64][2][2]B
}

func newTables[B geom.Bits](proven *facts.Shrinking) *tables[B] {
	t := &tables[B]{mirrors: mirrorsOf[B](proven), keys: [2]*zobrist{newZobrist(proven.Images[:1]), newZobrist(proven.Images)}}
	const mostTurns = 3
	for _, image := range proven.Images[1:] {
		if !image.SwapsPlayers && len(t.turns) < mostTurns {
			t.turns = append(t.turns, image.Of)
		}
	}
	for player, moves := range proven.Moves {
		t.sides[player] = side[B]{moves: make([]move[B], len(moves))}
	}
	for player, moves := range proven.Moves {
		for i := range moves {
			t.add(player, i, &moves[i])
		}
	}
	return t
}

func (t *tables[B]) add(player, i int, p *facts.Placement) {
	own, other := &t.sides[player], &t.sides[1-player]
	own.all = geom.With(own.all, i)
	own.codes = append(own.codes, p.Code)
	m := &own.moves[i]
	m.kills, m.victims = geom.Narrowed[B](&p.Kills[player]), geom.Narrowed[B](&p.Kills[1-player])
	m.clashes, m.rivals = geom.Union(m.clashes, m.kills), geom.Union(m.rivals, m.victims)
	for j := range geom.Members(m.kills) {
		killed := &own.moves[j]
		killed.stoppers, killed.clashes = geom.With(killed.stoppers, i), geom.With(killed.clashes, i)
	}
	for j := range geom.Members(m.victims) {
		victim := &other.moves[j]
		victim.killers, victim.rivals = geom.With(victim.killers, i), geom.With(victim.rivals, i)
	}
	for _, need := range p.Needs {
		w := t.readWord(need.Words)
		w.mask |= 1 << need.Bit
		blocked := &w.blocks[need.Bit][1]
		if need.Holds {
			blocked = &w.blocks[need.Bit][0]
		}
		blocked[player] = geom.With(blocked[player], i)
	}
}

func (t *tables[B]) readWord(words []int) *readWord[B] {
	for i := range t.words {
		if slices.Equal(t.words[i].words, words) {
			return &t.words[i]
		}
	}
	t.words = append(t.words, readWord[B]{words: words})
	return &t.words[len(t.words)-1]
}

// tracker works each position out from its parent, which it remembers.
type tracker[B geom.Bits] struct {
	*tables[B]
	parent []uint64
	legal  [2]B
	hasher hasher
	// winner is the player that a count last found to win.
	winner int
	// These are scratch space.
	cliques []B
	prizes  []prize[B]
}

func (t *tables[B]) Tracker(isSymmetric bool) Tracker {
	keys := t.keys[0]
	if isSymmetric {
		keys = t.keys[1]
	}
	return &tracker[B]{tables: t, hasher: newHasher(keys), cliques: make([]B, max(len(t.sides[0].moves), len(t.sides[1].moves)))}
}

func turnOf(position []uint64) int { return model.Status(position[0]).Turn() }

func (w *readWord[B]) valueIn(position []uint64) (value uint64) {
	for _, word := range w.words {
		value |= position[word]
	}
	return value
}

// block takes out the moves that some bits of a word rule out.
func (w *readWord[B]) block(legal *[2]B, value, among uint64) {
	for ; among != 0; among &= among - 1 {
		bit := bits.TrailingZeros64(among) & 63
		blocked := &w.blocks[bit][value>>bit&1]
		legal[0], legal[1] = geom.Minus(legal[0], blocked[0]), geom.Minus(legal[1], blocked[1])
	}
}

func (t *tracker[B]) moveTo(parent []uint64) {
	if slices.Equal(t.parent, parent) {
		return
	}
	t.parent = append(t.parent[:0], parent...)
	legal := [2]B{t.sides[0].all, t.sides[1].all}
	for i := range t.words {
		t.words[i].block(&legal, t.words[i].valueIn(parent), t.words[i].mask)
	}
	for player := range 2 {
		was, is := t.legal[player], legal[player]
		for i := range geom.Members(geom.Union(geom.Minus(was, is), geom.Minus(is, was))) {
			t.hasher.flip(player, i)
		}
	}
	t.legal = legal
}

// legalIn need only look at what the move changed, since no move comes back.
func (t *tracker[B]) legalIn(parent, position []uint64) [2]B {
	t.moveTo(parent)
	legal := t.legal
	for i := range t.words {
		w := &t.words[i]
		value := w.valueIn(position)
		w.block(&legal, value, (w.valueIn(parent)^value)&w.mask)
	}
	return legal
}

// Undominated leaves out a move if another leaves the player every move that it does, and the opponent no more.
// The player can then copy any line, so distances are kept too. Of equals the first stays.
func (t *tracker[B]) Undominated(position []uint64, moves []game.Move) []game.Move {
	t.moveTo(position)
	player := turnOf(position)
	own, mine, theirs := &t.sides[player], t.legal[player], t.legal[1-player]
	kept := moves[:0]
	for i := range geom.Members(mine) {
		m, isDominated := &own.moves[i], false
		for j := range geom.Members(geom.Common(m.kills, mine)) {
			better := &own.moves[j]
			if geom.Meet(geom.Minus(better.kills, m.kills), mine) || geom.Meet(geom.Minus(m.victims, better.victims), theirs) {
				continue
			}
			if j < i || geom.Meet(geom.Minus(m.kills, better.kills), mine) || geom.Meet(geom.Minus(better.victims, m.victims), theirs) {
				isDominated = true
				break
			}
		}
		if !isDominated {
			kept = append(kept, own.codes[i])
		}
	}
	return kept
}
