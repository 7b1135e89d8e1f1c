package main

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkWholeProcess times the real binary, and fails if it is over the target.
func BenchmarkWholeProcess(b *testing.B) {
	const target = 50 * time.Millisecond
	binary := filepath.Join(b.TempDir(), "gamerun.exe")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	for b.Loop() {
		if err := exec.Command(binary, "solve", "tictactoe").Run(); err != nil {
			b.Fatal(err)
		}
	}
	if each := b.Elapsed() / time.Duration(b.N); each > target {
		b.Errorf("solving tic-tac-toe takes %v; the target is %v", each, target)
	}
}
