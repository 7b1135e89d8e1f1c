package interp

import (
	"slices"

	"github.com/gamerun/gamerun/internal/tree"
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/interp/internal/plain"
	"github.com/gamerun/gamerun/search"
)

// View is what is needed to draw a position.
type View struct {
	// Shape is "grid", "hex" or "graph", or "" if the game has no board. On a hex
	// board each row sits half a cell to the right of the one below.
	Shape         string
	Columns, Rows int
	// Cells go row by row from the bottom, leaving out any holes.
	Cells []Cell
	// Captions are the lines that the rules show under the board.
	Captions []string
}

// Cell is a place on the board, and what stands on it.
type Cell struct {
	// Name is as in "b3". Column and Row count from 1 at the bottom left.
	Name        string
	Column, Row int
	// Symbol is the piece's letter, or "" if the cell is empty. A neutral piece has no Owner.
	Symbol string
	Owner  search.Player
	// Label is what the rules ask to draw here instead of the Symbol, if anything.
	Label string
	// Links names the cells that a graph joins to this one.
	Links []string
}

// View describes the position for drawing.
func (p *Position) View() (View, error) {
	game, state := p.game.model, p.state()
	captions, labels, err := plain.New(game).Shows(state)
	if err != nil {
		return View{}, p.game.during(p.machine, nil, err)
	}
	view := View{Columns: game.Board.Columns, Rows: game.Board.Rows, Captions: captions}
	if game.File.Board != nil {
		view.Shape = string(game.Board.Shape)
	}
	counts := countsToDraw(game)
	for index := range game.Board.All.Cells() {
		place, piece := game.Board.Place(index), state.Pieces[index]
		cell := Cell{
			Name: place.String(), Column: place.Column + 1, Row: place.Row + 1,
			Label: labels[index], Links: game.Board.Names(game.Board.Linked(index)),
		}
		if piece.Owner != model.Nobody {
			cell.Symbol = string(game.Symbol(piece))
		}
		if piece.Owner != model.Nobody && piece.Owner != model.Neutral {
			cell.Owner = search.First + search.Player(piece.Owner.Index())
		}
		if counts != nil {
			cell.Label = cell.Symbol + writeElement(game, state, *counts, counts.Offset+game.Ordinal(index))
		}
		view.Cells = append(view.Cells, cell)
	}
	return view, nil
}

// countsToDraw is the first variable with a number for each cell, unless the rules draw on cells themselves.
func countsToDraw(game *model.Game) *model.Var {
	index := slices.IndexFunc(game.Vars, func(v model.Var) bool {
		return v.Type == tree.Number && len(v.Dimensions) == 1 && v.Dimensions[0].Type == tree.Cells
	})
	if index < 0 || slices.ContainsFunc(game.File.Shows, func(s *tree.Show) bool { return s.On != nil }) {
		return nil
	}
	return &game.Vars[index]
}

// PlayerColour is the colour that the rules give a side, such as "blue", or else "".
func (g *Game) PlayerColour(player search.Player) string {
	if g.PlayerName(player) == "" {
		return ""
	}
	return g.model.File.Players[player-search.First].Colour
}
