package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/final/rules"
)

func TestShapes(t *testing.T) {
	// Each piece at turns 0 to 3, in a matrix of four by four.
	want := map[rules.Kind]string{
		'I': "..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..",
		'J': "#.../###./..../.... .##./.#../.#../.... ..../###./..#./.... .#../.#../##../....",
		'L': "..#./###./..../.... .#../.#../.##./.... ..../###./#.../.... ##../.#../.#../....",
		'O': "##../##../..../.... ##../##../..../.... ##../##../..../.... ##../##../..../....",
		'S': ".##./##../..../.... .#../.##./..#./.... ..../.##./##../.... #.../##../.#../....",
		'T': ".#../###./..../.... .#../.##./.#../.... ..../###./.#../.... .#../##../.#../....",
		'Z': "##../.##./..../.... ..#./.##./.#../.... ..../##../.##./.... .#../##../#.../....",
	}
	for kind, turns := range want {
		for turn, shape := range strings.Fields(turns) {
			got := []byte("..../..../..../....")
			for _, c := range (rules.Piece{Kind: kind, Turn: turn}).Cells() {
				got[5*c.Y+c.X] = '#'
			}
			if string(got) != shape {
				t.Errorf("%s at turn %d: got %s, want %s", kind, turn, got, shape)
			}
		}
	}
}

// A kickRow lists the kicks from one turn to another. They are written with y
// up and with both directions in full, as other programs write them, so that
// this is no copy of the table that it tests.
type kickRow struct {
	from, to int
	kicks    [][2]int
}

var (
	commonKicks = []kickRow{
		{0, 1, [][2]int{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
		{1, 0, [][2]int{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
		{1, 2, [][2]int{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
		{2, 1, [][2]int{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
		{2, 3, [][2]int{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
		{3, 2, [][2]int{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
		{3, 0, [][2]int{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
		{0, 3, [][2]int{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
	}
	kicksOfI = []kickRow{
		{0, 1, [][2]int{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
		{1, 0, [][2]int{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
		{1, 2, [][2]int{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
		{2, 1, [][2]int{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
		{2, 3, [][2]int{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
		{3, 2, [][2]int{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
		{3, 0, [][2]int{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
		{0, 3, [][2]int{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
	}
)

func TestEveryKick(t *testing.T) {
	for _, kind := range []rules.Kind("IJLSTZ") {
		modern, classic := commonKicks, [][2]int{{0, 0}, {1, 0}, {-1, 0}}
		if kind == 'I' {
			modern, classic = kicksOfI, append(classic, [2]int{2, 0}, [2]int{-2, 0})
		}
		for _, row := range modern {
			t.Run(fmt.Sprint(kind, " from ", row.from, " to ", row.to), func(t *testing.T) {
				checkKicks(t, rules.Modern, kind, row)
				checkKicks(t, rules.Classic, kind, kickRow{row.from, row.to, classic})
			})
		}
	}
}

// checkKicks buries a piece in blocks, and digs out room for each set of its
// kicks in turn. The piece must take the first kick that it has room for.
func checkKicks(t *testing.T, ruleset rules.Ruleset, kind rules.Kind, row kickRow) {
	before := rules.Piece{Kind: kind, Turn: row.from, X: 3, Y: 3}
	var targets []rules.Piece
	for _, k := range row.kicks {
		targets = append(targets, rules.Piece{Kind: kind, Turn: row.to, X: 3 + k[0], Y: 3 - k[1]})
	}
	action := rules.Clockwise
	if row.to != (row.from+1)%4 {
		action = rules.CounterClockwise
	}
	for set := range 1 << len(targets) {
		board := slices.Repeat([]string{"##########"}, 10)
		paint := func(p rules.Piece, ch string) {
			for _, c := range p.Cells() {
				board[c.Y] = board[c.Y][:c.X] + ch + board[c.Y][c.X+1:]
			}
		}
		for i, target := range targets {
			if set>>i&1 == 1 {
				paint(target, ".")
			}
		}
		paint(before, "@")
		g := start(t, rules.Setup{Rules: ruleset, Height: 10, Piece: kind, Turn: row.from, Board: board})

		want := before
		if i := slices.IndexFunc(targets, g.Board().Fits); i >= 0 {
			want = targets[i]
		}
		if g.Do(action); g.Piece() != want {
			t.Fatalf("%s rules: got %+v, want %+v, from\n%s", ruleset, g.Piece(), want, strings.Join(board, "\n"))
		}
	}
}

func TestEveryPieceTurnsAsItSpawns(t *testing.T) {
	for _, ruleset := range []rules.Ruleset{rules.Modern, rules.Classic} {
		for _, kind := range "IJLOSTZ" {
			for action, want := range map[rules.Action]int{rules.Clockwise: 1, rules.CounterClockwise: 3} {
				g := start(t, rules.Setup{Rules: ruleset, Queue: string(kind)})
				if g.Do(action); g.Piece().Turn != want || g.State() != rules.Playing {
					t.Errorf("%s rules, %c: got %+v and %s, want turn %d", ruleset, kind, g.Piece(), g.State(), want)
				}
			}
		}
	}
}
