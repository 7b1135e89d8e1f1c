package expand

import (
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
		e.banked = e.bankedIn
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

// bankedIn is for the player to move.
func (e *Expander) bankedIn(position []uint64) int32 {
	return int32(e.proven.Additive.Banked.In(position)) * int32(1-2*turnOf(position))
}

func (e *Expander) useConserved() {
	conserved := e.proven.Conserved
	if !e.setup.Facts.Conserved || conserved == nil {
		return
	}
	e.early = append(e.early, func(position []uint64, _ game.Score) (lower, upper game.Score) {
		lead := conserved.Lead(position)
		if turnOf(position) == 1 {
			lead.Low, lead.High = -lead.High, -lead.Low
		}
		return boundsFor(lead.Low, lead.High, conserved.Decides)
	})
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
		return boundsFor(lead, lead, true)
	})
}

// boundsFor turns bounds on the final lead of the player to move into bounds on a position's value. The player may be stuck.
func boundsFor(least, most int64, decides bool) (lower, upper game.Score) {
	return -bestWith(-least, decides, 0, game.Far), bestWith(most, decides, 0, game.Far)
}

type endgameStudent struct{ *Expander }

// Study is part of game.Student.
func (s endgameStudent) Study(nodes uint64, mayGoOn func() bool) {
	const movesPerNode = 6
	s.scoring.Extend(s.setup.Study, nodes*movesPerNode, s.setup.SpareBytes, mayGoOn)
}
