package interp

import (
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/interp/internal/vm"
	"github.com/gamerun/gamerun/search"
)

// Position is a game in progress: the state, and the moves that led to it. Get
// one from [Game.Start] or [Game.ParsePosition]. It is not safe for concurrent
// use; give each goroutine a [Position.Clone].
//
// The rules can have mistakes that show only in play, such as a variable that
// leaves its range. Those are errors too, and leave the position as it was.
type Position struct {
	game    *Game
	machine *vm.Machine
}

// Game is the game being played.
func (p *Position) Game() *Game { return p.game }

// Clone gives a copy that shares nothing that either can change.
func (p *Position) Clone() *Position { return &Position{p.game, p.machine.Clone()} }

// Fork makes a Position a [search.Source]. For speed, the fork does not check
// that the moves given to it are legal.
func (p *Position) Fork() search.Position {
	if p == nil || p.machine == nil {
		return nil
	}
	return p.machine.Fork()
}

// Turn is the player to move.
func (p *Position) Turn() search.Player { return p.machine.Turn() }

// Outcome says whether the game is over, and how it ended.
func (p *Position) Outcome() (search.Outcome, error) { return p.machine.Outcome() }

// AppendMoves adds the legal moves to a list, which may be nil. There are none
// once the game is over. [Position.Moves] gives them with their text.
func (p *Position) AppendMoves(moves []search.Move) ([]search.Move, error) {
	if _, err := p.Outcome(); err != nil {
		return moves, err
	}
	return p.machine.AppendMoves(moves), nil
}

// Play makes a move, or gives [ErrIllegalMove].
func (p *Position) Play(move search.Move) error {
	if err := p.checkLegal(move); err != nil {
		return err
	}
	return p.machine.Play(move)
}

func (p *Position) checkLegal(move search.Move) error {
	if _, err := p.Outcome(); err != nil {
		return err
	}
	if !p.machine.IsLegal(move) {
		return ErrIllegalMove
	}
	return nil
}

// Undo takes back the last move, and is false if there is none.
func (p *Position) Undo() bool {
	had := p.Plies() > 0
	p.machine.Undo()
	return had
}

// Plies counts the moves that can be undone.
func (p *Position) Plies() int { return p.machine.Plies() }

// Playout plays uniformly random moves to the end of the game, or until maxPlies
// are played, and gives the outcome and the number of moves. The position itself
// does not change, and the same seed gives the same game.
func (p *Position) Playout(seed uint64, maxPlies int) (outcome search.Outcome, plies int, err error) {
	return p.machine.Playout(seed, maxPlies)
}

func (p *Position) state() *model.State { return p.game.model.Unpack(p.machine.Words()) }
