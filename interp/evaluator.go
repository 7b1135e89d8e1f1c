package interp

import (
	"errors"

	"github.com/gamerun/gamerun/search"
)

// WithEvaluator gives a source for searches from the position, in which evaluate takes the place of the
// rule file's "evaluate". Everything that is proven about the rules is kept; see [search.Wrapper].
//
// Evaluate is as [search.Evaluator] describes. It is given each position that the search wants judged, and
// must leave that as it found it. Several goroutines may call it at once, each with a position of its own.
func (p *Position) WithEvaluator(evaluate func(*Position) (int, error)) search.Source {
	return evaluatedSource{p, evaluate}
}

type evaluatedSource struct {
	position *Position
	evaluate func(*Position) (int, error)
}

func (s evaluatedSource) Fork() search.Position {
	if s.position == nil || s.position.machine == nil || s.evaluate == nil {
		return s.position.Fork()
	}
	fork := &Position{s.position.game, s.position.machine.SearchRoot()}
	return &evaluated{fork.machine.Public(), evaluatedSource{fork, s.evaluate}}
}

// evaluated is a search.Wrapper. Its source is a view of the position that it wraps.
type evaluated struct {
	search.Position
	source evaluatedSource
}

func (e *evaluated) Fork() search.Position        { return e.source.Fork() }
func (e *evaluated) SameRulesAs() search.Position { return e.Position }

func (e *evaluated) Evaluate() (int, error) {
	view := e.source.position
	key, plies := e.Key(), view.Plies()
	estimate, err := e.source.evaluate(view)
	if e.Key() != key || view.Plies() != plies {
		return 0, errors.New("interp: the evaluator did not leave the position as it found it")
	}
	return estimate, err
}
