package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gamerun/gamerun/cmd/internal/file/params"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/proof"
	"github.com/gamerun/gamerun/rules"
	"github.com/gamerun/gamerun/search"
)

type verifyCommand struct {
	Files []string `arg:"" name:"file" help:"The proof file, after the GAME to check it against if that is not the one it names."`
	paramFlags
	outputFlags
}

type verifyResult struct {
	Valid    bool                    `json:"valid" yaml:"valid"`
	Flaw     string                  `json:"flaw,omitempty" yaml:"flaw,omitempty"`
	Game     string                  `json:"game" yaml:"game"`
	Params   map[string]params.Value `json:"params" yaml:"params,flow"`
	Position string                  `json:"position" yaml:"position"`
	Result   search.Result           `json:"result,omitempty" yaml:"result,omitempty"`
	Margin   *int                    `json:"margin,omitempty" yaml:"margin,omitempty"`
	Steps    int                     `json:"steps" yaml:"steps"`
}

func (v *verifyCommand) read(c *console) (p *proof.Proof, game string, err error) {
	if len(v.Files) > 2 {
		return nil, "", usagef("verify takes a proof file, or a game and then a proof file")
	}
	path := v.Files[len(v.Files)-1]
	data, err := c.read(path, proof.MaxBytes)
	if err == nil {
		p, err = proof.Decode(path, data)
	}
	if err != nil || len(v.Files) == 2 {
		return p, v.Files[0], err
	}
	// A proof is untrusted: it must not make us read an arbitrary file and quote it in an error.
	if _, bundled := rules.Source(p.Game); !bundled && !strings.HasSuffix(p.Game, ".game") {
		return nil, "", fmt.Errorf("%s names neither a bundled game nor a .game file; give the rules first: gamerun verify GAME %[1]s", path)
	}
	return p, p.Game, nil
}

func (v *verifyCommand) Run(c *console) error {
	p, name, err := v.read(c)
	if err != nil {
		return err
	}
	parsed, err := readRules(c, name)
	if err != nil {
		return err
	}
	given, err := v.params()
	if err != nil {
		return err
	}
	for param, value := range p.Params {
		if _, isGiven := given[param]; !isGiven {
			given[param] = value
		}
	}
	root, _, err := (&positionFlags{Position: p.Position, Moves: strings.Join(p.Moves, " ")}).openWith(parsed, given)
	if err != nil {
		return err
	}
	game := root.Game()
	result := verifyResult{true, "", name, params.Values(game), root.String(), p.Result, p.Margin, p.Steps()}
	c.progress.noun = "steps"
	err = p.Verify(c.ctx, root, c.progress.Update)
	c.progress.Clear()
	if errors.As(err, &proof.Flaw{}) {
		result.Valid = false
		result.Flaw = err.Error()
		result.Result = ""
		result.Margin = nil
		err = fmt.Errorf("the proof does not hold: %w", err)
	} else if err != nil {
		return err
	}
	if v.isStructured() {
		return errors.Join(emit(c, v.outputFlags, result), err)
	}
	if err == nil {
		claim := string(p.Result)
		if p.Margin != nil && *p.Margin != 0 {
			claim += " by " + text.Number(max(*p.Margin, -*p.Margin))
		}
		c.out.printf("The proof holds: a %s for %s, in %s.\nRules: %s\nPosition: %s\n", claim, game.PlayerName(root.Turn()),
			text.Count(p.Steps(), "step", "steps"), text.Printable(strings.Join(append([]string{name}, params.Settings(game)...), " ")), root)
	}
	return err
}
