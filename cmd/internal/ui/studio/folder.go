package studio

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gamerun/gamerun/cmd/internal/file/atomicfile"
	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
)

// Folder is all that the studio may read or write: the file that it was given, and those that it has made beside it.
type Folder struct {
	dir string
	// given is "" if there is no such file.
	given string

	mu    sync.Mutex
	names []string
}

// file is a rule file as it is on the disk.
type file struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Revision changes whenever the contents do. It is "" if there is no such file.
	Revision string `json:"revision"`
	// Unreadable says why there is no Text.
	Unreadable string `json:"unreadable,omitempty"`

	hasCRLF, isReadOnly bool
}

// OpenFolder takes a rule file, which need not exist yet, or "" for the current folder alone.
func OpenFolder(path string) (*Folder, error) {
	dir, name := filepath.Split(path)
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("cannot open %s: there is no folder %s", path, dir)
	}
	f := &Folder{dir: dir, given: name}
	if path == "" {
		return f, nil
	}
	f.names = []string{name}
	found, err := f.load(name)
	if err == nil && found.Unreadable != "" {
		err = fmt.Errorf("cannot open %s: %s", path, found.Unreadable)
	}
	return f, err
}

func (f *Folder) list() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return append([]string{}, f.names...)
}

func revisionOf(data []byte) string { return fmt.Sprintf("%.16x", sha256.Sum256(data)) }

func (f *Folder) load(name string) (file, error) {
	path := filepath.Join(f.dir, name)
	found := file{Name: name}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return found, nil
	case err != nil:
		return found, err
	case !info.Mode().IsRegular():
		return found, fmt.Errorf("cannot open %s: it is not an ordinary file", path)
	}
	data, err := text.ReadFile(path, ast.MaxFileBytes)
	if err != nil {
		return found, err
	}
	found.Revision = revisionOf(data)
	found.hasCRLF = strings.Contains(string(data), "\r\n")
	found.isReadOnly = info.Mode().Perm()&0o222 == 0
	switch decoded, bad := text.Decode(data); {
	case len(data) > ast.MaxFileBytes:
		found.Unreadable = errTooLarge.message
		found.Revision = fmt.Sprint(found.Revision, info.Size(), info.ModTime().UnixNano())
	case bad != nil:
		found.Unreadable = fmt.Sprintf("line %d: %s", dsl.ErrorAt(name, decoded, bad.Offset, "").Line, bad.Message)
	default:
		found.Text = decoded
	}
	return found, nil
}

func (f *Folder) read(name string) (file, error) {
	if !slices.Contains(f.list(), name) {
		return file{}, statusError{http.StatusNotFound, "the studio was not given the file " + text.Quote(name)}
	}
	return f.load(name)
}

var (
	errTooLarge = statusError{http.StatusRequestEntityTooLarge, fmt.Sprintf("a rule file may hold %d KiB", ast.MaxFileBytes>>10)}
	errChanged  = statusError{http.StatusConflict, "the file has been changed elsewhere"}
)

// save writes a file if it is still at the revision that the text was made from, and gives its new one.
func (f *Folder) save(name, contents, revision string) (string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	isOurs := slices.Contains(f.names, name)
	path := filepath.Join(f.dir, name)
	old := file{}
	err := checkNewName(name)
	if isOurs {
		old, err = f.load(name)
	}
	if old.hasCRLF {
		contents = strings.ReplaceAll(contents, "\n", "\r\n")
	}
	data := []byte(contents)
	switch _, bad := text.Decode(data); {
	case err != nil:
	case len(data) > ast.MaxFileBytes:
		err = errTooLarge
	case bad != nil:
		err = errors.New(bad.Message)
	case old.isReadOnly:
		err = fmt.Errorf("%s is read-only; save it under another name", name)
	case !isOurs:
		// The page chose this name, so it must not lead out of the folder through a link.
		err = atomicfile.CreateNoFollow(path, data)
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s already exists, and the studio replaces no file but its own; choose another name", name)
		}
	case old.Revision == "":
		err = atomicfile.Create(path, data)
	default:
		err = atomicfile.WriteIf(path, data, func() error {
			now, err := f.load(name)
			if err == nil && now.Revision != revision {
				return errChanged
			}
			return err
		})
	}
	if err == nil && !isOurs {
		f.names = append(f.names, name)
	}
	return revisionOf(data), err
}

func checkNewName(name string) error {
	const longest = 200
	isOdd := func(r rune) bool { return strings.ContainsRune(`/\:*?"<>|`+"\t", r) || text.IsControl(r) }
	switch {
	case strings.ContainsFunc(name, isOdd) || strings.HasPrefix(name, ".") || !filepath.IsLocal(name) || len(name) > longest:
		return fmt.Errorf("%s is not a plain file name; try one like mygame.game", text.Quote(name))
	case !strings.HasSuffix(name, ".game"):
		return errors.New(`a rule file's name ends in ".game"`)
	}
	return nil
}
