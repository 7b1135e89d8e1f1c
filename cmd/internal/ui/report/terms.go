package report

import (
	"cmp"
	"context"
	"time"

	"github.com/gamerun/gamerun/cmd/internal/play/player"
	"github.com/gamerun/gamerun/interp"
)

// terms are those of the engines' games. A sweep has the same throughout, so that its variants can be compared.
type terms struct {
	level int
	// opening is the random moves that make the games differ. Each side makes as many. In a short game they would decide it.
	opening int
}

// agreeTerms times a few moves at each level, and takes the highest that leaves enough games of every subject.
func agreeTerms(ctx context.Context, subjects []Subject, options Options) (terms, error) {
	const lowest, highest, longestOpening, pliesForEachPair, enoughGames = 2, 6, 4, 14, 100
	agreed := terms{cmp.Or(options.Level, highest), longestOpening}
	// Self-play has about a third of the time.
	playing := float64(options.Time) / 3 * float64(options.Threads) / float64(len(subjects))
	ctx, cancel := context.WithTimeout(ctx, options.Time/10)
	defer cancel()
	for _, subject := range subjects {
		length, err := usualLength(ctx, subject.Start)
		if err != nil {
			return terms{}, err
		}
		subject.Start.Game().Facts() // They are proven on first use, which must not be timed as a move.
		agreed.opening = min(agreed.opening, length/pliesForEachPair*2)
		perMove := time.Duration(playing / float64(min(enoughGames, options.Games)*length))
		for level := lowest + 1; level <= agreed.level && options.Level == 0; level++ {
			if keepsUp, err := keepsPace(ctx, subject.Start, level, perMove); err != nil {
				return terms{}, err
			} else if !keepsUp {
				agreed.level = level - 1
			}
		}
	}
	return agreed, nil
}

func usualLength(ctx context.Context, start *interp.Position) (int, error) {
	const games = 16
	simulator := player.Simulator(ctx, start)
	total := 0
	played := 0
	for ; played < games && ctx.Err() == nil; played++ {
		_, plies, err := simulator.Playout(uint64(played), longestGame)
		total += plies
		if err != nil {
			return 0, err
		}
	}
	return max(total/max(played, 1), 1), nil
}

func keepsPace(ctx context.Context, start *interp.Position, level int, perMove time.Duration) (bool, error) {
	const probes = 8
	ctx, cancel := context.WithTimeout(ctx, probes*perMove)
	defer cancel()
	position := start.Clone()
	for made := 0; made < probes && ctx.Err() == nil; made++ {
		chosen, err := player.NewEngine(player.Level(level), uint64(made), nil, 1).Choose(ctx, position)
		if err == nil && len(chosen.Line) > 0 {
			err = position.Play(chosen.Best)
		}
		if err != nil {
			return false, err
		}
	}
	return ctx.Err() == nil, nil
}
