// Package atomicfile replaces a file so that a crash or a full disk leaves the old one whole.
package atomicfile

import (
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
func Write(path string, data []byte) error {
	return write(path, func(string) string { return rand.Text()[:10] }, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// WriteLocked is Write for a file that no other process can be writing. Its temporary
// file always has the same name, so one that a crash leaves behind goes with the next write.
func WriteLocked(path string, contents func(io.Writer) error) error {
	return write(path, func(name string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(name))) }, contents)
}

func write(path string, tag func(name string) string, contents func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	temporary := filepath.Join(filepath.Dir(target), ".gamerun-"+tag(filepath.Base(target)))
	if err := replace(target, temporary, contents); err != nil {
		// The cause is worth reading; the temporary file's name is not.
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(path, temporary string, contents func(io.Writer) error) error {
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
	return os.Rename(temporary, path)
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
