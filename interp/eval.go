package interp

import (
	"errors"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/reference"
)

// Value is the result of [Position.Eval].
type Value struct {
	// Text is the value as a rule file would write it.
	Text string
	// Cells names the members of a set. It is nil for anything else.
	Cells []string
}

// Eval evaluates an expression of the rules language, for the player to move. It can use the rule file's names.
func (p *Position) Eval(expression string) (Value, error) {
	rules := dsl.Rules(ast.Seal(p.game.model.File))
	sealed, err := dsl.ParseQuery(&rules, expression)
	if err != nil {
		return Value{}, err
	}
	query := ast.OpenQuery(ast.SealedQuery(*sealed))
	// The query's File has slots for its locals. The model is shared, so a copy takes it.
	game := *p.game.model
	game.File = query.File
	result, err := reference.New(&game).Eval(p.state(), query.Body)
	if fault, ok := errors.AsType[*ast.Fault](err); ok {
		name, source, offset := query.Locate(fault.Pos)
		return Value{}, dsl.ErrorList{dsl.ErrorAt(name, source, offset, fault.Message)}
	}
	if err != nil {
		return Value{}, err
	}
	value := Value{Text: result.Text}
	if result.Type == ast.Cells {
		value.Cells = append([]string{}, game.Board.Names(result.Cells)...)
	}
	return value, nil
}
