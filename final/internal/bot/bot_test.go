package bot

import (
	"os"
	"slices"
	"testing"

	"example.com/blockfall/final/rules"
)

func start(t testing.TB, s rules.Setup) *rules.Game {
	t.Helper()
	g, err := rules.New(s)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// play lets the bot play until the game ends or n pieces have locked.
func play(g *rules.Game, n int) {
	var plan []rules.Action
	for g.Pieces() < n && !g.Ended() {
		plan = Plan(plan[:0], g)
		for _, a := range plan {
			g.Do(a)
		}
	}
}

func TestFeatures(t *testing.T) {
	tests := []struct {
		name  string
		piece rules.Kind
		board []string
		want  features
	}{
		{"a shaft at the wall", 'O', []string{
			".@@..",
			".@@..",
		}, features{landingHeight: 1.5, rowTransitions: 12, columnTransitions: 5, wellDepths: 3}},
		{"two holes", 'I', []string{
			"@@@@.",
			"#.#..",
		}, features{landingHeight: 2, rowTransitions: 10, columnTransitions: 9, holes: 2, wellDepths: 3}},
		{"two rows that clear", 'O', []string{
			"###@@",
			"###@@",
			"####.",
		}, features{landingHeight: 2.5, erodedCells: 8, rowTransitions: 8, columnTransitions: 5, wellDepths: 1}},
	}
	for _, test := range tests {
		g := start(t, rules.Setup{Rules: rules.Classic, Width: 5, Height: 4, Piece: test.piece, Board: test.board})
		if got := gridOf(g.Board()).after(g.Piece()); got != test.want {
			t.Errorf("%s:\ngot  %+v\nwant %+v", test.name, got, test.want)
		}
	}
}

func TestWeights(t *testing.T) {
	if got := (features{1, 10, 100, 1000, 10_000, 100_000}).value(); got != -141_091 {
		t.Errorf("got %v, want -141091", got)
	}
}

func TestItFindsTheShaftEvenFromAPause(t *testing.T) {
	g := start(t, rules.Setup{Queue: "I", Board: slices.Repeat([]string{"#.########"}, 4)})
	g.Do(rules.Pause)
	if play(g, 1); g.Lines() != 4 {
		t.Errorf("got %d, want 4 lines", g.Lines())
	}
}

func TestItPlaysInEveryShapeOfWell(t *testing.T) {
	for _, ruleset := range []rules.Ruleset{rules.Modern, rules.Classic} {
		for _, size := range [][2]int{{4, 4}, {4, 60}, {40, 4}, {40, 60}} {
			g := start(t, rules.Setup{Rules: ruleset, Mode: rules.Endless, Width: size[0], Height: size[1]})
			if play(g, 200); g.Lines() == 0 {
				t.Errorf("%s rules, %v: no line in 200 pieces", ruleset, size)
			}
		}
	}
}

func TestItSurvivesAThousandPieces(t *testing.T) {
	survive(t, 2, 1000)
}

func TestLongItSurvivesTenThousandPieces(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") != "1" {
		t.Skip("set BLOCKFALL_LONG=1 to run it")
	}
	survive(t, 10, 10_000)
}

func survive(t *testing.T, seeds uint64, pieces int) {
	for seed := range seeds {
		g := start(t, rules.Setup{Seed: seed + 1})
		if play(g, pieces); g.Ended() {
			t.Errorf("seed %d: it lost after %d pieces", seed+1, g.Pieces())
		}
	}
}

func BenchmarkPiece(b *testing.B) {
	b.ReportAllocs()
	play(start(b, rules.Setup{Mode: rules.Endless}), b.N)
}
