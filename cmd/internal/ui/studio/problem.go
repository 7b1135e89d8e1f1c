package studio

import (
	"errors"

	"github.com/gamerun/gamerun/dsl"
)

// problem is a mistake or a remark at a place in the rules.
type problem struct {
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Note     string `json:"note,omitempty"`
}

func problemOf(e *dsl.Error, severity string) problem {
	return problem{e.Line, e.Column, severity, e.Message, e.Note}
}

func problemsOf(list dsl.ErrorList, severity string) []problem {
	problems := []problem{}
	for _, e := range list {
		problems = append(problems, problemOf(e, severity))
	}
	return problems
}

// problemsIn turns an error in the rules into problems, and returns any other error as it is.
func problemsIn(err error) ([]problem, error) {
	if list, ok := errors.AsType[dsl.ErrorList](err); ok {
		return problemsOf(list, "error"), nil
	}
	if located, ok := errors.AsType[*dsl.Error](err); ok && located.File == rulesName {
		return []problem{problemOf(located, "error")}, nil
	}
	return []problem{}, err
}
