package facts

import (
	"slices"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp/internal/ground"
)

// Sums is a proof that a position is a disjunctive sum: turns alternate, the stuck player
// loses, and each move stays within one part. It has either Heaps or Regions.
type Sums struct {
	Heaps   []Heap
	Regions *Regions
	// IsImpartial is set if both players always have the same moves.
	IsImpartial bool
}

// Describe says what is proven, for people. It is empty if nothing is.
func (s *Sums) Describe() string {
	if s == nil {
		return ""
	}
	parts, values := "regions that no move joins", "canonical forms"
	if s.Regions == nil {
		parts = text.Count(len(s.Heaps), "heap", "heaps")
	}
	if s.IsImpartial {
		values = "nimbers"
	}
	return "a position is a sum of " + parts + ", so " + values + " say who wins"
}

func (p *prover) proveSums() {
	p.Obstacles.Sums = p.fromGround(func(rules *ground.Rules) *ground.Obstacle {
		var found *Sums
		var obstacle *ground.Obstacle
		switch {
		case p.Shrinking != nil:
			found, obstacle = sumOfPlacements(rules, p.Shrinking)
		case changesOnlyNumbers(rules):
			found, obstacle = sumOfHeaps(rules)
		default:
			found, obstacle = sumOfRewrites(rules)
		}
		if obstacle != nil {
			return obstacle
		}
		if p.Length == nil {
			return &ground.Obstacle{At: rules.Game.File.Moves[0].Start(), Reason: "is in a game whose length is not proven"}
		}
		p.Sums = found
		return nil
	})
}

func changesOnlyNumbers(rules *ground.Rules) bool {
	changesCells := func(c ground.Case) bool {
		return slices.ContainsFunc(c.Changes, func(change ground.Change) bool { return !rules.IsNumber(change.Atom.Word()) })
	}
	return !slices.ContainsFunc(rules.Moves[0], func(m ground.Move) bool { return slices.ContainsFunc(m.Cases, changesCells) })
}

// normalPlay is lastMoveDecides, where the stuck player must lose.
func normalPlay(rules *ground.Rules, isStuck stuckTest) *ground.Obstacle {
	endings, obstacle := lastMoveDecides(rules, isStuck)
	if obstacle != nil {
		return obstacle
	}
	return endings.abnormality()
}
