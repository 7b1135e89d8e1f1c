package studio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gamerun/gamerun/internal/appraise"
	"github.com/gamerun/gamerun/internal/params"
	"github.com/gamerun/gamerun/internal/player"
	"github.com/gamerun/gamerun/internal/render"
	"github.com/gamerun/gamerun/internal/report"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// backgroundThreads leaves a core for the page, and for the answers that it waits on.
func backgroundThreads() int { return max(runtime.GOMAXPROCS(0)-1, 1) }

var errOver = errors.New("the game is over")

// ongoing is position, for a game that must not be over.
func (q playRequest) ongoing(ctx context.Context) (*interp.Position, error) {
	_, position, err := q.position(ctx)
	if err != nil {
		return nil, err
	}
	if outcome, err := position.Outcome(); err != nil || outcome.Over {
		return nil, cmp.Or(err, errOver)
	}
	return position, nil
}

func budget(seconds float64) (time.Duration, error) {
	if seconds <= 0 || seconds > searchTime.Seconds() {
		return 0, fmt.Errorf("a search may have up to %.0f seconds", searchTime.Seconds())
	}
	return time.Duration(seconds * float64(time.Second)), nil
}

type engineRequest struct {
	playRequest
	Level int `json:"level"`
}

func chooseMove(ctx context.Context, q engineRequest) (readMoveResult, error) {
	if q.Level < 1 || q.Level > player.MaxLevel {
		return readMoveResult{}, fmt.Errorf("a level is from 1 to %d", player.MaxLevel)
	}
	position, err := q.ongoing(ctx)
	if err != nil {
		return readMoveResult{}, err
	}
	chosen, err := player.NewEngine(player.Level(q.Level), rand.Uint64(), nil, backgroundThreads()).Choose(ctx, position)
	if err != nil {
		return readMoveResult{}, err
	}
	texts, err := position.Text(chosen.Best)
	return readMoveResult{Move: strings.Join(texts, "")}, err
}

type valuesRequest struct {
	playRequest
	Seconds float64 `json:"seconds"`
}

type values struct {
	// Verdict says who wins, if that is proven. Basis says what any estimates rest on.
	Verdict string `json:"verdict"`
	Basis   string `json:"basis"`
	// Moves come best first.
	Moves []valuedMove `json:"moves"`
	// Complete is set once every value is exact, and Last on the stream's last line.
	Complete bool `json:"complete"`
	Last     bool `json:"last"`
}

type valuedMove struct {
	Text string `json:"text"`
	render.Proven
	Short string `json:"short"`
	Long  string `json:"long"`
}

func valueMoves(ctx context.Context, q valuesRequest, send func(values)) error {
	limit, err := budget(q.Seconds)
	if err != nil {
		return err
	}
	position, err := q.ongoing(ctx)
	if err != nil {
		return err
	}
	tell := func(a appraise.Appraisal, isLast bool) {
		v := values{Verdict: appraise.Verdict(position, a.Value), Basis: a.Basis(), Complete: a.IsComplete(), Last: isLast}
		for _, m := range a.Moves {
			v.Moves = append(v.Moves, valuedMove{m.Text, render.NewProven(position.Game(), m.Value, false), a.Short(m), a.Long(m)})
		}
		send(v)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	table := search.NewTable(tableBytes)
	defer table.Clear()
	final, err := appraise.Run(ctx, position, appraise.Options{Table: table, Threads: backgroundThreads(), OnUpdate: func(a appraise.Appraisal) { tell(a, false) }})
	if err == nil {
		tell(final, true)
	}
	return err
}

type walkRequest struct {
	playRequest
	Algorithm search.Algorithm `json:"algorithm"`
	// Depth is 0 for one that fits a screen.
	Depth int `json:"depth"`
}

type walked struct {
	*render.Walk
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
	w, err := render.NewWalk(ctx, position, q.Algorithm, q.Depth, mostNodes)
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
	var told time.Time
	reports, err := report.Run(ctx, subjects, report.Options{
		Time: limit, Games: report.DefaultGames, Seed: uint64(rand.Uint32()), Threads: runtime.GOMAXPROCS(0), TableBytes: 2 * tableBytes,
		OnProgress: func(p report.Progress) {
			if time.Since(told) > 100*time.Millisecond {
				told = time.Now()
				send(reported{Progress: p})
			}
		},
	})
	if err != nil {
		return err
	}
	var page strings.Builder
	if err = report.Page(&page, reports); err == nil {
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
	return report.Subjects(l.rules, sweep, func(settings map[string]string) (*interp.Position, error) {
		game, err := interp.Compile(l.rules, interp.Options{Params: settings})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		return game.Start(), nil
	})
}
