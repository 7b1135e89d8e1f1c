// Package released holds the bundled games as each release had them. A table or
// a proof that was made with a release can always be opened under these rules.
package released

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

// Each folder is named after a release's commit, and is never changed.
//
//go:embed */*.game
var files embed.FS

// Edition is a bundled game's rule file in one release.
type Edition struct {
	Release, Name string
	Source        []byte
}

// Editions lists every game of every release.
func Editions() []Edition {
	paths, _ := fs.Glob(files, "*/*.game") // The pattern is well formed.
	editions := make([]Edition, len(paths))
	for i, file := range paths {
		source, _ := files.ReadFile(file) // It has just been listed.
		editions[i] = Edition{path.Dir(file), strings.TrimSuffix(path.Base(file), ".game"), source}
	}
	return editions
}
