package interp

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp/internal/reference"
)

// Why explains why a move is illegal. For each rule whose moves can be written
// that way, it points at the domain, "when", "require" or "otherwise" that stops it.
// The rule that came closest to allowing it is first. The list is empty if the move
// is legal, if the game is over, or if no rule writes a move that way.
func (p *Position) Why(typed string) dsl.ErrorList {
	word := strings.TrimFunc(typed, reference.IsSeparator)
	moves, _ := p.Moves() // With a fault there are no moves, and so no reasons.
	if _, legal := spellings(moves)[strings.ToLower(word)]; legal || len(moves) == 0 {
		return nil
	}
	return p.reasonsAgainst(word)
}

// reasonsAgainst is Why for a word already known to be no legal move, in a game that is not over.
func (p *Position) reasonsAgainst(word string) (reasons dsl.ErrorList) {
	for _, fault := range reference.New(p.game.model).Why(p.state(), word, p.machine.AppendMoves(nil)) {
		reasons = append(reasons, locate(p.game.model.File, fault))
	}
	return reasons
}

// whyNot says in one line why a word is not among the legal moves.
func (p *Position) whyNot(word string, moves []Move) string {
	if len(moves) == 0 {
		return text.Quote(word) + " cannot be played: the game is over"
	}
	texts := textsOf(moves)
	board := p.game.model.Board
	reason := text.Quote(word) + " is not a legal move for " + p.game.PlayerName(p.Turn())
	place, isCell := ast.ParseCell(strings.ToLower(word))
	if _, onBoard := board.At(place); isCell && !onBoard && board.Size() > 0 {
		reason += fmt.Sprintf(": the board has no cell %s", place)
	} else if reasons := p.reasonsAgainst(word); len(reasons) > 0 {
		return fmt.Sprintf("%s: %s (line %d of the rules)", reason, reasons[0].Message, reasons[0].Line)
	}
	if len(texts) == 1 {
		return reason + "; the only one is " + texts[0]
	}
	reason += "; the legal moves are " + text.List(texts, "and")
	// Short moves such as a1 and a2 are all one edit apart, so a suggestion would be arbitrary.
	if len(word) > 4 {
		reason += text.DidYouMean(word, texts)
	}
	return reason
}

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
