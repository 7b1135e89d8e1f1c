package proof

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/search"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func prove(t testing.TB, root *interp.Position) *Proof {
	t.Helper()
	options := search.Options{Table: &search.Table{}}
	report, err := search.Solve(t.Context(), root, options)
	if err != nil {
		t.Fatal(err)
	}
	p, err := Build(t.Context(), root, report, options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

var solved = [][2]string{
	{"lastcoin"}, {"sticks sticks=9"}, {"tictactoe"}, {"tictactoe", "1 5 3 2 4 8"}, {"textbook"}, {"hexapawn"}, {"reversi size=4"},
	{"dots columns=2 rows=1"}, {"kalah pits=3 seeds=2"}, {"loop"}, {"ponghauki"}, {"tapatan"}, {"tapatan", "a1"}, {"chopsticks"},
	{"chopsticks rollover=false"}, {"chopsticks", "0+2 0+2 1+1 1+1 0+2"},
}

func TestATrueClaimHoldsAndNoOtherDoes(t *testing.T) {
	for _, c := range solved {
		root := testgames.After(t, c[0], c[1])
		data, err := prove(t, root).Encode()
		if err != nil {
			t.Fatal(err)
		}
		p, err := Decode("p", bytes.ReplaceAll(data, []byte("\n"), []byte(" \r\n")))
		if err != nil || p.verify(t.Context(), root, nil) != nil {
			t.Fatalf("%v does not hold: %v", c, err)
		}
		claims := []Claim{{Result: search.Win}, {Result: search.Draw}, {Result: search.Loss}}
		if p.Margin != nil && *p.Margin != 0 {
			claims = append(claims, Claim{Result: p.Result, Margin: new(*p.Margin + 1)}, Claim{Result: p.Result, Margin: new(*p.Margin - 1)})
		}
		first, last := p.strategies[0], p.strategies[len(p.strategies)-1]
		for _, claim := range claims {
			for _, strategies := range [][]strategy{{first}, {last}, {first, last}, {last, first}, {first, first}} {
				if err := (&Proof{claim, strategies}).verify(t.Context(), root, nil); (claim.Result != p.Result || claim.Margin != nil) && !errors.Is(err, ErrFlawed) {
					t.Errorf("%v is a %s, yet %+v gives %v", c, p.Result, claim, err)
				}
			}
		}
	}
}

// These are what a forger who mends the checksum could try.
func TestEveryKindOfFlawIsFound(t *testing.T) {
	const sound = "1: 1 2\n2: 1 3 2 4\n3: 2 0\n4: 1 0"
	for steps, want := range map[string]string{
		sound: "",
		strings.Replace(sound, "1 3 2 4", "1 3", 1):         "after 1, there is no answer to 2",
		strings.Replace(sound, "1 3 2 4", "1 3 2 3", 1):     "step 3 is used for a second, different position",
		strings.Replace(sound, "1 3 2 4", "1 3 1 3 2 4", 1): "is given twice",
		strings.Replace(sound, "3: 2 0", "3: 1 0", 1):       "the strategy stops, but the game is not over",
		strings.Replace(sound, "3: 2 0", "3: 3 0", 1):       `"3" is not a legal move`,
		strings.Replace(sound, "3: 2 0", "3: 2 4", 1):       "the game is over, but the strategy goes on",
		strings.Replace(sound, "3: 2 0", "3: 2 0 1 0", 1):   "must make one move",
		strings.Replace(sound, "1: 1 2", "1: 1 9", 1):       "there is no step 9",
		sound + "\n5: 1 0":           "step 5 is never reached",
		"1: 2 2\n2: 1 3 2 0\n3: 1 0": "ends worse than is claimed: Second wins",
	} {
		body := "gamerun proof 1\n" + `{"game":"sticks","params":{"sticks":"4"},"result":"win"}` + "\nstrategy\n" + steps + "\n"
		p, err := Decode("p", []byte(body+checksumLine([]byte(body))))
		if err != nil {
			t.Fatal(err)
		}
		if err := p.verify(t.Context(), testgames.Load(t, "sticks sticks=4").Start(), nil); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", steps, err)
		}
	}
	circling := &Proof{Claim{Result: search.Win}, prove(t, testgames.Load(t, "ponghauki").Start()).strategies[:1]}
	if err := circling.verify(t.Context(), testgames.Load(t, "ponghauki").Start(), nil); err == nil || !strings.Contains(err.Error(), "circle") {
		t.Errorf("endless play passes as a win: %v", err)
	}
}

