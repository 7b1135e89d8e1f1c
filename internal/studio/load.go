package studio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/picture"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// rulesName stands for the editor's text in errors.
const rulesName = "rules"

type rulesRequest struct {
	Source string            `json:"source"`
	Params map[string]string `json:"params"`
}

type playRequest struct {
	rulesRequest
	Moves []string `json:"moves"`
}

// loaded is rules that can be played.
type loaded struct {
	rules *dsl.Rules
	game  *interp.Game
	style *picture.Style
	// kept is the parameters of the request that the rules still take.
	kept map[string]string
}

// load drops any parameter that the rules refuse, since an edit may have renamed it or narrowed its range.
func (q rulesRequest) load(ctx context.Context) (l loaded, err error) {
	const mostParams = 1000
	if len(q.Params) > mostParams {
		return l, fmt.Errorf("a request may set %s parameters", text.Number(mostParams))
	}
	if l.rules, err = dsl.Parse(rulesName, []byte(q.Source)); err != nil {
		return l, err
	}
	l.kept = map[string]string{}
	maps.Copy(l.kept, q.Params)
	for before := -1; len(l.kept) != before && ctx.Err() == nil; {
		before = len(l.kept)
		l.game, err = interp.Compile(l.rules, interp.Options{Params: l.kept})
		if refused, ok := errors.AsType[dsl.ErrorList](err); ok && errors.Is(err, interp.ErrBadParam) {
			maps.DeleteFunc(l.kept, func(name, value string) bool {
				return slices.ContainsFunc(refused, func(e *dsl.Error) bool { return e.Source == name+"="+value })
			})
		}
	}
	if err = cmp.Or(ctx.Err(), err); err == nil {
		l.style, err = picture.NewStyle(ctx, l.game, l.rules)
	}
	return l, err
}

// position fails unless every move is legal.
func (q playRequest) position(ctx context.Context) (loaded, *interp.Position, error) {
	l, err := q.load(ctx)
	if err != nil {
		return l, nil, err
	}
	position := l.game.Start()
	return l, position, replay(ctx, position, q.Moves, func(interp.Move, search.Player) error { return nil })
}

var errTooLong = fmt.Errorf("a game in the studio may have %s moves", text.Number(maxPlies))

// replay calls played after each move.
func replay(ctx context.Context, position *interp.Position, moves []string, played func(interp.Move, search.Player) error) error {
	if len(moves) > maxPlies {
		return errTooLong
	}
	for _, typed := range moves {
		mover := position.Turn()
		move, err := position.ParseMove(typed)
		if err == nil {
			err = position.Play(move.Code)
		}
		if err == nil {
			err = played(move, mover)
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// thumbnail draws the game after a few moves, if it starts with an empty board.
func (l loaded) thumbnail(ctx context.Context) (picture.SVG, error) {
	const cellsForEach = 4
	position, dice := l.game.Start(), rand.New(rand.NewPCG(1, 1))
	view, err := position.View()
	scene := picture.Scene{View: view}
	isBare := !slices.ContainsFunc(view.Cells, func(cell interp.Cell) bool { return cell.Symbol != "" })
	for ply := 1; isBare && ply <= len(view.Cells)/cellsForEach+min(len(view.Cells), 1) && err == nil; ply++ {
		moves, _ := position.AppendMoves(nil) // View meets any fault again.
		if len(moves) == 0 {
			break
		}
		mover := position.Turn()
		if err = errors.Join(position.Play(moves[dice.IntN(len(moves))]), ctx.Err()); err == nil {
			view, err = position.View()
		}
		scene.Advance(view, picture.Change{Ply: ply, By: mover})
	}
	return l.style.Draw(scene), err
}
