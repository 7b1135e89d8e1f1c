// Package params writes a game's parameters for people and programs, and runs through sweeps of them.
package params

import (
	"github.com/gamerun/gamerun/interp"
)

// Value is written as a number or as a boolean.
type Value interp.Param

// MarshalJSON implements json.Marshaler.
func (v Value) MarshalJSON() ([]byte, error) { return []byte(interp.Param(v).Text()), nil }

// MarshalYAML implements yaml.Marshaler.
func (v Value) MarshalYAML() (any, error) {
	if v.Flag {
		return v.Value != 0, nil
	}
	return v.Value, nil
}

// Values has each parameter under its name.
func Values(game *interp.Game) map[string]Value {
	values := map[string]Value{}
	for _, p := range game.Params() {
		values[p.Name] = Value(p)
	}
	return values
}

// Settings writes each parameter as name=value.
func Settings(game *interp.Game) (settings []string) {
	for _, p := range game.Params() {
		settings = append(settings, p.Name+"="+p.Text())
	}
	return settings
}
