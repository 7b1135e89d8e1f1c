// Package scaffold writes the first files of a new game.
package scaffold

import (
	_ "embed" // For the starter files.
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/gamerun/gamerun/cmd/internal/file/atomicfile"
	"github.com/gamerun/gamerun/internal/text"
)

// The game that is written when no other is named.
var (
	//go:embed starter.game
	StarterRules string
	//go:embed starter.test.yaml
	StarterTests string
)

var (
	titleLine = regexp.MustCompile(`(?m)^([ \t]*game\s*)"(?:[^"\\\n]|\\.)*"`)
	escapes   = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "{", `\{`, "}", `\}`)
)

// Retitle names the game after its file.
func Retitle(rules, base string) string {
	title := []rune(text.Printable(strings.NewReplacer("_", " ", "-", " ").Replace(base)))
	title[0] = unicode.ToUpper(title[0])
	at := titleLine.FindStringSubmatchIndex(rules)
	if at == nil {
		return rules
	}
	return rules[:at[3]] + `"` + escapes.Replace(string(title)) + `"` + rules[at[1]:]
}

// Write makes NAME.game and NAME.test.yaml, or neither. It never replaces a file.
func Write(name, rules, tests string) (paths []string, err error) {
	name = strings.TrimSuffix(name, ".game")
	_, base := filepath.Split(name)
	if strings.Trim(base, ". ") == "" {
		return nil, fmt.Errorf("%s is not a name for a game; try one like: mygame", text.Quote(name))
	}
	for _, file := range [][2]string{{name + ".game", Retitle(rules, base)}, {name + ".test.yaml", tests}} {
		err := atomicfile.Create(file[0], []byte(file[1]))
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s already exists, so nothing was written; choose another name", file[0])
		}
		if err != nil {
			for _, made := range paths {
				err = errors.Join(err, remove(made))
			}
			return nil, err
		}
		paths = append(paths, file[0])
	}
	return paths, nil
}

// remove undoes atomicfile.Create. If path is a link, the link was there before, and stays.
func remove(path string) error {
	target, err := atomicfile.Target(path)
	if err != nil {
		return err
	}
	return os.Remove(target)
}
