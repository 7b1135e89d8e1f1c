package alphabeta

import "github.com/gamerun/gamerun/internal/game"

// EstimateBy takes another Evaluator of the same position, before any search.
func (s *Searcher) EstimateBy(evaluator game.Evaluator) { s.scorer.EstimateBy(evaluator) }
