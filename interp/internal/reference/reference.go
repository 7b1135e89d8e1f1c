// Package reference evaluates the checked tree directly, cell by cell. It defines
// what the language means: tests hold the compiled code to it. It also does the
// jobs that need no speed: load-time values, setup, text, and wording faults.
package reference

import (
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// TooMuchWork is the fault for a loop that passes the limit on steps.
const TooMuchWork = "this takes too many steps to work out; use smaller or fewer nested loops"

// defaultSteps is about a fifth of a second's work.
const defaultSteps = 2_000_000

// Evaluator runs one game's rules. It is not safe for concurrent use.
type Evaluator struct {
	// MaxSteps bounds the work of each call.
	MaxSteps int

	game   *model.Game
	locals []value
	steps  int
	// state is nil while load-time values are worked out.
	state *model.State
	me    int
	again bool
	// Fired is the end rule or stuck rule that held most recently.
	Fired *ast.Ending
	// refusal is the require that was tried most recently.
	refusal *ast.Require
	// isWatching is set until a statement changes a cell, and touched is then that cell.
	isWatching bool
	touched    int
	// domains, if not nil, saves work between moves of one position.
	domains map[ast.Expr]knownDomain
}

// New makes an Evaluator.
func New(game *model.Game) *Evaluator {
	return &Evaluator{MaxSteps: defaultSteps, game: game, locals: make([]value, game.File.Locals)}
}

func fail(at ast.Node, format string, args ...any) { panic(ast.Faultf(at, format, args...)) }

func (e *Evaluator) spend(at ast.Node, steps int) {
	if e.steps += steps; e.steps > e.MaxSteps {
		fail(at, TooMuchWork)
	}
}

// attempt does work for as long as it meets no fault.
func attempt(work func()) {
	var ignored error
	defer ast.Catch(&ignored)
	work()
}
