package interp_test

import (
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
)

// Random rules have faults, cycles and odd shapes that no family of games was written to have.
func TestTheSolversAgreeWithPlainSearchOnRandomRules(t *testing.T) {
	t.Parallel()
	var compared uint64
	for seed := range *generated / 8 {
		source := randomRules(seed)
		game, err := interp.Load("random", []byte(source), interp.Options{})
		if err != nil {
			t.Fatal(err)
		}
		want, fault := search.Solve(t.Context(), game.Start(), search.Options{Algorithm: search.Negamax, Nodes: 2000})
		// Proof-number search has every fact proven at once, and the table passes that on.
		table := search.NewTable(1 << 20)
		for _, algorithm := range []search.Algorithm{search.ProofNumber, search.DepthFirst, search.Auto} {
			got, err := search.Solve(t.Context(), game.Start(), search.Options{Algorithm: algorithm, Nodes: 1000, Table: table, Threads: 1})
			if fault != nil || err != nil || !want.Exact || !got.Exact {
				continue
			}
			compared++
			if got.Value != want.Value {
				t.Fatalf("seed %d: %s gives %+v, not %+v\n%s", seed, algorithm, got.Value, want.Value, source)
			}
		}
		table.Clear()
	}
	if compared < *generated/32 {
		t.Errorf("only %d solves were compared", compared)
	}
}
