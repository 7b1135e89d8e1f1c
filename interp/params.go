package interp

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// Param describes a parameter. For a flag, false is 0 and true is 1.
type Param struct {
	Name                     string
	Flag                     bool
	Value, Default, Min, Max int
}

// Text is the Value as [Options] takes it.
func (p Param) Text() string {
	if p.Flag {
		return strconv.FormatBool(p.Value != 0)
	}
	return strconv.Itoa(p.Value)
}

// Params lists the parameters in the order that the file declares them.
func (g *Game) Params() []Param {
	params := make([]Param, len(g.model.Params))
	for i, p := range g.model.Params {
		declared := g.model.File.Params[i]
		params[i] = Param{declared.Name, declared.Range == nil, int(p.Value), int(p.Default), int(p.Low), int(p.High)}
	}
	return params
}

// settings checks the user's values. Each mistake is shown in the line "name=value".
type settings struct {
	given    map[string]string
	mistakes ParamErrorList
}

func newSettings(file *ast.File, given map[string]string) *settings {
	s := &settings{given: given}
	var names []string
	for _, p := range file.Params {
		names = append(names, p.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if slices.Contains(names, name) {
			continue
		}
		advice := text.DidYouMean(name, names)
		if advice == "" && len(names) > 0 {
			advice = "; it has " + text.List(names, "and")
		}
		s.rejectName(name, fmt.Sprintf("%s has no parameter %s%s", file.Title, text.Quote(name), advice))
	}
	return s
}

func (s *settings) rejectName(name, message string) {
	s.mistakes = append(s.mistakes, &ParamError{Name: name, Unknown: true, Err: s.errorAt(name, 0, message)})
}

func (s *settings) rejectValue(name, message string) {
	s.mistakes = append(s.mistakes, &ParamError{Name: name, Err: s.errorAt(name, len(name+"="), message)})
}

func (s *settings) errorAt(name string, offset int, message string) *dsl.Error {
	return dsl.ErrorAt("parameter", name+"="+s.given[name], offset, message)
}

func (s *settings) valueOf(p *ast.Param, allowed model.Span) (int64, bool) {
	typed, given := s.given[p.Name]
	if !given {
		return 0, false
	}
	value, err := parseScalar(p.Name, typed, p.Range == nil, allowed)
	if err != nil {
		s.rejectValue(p.Name, err.Error())
	}
	return value, err == nil
}

// parseScalar reads the value of a parameter or a variable.
func parseScalar(name, typed string, isFlag bool, allowed model.Span) (int64, error) {
	typed = strings.TrimSpace(typed)
	if isFlag {
		if index := slices.Index([]string{"false", "true", "no", "yes", "off", "on", "0", "1"}, strings.ToLower(typed)); index >= 0 {
			return int64(index % 2), nil
		}
		return 0, fmt.Errorf("%s must be true or false, not %s", name, text.Quote(typed))
	}
	value, err := strconv.ParseInt(typed, 10, 64)
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %s", name, allowed.Low, allowed.High, text.Quote(typed))
	case !allowed.Has(value):
		return 0, fmt.Errorf("%s must be from %d to %d, not %s", name, allowed.Low, allowed.High, typed)
	}
	return value, nil
}
