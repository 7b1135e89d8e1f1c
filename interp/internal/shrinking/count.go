package shrinking

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/geom"
)

// A player moves last if they can make more moves than the opponent can. This is the counting argument
// of Bullock's Domineering solver, put in terms of which moves rule out which.
//
// The opponent's moves are split into cliques, whose members rule each other out, so each is good for one move at most.
// The player plans moves that do not clash. The safe ones can wait. The rest are prizes, which the player claims
// first, in turn with an opponent who spoils them. A prize is worth its moves, and the cliques that its claim wipes out.

// prize is claimed by one move, unless the opponent has played one of the threats.
type prize[B geom.Bits] struct {
	threats   B
	worth     int
	isGuarded bool
}

// plan is chosen greedily.
type plan[B geom.Bits] struct {
	own, other *side[B]
	theirs     B
	// safe and claims are the planned moves, and free those that clash with none of them.
	safe, claims, free B
	// cliques is by the first move of each, and heads has those of the cliques that no prize counts.
	cliques []B
	heads   B
	// once and twice have the moves that threaten at least so many prizes. None threatens three.
	once, twice B
	// glancing has those that spoil a guarded pair but leave its second move. closed has those that may threaten no more.
	glancing, closed B
	// prizes has the best first.
	prizes []prize[B]
}

// gains is what a player is sure of if they are to move and if they are not, and six times what they may expect.
type gains struct{ first, second, expected int }

// prospects is a player's. They move last if their lead is positive.
type prospects struct {
	lead, expected int
	// The player can make safe moves whatever happens, and the opponent at most replies.
	safe, replies int
}

func (t *tracker[B]) Judge(parent, position []uint64) (lower, upper game.Score, guess int32) {
	legal, mover := t.legalIn(parent, position), turnOf(position)
	var both [2]prospects
	// Whoever won in the last position is likely to win in its sibling too.
	order := [2]int{t.winner, 1 - t.winner}
	for _, player := range order {
		both[player] = t.prospectsOf(player, mover, legal)
		if both[player].lead > 0 {
			return t.win(player, mover, both[player])
		}
	}
	// A plan depends on the order of the moves, so one that just falls short is made again in other images.
	for _, player := range order {
		for i := 0; i < len(t.turns) && both[player].lead == 0; i++ {
			if again := t.prospectsOf(player, mover, turned(legal, t.turns[i])); again.lead > 0 {
				return t.win(player, mover, again)
			}
		}
	}
	mine, theirs := both[mover], both[1-mover]
	moves := geom.Count(legal[mover]) - geom.Count(legal[1-mover])
	guess = int32(mine.expected - theirs.expected + 10*(mine.safe-theirs.safe) + 6*(theirs.replies-mine.replies) + 4*moves)
	return -game.Win(0, 2*mine.safe), game.Win(0, 2*theirs.safe+1), guess
}

func (t *tracker[B]) win(player, mover int, p prospects) (lower, upper game.Score, guess int32) {
	t.winner = player
	if player == mover {
		return game.Win(0, 2*p.replies+1), game.Infinity, 0
	}
	return -game.Infinity, -game.Win(0, 2*p.replies), 0
}

func turned[B geom.Bits](legal [2]B, image [2][]int) (images [2]B) {
	for player := range 2 {
		for i := range geom.Members(legal[player]) {
			images[player] = geom.With(images[player], image[player][i])
		}
	}
	return images
}

func (t *tracker[B]) prospectsOf(player, mover int, legal [2]B) prospects {
	mine := legal[player]
	p := plan[B]{own: &t.sides[player], other: &t.sides[1-player], theirs: legal[1-player], free: mine, cliques: t.cliques, prizes: t.prizes[:0]}
	var contested B
	for i := range geom.Members(p.theirs) {
		contested = geom.Union(contested, p.other.moves[i].rivals)
	}
	replies := p.cover()
	p.addSafe(geom.Minus(mine, contested))
	p.addGuarded()
	p.addExposed(&p.once)
	p.addOptions(geom.Common(mine, contested))
	g, lone := p.share(), len(p.prizes)
	// Prizes that can be spoilt two at a time cheapen each other, so the plan may be better without them.
	p.addExposed(&p.closed)
	if len(p.prizes) > lone {
		more := p.share()
		g = gains{max(g.first, more.first), max(g.second, more.second), max(g.expected, more.expected)}
	}
	t.prizes = p.prizes
	safe := geom.Count(p.safe)
	// An opponent who starts needs one move more.
	gain := g.second + 1
	if player == mover {
		gain = g.first
	}
	return prospects{safe + gain - replies, 6*(safe-replies) + g.expected, safe, replies}
}

