package search

import "github.com/gamerun/gamerun/internal/game"

// playByWhatIsLearnt has alpha-beta use the table's learnt evaluation, if that has proved stronger than the rules' own.
func (d *driver) playByWhatIsLearnt() {
	offered := d.position.Capabilities()
	if d.tables == nil || !d.tables.Study.PlaysBetter() || !d.options.facts().Learning || offered.Expanding == nil {
		return
	}
	// A Wrapper's own evaluation was not in the match.
	if _, isOwn := offered.Evaluator.(game.Position); !isOwn {
		return
	}
	if learnt := offered.Expanding.LearntEvaluator(d.tables.Study.Weights); learnt != nil {
		d.searcher.EstimateBy(learnt)
	}
}
