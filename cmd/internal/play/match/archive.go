package match

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Archive is a folder of saved games, named by number.
type Archive struct {
	folder string
	// before is the highest number that was there already.
	before int
}

// OpenArchive makes the folder if need be. New games are numbered after any that it has.
func OpenArchive(folder string) (*Archive, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	a := &Archive{folder: folder}
	for _, entry := range entries {
		if number, err := strconv.ParseInt(strings.TrimSuffix(entry.Name(), ".yaml"), 10, 31); err == nil {
			a.before = max(a.before, int(number))
		}
	}
	return a, err
}

// Add saves a game.
func (a *Archive) Add(game Finished) error {
	return game.Write(filepath.Join(a.folder, fmt.Sprintf("%04d.yaml", a.before+game.Number+1)))
}
