// Package interp turns a rule file into a game: positions, legal moves, play,
// undo, and the text of each. A [Position] can be handed straight to package search.
//
// Mistakes in rules, parameters, positions and moves are reported as a
// [dsl.Error], or a [dsl.ErrorList] of them, which errors.As can reach.
package interp

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/lower"
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/interp/internal/opt"
	"github.com/gamerun/gamerun/interp/internal/reference"
	"github.com/gamerun/gamerun/interp/internal/vm"
	"github.com/gamerun/gamerun/search"
)

// Options control how a game is loaded.
type Options struct {
	// Params sets parameters by name, as a user would type them: "5", "true".
	Params map[string]string
}

// Game is a rule file compiled for one choice of parameters. It never changes,
// so it is safe to share between goroutines.
type Game struct {
	model       *model.Game
	program     *vm.Program
	start       []uint64
	fingerprint string
	possible    map[ast.Node]bool
}

// LoadFile reads, checks and compiles the rule file at path.
func LoadFile(path string, options Options) (*Game, error) {
	rules, err := dsl.ParseFile(path)
	if err != nil {
		return nil, err
	}
	return Compile(rules, options)
}

// Load checks and compiles the text of a rule file. The name is used in messages only.
func Load(name string, source []byte, options Options) (*Game, error) {
	rules, err := dsl.Parse(name, source)
	if err != nil {
		return nil, err
	}
	return Compile(rules, options)
}

// Compile makes a game from rules that are already checked.
func Compile(rules *dsl.Rules, options Options) (*Game, error) {
	return compile(rules, options, lower.Fast)
}

func compile(rules *dsl.Rules, options Options, level lower.Level) (*Game, error) {
	if rules.Source() == "" {
		return nil, errors.New("interp: there are no rules to compile")
	}
	file := ast.Open(ast.Sealed(*rules))
	settings := newSettings(file, options.Params)
	loaded, err := reference.Load(file, settings.valueOf)
	if len(settings.mistakes) > 0 {
		return nil, marked{settings.mistakes, ErrBadParam}
	}
	if err != nil {
		return nil, locateAll(file, err)
	}
	start, setupErr := reference.New(loaded).Start()
	program, err := lower.Program(loaded, level)
	if err = errors.Join(setupErr, err); err != nil {
		return nil, locateAll(file, err)
	}
	if level > lower.Literal {
		opt.Run(program)
	}
	g := &Game{model: loaded, start: loaded.Pack(start), possible: program.Possible}
	if g.program, err = vm.Assemble(program, func() *facts.Facts { return prove(loaded) }); err != nil {
		if located := locateAll(file, err); len(located) > 0 {
			err = located
		}
		return nil, err
	}
	identity := file.Digest[:len(file.Digest):len(file.Digest)]
	for _, p := range loaded.Params {
		identity = fmt.Append(identity, ",", p.Value)
	}
	digest := sha256.Sum256(identity)
	g.fingerprint = hex.EncodeToString(digest[:16])
	return g, nil
}

// Title is the game's name, for people.
func (g *Game) Title() string { return g.model.File.Title }

// Help is the comment under the title.
func (g *Game) Help() string { return g.model.File.Help }

// PlayerName is a side's name, or "" for [search.Nobody].
func (g *Game) PlayerName(player search.Player) string {
	if player != search.First && player != search.Second {
		return ""
	}
	return g.model.File.Players[player-search.First].Name
}

// Scored reports whether the game keeps score, so that its endings have margins.
func (g *Game) Scored() bool { return g.model.File.Score != nil }

// Fingerprint identifies the rules and the parameters. Comments and layout do not count.
func (g *Game) Fingerprint() string { return g.fingerprint }

// Start gives a new position at the start of the game.
func (g *Game) Start() *Position { return g.position(g.start) }

func (g *Game) position(words []uint64) *Position {
	return &Position{game: g, machine: vm.New(g.program, host{g}, words)}
}
