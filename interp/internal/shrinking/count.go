package shrinking

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// A player moves last if they can make more moves than the opponent has tokens for. This is the counting
// argument of Bullock's Domineering solver, put in terms of which moves rule out which.
//
// The player plans moves that do not clash. The safe ones can wait. The rest are prizes, which the player claims
// first, in turn with an opponent who spoils them. All is counted in the opponent's tokens: a move of the
// player's is worth as many as a move of theirs uses up, and a token is worth 1 if a claim leaves it no use.

// prize is claimed by one move, unless the opponent has played one of the threats.
type prize[B geom.Bits] struct {
	threats B
	worth   int
}

// plan is chosen greedily.
type plan[B geom.Bits] struct {
	own, other *side[B]
	theirs     B
	// unit is what a move is worth.
	unit int
	// safe and claims are the planned moves, and free those that clash with none of them.
	safe, claims, free B
	// tokens has those of the opponent that no prize counts.
	tokens B
	// once and twice have the moves that threaten at least so many prizes. None threatens three.
	once, twice B
	// prizes has the best first.
	prizes []prize[B]
}

// gains is what a player is sure of if they are to move and if they are not, and six times what they may expect.
type gains struct{ first, second, expected int }

// prospects is a player's. They move last if their gain is positive.
type prospects struct {
	gains
	// The player can make safe moves whatever happens, and the opponent at most replies.
	safe, replies int
}

func (t *tracker[B]) Judge(parent, position []uint64) (lower, upper game.Score, guess int32) {
	legal, player := t.legalIn(parent, position), turnOf(position)
	theirs := t.prospectsOf(1-player, legal)
	if theirs.second > 0 {
		return -game.Infinity, -game.Win(0, 2*theirs.replies), 0
	}
	mine := t.prospectsOf(player, legal)
	if mine.first > 0 {
		return game.Win(0, 2*mine.replies+1), game.Infinity, 0
	}
	moves := geom.Count(legal[player]) - geom.Count(legal[1-player])
	guess = int32(mine.expected - theirs.expected + 4*(mine.safe-theirs.safe+moves))
	return -game.Win(0, 2*mine.safe), game.Win(0, 2*theirs.safe+1), guess
}

func (t *tracker[B]) prospectsOf(player int, legal [2]B) prospects {
	mine := legal[player]
	p := plan[B]{own: &t.sides[player], other: &t.sides[1-player], theirs: legal[1-player], free: mine, prizes: t.prizes[:0]}
	p.unit = p.other.leastTokens
	var contested B
	for i := range geom.Members(p.theirs) {
		m := &p.other.moves[i]
		p.tokens, contested = geom.Union(p.tokens, m.tokens), geom.Union(contested, m.rivals)
	}
	tokens := geom.Count(p.tokens)
	p.addSafe(geom.Minus(mine, contested))
	p.addGuarded()
	p.addExposed(&p.once)
	p.addOptions(geom.Common(mine, contested))
	g, lone := p.share(), len(p.prizes)
	// Prizes that can be spoilt two at a time cheapen their neighbours, so the plan may be better without them.
	p.addExposed(&p.twice)
	if len(p.prizes) > lone {
		more := p.share()
		g = gains{max(g.first, more.first), max(g.second, more.second), max(g.expected, more.expected)}
	}
	t.prizes = p.prizes
	safe := geom.Count(p.safe)
	lead := p.unit*safe - tokens
	// An opponent who starts needs one move more.
	return prospects{gains{lead + g.first, lead + g.second + p.unit, 6*lead + g.expected}, safe, tokens / p.unit}
}

func (p *plan[B]) addSafe(uncontested B) {
	for i := range geom.Members(uncontested) {
		if geom.Has(p.free, i) {
			p.safe, p.free = geom.With(p.safe, i), geom.Minus(p.free, p.own.moves[i].clashes)
		}
	}
}

