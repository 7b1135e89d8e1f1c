package interp_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func TestGroundRulesAgreeWithTheCompiledOnes(t *testing.T) {
	t.Parallel()
	// The others look back, or are too large.
	grounded := strings.Fields("ataxx breakthrough chomp clobber connect4 cram domineering dots foxhounds gomoku hex hexapawn kalah " +
		"knights lastcoin musketeers nim pentago quarto reversi sticks textbook tictactoe ultimate harvest")
	for _, spec := range append(testgames.Names(), "hex size=9 swap=true", "cram columns=9 rows=8", "kalah pits=2 seeds=9 empty_capture=true", "reversi size=4") {
		isGrounded, err := interp.GroundAgrees(testgames.Load(t, spec), 2, rand.New(rand.NewPCG(1, 2)).IntN)
		if err != nil || !isGrounded && slices.Contains(grounded, strings.Fields(spec)[0]) {
			t.Errorf("%s: grounded is %t: %v", spec, isGrounded, err)
		}
	}
}

func TestRandomGroundRulesAgreeWithTheCompiledOnes(t *testing.T) {
	t.Parallel()
	var grounded uint64
	for seed := range *generated / 8 {
		source := randomRules(seed)
		game, err := interp.Load("random", []byte(source), interp.Options{})
		if err != nil {
			t.Fatal(err)
		}
		isGrounded, err := interp.GroundAgrees(game, 2, rand.New(rand.NewPCG(seed, 2)).IntN)
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, source)
		}
		if isGrounded {
			grounded++
		}
	}
	if grounded < *generated/32 {
		t.Errorf("only %d games were grounded", grounded)
	}
}
