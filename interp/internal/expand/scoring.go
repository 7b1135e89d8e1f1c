package expand

import (
	"math"
	"sync"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/endgames"
)

type scoringTables struct {
	once sync.Once
	*endgames.Game
}

func (e *Expander) useScoring() {
	e.useConserved()
	additive := e.proven.Additive
	if additive == nil {
		return
	}
	// If the root's counters have room, so have those of every position below it.
	hasRoom := additive.Banked == nil || additive.HasRoom(e.machine.Words())
	if e.setup.Facts.Additive {
		e.useAdditive(hasRoom)
	}
	if e.setup.Facts.Endgames && e.proven.Endgames != nil {
		e.useEndgames(hasRoom)
	}
}

func (e *Expander) useAdditive(hasRoom bool) {
	additive := e.proven.Additive
	e.omitted = append(e.omitted, additive.Omitted...)
	if additive.Banked != nil {
		e.banker = e.bank
	}
	if hasRoom {
		return
	}
	whole := e.model.KeyLayout()
	e.recaster = func(child *game.Child, position []uint64) bool {
		child.Key = whole.Of(position)
		return !additive.HasRoom(position)
	}
}

func (e *Expander) bank(child *game.Child, position []uint64) {
	child.Scale, child.Banked, child.Plies = game.SameGain, e.bankedIn(position), uint8(e.pliesLeftExactly(position))
}

// pliesLeftExactly is 0 unless every game from a position is as long, and fits a game.Child.
func (e *Expander) pliesLeftExactly(position []uint64) int {
	additive := e.proven.Additive
	if additive == nil || additive.Plies == nil || e.length == nil {
		return 0
	}
	if plies := additive.Plies.In(position); plies <= math.MaxUint8 {
		return int(plies)
	}
	return 0
}

// bankedIn is for the player to move.
func (e *Expander) bankedIn(position []uint64) int32 {
	return int32(e.proven.Additive.Banked.In(position)) * int32(1-2*turnOf(position))
}

func (e *Expander) useConserved() {
	conserved := e.proven.Conserved
	if !e.setup.Facts.Conserved || conserved == nil {
		return
	}
	if conserved.Prizes != nil {
		e.usePrizes()
	}
	e.early = append(e.early, func(position []uint64, _ game.Score) (lower, upper game.Score) {
		lead := conserved.Lead(position)
		if turnOf(position) == 1 {
			lead.Low, lead.High = -lead.High, -lead.Low
		}
		return e.boundsFor(position, lead.Low, lead.High, conserved.Decides)
	})
}

func (e *Expander) usePrizes() {
	survey := e.proven.Conserved.Prizes.Survey()
	e.pruner = func(moves []game.Move) []game.Move {
		survey.Read(e.current())
		return survey.Undominated(e.current(), moves)
	}
	// A position is guessed to be worth its lead and what is on offer.
	var guess int64
	e.late = append(e.late, func(position []uint64, _ game.Score) (lower, upper game.Score) {
		lead := e.proven.Conserved.Counted.In(position) * int64(1-2*turnOf(position))
		guess = lead + survey.Read(position)
		if !survey.MayDecline() {
			return -game.Infinity, game.Infinity
		}
		// Every prize goes to one player or the other, so the gain is odd if their total is.
		return e.boundsFor(position, lead+survey.Open()%2, game.MaxEstimate, true)
	})
	e.guide = func([]uint64) int32 { return int32(min(max(8*guess, -game.MaxEstimate), game.MaxEstimate)) }
	// The light search would try every move.
	e.isAlwaysHeavy = true
}

func (e *Expander) useEndgames(hasRoom bool) {
	e.scoring.once.Do(func() { e.scoring.Game = endgames.New(&e.proven.Scoring, e.program, e.model.Pack(e.model.Blank)) })
	e.students = append(e.students, endgameStudent{e})
	e.early = append(e.early, func(position []uint64, _ game.Score) (lower, upper game.Score) {
		gain, isKnown := e.scoring.Gain(e.setup.Study.Endgames, position)
		if !isKnown || !hasRoom && !e.proven.Additive.HasRoom(position) {
			return -game.Infinity, game.Infinity
		}
		lead := int64(e.bankedIn(position)) + int64(gain)
		return e.boundsFor(position, lead, lead, true)
	})
}

// boundsFor turns bounds on the final lead of the player to move into bounds on a position's value. The player may be stuck.
func (e *Expander) boundsFor(position []uint64, least, most int64, decides bool) (lower, upper game.Score) {
	soonest, latest := 0, game.Far
	if plies := e.pliesLeftExactly(position); plies > 0 {
		soonest, latest = plies, plies
	}
	return -bestWith(-least, decides, soonest, latest), bestWith(most, decides, soonest, latest)
}

type endgameStudent struct{ *Expander }

// Study is part of game.Student.
func (s endgameStudent) Study(nodes uint64, mayGoOn func() bool) {
	// This is about a fifth of the time. A larger table saves less than it costs.
	const movesPerNode = 2
	s.scoring.Extend(s.setup.Study, s.current(), nodes*movesPerNode, s.setup.SpareBytes, mayGoOn)
}
