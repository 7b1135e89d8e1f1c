package nullwindow

import (
	"cmp"
	"math"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/boundtable"
)

// worker is one thread of a Solver.
type worker struct {
	*Solver
	expander game.Expander
	// frames has the questions from the root to the current position.
	// Children and candidates have their moves, one position after another.
	frames     []frame
	children   []game.Child
	candidates []candidate

	// spent counts nodes. When it reaches leased, the worker checks in.
	spent, leased uint64
	// costlyEntries counts those that it has added to the table since its last check-in.
	costlyEntries int
	// unwindTo is a ply that another thread has settled, with the score unwoundScore.
	unwindTo     int
	unwoundScore game.Score
	// rootMove is the one that failed high.
	rootMove game.Move
	history  [2][1 << historyHashBits]int32
}

// The values of unwindTo that are not plies.
const (
	unwindPastRoot = -1
	notUnwinding   = math.MaxInt
)

func (w *worker) isUnwinding() bool { return w.unwindTo != notUnwinding }

// frame asks whether a position is worth at least beta.
type frame struct {
	id       boundtable.ID
	hash     uint64
	beta     game.Score
	isMarked bool
}

// candidate is a child that needs a search. With no more than four fields, it stays in registers.
type candidate struct {
	hash  uint64
	rank  int64
	child int32
	// isDeferred is set if it was put off, since another thread was searching it.
	isDeferred bool
}

// tally is the best bound that a position's moves have shown, for the mover and counted from after them.
type tally struct {
	score game.Score
	child int
	// eldestFailedLow is set if the table refutes the best-ranked move, so that helpers may share all the rest.
	eldestFailedLow bool
}

// work answers a question at the root, unless it is stopped first.
func (w *worker) work(beta game.Score) (found Answer, isAnswered bool) {
	w.unwindTo = notUnwinding
	w.children = w.children[:0]
	w.candidates = w.candidates[:0]
	id := boundtable.IDOf(w.expander.Key())
	score := w.search(frame{id: id, hash: id.Hash(), beta: beta})
	w.returnLease()
	w.reportCostlyEntries()
	return Answer{score, w.rootMove}, !w.isUnwinding()
}

// fail ends the question for every worker.
func (w *worker) fail(err error) {
	w.failure.CompareAndSwap(nil, &err)
	w.unwindTo = unwindPastRoot
}

// search is a fail-soft null-window search of the current position, whose value is v:
//
//	v < beta:   v <= result < beta
//	v >= beta:  beta <= result <= v
//
// Scores count from the position itself. While the worker is unwinding, the result means nothing.
func (w *worker) search(f frame) game.Score {
	if !w.enter() {
		return 0
	}
	ply := len(w.frames)
	spent := w.spent
	firstChild, firstCandidate := len(w.children), len(w.candidates)
	goal := f.beta.Later(-1)

	// 1. Expand. The root lists every move, for the progress report and for a fair choice.
	enough := goal
	if ply == 0 {
		enough = game.Infinity
	}
	var err error
	w.children, err = w.expander.AppendChildren(w.children, enough)
	if err != nil || ply >= boundtable.MaxPlies {
		w.fail(cmp.Or(err, ErrUnsuited))
		return 0
	}
	children := w.children[firstChild:]

	// 2. Static bounds and the table may settle some moves, or the whole question.
	var t tally
	if w.isShuffled(ply) {
		t = w.shuffleChildren(children)
	} else {
		t = w.probeChildren(children, goal)
	}

	// 3. Search the rest, the most promising first, until one fails high.
	if t.score < goal {
		w.frames = append(w.frames, f)
		t = w.tryAll(children, w.candidates[firstCandidate:], goal, t)
		w.unmark(&w.frames[ply])
		w.frames = w.frames[:ply]
	}
	if ply == 0 && t.score >= goal {
		w.rootMove = children[t.child].Move
	}
	w.children = w.children[:firstChild]
	w.candidates = w.candidates[:firstCandidate]

	// 4. Store the bound.
	result := t.score.Later(1)
	if !w.isUnwinding() {
		w.store(f, result, w.spent-spent+1)
	}
	return result
}

