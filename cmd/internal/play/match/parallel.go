package match

import (
	"cmp"
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// PlayAll plays the games numbered from 0 up to total, several at once, and calls onGame on the
// caller's goroutine as each ends. The play function gives nil for a game that is cancelled.
// An error from either function stops the rest. The first from play is preferred, since the
// games mostly meet the same fault.
func PlayAll[G any](ctx context.Context, total, threads int, play func(ctx context.Context, number int) (*G, error), onGame func(G) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	workers, ctx := errgroup.WithContext(ctx)
	finished := make(chan G)
	var started atomic.Int64
	for range min(threads, total) {
		workers.Go(func() error {
			for {
				number := int(started.Add(1)) - 1
				if number >= total || ctx.Err() != nil {
					return nil //nolint:nilerr // Being cancelled is no error.
				}
				game, err := play(ctx, number)
				if err != nil {
					return err
				}
				if game != nil {
					finished <- *game
				}
			}
		})
	}
	var playErr, onGameErr error
	go func() {
		playErr = workers.Wait()
		close(finished)
	}()
	for game := range finished {
		if err := onGame(game); err != nil {
			onGameErr = err
			cancel()
		}
	}
	return cmp.Or(playErr, onGameErr)
}
