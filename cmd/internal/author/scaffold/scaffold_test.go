package scaffold

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAFailedWriteKeepsALinkAndRemovesItsTarget(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Symlink("target", "my.game"); err != nil {
		t.Skip("this system makes no links")
	}
	if err := os.WriteFile("my.test.yaml", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Write("my", StarterRules, StarterTests); err == nil {
		t.Error("the tests were replaced")
	}
	if left, _ := filepath.Glob("*"); !slices.Equal(left, []string{"my.game", "my.test.yaml"}) {
		t.Errorf("the folder holds %v", left)
	}
}
