package report

import (
	"strings"

	"github.com/gamerun/gamerun/cmd/internal/file/params"
	"github.com/gamerun/gamerun/interp"
)

// Subjects opens every variant of a sweep, so that a bad one is found before any time is spent.
func Subjects(sweep *params.Sweep, open func(settings map[string]string) (*interp.Position, error)) (subjects []Subject, err error) {
	for index := range sweep.Size {
		row, settings := sweep.At(index)
		for i, axis := range sweep.Axes {
			row[i] = axis.Name + "=" + row[i]
		}
		start, err := open(settings)
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, Subject{start, strings.Join(row, " ")})
	}
	return subjects, nil
}
