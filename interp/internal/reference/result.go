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

// Eval works out an expression for the player to move. With no position, it
// fails for one that needs any, and all such calls share one allowance of steps.
func (e *Evaluator) Eval(s *model.State, x ast.Expr) (r Result, err error) {
	defer ast.Catch(&err)
	if e.state = nil; s != nil {
		e.begin(s, s.Turn)
	}
	v := e.eval(x)
	if v.typ == ast.Piece {
		v.typ = ast.Cells
	}
	return Result{v.typ, v.n, v.cells, e.format(v)}, nil
}
