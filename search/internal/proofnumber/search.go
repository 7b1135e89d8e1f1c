package proofnumber

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/boundtable"
	"github.com/gamerun/gamerun/search/internal/budget"
)

// question asks whether a position is worth at least beta to the player to move there.
type question struct {
	position *game.Child
	beta     game.Score
	hash     uint64
	ply      int32
	// work is the nodes that earlier visits have cost.
	work uint64
}

// finding is what a visit gives, for the player to move. It means nothing after a failure.
type finding struct {
	isAnswered bool
	// bound is a fail-soft answer. If it rests on a position that repeats, it may hold only for this path.
	bound   game.Score
	repeats bool
	// numbers are for a question that is still open.
	numbers
}

// branch is an open move, with its numbers for the player who makes it.
type branch struct {
	numbers
	hash        uint64
	child       int32
	work        uint32
	isAppraised bool
}

// node is a position that is being visited. Its finding is the best that its settled moves have shown, counted from after them.
type node struct {
	question
	goal     game.Score
	children []game.Child
	open     []branch
	finding
	best int
}

// settle takes in a move whose bounds are on one side of the goal.
func (n *node) settle(at int, repeats bool) {
	switch child := &n.children[at]; {
	case child.Lower >= n.goal && child.Lower > n.bound:
		n.isAnswered, n.bound, n.repeats, n.best = true, child.Lower, repeats, at
	case !n.isAnswered:
		n.bound, n.repeats = max(n.bound, child.Upper), n.repeats || repeats
	}
}

// search visits the current position, until its question is answered or its numbers reach a threshold.
func (p *Prover) search(q question, limit numbers) finding {
	started := p.monitor.Nodes
	if !p.monitor.Enter() {
		return finding{}
	}
	if p.path != nil {
		p.path.Push(identityOf(q.position))
		defer p.path.Pop()
	}
	firstChild, firstBranch := len(p.children), len(p.branches)
	n := node{question: q, goal: q.beta.Later(-1), finding: finding{bound: -game.Infinity}}
	if p.expand(&n) {
		p.develop(&n, limit)
		p.conclude(&n, q.work+p.monitor.Nodes-started)
	}
	p.children, p.branches = p.children[:firstChild], p.branches[:firstBranch]
	return n.finding
}

// expand settles the moves that need no search, and gives the rest their numbers. It is false after a failure.
func (p *Prover) expand(n *node) bool {
	if !p.list(n) {
		return false
	}
	first := len(p.branches)
	// The root takes the best move that is known, so that following its moves gets nearer to the win.
	for i := 0; i < len(n.children) && (!n.isAnswered || n.ply == 0); i++ {
		at := p.place(n, i)
		child := &n.children[at]
		repeats := p.lookUp(child, n.goal)
		if !child.IsOpen(n.goal) {
			n.settle(at, repeats)
			continue
		}
		hash := hashOf(child, betaIn(child, n.goal))
		known := p.Numbers.find(hash)
		p.branches = append(p.branches, branch{numbers: known.across(child), hash: hash, child: int32(at), work: known.work})
	}
	n.open = p.branches[first:]
	for i := 0; i < len(n.open) && !n.isAnswered && p.failure == nil; i++ {
		if n.open[i].work == 0 {
			p.appraise(n, &n.open[i])
		}
	}
	p.prune(n)
	if !n.isAnswered {
		n.guess()
	}
	return p.failure == nil
}

// place starts a seeded root's moves at a random one, since ties go to the first.
func (p *Prover) place(n *node, i int) int {
	if n.ply > 0 || p.Seed == 0 {
		return i
	}
	first := game.Key{Low: p.Seed}.Hash() >> 33
	return (i + int(first%uint64(len(n.children)))) % len(n.children)
}

// list adds a position's children. It is false after a failure.
func (p *Prover) list(n *node) bool {
	if n.ply >= boundtable.MaxPlies {
		return p.ok(ErrUnsuited)
	}
	// The room is made first, so that the expander seldom has to grow the list itself.
	if !p.account.Reach(int(n.ply)) || !budget.Grow(&p.account, &p.children, 2*p.widest) {
		return p.ok(game.ErrNoMemory)
	}
	first, goal := len(p.children), n.goal
	if n.ply == 0 {
		goal = game.Infinity
	}
	var err error
	p.children, err = p.expander.AppendChildren(p.children, goal)
	n.children = p.children[first:]
	p.widest = max(p.widest, len(n.children))
	p.work += uint64(len(n.children))
	if err == nil && !budget.Grow(&p.account, &p.branches, len(n.children)) {
		err = game.ErrNoMemory
	}
	return p.ok(err)
}

