package tablefile

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func TestTheLockIsBesideADanglingLinksTarget(t *testing.T) {
	target := filepath.Join(t.TempDir(), "real.db")
	link := filepath.Join(t.TempDir(), "link.db")
	if err := os.Symlink(target, link); err != nil {
		t.Skip("this system makes no links")
	}
	start := testgames.Load(t, "sticks").Start()
	file, err := Open(link, &search.Table{}, start, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Open(target, &search.Table{}, start, time.Hour); err == nil || !strings.Contains(err.Error(), "another process is using it") {
		t.Errorf("opening it by its real name gives %v", err)
	}
	if err := file.Close(); err != nil {
		t.Fatal(err)
	}
	if saved, err := os.ReadFile(target); !bytes.HasPrefix(saved, []byte("gamerun table")) {
		t.Errorf("the target holds %q: %v", saved, err)
	}
}
