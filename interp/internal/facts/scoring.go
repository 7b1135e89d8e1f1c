package facts

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ground"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Scoring is what is proven about how the score comes about. Each fact has a file.
type Scoring struct {
	Additive  *Additive
	Conserved *Conserved
	Endgames  *Endgames
}

// ledger is the lead, taken apart. The proofs about the score share it.
type ledger struct {
	*system
	// counters has the numbers that the score adds up and that moves only add to, with their weights in the lead.
	counters weights
	// overwritten has a place where each of the lead's other numbers is more than added to.
	overwritten map[ground.Atom]*ground.Obstacle
	// undecided is nil if every game is won by the score.
	undecided *ground.Obstacle
}

func (p *prover) proveScoring() {
	p.Additive = unreadVariables(p.program, p.Length)
	var l *ledger
	obstacle := p.fromGround(func(rules *ground.Rules) *ground.Obstacle {
		if rules.Lead != nil && p.Length != nil {
			l = newLedger(newSystem(rules))
		}
		return nil
	})
	if p.program.Score != nil {
		if p.Length == nil {
			obstacle = p.needsLength()
		}
		p.Obstacles.Conserved, p.Obstacles.Endgames = obstacle, obstacle
	}
	if l != nil {
		p.Obstacles.Conserved = p.fromGround(func(*ground.Rules) *ground.Obstacle { return p.proveConserved(l) })
	}
	p.Obstacles.Additive = p.fromGround(func(rules *ground.Rules) *ground.Obstacle { return p.proveAdditive(rules, l) })
	if l == nil {
		p.Obstacles.Additive = p.Obstacles.Conserved
		return
	}
	p.Obstacles.Endgames = p.Obstacles.Additive
	if p.Additive != nil && p.Additive.Banked != nil {
		p.Obstacles.Endgames = p.fromGround(func(*ground.Rules) *ground.Obstacle { return p.proveEndgames(l) })
	}
}

func newLedger(s *system) *ledger {
	l := &ledger{system: s, counters: weights{}, overwritten: map[ground.Atom]*ground.Obstacle{}}
	for _, summand := range ground.LinearOf(s.Lead).Summands {
		if summand.Term.Op == ground.Number {
			l.counters[summand.Term.Atom()] = summand.Weight
		}
	}
	for _, t := range s.transitions {
		for _, change := range t.Changes {
			if l.counters[change.Atom] != 0 && !l.onlyAdds(change) {
				delete(l.counters, change.Atom)
				l.overwritten[change.Atom] = &ground.Obstacle{At: change.At, Reason: "does more than add to " + l.nameOf(change.Atom)}
			}
		}
	}
	for _, ending := range slices.Concat(s.Endings[0], s.Endings[1], s.Stuck[0], s.Stuck[1]) {
		if l.undecided == nil && ending.Verdict != model.ByScore && ending.Verdict != model.Passes {
			l.undecided = &ground.Obstacle{At: ending.At, Reason: "decides the game by something other than the score"}
		}
	}
	return l
}

// onlyAdds reports whether a number changes by an amount that does not depend on it.
func (l *ledger) onlyAdds(change ground.Change) bool {
	reads := ground.Reads(l.Subtract(change.To, l.Atom(change.Atom)))
	l.Spend(20 * len(reads))
	return !slices.Contains(reads, change.Atom)
}

func (s *system) nameOf(number ground.Atom) string { return variableAt(s.Game, number.Word()).Name }

// signOf turns the first player's lead into a player's.
func signOf(player int) int64 { return int64(1 - 2*player) }
