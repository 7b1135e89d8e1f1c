package search

import (
	"fmt"

	"github.com/gamerun/gamerun/internal/scout"
)

// judge scores a position as it stands, and holds a game to its own bounds.
type judge struct {
	position  Position
	evaluator Evaluator
	informed  scout.Informed
	maxMargin int
}

func newJudge(position Position) judge {
	j := judge{position: position, maxMargin: MaxEstimate}
	j.evaluator, _ = position.(Evaluator)
	j.informed, _ = position.(scout.Informed)
	if bounded, ok := position.(Bounded); ok {
		j.maxMargin = min(max(bounded.MaxMargin(), 0), MaxEstimate)
	}
	return j
}

// ceiling is the most that a position at a ply can be worth if its game is not over.
func (j *judge) ceiling(ply int) score { return scout.Win(j.maxMargin, ply+1) }

// final gives the score of a game that is over. After an error it counts as over.
func (j *judge) final(ply int) (s score, over bool, err error) {
	outcome, err := j.position.Outcome()
	switch {
	case err != nil || !outcome.Over || outcome.Winner == Nobody:
		return 0, err != nil || outcome.Over, err
	case outcome.Margin < 0 || outcome.Margin > j.maxMargin:
		return 0, true, fmt.Errorf("search: a game ended with the margin %d, which is not from 0 to %d", outcome.Margin, j.maxMargin)
	case outcome.Winner == j.position.Turn():
		return scout.Win(outcome.Margin, ply), true, nil
	}
	return -scout.Win(outcome.Margin, ply), true, nil
}

func (j *judge) evaluate() (int, error) {
	if j.evaluator == nil {
		return 0, nil
	}
	estimate, err := j.evaluator.Evaluate()
	if err == nil && (estimate > MaxEstimate || estimate < -MaxEstimate) {
		err = fmt.Errorf("search: the estimate %d is not within ±%d", estimate, MaxEstimate)
	}
	return estimate, err
}
