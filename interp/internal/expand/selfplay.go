package expand

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/learn"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// firstLesson is the work before a game's first self-play, which is a few seconds'.
const firstLesson = 50_000_000

// These were chosen for the fewest nodes in games of several kinds.
const (
	// Self-play takes a share of the search's work: the first until its order has raced, and then one for being ahead or behind.
	firstShare, aheadShare, behindShare = 0.12, 0.3, 0.06
	// One move in explore is made at random.
	explore = 5
	// The rate of learning starts at firstRate, and falls with the square root of the games, counted in rateGames.
	firstRate, rateGames = 0.8, 3000
	// splitGames is when each stage gets weights of its own.
	splitGames = 20_000
	lambda     = 0.5
	// A result counts for less after each ply, and each time that the loser's choices double, since a proof must meet them all.
	plyDiscount, choiceDiscount = 0.01, 0.03
	// longestLesson cuts a game short.
	longestLesson = 400
)

// teacher trains the network by self-play from the root, with Watkins's Q(λ): temporal-difference learning
// in which a random move is not held against the positions before it.
type teacher struct {
	*Expander
	dice    *rand.Rand
	network learn.Network
	rate    float32
	// taught is the Expander's work after the last study.
	taught uint64

	// played has the positions of one game, turns its moves, and indexes the network's indexes of the last position.
	played         []uint64
	turns          []turn
	indexes, trial learn.Indexes
	turned         []uint64
}

type turn struct {
	choices int
	// If the move was not the best by the network, that one had the value forgone.
	isRandom bool
	forgone  float32
}

func (e *Expander) useLearning() {
	if e.setup.Facts.Learning && e.guide == nil {
		e.students = append(e.students, &teacher{Expander: e})
	}
}

// Study spends a share of the work that the search has done since the last time.
func (t *teacher) Study(_ uint64, mayGoOn func() bool) {
	study, started := t.setup.Study, t.work
	if t.work < firstLesson && study.Weights == nil || !t.prepare() {
		return
	}
	share := behindShare
	switch {
	case study.Handicap == 0:
		share = firstShare
	case study.Handicap < 1:
		share = aheadShare
	}
	work := uint64(share * float64(t.work-t.taught))
	for ; t.work < started+work && mayGoOn(); study.Lessons++ {
		if study.Lessons == splitGames {
			t.network.Split()
		}
		t.rate = float32(firstRate / math.Sqrt(1+float64(study.Lessons)/rateGames))
		t.teach(t.play(t.choose))
	}
	t.duel(t.work+work/4, mayGoOn)
	t.order.aside += t.work - started
	t.taught = t.work
}

// prepare is false if there is nothing to learn from, or no memory to learn in.
func (t *teacher) prepare() (ok bool) {
	const weightBytes = 4
	study, layout := t.setup.Study, t.layout()
	t.dice = rand.New(rand.NewPCG(t.setup.Seed, study.Lessons))
	t.indexes, t.trial = make(learn.Indexes, layout.Words()), make(learn.Indexes, layout.Words())
	t.network, ok = layout.Network(study.Weights)
	if ok || layout.Words() == 0 || 4*weightBytes*layout.Size() > t.setup.SpareBytes() {
		return ok
	}
	study.Weights = layout.NewWeights(t.pliesLeft(t.current()), t.usualMargin())
	study.Lessons, study.Handicap, study.Points = 0, 0, 0
	t.network, ok = layout.Network(study.Weights)
	return ok
}

// usualMargin is the root mean square of the margins of some random games.
func (t *teacher) usualMargin() float64 {
	const games = 32
	var squares float64
	for i := 0; i < games && t.ceiling.Margin() > 0; i++ {
		margin := float64(t.play(func([]uint64) game.Move { return t.anyMove() }).Margin)
		squares += margin * margin
	}
	return math.Sqrt(squares / games)
}

func (t *teacher) anyMove() game.Move { return t.moves[t.dice.IntN(len(t.moves))] }

