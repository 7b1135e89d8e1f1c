// Package atomicfile writes a file so that a crash or a full disk leaves either the old
// contents or the new: it writes a temporary file, syncs it, renames it, and syncs the folder.
// A write to a symbolic link goes to the link's [Target], and the link is kept.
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
	"runtime"
	"syscall"
)

// Write puts data in the file at path, keeping the file's permissions.
func Write(path string, data []byte) error {
	return writer{Target, randomTag, os.Rename}.write(path, all(data))
}

// WriteIf is Write, unless mayReplace objects. That is asked at the last moment, when the new contents are on the disk.
func WriteIf(path string, data []byte, mayReplace func() error) error {
	var objection error
	install := func(temporary, target string) error {
		objection = mayReplace()
		if objection != nil {
			return objection
		}
		return os.Rename(temporary, target)
	}
	err := writer{Target, randomTag, install}.write(path, all(data))
	return cmp.Or(objection, err)
}

// WriteLocked is Write for a file that no other process can be writing. Its temporary
// file always has the same name, so the next write removes one that a crash left behind.
func WriteLocked(path string, contents func(io.Writer) error) error {
	return writer{Target, hashTag, os.Rename}.write(path, contents)
}

// Create is Write for a new file. It gives [fs.ErrExist] if the file is already there.
func Create(path string, data []byte) error {
	if _, err := os.Stat(path); err == nil {
		return cannotWrite(path, fs.ErrExist)
	}
	return writer{Target, randomTag, installNew}.write(path, all(data))
}

// CreateNoFollow is Create for a name that must not lead out of its folder. It gives
// [fs.ErrExist] for any symbolic link, even a dangling one.
func CreateNoFollow(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return cannotWrite(path, fs.ErrExist)
	}
	itself := func(path string) (string, error) { return path, nil }
	return writer{itself, randomTag, installNew}.write(path, all(data))
}

// installNew never replaces a file, since making a hard link fails if the name is taken.
func installNew(temporary, target string) error {
	err := os.Link(temporary, target)
	if err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	// Some file systems have no hard links, so there an empty file claims the name first.
	claim, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(claim.Close(), os.Rename(temporary, target))
}

func randomTag(string) string { return rand.Text()[:10] }

func hashTag(name string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(name))) }

func all(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// writer has the steps in which the kinds of write differ.
type writer struct {
	// resolve gives the file to write.
	resolve func(path string) (string, error)
	// tag names the temporary file, given the target's name.
	tag func(name string) string
	// install gives the finished temporary file its real name.
	install func(temporary, target string) error
}

func (w writer) write(path string, contents func(io.Writer) error) error {
	existing, err := os.Stat(path)
	if err == nil && !existing.Mode().IsRegular() {
		return cannotWrite(path, errors.New("it is not an ordinary file"))
	}
	target, err := w.resolve(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	if err := w.replace(target, contents, existing); err != nil {
		return cannotWrite(path, err)
	}
	if err := syncFolder(folderOf(target)); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

// cannotWrite names the path that the user gave, in place of the temporary file.
func cannotWrite(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

func (w writer) replace(target string, contents func(io.Writer) error, existing fs.FileInfo) error {
	folder, name := filepath.Split(target)
	temporary := folder + ".gamerun-" + w.tag(name)
	os.Remove(temporary) //nolint:errcheck // There is one only after a crash.
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary) //nolint:errcheck // It is already gone if the rename worked.
	if err := fill(f, contents, existing); err != nil {
		return err
	}
	return w.install(temporary, target)
}

func fill(f *os.File, contents func(io.Writer) error, existing fs.FileInfo) error {
	err := contents(f)
	if err == nil && existing != nil {
		err = f.Chmod(existing.Mode().Perm())
	}
	if err == nil {
		err = f.Sync()
	}
	return cmp.Or(err, f.Close())
}

// syncFolder makes a rename survive a power cut. It is a variable so that tests can watch it.
var syncFolder = func(path string) error {
	if runtime.GOOS == "windows" {
		return nil // Windows cannot sync a folder that os.Open has opened.
	}
	folder, err := os.Open(path)
	if err == nil {
		err = cmp.Or(folder.Sync(), folder.Close())
	}
	// The file is in place, so a folder that is write-only, or on a file system that cannot sync one, is no failure.
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}