func TestAnyChangedByteIsRefused(t *testing.T) {
	data, err := prove(t, testgames.Load(t, "sticks").Start()).Encode()
	if err != nil {
		t.Fatal(err)
	}
	for i := range len(data) - 1 {
		changed := slices.Clone(data)
		changed[i] ^= 1
		for _, damaged := range [][]byte{changed, data[:i]} {
			if _, err := Decode("p", damaged); err == nil {
				t.Errorf("this was read: %s", damaged)
			}
		}
	}
}

// FuzzProof mends the checksum, to get past it. Only the true result may ever verify.
func FuzzProof(f *testing.F) {
	root := testgames.Load(f, "sticks").Start()
	data, err := prove(f, root).Encode()
	if err != nil {
		f.Fatal(err)
	}
	f.Add(data[:bytes.LastIndex(data, []byte("sha256"))])
	f.Add([]byte("gamerun proof 1\n"))
	f.Fuzz(func(t *testing.T, body []byte) {
		p, err := Decode("p", append(body, checksumLine(body)...))
		if err == nil && p.verify(t.Context(), root, nil) == nil && p.Result != search.Win {
			t.Errorf("this verifies: %s", body)
		}
	})
}

func TestAClaimLeadsBackToItsPosition(t *testing.T) {
	rules, err := dsl.Parse("kalah", testgames.Source(t, "kalah"))
	if err != nil {
		t.Fatal(err)
	}
	root, err := testgames.Load(t, "kalah pits=3 seeds=2").ParsePosition(testgames.After(t, "kalah pits=3 seeds=2", "1").String())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := root.PlayText("3"); err != nil {
		t.Fatal(err)
	}
	p := prove(t, root)
	again, err := p.Root(rules)
	if err != nil || again.String() != root.String() || again.Plies() != 1 || p.Margin == nil {
		t.Errorf("%+v leads to %v, not %s (%v)", p.Claim, again, root, err)
	}
	if err := p.Verify(t.Context(), rules, nil); err != nil {
		t.Error(err)
	}
}

func TestOnlyATrueReportGivesAProof(t *testing.T) {
	root := testgames.Load(t, "tictactoe").Start()
	for _, result := range []search.Result{search.Unknown, search.Win, search.Loss} {
		if p, err := Build(t.Context(), root, search.Report{Value: search.Value{Result: result}}, search.Options{}); err == nil || p != nil {
			t.Errorf("tic-tac-toe is proven a %s", result)
		}
	}
	drawn := prove(t, root)
	drawn.Result = search.Unknown
	if err := drawn.verify(t.Context(), root, nil); !errors.Is(err, ErrFlawed) {
		t.Errorf("a claim of nothing gives %v", err)
	}
	if _, err := Build(t.Context(), nil, search.Report{}, search.Options{}); err == nil || drawn.Verify(t.Context(), nil, nil) == nil {
		t.Error("no position, or no rules, is not an error")
	}
}

func TestAProofKeepsToItsTablesMemory(t *testing.T) {
	const piece = 10_000
	root := testgames.Load(t, "tictactoe").Start()
	options := search.Options{Table: search.NewTable(1 << 20), Threads: 1}
	report, err := search.Solve(t.Context(), root, options)
	if err != nil {
		t.Fatal(err)
	}
	taken := 0
	for taken < 1<<30 && options.Table.Reserve(piece) {
		taken += piece
	}
	options.Table.Reserve(-piece)
	if _, err := Build(t.Context(), root, report, options); !errors.Is(err, ErrOutOfBudget) || !options.Table.Reserve(piece) {
		t.Errorf("with little memory left: %v", err)
	}
	options.Table.Reserve(-taken)
	if _, err := Build(t.Context(), root, report, options); err != nil {
		t.Error(err)
	}
}

func TestAProofKeepsToWhatTheSolveLeftOfItsBudget(t *testing.T) {
	root := testgames.Load(t, "tictactoe").Start()
	report, err := search.Solve(t.Context(), root, search.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, options := range []search.Options{{Time: report.Elapsed}, {Nodes: report.Nodes}, {Nodes: report.Nodes + 500}} {
		if _, err := Build(t.Context(), root, report, options); !errors.Is(err, ErrOutOfBudget) {
			t.Errorf("%+v gives %v", options, err)
		}
	}
	if _, err := Build(t.Context(), root, report, search.Options{Time: time.Hour, Nodes: 1 << 30}); err != nil {
		t.Error(err)
	}
}
