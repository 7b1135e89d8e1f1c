package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// writes has each function that follows links.
var writes = map[string]func(path string, data []byte) error{
	"Write":       Write,
	"Create":      Create,
	"WriteIf":     func(path string, data []byte) error { return WriteIf(path, data, func() error { return nil }) },
	"WriteLocked": func(path string, data []byte) error { return WriteLocked(path, all(data)) },
}

// enterFolder moves to a new folder that holds real/inner, and some links. In a link's text, $ stands for that folder.
func enterFolder(t *testing.T, links map[string]string) {
	t.Helper()
	root := t.TempDir()
	t.Chdir(root)
	if err := os.MkdirAll("real/inner", 0o777); err != nil {
		t.Fatal(err)
	}
	for name, link := range links {
		if err := os.Symlink(filepath.FromSlash(strings.Replace(link, "$", root, 1)), name); err != nil {
			t.Skip("this system makes no links")
		}
	}
}

func wantContents(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q, not %q: %v", path, got, want, err)
	}
}

func TestAWriteToADanglingLinkMakesItsTarget(t *testing.T) {
	for _, c := range []struct {
		name, path string
		links      map[string]string
	}{
		{"relative", "link", map[string]string{"link": "real/file"}},
		{"absolute", "link", map[string]string{"link": "$/real/file"}},
		{"chain", "link", map[string]string{"link": "real/inner/next", "real/inner/next": "../last", "real/last": "file"}},
		{"in a linked folder", "short/link", map[string]string{"short": "real/inner", "real/inner/link": "../file"}},
	} {
		for name, write := range writes {
			t.Run(c.name+"/"+name, func(t *testing.T) {
				enterFolder(t, c.links)
				if err := write(c.path, []byte("new")); err != nil {
					t.Fatal(err)
				}
				wantContents(t, "real/file", "new")
				for link := range c.links {
					if _, err := os.Readlink(link); err != nil {
						t.Errorf("%s is no longer a link", link)
					}
				}
				if left, _ := filepath.Glob("real/.gamerun-*"); len(left) > 0 {
					t.Errorf("%v is left behind", left)
				}
			})
		}
	}
}

func TestALoopOfLinksIsRefused(t *testing.T) {
	enterFolder(t, map[string]string{"one": "real/two", "real/two": "../one"})
	for name, write := range writes {
		if err := write("one", nil); fmt.Sprint(err) != "cannot write one: its symbolic links form a loop" {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestALinkIntoAMissingFolderIsAnError(t *testing.T) {
	enterFolder(t, map[string]string{"link": "missing/file"})
	for name, write := range writes {
		if err := write("link", nil); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestOnlyWriteReplacesALinksTarget(t *testing.T) {
	enterFolder(t, map[string]string{"link": "real/file"})
	if err := CreateNoFollow("link", []byte("zero")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("CreateNoFollow gives %v", err)
	}
	if err := errors.Join(Create("link", []byte("one")), Write("link", []byte("two"))); err != nil {
		t.Fatal(err)
	}
	if err := Create("link", []byte("three")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("Create gives %v", err)
	}
	wantContents(t, "real/file", "two")
}

func TestTheTargetsFolderIsSyncedAfterTheRename(t *testing.T) {
	original := syncFolder
	t.Cleanup(func() { syncFolder = original })
	for name, write := range writes {
		t.Run(name, func(t *testing.T) {
			enterFolder(t, map[string]string{"link": "real/file"})
			failure := errors.New("the disk failed")
			syncFolder = func(folder string) error {
				wantContents(t, filepath.Join(folder, "file"), "new")
				return failure
			}
			if err := write("link", []byte("new")); !errors.Is(err, failure) {
				t.Errorf("got %v", err)
			}
		})
	}
}
