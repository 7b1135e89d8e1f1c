package interp

import (
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/search"
)

// Cell is a place on the board, and what stands on it.
type Cell struct {
	// Name is as in "b3". Column and Row count from 1 at the bottom left.
	Name        string
	Column, Row int
	// Symbol is the piece's letter, or "" if the cell is empty.
	Symbol string
	Owner  search.Player
}

// Cells lists the board, row by row from the bottom. It is empty if the game has no board.
func (p *Position) Cells() []Cell {
	game, state := p.game.model, p.state()
	var cells []Cell
	for index := range game.Board.All.Cells() {
		place := game.Board.Place(index)
		cell := Cell{Name: place.String(), Column: place.Column + 1, Row: place.Row + 1}
		if piece := state.Pieces[index]; piece.Owner != model.Nobody {
			cell.Symbol, cell.Owner = string(game.Symbol(piece)), search.First+search.Player(piece.Owner.Index())
		}
		cells = append(cells, cell)
	}
	return cells
}
