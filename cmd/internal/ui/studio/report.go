package studio

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"strings"
	"time"

	"github.com/gamerun/gamerun/cmd/internal/file/params"
	"github.com/gamerun/gamerun/cmd/internal/ui/report"
	"github.com/gamerun/gamerun/interp"
)

type reportRequest struct {
	rulesRequest
	// Sweep is as for the report command.
	Sweep   []string `json:"sweep"`
	Seconds float64  `json:"seconds"`
}

// reported is progress, or on the last line the reports and their page.
type reported struct {
	report.Progress
	Reports []*report.Report `json:"reports,omitempty"`
	Page    string           `json:"page,omitempty"`
}

func makeReport(ctx context.Context, q reportRequest, send func(reported)) error {
	limit, err := budget(q.Seconds)
	if err != nil {
		return err
	}
	subjects, err := q.subjects(ctx)
	if err != nil {
		return err
	}
	var sentAt time.Time
	reports, err := report.Run(ctx, subjects, report.Options{
		Time: limit, Games: report.DefaultGames, Seed: uint64(rand.Uint32()), Threads: runtime.GOMAXPROCS(0), TableBytes: 2 * tableBytes,
		OnProgress: func(p report.Progress) {
			if time.Since(sentAt) > 100*time.Millisecond {
				sentAt = time.Now()
				send(reported{Progress: p})
			}
		},
	})
	if err != nil {
		return err
	}
	var page strings.Builder
	err = report.Page(&page, reports)
	if err == nil {
		send(reported{report.Progress{Done: 1}, reports, page.String()})
	}
	return err
}

func (q reportRequest) subjects(ctx context.Context) ([]report.Subject, error) {
	l, err := q.load(ctx)
	if err != nil {
		return nil, err
	}
	sweep, err := params.NewSweep(q.Sweep, l.kept, report.MaxVariants)
	if err != nil {
		return nil, err
	}
	return report.Subjects(sweep, func(settings map[string]string) (*interp.Position, error) {
		game, err := interp.Compile(l.rules, interp.Options{Params: settings})
		err = cmp.Or(err, ctx.Err())
		if err != nil {
			return nil, err
		}
		return game.Start(), nil
	})
}