// lookUp narrows a child's bounds by the table, or makes it a draw if it repeats a position in the line.
// Endless play is a draw, and a player who can win never needs to repeat.
func (p *Prover) lookUp(child *game.Child, goal game.Score) (repeats bool) {
	// A game's own draw by repetition rests on the path too.
	isDrawn := child.Lower == 0 && child.Upper == 0
	if p.path != nil && (isDrawn || child.IsOpen(goal)) {
		if _, found := p.path.Find(identityOf(child)); found {
			child.Lower, child.Upper = 0, 0
			return true
		}
	}
	if child.IsOpen(goal) {
		p.Bounds.Narrow(child)
	}
	return false
}

// appraise ranks a move, and may narrow its bounds.
func (p *Prover) appraise(n *node, b *branch) {
	if p.appraiser != nil && !b.isAppraised {
		b.isAppraised = true
		p.ok(p.appraiser.Appraise(&n.children[b.child], n.goal))
	}
}

// prune drops the moves that are settled, and those that fail in the same way, so that the numbers count neither.
func (p *Prover) prune(n *node) {
	n.dropSettled()
	if p.narrower != nil && !n.isAnswered && p.failure == nil {
		p.narrower.Narrow(n.children, n.goal)
		n.dropSettled()
	}
}

// dropSettled takes in the open moves that have come to be settled, with no repetition.
func (n *node) dropSettled() {
	kept := 0
	for i := 0; i < len(n.open) && !n.isAnswered; i++ {
		if at := int(n.open[i].child); n.children[at].IsOpen(n.goal) {
			n.open[kept] = n.open[i]
			kept++
		} else {
			n.settle(at, false)
		}
	}
	n.open = n.open[:kept]
	n.isAnswered = n.isAnswered || kept == 0
}

// guess gives first numbers to the moves that have none, by their order. Those that have been searched come first in that.
func (n *node) guess() {
	slices.SortStableFunc(n.open, func(a, b branch) int {
		if a.work > 0 || b.work > 0 {
			return cmp.Compare(b.work, a.work)
		}
		return cmp.Compare(n.children[b.child].Rank, n.children[a.child].Rank)
	})
	for i := range n.open {
		if b := &n.open[i]; b.work == 0 {
			b.numbers = firstNumbers(i)
		}
	}
}

// develop searches the most-proving move, again and again. It keeps the moves' numbers itself, so it ends however much the tables forget.
func (p *Prover) develop(n *node, limit numbers) {
	for !n.isAnswered {
		total, best, next := survey(n.open, limit)
		n.numbers = total
		if total.reaches(limit) || p.mustPause() {
			return
		}
		p.try(n, best, next)
		p.prune(n)
	}
}

// try searches a move, unless a closer look settles it.
func (p *Prover) try(n *node, b *branch, limit numbers) {
	child := &n.children[b.child]
	p.appraise(n, b)
	// The search of another move may have been here since expand.
	if child.IsOpen(n.goal) {
		p.Bounds.Narrow(child)
	}
	if !child.IsOpen(n.goal) || p.failure != nil || !p.ok(p.expander.Play(child)) {
		return
	}
	q := question{position: child, beta: betaIn(child, n.goal), hash: b.hash, ply: n.ply + 1, work: uint64(b.work)}
	started := p.monitor.Nodes
	found := p.search(q, limit.across(child))
	p.expander.Undo()
	b.work = uint32(min(q.work+p.monitor.Nodes-started, unlimited))
	switch {
	case found.isAnswered && p.failure == nil:
		child.Answer(found.bound, q.beta)
		n.settle(int(b.child), found.repeats)
	case found.numbers != numbers{}:
		b.numbers = found.across(child)
	}
}

// conclude stores what a visit has found. An answer that rests on the path is kept only as numbers
// that point to it, and so is proven again wherever it is needed: the graph history interaction problem.
func (p *Prover) conclude(n *node, nodes uint64) {
	if p.failure != nil {
		return
	}
	if !n.isAnswered {
		p.postpone(n.question, n.numbers, nodes)
		return
	}
	if n.ply == 0 && n.bound >= n.goal {
		p.rootMove = n.children[n.best].Move
	}
	if p.narrower != nil {
		p.narrower.Conclude(n.children, n.goal, n.bound, n.best)
	}
	n.bound = n.bound.Later(1)
	const unlikely = 1000
	switch {
	case !n.repeats:
		p.prove(n.question, n.bound, nodes)
	case n.bound >= n.beta:
		p.postpone(n.question, numbers{1, unlikely}, nodes)
	default:
		p.postpone(n.question, numbers{unlikely, 1}, nodes)
	}
}

// betaIn is the question about a child for the player to move there.
func betaIn(child *game.Child, goal game.Score) game.Score {
	if child.Again {
		return goal
	}
	return 1 - goal
}
