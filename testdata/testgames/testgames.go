// Package testgames loads games for tests: the bundled ones, and some that
// exist only to exercise a part of the engine.
package testgames

import (
	"embed"
	"io/fs"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/rules"
)

//go:embed *.game
var files embed.FS

// Names lists the bundled games and then the others.
func Names() []string {
	names := rules.Names()
	others, _ := fs.Glob(files, "*.game") // The pattern is well formed.
	for _, name := range others {
		names = append(names, strings.TrimSuffix(name, ".game"))
	}
	return names
}

// Source is a game's rule file.
func Source(t testing.TB, name string) []byte {
	t.Helper()
	if source, bundled := rules.Source(name); bundled {
		return source
	}
	source, err := files.ReadFile(name + ".game")
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// Options turns "rows=4" and the like into options.
func Options(params ...string) interp.Options {
	options := interp.Options{Params: map[string]string{}}
	for _, param := range params {
		name, value, _ := strings.Cut(param, "=")
		options.Params[name] = value
	}
	return options
}

// Load compiles a game that is written as its name and then its parameters: "connect4 rows=4".
func Load(t testing.TB, spec string) *interp.Game {
	t.Helper()
	words := strings.Fields(spec)
	game, err := interp.Load(words[0], Source(t, words[0]), Options(words[1:]...))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// After is the position of a game after some moves.
func After(t testing.TB, spec, moves string) *interp.Position {
	t.Helper()
	position := Load(t, spec).Start()
	if _, err := position.PlayText(moves); err != nil {
		t.Fatal(err)
	}
	return position
}
