// Package rules holds the bundled games.
package rules

import (
	"embed"
	"io/fs"
	"strings"
)

const extension = ".game"

//go:embed *.game *.test.yaml
var files embed.FS

// Names lists the bundled games in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(files, "*"+extension) // The pattern is well formed.
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	return names
}

// Source is the rule file of the bundled game with that name.
func Source(name string) (source []byte, ok bool) {
	source, err := files.ReadFile(name + extension)
	return source, err == nil
}

// Tests is the test file of the bundled game with that name.
func Tests(name string) (source []byte, ok bool) {
	source, err := files.ReadFile(name + ".test.yaml")
	return source, err == nil
}
