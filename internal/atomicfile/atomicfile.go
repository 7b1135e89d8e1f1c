// Package atomicfile replaces a file so that a crash or a full disk leaves the old one whole.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts data in the file at path, following a link and keeping the file's permissions.
func Write(path string, data []byte) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if err := replace(target, data); err != nil {
		// The cause is worth reading; the temporary file's name is not.
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(path string, data []byte) error {
	existing, err := os.Stat(path)
	if err == nil && !existing.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	temporary := filepath.Join(filepath.Dir(path), ".gamerun-"+rand.Text()[:10])
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary) //nolint:errcheck // It is already gone if the rename worked.
	if err := fill(f, data, existing); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

func fill(f *os.File, data []byte, existing fs.FileInfo) error {
	_, err := f.Write(data)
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