// play makes one game, whose moves are chosen from t.moves. It is not over if it met a fault, or went on too long.
func (t *teacher) play(choose func(position []uint64) game.Move) game.Outcome {
	layout := t.layout()
	t.played, t.turns = append(t.played[:0], t.current()...), t.turns[:0]
	t.machine.Set(t.played)
	layout.Index(t.indexes, t.played)
	for range longestLesson {
		position := t.played[len(t.played)-t.model.Words:]
		t.work += 2
		outcome, ok := t.machine.Settle()
		if !ok || outcome.Over {
			return outcome
		}
		if !t.listSettled() || t.setup.IsOverdue() {
			break
		}
		t.turns = append(t.turns, turn{choices: len(t.moves)})
		if !t.machine.Advance(position, choose(position)) {
			break
		}
		layout.Update(t.indexes, t.indexes, position, t.machine.Words())
		t.played = append(t.played, t.machine.Words()...)
	}
	return game.Outcome{}
}

// choose is ε-greedy.
func (t *teacher) choose(position []uint64) game.Move {
	if len(t.moves) == 1 {
		return t.moves[0]
	}
	best, most := t.bestMove(position)
	if other := t.anyMove(); t.dice.IntN(explore) == 0 && other != best {
		last := &t.turns[len(t.turns)-1]
		last.isRandom, last.forgone = true, most
		return other
	}
	return best
}

func (t *teacher) bestMove(position []uint64) (best game.Move, most float32) {
	stage := t.network.Stage(t.pliesLeft(position))
	for i, move := range t.moves {
		if value := t.valueAfter(&t.network, stage, t.trial, t.indexes, position, move); i == 0 || value > most {
			best, most = move, value
		}
	}
	return best, most
}

// sideOf turns a value for the first player into one for the player to move, and back.
func sideOf(position []uint64) float32 { return float32(1 - 2*turnOf(position)) }

// teach goes back through a game. A position has the stage of the one before it, as it does when it is ranked.
func (t *teacher) teach(outcome game.Outcome) {
	size, plies := t.model.Words, len(t.played)/t.model.Words-1
	// target is for the first player.
	target := learn.Squash(t.network.Final(outcome, 0))
	for ply, made := range slices.Backward(t.turns[:plies]) {
		before, after := t.played[ply*size:][:size], t.played[(ply+1)*size:][:size]
		if model.Status(after[0]).Verdict() == model.Undecided {
			stage := t.network.Stage(t.pliesLeft(before))
			value := t.train(stage, after, t.indexes, sideOf(after)*target)
			t.trainImage(stage, after, sideOf(after)*target)
			if ply+1 < plies || !outcome.Over {
				target = lambda*target + (1-lambda)*sideOf(after)*value
			}
		}
		if made.isRandom {
			target = sideOf(before) * learn.Squash(made.forgone)
		}
		target *= 1 - plyDiscount
		if sideOf(before)*target < 0 {
			target *= 1 - choiceDiscount*doublings(made.choices-1)
		}
		t.network.Update(t.indexes, t.indexes, after, before)
	}
}

// train moves a position's reward towards a target, and gives what it was.
func (t *teacher) train(stage int, position []uint64, indexes learn.Indexes, target float32) float32 {
	t.work += 2 * t.network.Work()
	reward := learn.Squash(t.network.Value(stage, position, indexes))
	t.network.Train(stage, position, indexes, t.rate*(target-reward))
	return reward
}

// trainImage teaches the same of some symmetric position.
func (t *teacher) trainImage(stage int, position []uint64, target float32) {
	if images := t.proven.Relabellings; len(images) > 0 {
		t.turned = t.relabel(t.turned, position, images[t.dice.IntN(len(images))])
		t.network.Index(t.trial, t.turned)
		t.train(stage, t.turned, t.trial, target)
	}
}

func (g *Game) relabel(image, position []uint64, r facts.Relabelling) []uint64 {
	image = slices.Grow(image[:0], len(position))[:len(position)]
	clear(image)
	image[0] = position[0]
	if r.SwapsPlayers {
		image[0] ^= 1
	}
	for word := 1; word < len(position); word++ {
		if g.isNumber[word] {
			image[r.Image[ground.AtomAt(word, 0)].Word()] = position[word]
			continue
		}
		for cells := position[word]; cells != 0; cells &= cells - 1 {
			to := r.Image[ground.AtomAt(word, bits.TrailingZeros64(cells))]
			image[to.Word()] |= to.Mask()
		}
	}
	return image
}
