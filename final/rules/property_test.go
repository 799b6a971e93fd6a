package rules_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/rules"
)

// randomMove returns an action, often with a wait before it.
func randomMove(random *rand.Rand) gamefile.Move {
	m := gamefile.Move{Action: rules.Action(random.IntN(int(rules.Pause)))}
	if random.IntN(50) == 0 {
		m.Action = rules.Pause
	}
	if random.IntN(3) == 0 {
		m.Wait = time.Duration(random.IntN(1200)) * time.Millisecond
	}
	return m
}

// randomGames calls check with setups of all rules, modes and sizes, and moves
// for each. Most wells are narrow, since there even random moves clear lines.
func randomGames(t *testing.T, check func(t *testing.T, s rules.Setup, moves []gamefile.Move)) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 1))
		s := rules.Setup{
			Rules: []rules.Ruleset{rules.Modern, rules.Classic}[seed%2], Mode: rules.Modes()[seed/2%4],
			Seed: random.Uint64(), Level: 1 + random.IntN(22),
			Width: []int{4, 4, 5, 10, 4 + random.IntN(37), 40}[random.IntN(6)], Height: 4 + random.IntN(57),
		}
		moves := make([]gamefile.Move, 200)
		for i := range moves {
			moves[i] = randomMove(random)
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { check(t, s, moves) })
	}
}

// describe returns all that can be seen of g.
func describe(g *rules.Game) string {
	return fmt.Sprint(facts(g), "\n", strings.Join(picture(g.Board()), "\n"))
}

func TestBlocksAreConservedAndThePieceFits(t *testing.T) {
	lines := 0
	randomGames(t, func(t *testing.T, s rules.Setup, moves []gamefile.Move) {
		g := start(t, s)
		for _, m := range moves {
			m.Apply(g)
			b, blocks := g.Board(), 0
			for y := b.Top(); y < b.Height(); y++ {
				for x := range b.Width() {
					if b.At(x, y) != rules.Empty {
						blocks++
					}
				}
			}
			// An endless game loses blocks when it wipes the board.
			if want := 4*g.Pieces() - s.Width*g.Lines(); blocks > want || blocks < want && s.Mode != rules.Endless {
				t.Fatalf("got %d, want %d blocks:\n%s", blocks, want, describe(g))
			}
			for _, c := range g.Piece().Cells() {
				outside := c.X < 0 || c.X >= s.Width || c.Y < b.Top() || c.Y >= s.Height
				if !g.Ended() && (outside || b.At(c.X, c.Y) != rules.Empty) {
					t.Fatalf("the piece has no room at %v:\n%s", c, describe(g))
				}
			}
		}
		lines += g.Lines()
	})
	if lines < 50 {
		t.Errorf("the games cleared only %d lines, too few to prove much", lines)
	}
}

func TestTheGhostIsWhereAHardDropLands(t *testing.T) {
	randomGames(t, func(t *testing.T, s rules.Setup, moves []gamefile.Move) {
		g := start(t, s)
		for _, m := range moves {
			g.Advance(m.Wait)
			if m.Action != rules.Drop || g.State() != rules.Playing {
				g.Do(m.Action)
				continue
			}
			ghost := g.Ghost().Cells()
			want := strings.ReplaceAll(fmt.Sprint(picture(g.Board(), ghost[:]...)), "@", g.Piece().Kind.String())
			if g.Do(rules.Drop); fmt.Sprint(picture(g.BeforeClear())) != want {
				t.Fatalf("got\n%s\nwant\n%s", picture(g.BeforeClear()), want)
			}
		}
	})
}

func TestSlicingTimeChangesNothing(t *testing.T) {
	randomGames(t, func(t *testing.T, s rules.Setup, moves []gamefile.Move) {
		whole, sliced := start(t, s), start(t, s)
		random := rand.New(rand.NewPCG(s.Seed, 2))
		for _, m := range moves {
			m.Apply(whole)
			for left := m.Wait; left > 0; {
				slice := min(left, time.Duration(random.Int64N(int64(90*time.Millisecond))))
				sliced.Advance(slice)
				left -= slice
			}
			sliced.Do(m.Action)
		}
		if want, got := describe(whole), describe(sliced); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	})
}

func TestARecordingReplays(t *testing.T) {
	randomGames(t, func(t *testing.T, s rules.Setup, moves []gamefile.Move) {
		g := start(t, s)
		var r gamefile.Recording
		r.Start(g.Setup())
		for _, m := range moves {
			r.Add(m)
			m.Apply(g)
		}
		text := string(r.Text())
		if want, got := describe(g), describe(play(t, text)); got != want {
			t.Fatalf("got\n%s\nwant\n%s\nfrom\n%s", got, want, text)
		}
	})
}
