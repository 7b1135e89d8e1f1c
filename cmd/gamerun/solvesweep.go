package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/render"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/search"
)

const maxSweep = 100_000

// axis is one swept parameter.
type axis struct {
	name   string
	values []string
}

type sweepResult struct {
	Params      map[string]paramValue `json:"params" yaml:"params,flow"`
	solveResult `yaml:",inline"`
}

// parseAxis reads "coins=1..30", "misere=false,true" or a mixture.
func parseAxis(typed string) (axis, error) {
	name, list, ok := strings.Cut(typed, "=")
	if !ok {
		return axis{}, dsl.ErrorAt("sweep", typed, len(typed), "the values are missing; write it like coins=1..30 or run=3,5")
	}
	a, offset := axis{name: strings.TrimSpace(name)}, len(name)+1
	for item := range strings.SplitSeq(list, ",") {
		first, last, isRange := strings.Cut(item, "..")
		low, lowErr := strconv.ParseInt(strings.TrimSpace(first), 10, 32)
		high, highErr := strconv.ParseInt(strings.TrimSpace(last), 10, 32)
		switch {
		case !isRange:
			a.values = append(a.values, strings.TrimSpace(item))
		case lowErr != nil || highErr != nil || low > high:
			return a, dsl.ErrorAt("sweep", typed, offset, "a range is two whole numbers, the smaller first, as in 1..30")
		default:
			for n := low; n <= high && len(a.values) <= maxSweep; n++ {
				a.values = append(a.values, strconv.FormatInt(n, 10))
			}
		}
		offset += len(item) + 1
	}
	return a, nil
}

func (s *solveCommand) axes(params map[string]string) (axes []axis, total int, err error) {
	total = 1
	for _, typed := range s.Sweep {
		a, err := parseAxis(typed)
		if err != nil {
			return nil, 0, err
		}
		if _, set := params[a.name]; set {
			return nil, 0, dsl.ErrorAt("sweep", typed, 0, a.name+" is already set by -p or another --sweep")
		}
		if total > maxSweep/len(a.values) {
			return nil, 0, dsl.ErrorAt("sweep", typed, 0, fmt.Sprintf("this makes over %s games to solve", text.Number(maxSweep)))
		}
		axes, total, params[a.name] = append(axes, a), total*len(a.values), ""
	}
	return axes, total, nil
}

// runSweep prints each row as soon as it is solved. The last parameter changes fastest.
func (s *solveCommand) runSweep(c *console) error {
	parsed, err := readRules(c, s.Game)
	if err != nil {
		return err
	}
	params, err := s.params()
	if err != nil {
		return err
	}
	axes, total, err := s.axes(params)
	if err != nil {
		return err
	}
	for index := 0; index < total && c.ctx.Err() == nil; index++ {
		row, rest := make([]string, len(axes)), index
		for i, a := range slices.Backward(axes) {
			row[i], rest = a.values[rest%len(a.values)], rest/len(a.values)
			params[a.name] = row[i]
		}
		position, _, err := s.openWith(parsed, params)
		if err != nil {
			return err
		}
		var result solveResult
		err = s.withTable(c, position.Game(), func(table *search.Table) (err error) {
			result, err = s.solve(c, position, s.options(c, table))
			return err
		})
		if err != nil {
			return err
		}
		if !s.isStructured() {
			printSweepRow(c, axes, row, result, index == 0)
		} else if err := emitNext(c, s.outputFlags, sweepResult{paramValues(position.Game()), result}); err != nil {
			return err
		}
	}
	return nil
}

func printSweepRow(c *console, axes []axis, row []string, result solveResult, isFirst bool) {
	var names []string
	var widths []int
	for _, a := range axes {
		names, widths = append(names, a.name), append(widths, max(text.Width(a.name), len(a.values[0]), len(a.values[len(a.values)-1])))
	}
	if widths = append(widths, 26, 6, 10, 0); isFirst {
		c.out.printf("%s", render.Row(append(names, "result", "best", "nodes"), widths))
	}
	best := "-"
	if result.Best != nil {
		best = *result.Best
	}
	var each []string
	for _, move := range result.Moves {
		each = append(each, move.Move+": "+move.words)
	}
	c.out.printf("%s", render.Row(append(row, result.words, best, text.Number(result.Nodes), strings.Join(each, ", ")), widths))
}
