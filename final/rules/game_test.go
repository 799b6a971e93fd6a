package rules_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/final/rules"
)

// dealt returns the first n pieces of a game.
func dealt(t *testing.T, s rules.Setup, n int) (letters string) {
	s.Mode = rules.Endless
	for g := start(t, s); len(letters) < n; g.Do(rules.Drop) {
		letters += g.Piece().Kind.String()
	}
	return letters
}

// Recordings hold a seed and no pieces, so this order can never change.
func TestTheOrderOfPieces(t *testing.T) {
	for seed := range uint64(20) {
		classic, modern := "", ""
		for random := rand.New(rand.NewPCG(seed, 0)); len(classic) < 21; {
			classic += string("IJLOSTZ"[random.IntN(7)])
		}
		for random := rand.New(rand.NewPCG(seed, 0)); len(modern) < 21; {
			bag := []byte("IJLOSTZ")
			random.Shuffle(7, func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
			modern += string(bag)
		}
		for ruleset, want := range map[rules.Ruleset]string{rules.Classic: classic, rules.Modern: modern} {
			if got := dealt(t, rules.Setup{Rules: ruleset, Seed: seed, Queue: "OO"}, 23); got != "OO"+want {
				t.Errorf("%s rules, seed %d: got %s, want OO%s", ruleset, seed, got, want)
			}
		}
	}
}

func TestInterval(t *testing.T) {
	const ms, µs = time.Millisecond, time.Microsecond
	tests := []struct {
		level           int
		classic, modern time.Duration
	}{
		{1, 900 * ms, 1000 * ms},
		{2, 800 * ms, 793 * ms},
		{9, 100 * ms, 93882 * µs},
		{10, 60 * ms, 64152 * µs},
		{19, 60 * ms, 824 * µs},
		{20, 60 * ms, 455 * µs},
		{116, 60 * ms, 455 * µs},
		{999, 60 * ms, 455 * µs},
	}
	for _, test := range tests {
		classic := start(t, rules.Setup{Rules: rules.Classic, Level: test.level}).Interval()
		modern := start(t, rules.Setup{Level: test.level}).Interval().Round(µs)
		if classic != test.classic || modern != test.modern {
			t.Errorf("level %d: got %v and %v, want %v and %v", test.level, classic, modern, test.classic, test.modern)
		}
	}
}

func TestWrongSetups(t *testing.T) {
	const row = ".........."
	tests := []struct {
		setup rules.Setup
		field string
		row   int
		says  string
	}{
		{rules.Setup{Rules: "new"}, "rules", 0, `"new"`},
		{rules.Setup{Mode: "zen"}, "mode", 0, `"zen"`},
		{rules.Setup{Level: -1}, "level", 0, "from 1 to 999, not -1"},
		{rules.Setup{Level: 1000}, "level", 0, "not 1000"},
		{rules.Setup{Width: 3}, "width", 0, "from 4 to 40"},
		{rules.Setup{Height: 61}, "height", 0, "from 4 to 60"},
		{rules.Setup{Lines: -1}, "lines", 0, "from 0 to"},
		{rules.Setup{Turn: 4}, "turn", 0, "from 0 to 3"},
		{rules.Setup{Queue: "IX"}, "queue", 0, "IJLOSTZ"},
		{rules.Setup{Hold: rules.Gray}, "hold", 0, "IJLOSTZ"},
		{rules.Setup{Hold: 'I', Rules: rules.Classic}, "hold", 0, "no hold"},
		{rules.Setup{Piece: 'X'}, "piece", 0, "IJLOSTZ"},
		{rules.Setup{Piece: 'I'}, "piece", 0, "four @"},
		{rules.Setup{Piece: 'O', Board: []string{"@@@@......"}}, "piece", 0, "shape of O"},
		{rules.Setup{Board: []string{row, "@@@@......", row}}, "board", 2, "no piece is named"},
		{rules.Setup{Board: []string{row, "..."}}, "board", 2, "3 cells"},
		{rules.Setup{Board: []string{row, "....ŉ...."}}, "board", 2, "not 'ŉ'"},
		{rules.Setup{Height: 4, Board: slices.Repeat([]string{row}, 6)}, "board", 5, "6 rows"},
	}
	for _, test := range tests {
		_, err := rules.New(test.setup)
		var wrong *rules.SetupError
		if !errors.As(err, &wrong) || wrong.Field != test.field || wrong.Row != test.row || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%+v: got %#v, want %q about %s, row %d", test.setup, err, test.says, test.field, test.row)
		}
	}
}

func TestOutsideTheWellIsEmptyAndDoesNotFit(t *testing.T) {
	for ruleset, top := range map[rules.Ruleset]int{rules.Modern: -4, rules.Classic: 0} {
		b := start(t, rules.Setup{Rules: ruleset, Width: rules.MaxWidth, Height: rules.MaxHeight}).Board()
		for corner, want := range map[rules.Point]bool{
			{X: 0, Y: top}: true, {X: 38, Y: 58}: true,
			{X: -1, Y: 0}: false, {X: 0, Y: top - 1}: false, {X: 39, Y: 0}: false, {X: 0, Y: 59}: false,
		} {
			p := rules.Piece{Kind: 'O', X: corner.X, Y: corner.Y}
			if b.Fits(p) != want {
				t.Errorf("%s rules: want %t for whether %+v fits", ruleset, want, p)
			}
			for _, c := range p.Cells() {
				if b.At(c.X, c.Y) != rules.Empty {
					t.Errorf("%s rules: want nothing at %v", ruleset, c)
				}
			}
		}
	}
}

func TestEnded(t *testing.T) {
	for file, want := range map[string]bool{
		"": false, "moves: pause": false, "mode: sprint\nlines: 40": true, "moves: wait 999999": true,
	} {
		if g := play(t, file); g.Ended() != want {
			t.Errorf("in the state %s, want %t", g.State(), want)
		}
	}
}

func TestBeforeClearKeepsTheFullRows(t *testing.T) {
	g := play(t, "piece: I\nboard:\nZ.........\n###@@@@###\nmoves: drop")
	if want, got := []string{"Z.........", "###IIII###"}, g.BeforeClear().Rows()[18:]; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	for _, ruleset := range []rules.Ruleset{rules.Modern, rules.Classic} {
		g := start(t, rules.Setup{Rules: ruleset, Mode: rules.Endless, Width: 4})
		random := rand.New(rand.NewPCG(1, 1))
		// The mean is rounded down, so a stray allocation by Go's runtime does not count.
		allocations := testing.AllocsPerRun(20, func() {
			for range 1000 {
				m := randomMove(random)
				g.Advance(m.Wait)
				g.Do(m.Action)
			}
		})
		if allocations != 0 || g.Lines() == 0 {
			t.Errorf("%s rules: got %d and %v, want lines and no allocations", ruleset, g.Lines(), allocations)
		}
	}
}

func BenchmarkMove(b *testing.B) {
	g := start(b, rules.Setup{Mode: rules.Endless})
	random := rand.New(rand.NewPCG(1, 1))
	b.ReportAllocs()
	for b.Loop() {
		randomMove(random).Apply(g)
	}
}
