package analysis

import (
	"slices"
	"time"

	"github.com/gamerun/gamerun/search"
)

// prove spends one time slice on solving the position, and divides a second one among its unsolved moves.
func (a *analyser) prove(slice time.Duration) error {
	solve := func(limit time.Duration, isWeak bool) (search.Value, error) {
		report, err := search.Solve(a.ctx, a.position, search.Options{
			Time: limit, Weak: isWeak, Table: a.Table, Threads: a.Threads, OnProgress: func(search.Progress) { a.notify() },
		})
		return report.Value, err
	}
	if a.Value.Result == search.Unknown {
		value, err := solve(slice, true)
		if err != nil {
			return err
		} else if value.Result != search.Unknown {
			a.Value = value
		}
	}
	// Moves with no result yet get more time than those that lack only a distance, which costs far more.
	var unsolved []*Move
	for i := range a.Moves {
		if !a.Moves[i].Exact {
			unsolved = append(unsolved, &a.Moves[i])
		}
	}
	hasUnknown := slices.ContainsFunc(a.Moves, isUnknown)
	for i := 0; i < len(unsolved) && a.ctx.Err() == nil; i++ {
		m := unsolved[i]
		share := max(slice/time.Duration(len(unsolved)), 50*time.Microsecond)
		if hasUnknown && !isUnknown(*m) {
			share /= 4
		}
		if _, err := a.valueOf(m, func() (search.Value, error) { return solve(share, false) }); err != nil {
			return err
		}
		a.notify()
	}
	return nil
}
