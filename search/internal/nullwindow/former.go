package nullwindow

import (
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/boundtable"
)

// former looks children up under the keys of version 1 too, by playing each move on a position of its own.
// A saved table has only the costliest entries, so it stops looking below a position where it found none.
type former struct {
	position game.Position
	keys     game.Expanding
	// ply is the worker's. The position follows it as far as played.
	ply, played int
	// hasFound says, for each of those plies, whether any child was in the table.
	hasFound []bool
}

// alwaysLooks is how deep it looks regardless, since an unfinished solve leaves no entries along its last line.
const alwaysLooks = 8

// newFormer is nil for a game whose keys have not changed.
func newFormer(root game.Position) *former {
	position := root.Fork()
	keys := position.Capabilities().Expanding
	if keys == nil {
		return nil
	}
	return &former{position: position, keys: keys, hasFound: []bool{false}}
}

func (f *former) play(move game.Move) {
	if f.ply == f.played && (f.ply < alwaysLooks || f.hasFound[f.ply]) && f.position.Play(move) == nil {
		f.played++
		f.hasFound = append(f.hasFound, false)
	}
	f.ply++
}

func (f *former) undo() {
	if f.ply == f.played {
		f.position.Undo()
		f.hasFound = f.hasFound[:f.played]
		f.played--
	}
	f.ply--
}

func (f *former) narrow(table *boundtable.Table, children []game.Child, goal game.Score) {
	for i := 0; f.ply == f.played && i < len(children); i++ {
		child := &children[i]
		if !child.IsOpen(goal) || f.position.Play(child.Move) != nil {
			continue
		}
		for _, key := range [...]game.Key{f.keys.FormerKey(), f.position.Key()} {
			old := game.Child{Key: key, Lower: child.Lower, Upper: child.Upper, Again: child.Again}
			table.Narrow(&old)
			child.Lower, child.Upper = old.Lower, old.Upper
		}
		f.position.Undo()
		f.hasFound[f.ply] = f.hasFound[f.ply] || !child.IsOpen(goal)
	}
}
