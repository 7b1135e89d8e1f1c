package params

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/text"
)

// Axis is one swept parameter.
type Axis struct {
	Name   string
	Values []string
}

// Sweep is every combination of some parameters' values.
type Sweep struct {
	Axes []Axis
	// Size counts the combinations. With no Axes there is one.
	Size  int
	fixed map[string]string
}

// NewSweep reads each axis as it was typed. The fixed parameters are the same throughout.
func NewSweep(axes []string, fixed map[string]string, most int) (*Sweep, error) {
	s := &Sweep{Size: 1, fixed: fixed}
	for _, typed := range axes {
		a, err := parseAxis(typed, most)
		if err != nil {
			return nil, err
		}
		if _, set := fixed[a.Name]; set || slices.ContainsFunc(s.Axes, func(b Axis) bool { return b.Name == a.Name }) {
			return nil, dsl.ErrorAt("sweep", typed, 0, a.Name+" is already set by -p or another --sweep")
		}
		if s.Size > most/len(a.Values) {
			return nil, dsl.ErrorAt("sweep", typed, 0, fmt.Sprintf("this makes over %s games", text.Number(most)))
		}
		s.Axes = append(s.Axes, a)
		s.Size *= len(a.Values)
	}
	return s, nil
}

// At gives one combination: the axes' values, and all the parameters. The last axis changes fastest.
func (s *Sweep) At(index int) (row []string, all map[string]string) {
	row = make([]string, len(s.Axes))
	all = map[string]string{}
	maps.Copy(all, s.fixed)
	for i, a := range slices.Backward(s.Axes) {
		row[i] = a.Values[index%len(a.Values)]
		index /= len(a.Values)
		all[a.Name] = row[i]
	}
	return row, all
}

// parseAxis reads "coins=1..30", "misere=false,true" or a mixture.
func parseAxis(typed string, most int) (Axis, error) {
	name, list, ok := strings.Cut(typed, "=")
	if !ok {
		return Axis{}, dsl.ErrorAt("sweep", typed, len(typed), "the values are missing; write it like coins=1..30 or run=3,5")
	}
	a := Axis{Name: strings.TrimSpace(name)}
	offset := len(name) + 1
	for item := range strings.SplitSeq(list, ",") {
		first, last, isRange := strings.Cut(item, "..")
		low, lowErr := strconv.ParseInt(strings.TrimSpace(first), 10, 32)
		high, highErr := strconv.ParseInt(strings.TrimSpace(last), 10, 32)
		switch {
		case !isRange:
			a.Values = append(a.Values, strings.TrimSpace(item))
		case lowErr != nil || highErr != nil || low > high:
			return a, dsl.ErrorAt("sweep", typed, offset, "a range is two whole numbers, the smaller first, as in 1..30")
		default:
			for n := low; n <= high && len(a.Values) <= most; n++ {
				a.Values = append(a.Values, strconv.FormatInt(n, 10))
			}
		}
		offset += len(item) + 1
	}
	return a, nil
}
