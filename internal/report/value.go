package report

import (
	"context"
	"slices"

	"github.com/gamerun/gamerun/internal/appraise"
	"github.com/gamerun/gamerun/internal/picture"
	"github.com/gamerun/gamerun/internal/render"
	"github.com/gamerun/gamerun/search"
)

func (m *maker) solve(ctx context.Context) error {
	solved, err := search.Solve(ctx, m.Start, search.Options{
		Time: timeLeft(ctx), Table: m.table, Threads: m.Threads, OnProgress: func(search.Progress) { m.pulse() },
	})
	m.value = solved.Value
	return err
}

func (m *maker) valueOpenings(ctx context.Context) (err error) {
	m.appraisal, err = appraise.Run(ctx, m.Start, appraise.Options{
		Table: m.table, Threads: m.Threads, OnUpdate: func(appraise.Appraisal) { m.pulse() },
	})
	if err != nil {
		return err
	}
	if found := m.appraisal.Value; !m.value.Exact && found.Result != search.Unknown {
		m.value = found
	}
	game := m.Start.Game()
	m.Proven, m.Estimates = render.NewProven(game, m.value, false), m.appraisal.Scale
	for _, move := range m.appraisal.Moves {
		m.Openings = append(m.Openings, Opening{move.Text, render.NewProven(game, move.Value, false), m.appraisal.Estimated(move)})
	}
	return m.placeBadges(context.WithoutCancel(ctx))
}

// placeBadges marks each cell with the best move that ends there.
func (m *maker) placeBadges(ctx context.Context) error {
	offers, err := m.style.Offers(ctx, m.Start)
	spots := map[search.Move][]string{}
	for _, o := range offers {
		spots[o.Code] = o.Spots
	}
	m.badges = map[string]picture.Badge{}
	for _, move := range slices.Backward(m.appraisal.Moves) {
		if path := spots[move.Code]; len(path) > 0 {
			m.badges[path[len(path)-1]] = picture.Badge{Result: move.Result, Text: m.appraisal.Short(move)}
		}
	}
	return err
}
