package main

import (
	"encoding/json"
	"errors"

	"gopkg.in/yaml.v3"

	"github.com/gamerun/gamerun/search"
)

// outputFlags choose the form of a result.
type outputFlags struct {
	JSON  bool `xor:"format" help:"Print the result as JSON."`
	YAML  bool `xor:"format" help:"Print the result as YAML."`
	Quiet bool `short:"q" help:"Show no progress."`
}

func (o *outputFlags) isStructured() bool { return o.JSON || o.YAML }

// AfterApply is called by kong.
func (o *outputFlags) AfterApply(c *console) error {
	c.progress.quiet = o.Quiet
	return nil
}

// emit prints a result as YAML if that was asked for, and otherwise as one line of JSON.
func emit[T any](c *console, o outputFlags, result T) error {
	c.progress.Clear()
	if o.YAML {
		encoder := yaml.NewEncoder(c.out)
		encoder.SetIndent(2)
		return errors.Join(encoder.Encode(result), encoder.Close())
	}
	return json.NewEncoder(c.out).Encode(result)
}

// emitNext prints one of several results: a line of JSON, or a YAML document.
func emitNext[T any](c *console, o outputFlags, result T) error {
	if o.YAML {
		c.out.printf("---\n")
	}
	return emit(c, o, result)
}

// playerNumber is 1, 2 or null.
func playerNumber(player search.Player) *int {
	if player == search.Nobody {
		return nil
	}
	return new(int(player))
}
