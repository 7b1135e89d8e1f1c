package vm

import (
	"strings"
	"testing"
)

func TestEveryOpcodeHasItsOwnName(t *testing.T) {
	seen := map[string]Opcode{}
	for op := range opCount {
		_, call, hasTarget := strings.Cut(forms[op], " = ")
		if !hasTarget {
			call = forms[op]
		}
		name, _, _ := strings.Cut(call, " ")
		if other, isTaken := seen[name]; name == "" || isTaken {
			t.Errorf("opcode %d is called %q, like %d", op, name, other)
		}
		seen[name] = op
	}
}