// cover splits the opponent's moves into cliques, and counts those.
func (p *plan[B]) cover() int {
	for left := p.theirs; !geom.IsEmpty(left); {
		var clique B
		for fitting := left; !geom.IsEmpty(fitting); {
			i := geom.First(fitting)
			m := &p.other.moves[i]
			clique = geom.With(clique, i)
			fitting = geom.Minus(geom.Common(fitting, geom.Common(m.kills, m.stoppers)), clique)
		}
		head := geom.First(clique)
		p.cliques[head], p.heads, left = clique, geom.With(p.heads, head), geom.Minus(left, clique)
	}
	return geom.Count(p.heads)
}

// deniedBy has the heads of the cliques that a move leaves nothing of.
func (p *plan[B]) deniedBy(m *move[B]) (denied B) {
	for head := range geom.Members(geom.Common(m.victims, p.heads)) {
		if geom.IsEmpty(geom.Minus(p.cliques[head], m.victims)) {
			denied = geom.With(denied, head)
		}
	}
	return denied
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
				p.glancing = geom.Union(p.glancing, geom.Minus(p.own.moves[guard].rivals, m.rivals))
				p.closed = geom.Union(p.closed, geom.Common(m.rivals, p.theirs))
				p.addPrize(guard, 2+p.deny(guard), true)
				break
			}
		}
	}
}

// addExposed adds single moves whose threats are not among some that are taken.
func (p *plan[B]) addExposed(taken *B) {
	for i := range geom.Members(p.free) {
		switch threats := geom.Common(p.own.moves[i].rivals, p.theirs); {
		case !geom.Has(p.free, i) || geom.Meet(threats, *taken):
		case geom.Meet(threats, p.glancing):
			// If both are spoilt at once, what is left of the pair stands in for this move.
			p.addPrize(i, 1, false)
		default:
			p.addPrize(i, 1+p.deny(i), false)
		}
	}
}

// addOptions adds moves that wipe out cliques, in place of a safe move.
func (p *plan[B]) addOptions(contested B) {
	for i := range geom.Members(geom.Minus(contested, p.free)) {
		m := &p.own.moves[i]
		replaced := geom.Common(m.clashes, p.safe)
		if !geom.Meet(m.clashes, p.claims) && !geom.Meet(m.rivals, p.once) && geom.Count(replaced) == 1 && !geom.IsEmpty(p.deniedBy(m)) {
			p.claims = geom.Union(p.claims, replaced)
			p.addPrize(i, p.deny(i), false)
		}
	}
}

// deny counts the cliques that a move wipes out, once each.
func (p *plan[B]) deny(claim int) int {
	denied := p.deniedBy(&p.own.moves[claim])
	p.heads = geom.Minus(p.heads, denied)
	return geom.Count(denied)
}

func (p *plan[B]) addPrize(claim, worth int, isGuarded bool) {
	m := &p.own.moves[claim]
	threats := geom.Common(m.rivals, p.theirs)
	p.claims, p.free = geom.With(p.claims, claim), geom.Minus(p.free, m.clashes)
	p.twice = geom.Union(p.twice, geom.Common(p.once, threats))
	p.once, p.closed = geom.Union(p.once, threats), geom.Union(p.closed, p.twice)
	added, i := prize[B]{threats, worth, isGuarded}, len(p.prizes)
	p.prizes = append(p.prizes, added)
	for ; i > 0 && p.prizes[i-1].worth < added.worth; i-- {
		p.prizes[i] = p.prizes[i-1]
	}
	p.prizes[i] = added
}

// share follows a pairing strategy. Single moves that share a threat are linked, and the rest are lone. The player answers
// a loss with the best prize of the same kind, and so gets every second lone one and every third linked one.
// If both kinds have some left over, the opponent's taking one kind's gives the player one of the other's.
func (p *plan[B]) share() (g gains) {
	// These add up the prizes by their places in each round of two or three.
	var lone [2]int
	var linked [3]int
	var loneLeft, linkedLeft, leastLone, leastLinked int
	for i := range p.prizes {
		worth := p.prizes[i].worth
		if !p.prizes[i].isGuarded && geom.Meet(p.prizes[i].threats, p.twice) {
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