// probeChildren is enhanced transposition cut-offs: it looks every child up before any is searched.
// Unless one is known to reach the goal, it puts those that are still open in w.candidates, in order.
func (w *worker) probeChildren(children []game.Child, goal game.Score) tally {
	if last := len(children) - 1; children[last].Lower >= goal {
		return tally{score: children[last].Lower, child: last}
	}
	t := tally{score: -game.Infinity}
	first := len(w.candidates)
	for i := range children {
		switch child := &children[i]; {
		case child.Lower >= goal:
			return tally{score: child.Lower, child: i}
		case child.Upper < goal:
			t.score = max(t.score, child.Upper)
		default:
			w.candidates = append(w.candidates, candidate{hash: boundtable.IDOf(child.Key).Hash(), rank: w.rankOf(child), child: int32(i)})
		}
	}
	candidates := w.candidates[first:]
	for i := range candidates {
		w.Table.Prefetch(candidates[i].hash)
	}
	sortByRank(candidates)
	open := 0
	for _, c := range candidates {
		child := &children[c.child]
		if known := w.Table.Find(boundtable.IDOf(child.Key), c.hash); known != 0 {
			lower, upper := moverBounds(known, child)
			if lower >= goal {
				return tally{score: lower, child: int(c.child)}
			}
			if upper < goal {
				t.score = max(t.score, upper)
				t.eldestFailedLow = t.eldestFailedLow || open == 0
				continue
			}
		}
		candidates[open] = c
		open++
	}
	w.candidates = w.candidates[:first+open]
	return t
}

// tryAll defers any move but the eldest that another thread is searching, to a second round.
// As in Young Brothers Wait, threads then share the work only where every move must be refuted.
func (w *worker) tryAll(children []game.Child, candidates []candidate, goal game.Score, t tally) tally {
	ply := len(w.frames) - 1
	mayDefer := !w.isShuffled(ply)
	for round, isAnyDeferred := 0, true; isAnyDeferred; round++ {
		isAnyDeferred = false
		for i := range candidates {
			c := &candidates[i]
			if round == 0 && (i > 0 || t.eldestFailedLow) && mayDefer && w.isMarked(c.hash) {
				c.isDeferred = true
				isAnyDeferred = true
				continue
			}
			if round > 0 && !c.isDeferred {
				continue
			}
			worth := w.try(&children[c.child], c, goal)
			if w.unwindTo == ply+1 {
				w.unwindTo = notUnwinding
			}
			if worth >= goal || w.isUnwinding() {
				if i > 0 && !w.isUnwinding() {
					w.updateHistory(children, candidates[:i+1], ply)
				}
				return tally{score: worth, child: int(c.child)}
			}
			t.score = max(t.score, worth)
		}
	}
	return t
}

// try gives a bound on a move's worth, on one side of the goal or the other.
func (w *worker) try(child *game.Child, c *candidate, goal game.Score) game.Score {
	// The search of an earlier move, or another thread, may have been here since probeChildren.
	lower, upper := w.boundsOf(child)
	if lower >= goal {
		return lower
	}
	if upper < goal {
		return upper
	}
	if err := w.expander.Play(child.Move); err != nil {
		w.fail(err)
		return 0
	}
	f := frame{id: boundtable.IDOf(child.Key), hash: c.hash, beta: goal}
	if !child.Again {
		f.beta = 1 - goal
	}
	worth := w.search(f)
	w.expander.Undo()
	if w.isUnwinding() {
		worth = w.unwoundScore
	}
	if child.Again {
		return worth
	}
	return -worth
}

func (w *worker) store(f frame, result game.Score, nodes uint64) {
	entry, fits := boundtable.AtMost(result)
	if result >= f.beta {
		entry, fits = boundtable.AtLeast(result)
	}
	entry = entry.Costing(nodes)
	switch {
	case !fits:
		w.fail(ErrUnsuited)
	case w.helpers != nil:
		w.costlyEntries += w.Table.Store(f.id, f.hash, entry)
	default:
		w.costlyEntries += w.Table.StoreAlone(f.id, f.hash, entry)
	}
}
