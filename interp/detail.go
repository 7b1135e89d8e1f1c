package interp

import (
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/interp/internal/reference"
	"github.com/gamerun/gamerun/search"
)

// Detail is what is needed to offer a move on a board.
type Detail struct {
	// Rule is the name in the move's declaration, and Line its line. Line is 0 for a forced pass.
	Rule string
	Line int
	// Cells names the arguments that are cells. For a move that has only other
	// arguments it names the first cell that the move changes, such as the pit that is sown.
	Cells []string
	// Args are the arguments that are not cells.
	Args []Arg
}

// Arg is an argument's name, and its value as a rule file would write it.
type Arg struct{ Name, Text string }

// Detail takes a move apart, or gives [ErrIllegalMove].
func (p *Position) Detail(move search.Move) (Detail, error) {
	if err := p.checkLegal(move); err != nil {
		return Detail{}, err
	}
	rules := p.game.model
	wording, args, err := reference.New(rules).Parts(p.state(), game.Move(move))
	if err != nil {
		return Detail{}, p.game.during(p.machine, nil, err)
	}
	detail := Detail{Rule: wording.Rule, Cells: wording.Cells}
	if game.Move(move) != model.Pass {
		detail.Line = rules.File.Line(rules.File.Moves[move>>model.RuleShift])
	}
	for _, arg := range args {
		detail.Args = append(detail.Args, Arg(arg))
	}
	return detail, nil
}

// EndingLine is the line of the end rule or stuck rule that ended the game. It
// is 0 if the game is not over, or was read from a text in which an end rule already held.
func (p *Position) EndingLine() int {
	if outcome, err := p.Outcome(); err != nil || !outcome.Over {
		return 0
	}
	if rules := p.endingsThatHold(); len(rules) > 0 {
		return p.game.model.File.Line(rules[len(rules)-1])
	}
	return 0
}

// endingsThatHold has the reference evaluator repeat the last move. It gives the end rule that held, and then the stuck rule.
func (p *Position) endingsThatHold() (held []*ast.Ending) {
	rules := p.game.model
	evaluator := reference.New(rules)
	first := 0
	if rules.File.RepeatUses == 0 {
		first = max(p.Plies()-1, 0)
	}
	var before *model.State
	var last game.Move
	for ply := first; ply < p.Plies(); ply++ {
		words, move := p.machine.Past(ply)
		state := rules.Unpack(words)
		state.Previous = before
		before = state
		last = move
	}
	if before != nil {
		_, _ = evaluator.Play(before, last) // The compiled code has just done both without a fault.
		held = append(held, evaluator.Fired)
		evaluator.Fired = nil
	}
	_, _ = evaluator.Outcome(p.state())
	return slices.DeleteFunc(append(held, evaluator.Fired), func(rule *ast.Ending) bool { return rule == nil })
}
