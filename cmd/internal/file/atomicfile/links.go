package atomicfile

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// maxLinks is far above what any system follows, so a longer chain is taken for a loop.
const maxLinks = 255

var errLinkLoop = errors.New("its symbolic links form a loop")

// Target follows symbolic links to the file that a write to path would replace or create.
// Unlike with [filepath.EvalSymlinks], that file need not exist.
func Target(path string) (string, error) {
	for range maxLinks {
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // It is not a link. Any other problem shows when the path is opened.
		}
		path, err = resolveLink(path, link)
		if err != nil {
			return "", err
		}
	}
	return "", errLinkLoop
}

// resolveLink reads a link's text from the folder that really holds the link. It avoids
// filepath.Join and filepath.Dir, whose cleaning of "a/.." is wrong if a is itself a link.
func resolveLink(path, link string) (string, error) {
	if filepath.IsAbs(link) {
		return link, nil
	}
	folder, err := filepath.EvalSymlinks(folderOf(path))
	if err != nil {
		return "", err
	}
	// On Windows, a path can start at the root of its drive without being absolute.
	if strings.HasPrefix(link, string(filepath.Separator)) {
		return filepath.VolumeName(folder) + link, nil
	}
	return folder + string(filepath.Separator) + link, nil
}

// folderOf is filepath.Dir without the cleaning.
func folderOf(path string) string {
	folder, _ := filepath.Split(path)
	return cmp.Or(folder, ".")
}
