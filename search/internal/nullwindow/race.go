package nullwindow

import (
	"cmp"
	"math"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/search/internal/boundtable"
)

// A learnt order is far better than the usual one in some games, and far worse in others. So the two race.
// Each answers again some of the questions that the search has just met, from an empty table.
const (
	heats = 14
	// A heat's question took about one part in heatShare of the nodes so far. It is given up at heatLimit times that.
	heatShare, heatLimit = 600, 6
	mostHeatNodes        = 1 << 17
	heatTableBytes       = 4 << 20
	// A change of order wastes much of the table, so the first race counts as no better than firstLead, which is not enough.
	firstLead = 0.7
	// More learning will not undo a decisive lead.
	decisive = 0.65
	// leastHeatNodes keeps a race from being run on noise.
	leastHeatNodes = 200
)

// heat is a question about the position after some moves from the root.
type heat struct {
	line []game.Move
	beta game.Score
}

// sampler collects heats, spread over the nodes between two studies.
type sampler struct {
	heats []heat
	// A question of between nodes and twice as many is taken once the worker has spent next, which then rises by gap.
	nodes, next, gap uint64
}

func (w *worker) startSampling(nodes uint64) {
	w.sampler = sampler{nodes: min(nodes/heatShare, mostHeatNodes), next: w.spent, gap: nodes / (2 * heats)}
}

// sample is called with each question that the worker has answered, and the nodes that it took.
func (w *worker) sample(f *frame, nodes uint64) {
	s := &w.sampler
	if nodes < s.nodes || nodes >= 2*s.nodes || w.spent < s.next || len(s.heats) == heats || len(w.frames) == 0 {
		return
	}
	h := heat{beta: f.beta}
	for _, earlier := range w.frames[1:] {
		h.line = append(h.line, earlier.position.Move)
	}
	h.line = append(h.line, f.position.Move)
	s.heats = append(s.heats, h)
	s.next = w.spent + s.gap
}

// race sets the Study's Handicap.
func (s *Solver) race() {
	sampled := s.main.sampler
	if s.Study.Handicap > 0 && s.Study.Handicap < decisive {
		return
	}
	if len(sampled.heats) < heats/2 || sampled.nodes < leastHeatNodes || !s.monitor.Reserve(heatTableBytes) {
		return
	}
	defer s.monitor.Reserve(-heatTableBytes)
	var logRatio float64
	for _, h := range sampled.heats {
		position := s.root.Fork()
		for _, move := range h.line {
			if position.Play(move) != nil {
				return
			}
		}
		const favoured, unmeasured = 0.5, 0
		learnt := s.runHeat(position, h.beta, heatLimit*sampled.nodes, favoured)
		usual := s.runHeat(position, h.beta, heatLimit*sampled.nodes, unmeasured)
		if !s.monitor.MayGoOn() {
			return
		}
		logRatio += math.Log(learnt / usual)
	}
	// A race is noisy, so it moves the handicap only half way, from even at first.
	ratio := math.Exp(logRatio / float64(len(sampled.heats)))
	if s.Study.Handicap == 0 {
		ratio = max(ratio, firstLead)
	}
	s.Study.Handicap = float32(math.Sqrt(ratio * float64(cmp.Or(s.Study.Handicap, 1))))
}

// runHeat gives the work that a question takes. Its nodes are no part of the search, and are not counted.
func (s *Solver) runHeat(position game.Position, beta game.Score, nodes uint64, handicap float32) float64 {
	study := *s.Study
	study.Handicap = handicap
	settings := Settings{Table: boundtable.New(heatTableBytes), Memory: fixed{}, Facts: s.Facts, Study: &study, Threads: 1}
	defer settings.Table.Release()
	for settings.Table.Places() < int(nodes) && settings.Table.CanDouble() {
		settings.Table.Double(1)
	}
	trial := New(position, s.monitor, settings)
	defer trial.Close()
	trial.isTrial = true
	_, isAnswered := trial.stint(beta, nodes)
	work := float64(trial.main.expander.(game.Student).Work() + 1)
	if !isAnswered {
		return 2 * work
	}
	return work
}

// fixed is a budget.Memory with none to spare.
type fixed struct{}

func (fixed) SpareBytes() int { return 0 }
