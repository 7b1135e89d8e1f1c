package facts

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/ir"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// statuses lists the values that n, the argument of a Play routine's Return, may have.
func statuses(n *ir.Node) (all []model.Status) {
	if n.Op == ir.Select {
		return append(statuses(n.Args[1]), statuses(n.Args[2])...)
	}
	for status := range int64(1 << model.StatusBits) {
		if n.Span.Has(status) {
			all = append(all, model.Status(status))
		}
	}
	return all
}

// stuckVerdicts lists what the stuck rules may decide.
func stuckVerdicts(program *ir.Program) (all []model.Verdict) {
	for _, routine := range program.Stuck {
		for n := range routine.All() {
			if n.Op == ir.Return {
				all = append(all, model.Verdict(n.Args[0].Imm))
			}
		}
	}
	return all
}

func mayPass(program *ir.Program) bool { return slices.Contains(stuckVerdicts(program), model.Passes) }

// alternates reports whether the players always make their moves in turn.
func alternates(program *ir.Program, paths []*path) bool {
	return !mayPass(program) && !slices.ContainsFunc(paths, func(p *path) bool { return MayKeepTurn(program.Play[p.player][p.rule], p.player) })
}

// MayKeepTurn is false if a player's Play routine always hands the turn over.
func MayKeepTurn(play *ir.Block, player int) bool {
	for n := range play.All() {
		if n.Op == ir.Return && slices.ContainsFunc(statuses(n.Args[0]), func(s model.Status) bool { return s.Turn() == player }) {
			return true
		}
	}
	return false
}
