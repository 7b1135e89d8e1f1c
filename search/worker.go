package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/gamerun/gamerun/internal/scout"
	"github.com/gamerun/gamerun/search/internal/bounds"
)

// worker is one thread of a prover.
type worker struct {
	*prover
	scout scout.Scout
	// frames has the questions from the root to the current position, and
	// leads and options their moves, one position after another.
	frames  []frame
	leads   []scout.Lead
	options []option

	// spent counts nodes. When it reaches leased, the worker checks in.
	spent, leased uint64
	// filled counts the costly entries added to the table since then.
	filled int
	// abandon is the ply to unwind to, whose answer another thread has put in salvaged.
	abandon  int
	salvaged score
	// choice is the root move that was good enough.
	choice  Move
	history [2][1 << 12]int32
}

const (
	everything = -1
	nothing    = math.MaxInt
)

// frame asks whether a position is worth at least beta.
type frame struct {
	id       bounds.ID
	hash     uint64
	beta     score
	isMarked bool
}

// option is a lead that needs a search. With no more than four fields, it stays in registers.
type option struct {
	hash uint64
	rank int64
	lead int32
	// isLeft is set if it waits for another thread.
	isLeft bool
}

// verdict is the best bound that a position's moves have shown, for the mover and counted from after them.
type verdict struct {
	score score
	lead  int
	// hasRefuted is set if a move that looked as good as any open one has fallen short.
	hasRefuted bool
}

// prove answers a frame for the current position, whose value is v:
//
//	v < beta:   v <= result < beta
//	v >= beta:  beta <= result <= v
//
// Scores count from the position itself. While w.abandon is set, the result means nothing.
func (w *worker) prove(f frame) score {
	ply := len(w.frames)
	if !w.enter() {
		return 0
	}
	spent, firstLead, firstOption, goal := w.spent, len(w.leads), len(w.options), f.beta.Later(-1)
	var err error
	if w.leads, err = w.scout.AppendLeads(w.leads, w.listingGoal(ply, goal)); err != nil || ply >= bounds.MaxPlies {
		w.fail(cmp.Or(err, errUnsuited))
		return 0
	}
	leads := w.leads[firstLead:]

	// 1. A glance or the table may settle some moves, or the whole question.
	var v verdict
	if ply == 0 && w.shuffler != nil {
		v = w.listInOrder(leads)
	} else {
		v = w.sift(leads, goal)
	}

	// 2. Search the rest, the most promising first, until one is good enough.
	if v.score < goal {
		w.frames = append(w.frames, f)
		v = w.tryAll(leads, w.options[firstOption:], goal, v)
		w.unmark(&w.frames[ply])
		w.frames = w.frames[:ply]
	}
	if ply == 0 && v.score >= goal {
		w.choice = Move(leads[v.lead].Move)
	}
	w.leads, w.options = w.leads[:firstLead], w.options[:firstOption]

	// 3. Remember the answer.
	result := v.score.Later(1)
	if w.abandon == nothing {
		w.remember(f, result, w.spent-spent+1)
	}
	return result
}

// sift puts the leads that are still open in w.options, in order, unless one is known to reach the goal.
func (w *worker) sift(leads []scout.Lead, goal score) verdict {
	if last := len(leads) - 1; leads[last].Lower >= goal {
		return verdict{score: leads[last].Lower, lead: last}
	}
	v, first := verdict{score: -infinity}, len(w.options)
	for i := range leads {
		switch lead := &leads[i]; {
		case lead.Lower >= goal:
			return verdict{score: lead.Lower, lead: i}
		case lead.Upper < goal:
			v.score = max(v.score, lead.Upper)
		default:
			w.options = append(w.options, option{hash: bounds.IDOf(lead.Key).Hash(), rank: w.rankOf(lead), lead: int32(i)})
		}
	}
	options := w.options[first:]
	for i := range options {
		w.proofs.Touch(options[i].hash)
	}
	sortOptions(options)
	open := 0
	for _, o := range options {
		lead := &leads[o.lead]
		if known := w.proofs.Find(bounds.IDOf(lead.Key), o.hash); known != 0 {
			lower, upper := moverBounds(known, lead)
			if lower >= goal {
				return verdict{score: lower, lead: int(o.lead)}
			}
			if upper < goal {
				v.score, v.hasRefuted = max(v.score, upper), v.hasRefuted || open == 0
				continue
			}
		}
		options[open] = o
		open++
	}
	w.options = w.options[:first+open]
	return v
}

