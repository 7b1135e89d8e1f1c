package proof_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/proof"
	"github.com/gamerun/gamerun/rules"
	"github.com/gamerun/gamerun/search"
)

// One program solves a position and writes a proof. Another checks it with nothing but the rules.
func Example() {
	ctx := context.Background()
	source, _ := rules.Source("tictactoe")
	parsed, err := dsl.Parse("tictactoe", source)
	check(err)
	game, err := interp.Compile(parsed, interp.Options{})
	check(err)
	position := game.Start()
	_, err = position.PlayText("5 2")
	check(err)

	options := search.Options{Table: search.NewTable(1 << 20)}
	report, err := search.Solve(ctx, position, options)
	check(err)
	built, err := proof.Build(ctx, position, report, options)
	check(err)
	built.Game = "tictactoe"
	file, err := built.Encode()
	check(err)

	read, err := proof.Decode("edge.proof", file)
	check(err)
	check(read.Verify(ctx, parsed, nil))
	fmt.Println(read.Game, "after", read.Moves, "is a", read.Result)

	read.Result = search.Loss
	fmt.Println("a loss is refuted:", errors.Is(read.Verify(ctx, parsed, nil), proof.ErrFlawed))
	// Output:
	// tictactoe after [5 2] is a win
	// a loss is refuted: true
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
