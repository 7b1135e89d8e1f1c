// Package atomicfile replaces a file so that a crash or a full disk leaves the old one whole.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts data in the file at path, following a link and keeping the file's permissions.
func Write(path string, data []byte) error { return write(path, randomTag, all(data), os.Rename) }

// WriteIf is Write, unless mayReplace objects. That is asked at the last moment, when the new contents are on the disk.
func WriteIf(path string, data []byte, mayReplace func() error) error {
	var objection error
	err := write(path, randomTag, all(data), func(temporary, target string) error {
		objection = mayReplace()
		if objection != nil {
			return objection
		}
		return os.Rename(temporary, target)
	})
	return cmp.Or(objection, err)
}

// Create is Write for a new file. It gives [fs.ErrExist] if the name is taken, even by a link to nothing.
func Create(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("cannot write %s: %w", path, fs.ErrExist)
	}
	return write(path, randomTag, all(data), func(temporary, target string) error {
		err := os.Link(temporary, target)
		if err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
		// Some file systems have no links, so there an empty file claims the name first.
		claim, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		return errors.Join(claim.Close(), os.Rename(temporary, target))
	})
}

// WriteLocked is Write for a file that no other process can be writing. Its temporary
// file always has the same name, so one that a crash leaves behind goes with the next write.
func WriteLocked(path string, contents func(io.Writer) error) error {
	return write(path, func(name string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(name))) }, contents, os.Rename)
}

// Target is the file that a path leads to, or the path itself if there is none yet.
func Target(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func randomTag(string) string { return rand.Text()[:10] }

func all(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// installer gives a finished temporary file its real name.
type installer func(temporary, target string) error

func write(path string, tag func(name string) string, contents func(io.Writer) error, install installer) error {
	target := Target(path)
	temporary := filepath.Join(filepath.Dir(target), ".gamerun-"+tag(filepath.Base(target)))
	if err := replace(target, temporary, contents, install); err != nil {
		// The cause is worth reading; the temporary file's name is not.
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(path, temporary string, contents func(io.Writer) error, install installer) error {
	existing, err := os.Stat(path)
	if err == nil && !existing.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	os.Remove(temporary) //nolint:errcheck // There is seldom one.
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary) //nolint:errcheck // It is already gone if the rename worked.
	if err := fill(f, contents, existing); err != nil {
		return err
	}
	return install(temporary, path)
}

func fill(f *os.File, contents func(io.Writer) error, existing fs.FileInfo) error {
	err := contents(f)
	if err == nil && existing != nil {
		err = f.Chmod(existing.Mode().Perm())
	}
	if err == nil {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	return err
}
