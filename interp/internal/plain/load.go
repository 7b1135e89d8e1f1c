package plain

import (
	"errors"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Setter gives the user's value for a parameter, if there is one and it is in the span.
type Setter func(param *tree.Param, allowed model.Span) (value int64, ok bool)

// Load works out the parameters, the board and the variables. The error is a
// *tree.Fault, or several joined.
func Load(file *tree.File, set Setter) (*model.Game, error) {
	e := New(&model.Game{File: file})
	if err := e.loadBoard(set); err != nil {
		return nil, err
	}
	e.game.Blank = &model.State{Pieces: make([]model.Piece, e.game.Board.Size())}
	var faults []error
	for _, v := range file.Vars {
		if err := e.loadVar(v); err != nil {
			faults = append(faults, err)
		}
		if e.steps > e.MaxSteps || len(faults) == 100 {
			break
		}
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	e.game.LayOut()
	return e.game, nil
}

func (e *Evaluator) span(x tree.Expr) model.Span {
	if x == nil {
		return model.Span{High: 1}
	}
	span := e.eval(x).span
	if span.Len() == 0 {
		fail(x, "the range %s is empty; the smaller number comes first", formatSpan(span))
	}
	return span
}

func (e *Evaluator) loadBoard(set Setter) (err error) {
	defer tree.Catch(&err)
	for _, declared := range e.game.File.Params {
		p := model.Param{Span: e.span(declared.Range), Default: e.eval(declared.Default).n}
		var given bool
		if p.Value, given = set(declared, p.Span); !given {
			if p.Value = p.Default; !p.Has(p.Value) {
				fail(declared.Default, "the default of %s is %d, outside its range %s", declared.Name, p.Value, formatSpan(p.Span))
			}
		}
		e.game.Params = append(e.game.Params, p)
	}
	var columns, rows int64
	if board := e.game.File.Board; board != nil {
		columns, rows = e.eval(board.Columns).n, e.eval(board.Rows).n
		if columns < 1 || rows < 1 {
			fail(board, "this board is %d by %d, but it needs at least one column and one row", columns, rows)
		}
		if columns*rows > geom.MaxCells || columns > geom.MaxColumns {
			fail(board, "this board is %d by %d, which is too large; the limit is %s cells, in at most %d columns",
				columns, rows, text.Number(geom.MaxCells), geom.MaxColumns)
		}
	}
	e.game.Board = geom.Grid(int(columns), int(rows))
	return nil
}

func (e *Evaluator) loadVar(declared *tree.Var) (err error) {
	defer tree.Catch(&err)
	blank := e.game.Blank
	v := model.Var{Var: declared, Values: e.span(declared.Range), Len: 1}
	if declared.Type == tree.Cells && e.game.File.Board == nil {
		fail(declared, "a variable of cells needs a board")
	}
	room := int64(tree.MaxValues - len(blank.Numbers) - len(blank.Sets))
	size := int64(1)
	for _, dimension := range declared.Dimensions {
		span := e.span(dimension.Range)
		v.Indexes = append(v.Indexes, span)
		size = min(size*span.Len(), room+1)
	}
	if size > room {
		fail(declared, "the variables hold too many values; the limit is %s in all", text.Number(tree.MaxValues))
	}
	if v.Len = int(size); declared.Type == tree.Cells {
		v.Offset, blank.Sets = len(blank.Sets), append(blank.Sets, make([]geom.Set, v.Len)...)
	} else {
		v.Offset, blank.Numbers = len(blank.Numbers), append(blank.Numbers, make([]int64, v.Len)...)
	}
	initial := e.eval(declared.Initial)
	if initial.typ == tree.List && len(initial.items) != v.Len {
		fail(declared.Initial, "%s holds %s, but this list has %d", v.Name, text.Count(v.Len, "value", "values"), len(initial.items))
	}
	for i := range v.Len {
		item := initial
		if initial.typ == tree.List {
			item = initial.items[i]
		}
		store(blank, declared.Initial, v, v.Offset+i, item)
	}
	e.game.Vars = append(e.game.Vars, v)
	return nil
}
