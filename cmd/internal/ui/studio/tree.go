package studio

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/cmd/internal/play/searchtree"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

type walkRequest struct {
	playRequest
	Algorithm search.Algorithm `json:"algorithm"`
	// Depth is 0 for one that fits a screen.
	Depth int `json:"depth"`
}

type walked struct {
	*searchtree.Walk
	Depth int `json:"depth"`
}

func walk(ctx context.Context, q walkRequest) (walked, error) {
	const deepest, mostNodes = 12, 3000
	switch {
	case !slices.Contains([]search.Algorithm{search.Minimax, search.Negamax, search.SSS}, q.Algorithm):
		return walked{}, errors.New("the algorithm is minimax, negamax or sss")
	case q.Depth < 0 || q.Depth > deepest:
		return walked{}, fmt.Errorf("the depth is from 1 to %d", deepest)
	}
	position, err := q.ongoing(ctx)
	if err == nil && q.Depth == 0 {
		q.Depth, err = fittingDepth(ctx, position)
	}
	if err != nil {
		return walked{}, err
	}
	w, err := searchtree.NewWalk(ctx, position, q.Algorithm, q.Depth, mostNodes)
	return walked{w, q.Depth}, err
}

// fittingDepth goes to 2, where cut-offs start, unless that is huge, and deeper only while the tree stays small.
func fittingDepth(ctx context.Context, position *interp.Position) (depth int, err error) {
	for _, mostLeaves := range []uint64{0, 500, 64, 32} {
		counted, err := search.Perft(ctx, position, search.PerftOptions{Depth: depth + 1})
		if err != nil || depth > 0 && (len(counted.Counts) <= depth || counted.Counts[depth] == 0 || counted.Counts[depth] > mostLeaves) {
			return depth, err
		}
		depth++
	}
	return depth, nil
}
