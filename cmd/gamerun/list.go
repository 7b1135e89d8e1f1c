package main

import (
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/internal/render"
	"github.com/gamerun/gamerun/internal/saved"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/rules"
)

type listCommand struct{ outputFlags }

type listedGame struct {
	Name   string                `json:"name" yaml:"name"`
	Title  string                `json:"title" yaml:"title"`
	Params map[string]paramValue `json:"params" yaml:"params"`
	Ranges map[string][2]int     `json:"ranges" yaml:"ranges,flow"`
	Help   string                `json:"help" yaml:"help"`
}

// paramValue is written as a number or as a boolean.
type paramValue interp.Param

func (p paramValue) MarshalJSON() ([]byte, error) {
	return []byte(saved.ParamText(interp.Param(p))), nil
}

func (p paramValue) MarshalYAML() (any, error) {
	if p.Flag {
		return p.Value != 0, nil
	}
	return p.Value, nil
}

func paramValues(game *interp.Game) map[string]paramValue {
	values := map[string]paramValue{}
	for _, p := range game.Params() {
		values[p.Name] = paramValue(p)
	}
	return values
}

// settingsOf writes each parameter as name=value.
func settingsOf(game *interp.Game) (settings []string) {
	for _, p := range game.Params() {
		settings = append(settings, p.Name+"="+saved.ParamText(p))
	}
	return settings
}

func (l *listCommand) Run(c *console) error {
	var games []listedGame
	rows := [][]string{{"NAME", "TITLE", "PARAMETERS"}}
	for _, name := range rules.Names() {
		source, _ := rules.Source(name)
		game, err := interp.Load(name, source, interp.Options{})
		if err != nil {
			return err
		}
		listed := listedGame{name, game.Title(), paramValues(game), map[string][2]int{}, game.Help()}
		settings := settingsOf(game)
		for i, p := range game.Params() {
			if !p.Flag {
				listed.Ranges[p.Name] = [2]int{p.Min, p.Max}
				settings[i] += " (" + strconv.Itoa(p.Min) + ".." + strconv.Itoa(p.Max) + ")"
			}
		}
		games, rows = append(games, listed), append(rows, []string{name, game.Title(), strings.Join(settings, ", ")})
	}
	if l.isStructured() {
		return emit(c, l.outputFlags, games)
	}
	c.out.printf("%s", render.Columns(rows))
	return nil
}
