package search

import (
	"cmp"
	"context"
	"errors"
)

// CountOptions control [Count].
type CountOptions struct {
	// Symmetry counts a position and its images once. The Position must be [Symmetric].
	Symmetry bool
	// MaxBytes bounds the memory for the positions seen. Zero means 4 GiB.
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
	position, err := fork(ctx, source)
	if err != nil {
		return CountReport{}, err
	}
	report, key := CountReport{Symmetries: 1}, position.Key
	if historical, ok := position.(Historical); ok {
		key = historical.PlainKey
	}
	if options.Symmetry {
		symmetric, ok := position.(Symmetric)
		if !ok {
			return CountReport{}, errors.New("search: the game does not offer its symmetries")
		}
		report.Symmetries, key = symmetric.Symmetries(), symmetric.CanonicalKey
	}
	m := newMonitor(ctx, 0, 0, options.OnProgress)
	defer m.close()
	seen, maxBytes := &keySet{}, cmp.Or(options.MaxBytes, 4<<30)

	// The walk keeps its own stack, since a line can pass through every position.
	var pending []Move
	var starts []int
	for m.stopped == "" {
		starts = append(starts, len(pending))
		if seen.add(key()) && m.enter() {
			if outcome, err := position.Outcome(); m.ok(err) && !outcome.Over {
				pending = position.AppendMoves(pending)
			}
		}
		for len(starts) > 1 && starts[len(starts)-1] == len(pending) {
			starts = starts[:len(starts)-1]
			position.Undo()
		}
		if len(pending) == 0 || m.stopped != "" {
			break
		}
		if seen.bytes+8*int64(cap(pending)+cap(starts)) > maxBytes {
			m.stopped = MemoryLimit
		}
		m.ok(position.Play(pending[len(pending)-1]))
		pending = pending[:len(pending)-1]
	}
	if m.err != nil {
		return CountReport{}, m.err
	}
	report.Positions, report.Stopped, report.Progress = m.nodes, m.stopped, m.progress()
	return report, nil
}
