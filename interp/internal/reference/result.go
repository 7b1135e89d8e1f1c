package reference

import (
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Result is an expression's value, for use outside the package.
type Result struct {
	Type   ast.Type
	Number int64
	Cells  geom.Set
	Text   string
}

// Eval evaluates an expression for the player to move. If s is nil, it fails for
// an expression that needs a position, and the count of steps is not reset, so
// all such calls share one allowance.
func (e *Evaluator) Eval(s *model.State, x ast.Expr) (r Result, err error) {
	defer ast.Catch(&err)
	e.state = nil
	if s != nil {
		e.begin(s, s.Turn)
	}
	v := e.eval(x)
	if v.typ == ast.Piece {
		v.typ = ast.Cells
	}
	return Result{v.typ, v.n, v.cells, e.format(v)}, nil
}