// addGuarded finds protective areas: pairs of moves of which one makes the other safe.
func (p *plan[B]) addGuarded() {
	for i := range geom.Members(p.free) {
		m := &p.own.moves[i]
		if !geom.Has(p.free, i) || geom.Meet(m.rivals, p.once) {
			continue
		}
		guards := geom.Minus(p.free, m.clashes)
		for threat := range geom.Members(geom.Common(m.rivals, p.theirs)) {
			guards = geom.Common(guards, p.other.moves[threat].killers)
		}
		for guard := range geom.Members(guards) {
			if !geom.Meet(p.own.moves[guard].rivals, p.once) {
				p.claims, p.free = geom.With(p.claims, i), geom.Minus(p.free, m.clashes)
				p.addPrize(guard, 2*p.unit)
				break
			}
		}
	}
}

// addExposed adds single moves whose threats are not among some that are taken.
func (p *plan[B]) addExposed(taken *B) {
	for i := range geom.Members(p.free) {
		if geom.Has(p.free, i) && !geom.Meet(p.own.moves[i].rivals, *taken) {
			p.addPrize(i, p.unit)
		}
	}
}

// addOptions adds moves that take tokens from the opponent, in place of a safe move.
func (p *plan[B]) addOptions(contested B) {
	for i := range geom.Members(geom.Minus(contested, p.free)) {
		m := &p.own.moves[i]
		replaced := geom.Common(m.clashes, p.safe)
		if !geom.Meet(m.clashes, p.claims) && !geom.Meet(m.rivals, p.once) && geom.Count(replaced) == 1 {
			p.claims = geom.Union(p.claims, replaced)
			p.addPrize(i, 0)
		}
	}
}

func (p *plan[B]) addPrize(claim, worth int) {
	m := &p.own.moves[claim]
	spared, threats := geom.Minus(p.theirs, m.victims), geom.Common(m.rivals, p.theirs)
	var denied B
	for token := range geom.Members(geom.Common(m.reach, p.tokens)) {
		if !geom.Meet(p.other.users[token], spared) {
			denied = geom.With(denied, token)
		}
	}
	p.tokens = geom.Minus(p.tokens, denied)
	p.claims, p.free = geom.With(p.claims, claim), geom.Minus(p.free, m.clashes)
	p.twice = geom.Union(p.twice, geom.Common(p.once, threats))
	p.once = geom.Union(p.once, threats)
	added, i := prize[B]{threats, worth + geom.Count(denied)}, len(p.prizes)
	p.prizes = append(p.prizes, added)
	for ; i > 0 && p.prizes[i-1].worth < added.worth; i-- {
		p.prizes[i] = p.prizes[i-1]
	}
	p.prizes[i] = added
}

// share follows a pairing strategy. Prizes that share a threat are linked, and the rest are lone. The player answers
// a loss with the best prize of the same kind, and so gets every second lone one and every third linked one.
// If both kinds have some left over, the opponent's taking one kind's gives the player one of the other's.
func (p *plan[B]) share() (g gains) {
	// These add up the prizes by their places in each round of two or three.
	var lone [2]int
	var linked [3]int
	var loneLeft, linkedLeft, leastLone, leastLinked int
	for i := range p.prizes {
		worth := p.prizes[i].worth
		if geom.Meet(p.prizes[i].threats, p.twice) {
			linked[linkedLeft] += worth
			linkedLeft, leastLinked = (linkedLeft+1)%3, worth
		} else {
			lone[loneLeft] += worth
			loneLeft, leastLone = loneLeft^1, worth
		}
	}
	spare := func(hasLone, hasLinked bool) int {
		if hasLone && hasLinked {
			return min(leastLone, leastLinked)
		}
		return 0
	}
	return gains{
		first:    max(lone[0]+linked[2]+spare(loneLeft != 1, linkedLeft != 0), lone[1]+linked[0]+spare(loneLeft != 0, linkedLeft != 1)),
		second:   lone[1] + linked[2] + spare(loneLeft != 0, linkedLeft != 0),
		expected: 3*(lone[0]+lone[1]) + 2*(linked[0]+linked[1]+linked[2]),
	}
}