// A move's history runs from -historySpan to historySpan, and can outweigh a few points of its lead's Rank.
const historySpan, rankPoint = 1 << 20, 1 << 18

func (w *worker) rankOf(lead *scout.Lead) int64 {
	return int64(lead.Rank)*rankPoint + int64(*w.historyOf(lead, len(w.frames)))
}

func (w *worker) historyOf(lead *scout.Lead, ply int) *int32 {
	return &w.history[ply&1][lead.Move*0x9e3779b97f4a7c15>>(64-12)]
}

// learn favours the last of some options, which was good enough, over those tried before it.
// A shallow search to order the moves, and a best move in the table, both measured no better.
func (w *worker) learn(leads []scout.Lead, tried []option, ply int) {
	const memory = 128
	for i, o := range tried {
		history, target := w.historyOf(&leads[o.lead], ply), int32(-historySpan)
		if i == len(tried)-1 {
			target = historySpan
		}
		*history += (target - *history) / memory
	}
}

func moverBounds(known bounds.Entry, lead *scout.Lead) (lower, upper score) {
	if lower, upper = known.Bounds(); lead.Again {
		return lower, upper
	}
	return -upper, -lower
}

func sortOptions(options []option) {
	if len(options) > 32 {
		slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.rank, a.rank) })
		return
	}
	for i := 1; i < len(options); i++ {
		o, j := options[i], i
		for ; j > 0 && options[j-1].rank < o.rank; j-- {
			options[j] = options[j-1]
		}
		options[j] = o
	}
}

// tryAll leaves until last any move but the first that another thread is searching.
// So threads share the work wherever every move must be refuted, and nowhere else.
func (w *worker) tryAll(leads []scout.Lead, options []option, goal score, v verdict) verdict {
	ply := len(w.frames) - 1
	mayLeave := ply > 0 || w.shuffler == nil
	for round, isAnyLeft := 0, true; isAnyLeft; round++ {
		isAnyLeft = false
		for i := range options {
			o := &options[i]
			if round == 0 && (i > 0 || v.hasRefuted) && mayLeave && w.isBusy(o.hash) {
				o.isLeft, isAnyLeft = true, true
				continue
			}
			if round > 0 && !o.isLeft {
				continue
			}
			worth := w.try(&leads[o.lead], o, goal)
			if w.abandon == ply+1 {
				w.abandon = nothing
			}
			if worth >= goal || w.abandon != nothing {
				if i > 0 && w.abandon == nothing {
					w.learn(leads, options[:i+1], ply)
				}
				return verdict{score: worth, lead: int(o.lead)}
			}
			v.score = max(v.score, worth)
		}
	}
	return v
}

// try gives a bound on a move's worth, on one side of the goal or the other.
func (w *worker) try(lead *scout.Lead, o *option, goal score) score {
	// The search of an earlier move, or another thread, may have been here since sift.
	lower, upper := w.boundsOf(lead)
	if lower >= goal {
		return lower
	}
	if upper < goal {
		return upper
	}
	if err := w.scout.Play(lead.Move); err != nil {
		w.fail(err)
		return 0
	}
	f := frame{id: bounds.IDOf(lead.Key), hash: o.hash, beta: goal}
	if !lead.Again {
		f.beta = 1 - goal
	}
	worth := w.prove(f)
	if w.scout.Undo(); w.abandon != nothing {
		worth = w.salvaged
	}
	if lead.Again {
		return worth
	}
	return -worth
}

func (w *worker) remember(f frame, result score, nodes uint64) {
	entry, fits := bounds.AtMost(result)
	if result >= f.beta {
		entry, fits = bounds.AtLeast(result)
	}
	switch entry = entry.Costing(nodes); {
	case !fits:
		w.fail(errUnsuited)
	case w.crew != nil:
		w.filled += w.proofs.Store(f.id, f.hash, entry)
	default:
		w.filled += w.proofs.StoreAlone(f.id, f.hash, entry)
	}
}

// listingGoal has every move listed at the root, for the progress report and for a fair choice.
func (w *worker) listingGoal(ply int, goal score) score {
	if ply == 0 {
		return infinity
	}
	return goal
}

// listInOrder is sift for a root whose equal moves must each have their chance:
// the first good one in a shuffled order is chosen, whatever the table knows.
func (w *worker) listInOrder(leads []scout.Lead) verdict {
	for i, lead := range leads {
		w.options = append(w.options, option{hash: bounds.IDOf(lead.Key).Hash(), rank: w.lot(lead.Move), lead: int32(i)})
	}
	sortOptions(w.options)
	return verdict{score: -infinity}
}
