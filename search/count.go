package search

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/gamerun/gamerun/search/internal/budget"
	"github.com/gamerun/gamerun/search/internal/count"
)

// CountOptions control [Count].
type CountOptions struct {
	// Symmetry counts a position and its images once. The Position must be [Symmetric].
	Symmetry bool
	// MaxBytes bounds the memory for the positions seen, and for the line that leads to the last. Zero means 4 GiB.
	MaxBytes   int64
	OnProgress func(Progress)
}

// CountReport counts positions. If it was stopped, there are at least that many.
type CountReport struct {
	Positions uint64
	// Symmetries is the number that were used, the identity included.
	Symmetries int
	Stopped    Stop
	Progress
}

// Count counts the positions that can be reached, the first and the final ones included.
func Count(ctx context.Context, source Source, options CountOptions) (CountReport, error) {
	position, err := forkFor(ctx, source)
	if err != nil {
		return CountReport{}, err
	}
	offered := position.Capabilities()
	key, symmetries := position.Key, 1
	switch {
	case options.Symmetry && offered.Symmetric == nil:
		return CountReport{}, errors.New("search: the game does not offer its symmetries")
	case options.Symmetry:
		key, symmetries = offered.Symmetric.CanonicalKey, offered.Symmetric.Symmetries()
	case offered.Historical != nil:
		key = offered.Historical.PlainKey
	}
	m := budget.NewMonitor(ctx, 0, 0, progressHook(options.OnProgress, nil))
	defer m.Close()
	maxBytes := cmp.Or(options.MaxBytes, 4<<30)
	count.Positions(position, key, m, int(min(maxBytes, math.MaxInt)))
	if m.Err != nil {
		return CountReport{}, m.Err
	}
	return CountReport{m.Nodes, symmetries, Stop(m.Stopped), progressOf(m, nil)}, nil
}
