package match

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
)

// PlayAll plays the games numbered from 0 up to total, several at once. It gives each to onGame,
// on the caller's goroutine, as it ends. Play gives nil for a game that is cancelled. An error from either stops the rest.
func PlayAll[G any](ctx context.Context, total, threads int, play func(ctx context.Context, number int) (*G, error), onGame func(G) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	finished := make(chan G)
	errs := make([]error, min(threads, total)+1)
	var next atomic.Int64
	var workers sync.WaitGroup
	for worker := range len(errs) - 1 {
		workers.Go(func() {
			for number := int(next.Add(1)) - 1; number < total && ctx.Err() == nil; number = int(next.Add(1)) - 1 {
				game, err := play(ctx, number)
				errs[worker] = err
				if err != nil {
					cancel()
				} else if game != nil {
					finished <- *game
				}
			}
		})
	}
	go func() {
		workers.Wait()
		close(finished)
	}()
	for game := range finished {
		if err := onGame(game); err != nil {
			errs[len(errs)-1] = err
			cancel()
		}
	}
	// The workers mostly meet the same fault, so one is enough.
	return cmp.Or(errs...)
}
