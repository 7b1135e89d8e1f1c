package reference

import (
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// run reports whether every require held. It stops at the first that does not.
func (e *Evaluator) run(body []ast.Stmt) bool {
	for _, s := range body {
		e.spend(s, 1)
		if !e.stmt(s) {
			return false
		}
	}
	return true
}

func (e *Evaluator) stmt(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.Put:
		owner, kind := e.me, 0
		if s.Kind != nil {
			kind = int(e.eval(s.Kind).n)
		}
		if s.Owner != nil {
			owner = int(e.eval(s.Owner).n)
		}
		e.fill(s.Cells, e.game.PieceFor(owner, kind))
	case *ast.Remove:
		e.fill(s.Cells, model.Piece{})
	case *ast.Carry:
		from, to := e.oneCell(s.From, e.eval(s.From)), e.oneCell(s.To, e.eval(s.To))
		piece := e.state.Pieces[from]
		if piece.Owner == model.Nobody {
			fail(s.From, "there is no piece on %s to carry", e.game.Board.Place(from))
		}
		e.touch(to)
		e.state.Pieces[from] = model.Piece{}
		e.state.Pieces[to] = piece
	case *ast.Assign:
		v := e.game.Vars[ast.Variable(s.Target).Index]
		element := e.element(v, s.Indexes)
		if at := v.CellDimension(); at >= 0 && e.isWatching {
			e.touch(e.oneCell(s, e.eval(s.Indexes[at])))
		}
		store(e.state, s, v, element, e.eval(s.Value))
	case *ast.Let:
		e.locals[s.Local.Index] = e.eval(s.Value)
	case *ast.If:
		if e.holds(s.When) {
			return e.run(s.Then)
		}
		return e.run(s.Else)
	case *ast.For:
		return e.loop(s.Over, nil, func([]int) bool { return !e.holds(s.Where) || e.run(s.Body) })
	case *ast.Require:
		e.lastRequire = s
		return e.holds(s.When)
	case *ast.Again:
		e.again = true
	case *ast.Call:
		e.passArgs(s.Action.Params, s.Args)
		return e.run(s.Action.Body)
	}
	return true
}

func (e *Evaluator) fill(where ast.Expr, piece model.Piece) {
	target := e.eval(where).cells
	e.spend(where, e.game.Board.Size()/64)
	for cell := range target.Cells() {
		e.touch(cell)
		e.state.Pieces[cell] = piece
	}
}

// touch records the first cell that a watched move changes.
func (e *Evaluator) touch(cell int) {
	if e.isWatching {
		e.isWatching = false
		e.touched = cell
	}
}

func store(state *model.State, at ast.Node, v model.Var, element int, stored value) {
	switch v.Type {
	case ast.Cells:
		state.Sets[element] = stored.cells
	case ast.Bool:
		state.Numbers[element] = flag(stored.truth()).n
	default:
		if !v.Values.Has(stored.n) {
			fail(at, "this sets %s to %d, outside its range %s", v.Name, stored.n, formatSpan(v.Values))
		}
		state.Numbers[element] = stored.n
	}
}
