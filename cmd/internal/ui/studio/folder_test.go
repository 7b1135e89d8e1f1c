package studio

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func (r *running) revision() string {
	r.t.Helper()
	found, _ := post[file](r, "read", fileRequest{Name: "my.game"})
	return found.Revision
}

func (r *running) trySave(name, contents, revision string) string {
	r.t.Helper()
	_, message := post[file](r, "save", fileRequest{name, contents, revision})
	return message
}

func (r *running) entries() (names []string) {
	entries, _ := os.ReadDir(filepath.Dir(r.path)) // The test then fails on the names.
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestASaveNeverReplacesAChangeMadeElsewhere(t *testing.T) {
	r := start(t, "first")
	seen := r.revision()
	r.writeFile("elsewhere")
	for _, revision := range []string{seen, ""} {
		if message := r.trySave("my.game", "mine", revision); !strings.Contains(message, "changed elsewhere") || r.readFile("my.game") != "elsewhere" {
			t.Fatalf("got %q", message)
		}
	}
	if message := r.trySave("my.game", "mine", r.revision()); message != "" || r.readFile("my.game") != "mine" || len(r.entries()) != 1 {
		t.Errorf("got %q, and the files %v", message, r.entries())
	}
}

func TestOfConcurrentSavesOneWins(t *testing.T) {
	r := start(t, "first")
	seen := r.revision()
	var saved atomic.Int32
	var tabs sync.WaitGroup
	for tab := range 8 {
		tabs.Go(func() {
			if _, err := r.folder.save("my.game", fmt.Sprint("tab ", tab), seen); err == nil {
				saved.Add(1)
			}
		})
	}
	tabs.Wait()
	if saved.Load() != 1 || !strings.HasPrefix(r.readFile("my.game"), "tab ") {
		t.Errorf("%d were saved", saved.Load())
	}
}

func TestOnlyANewFileInTheFolderCanBeNamed(t *testing.T) {
	r := start(t, "first")
	outside := filepath.Join(t.TempDir(), "outside.game")
	dir := filepath.Dir(r.path)
	if err := os.WriteFile(filepath.Join(dir, "other.game"), []byte("other"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(outside, filepath.Join(dir, "link.game")); err != nil {
		t.Skip("this system makes no links")
	}
	for name, cause := range map[string]string{
		"../up.game": "plain file name", outside: "plain file name", `a\b.game`: "plain file name", ".game": "plain file name", "": "plain file name",
		"a\x1b.game": "plain file name", "./my.game": "plain file name", "notes.txt": `ends in ".game"`, "other.game": "already exists", "link.game": "already exists",
	} {
		if message := r.trySave(name, "new", revisionOf([]byte("other"))); !strings.Contains(message, cause) {
			t.Errorf("saving %q gives %q", name, message)
		}
		if _, message := post[file](r, "read", fileRequest{Name: name}); !strings.Contains(message, "was not given") {
			t.Errorf("reading %q gives %q", name, message)
		}
	}
	if _, err := os.Stat(outside); err == nil || r.readFile("other.game") != "other" || len(r.entries()) != 3 {
		t.Fatalf("the folder holds %v", r.entries())
	}
	if message := r.trySave("né w.game", "one", "") + r.trySave("né w.game", "two", revisionOf([]byte("one"))); message != "" || r.readFile("né w.game") != "two" {
		t.Errorf("a new file gives %q", message)
	}
}

func TestASaveKeepsWhatTheFileWas(t *testing.T) {
	r := start(t, "\ufeffone\r\ntwo\r\n")
	if found, _ := post[file](r, "read", fileRequest{Name: "my.game"}); found.Text != "one\ntwo\n" {
		t.Errorf("it reads as %q", found.Text)
	}
	saved, _ := post[file](r, "save", fileRequest{"my.game", "three\n", r.revision()})
	if r.readFile("my.game") != "three\r\n" || saved.Revision != r.revision() {
		t.Errorf("it is saved as %q", r.readFile("my.game"))
	}
	for contents, cause := range map[string]string{strings.Repeat("x", 300_000): "256 KiB", "text\x00": "zero byte"} {
		if message := r.trySave("my.game", contents, r.revision()); !strings.Contains(message, cause) {
			t.Errorf("a file that could not be opened again gives %q", message)
		}
	}
	if err := os.Chmod(r.path, 0o400); err != nil {
		t.Fatal(err)
	}
	if message := r.trySave("my.game", "four", r.revision()); !strings.Contains(message, "read-only") || r.readFile("my.game") != "three\r\n" {
		t.Errorf("a read-only file gives %q", message)
	}
}

func TestAFileThatIsNotTextIsNotShown(t *testing.T) {
	r := start(t, "first")
	r.writeFile("one\n# caf\xe9")
	if found, _ := post[file](r, "read", fileRequest{Name: "my.game"}); found.Text != "" || !strings.HasPrefix(found.Unreadable, "line 2: byte 0xE9") {
		t.Errorf("got %+v", found)
	}
	if _, err := OpenFolder(r.path); err == nil || !strings.Contains(err.Error(), "0xE9") {
		t.Errorf("got %v", err)
	}
}
