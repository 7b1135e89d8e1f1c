// Package tablefile keeps a transposition table in a file, locked so that only one process uses it at a time.
package tablefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/gamerun/gamerun/cmd/internal/file/atomicfile"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/search"
)

// File is an open table file.
type File struct {
	path  string
	table *search.Table
	game  search.Source
	// The lock is on a separate file, since each save replaces the table's file.
	lock     *flock.Flock
	interval time.Duration
	due      time.Time
}

// Open loads the file into the table, if there is one yet. SaveIfDue then saves at the interval.
func Open(path string, table *search.Table, game search.Source, interval time.Duration) (*File, error) {
	f := &File{path: path, table: table, game: game, interval: interval, due: time.Now().Add(interval)}
	err := f.open()
	if err == nil {
		return f, nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return nil, fmt.Errorf("cannot use %s: %s", path, strings.TrimPrefix(err.Error(), "search: "))
}

// IsFor reports whether there is a table file at path that was saved for a game. It takes no lock and reads only the start.
func IsFor(path string, game search.Source) bool {
	const headerBytes = 100
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	start, err := text.ReadFile(path, headerBytes)
	if err != nil || len(start) < headerBytes {
		return false
	}
	// Load checks the game before it finds that the rest is missing.
	return errors.Is(search.NewTable(1).Load(bytes.NewReader(start), game), search.ErrTableDamaged)
}

func (f *File) open() error {
	if info, err := os.Stat(f.path); f.path == "-" || err == nil && !info.Mode().IsRegular() {
		return errors.New("a table goes in an ordinary file")
	}
	if err := f.takeLock(); err != nil {
		return err
	}
	err := f.load()
	if err != nil {
		f.unlock()
	}
	return err
}

func (f *File) takeLock() error {
	// The lock goes beside the real file, so that every link to it shares one lock.
	target, err := atomicfile.Target(f.path)
	if err != nil {
		return err
	}
	for {
		f.lock = flock.New(target + ".lock")
		locked, err := f.lock.TryLock()
		if err != nil {
			return err
		}
		if !locked {
			return errors.New("another process is using it")
		}
		// The last holder may have removed the lock's file between our opening it and locking it.
		held, err := f.lock.Stat()
		if named, namedErr := os.Stat(f.lock.Path()); err == nil && namedErr == nil && os.SameFile(held, named) {
			return nil
		}
		err = errors.Join(err, f.lock.Unlock())
		if err != nil {
			return err
		}
	}
}

func (f *File) unlock() {
	// Our lock files are empty, so one with contents belongs to someone else.
	if info, err := f.lock.Stat(); err == nil && info.Size() == 0 {
		os.Remove(f.lock.Path()) //nolint:errcheck // One that is left behind does no harm.
	}
	f.lock.Unlock() //nolint:errcheck // The lock ends with the process at the latest.
}

func (f *File) load() error {
	file, err := os.Open(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	if info, err := file.Stat(); err != nil || info.Size() == 0 {
		return err
	}
	return f.table.Load(file, f.game)
}

func (f *File) save() error {
	started := time.Now()
	err := atomicfile.WriteLocked(f.path, func(w io.Writer) error { return f.table.Save(w, f.game) })
	// However large the table, saving takes at most a tenth of the time.
	f.due = time.Now().Add(max(f.interval, 9*time.Since(started)))
	return err
}

// SaveIfDue may be called between searches, or from a search's OnProgress.
func (f *File) SaveIfDue() error {
	if time.Now().Before(f.due) {
		return nil
	}
	return f.save()
}

// Close saves the table, and lets other processes have the file.
func (f *File) Close() error {
	defer f.unlock()
	return f.save()
}
