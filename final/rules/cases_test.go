package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/final/internal/gamefile"
	"example.com/blockfall/final/rules"
)

// TestCases plays the cases in testdata. Each is a name, a game file, and what
// must be true after its moves:
//
//	=== the name
//	queue: O
//	moves: drop
//	--- want
//	pieces: 1
//	board:
//	....OO....
//	....OO....
//
// The names that a case can ask for are those in facts, and then "board". Rows
// above those that it gives must be empty. If they hold an @, that is the piece.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("found no cases:", err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range strings.Split("\n"+string(data), "\n=== ")[1:] {
			name, text, _ := strings.Cut(text, "\n")
			t.Run(filepath.Base(path)+"/"+name, func(t *testing.T) {
				file, want, ok := strings.Cut(text, "--- want\n")
				if !ok {
					t.Fatal("the case wants nothing")
				}
				expect(t, play(t, file), want)
			})
		}
	}
}

// play returns the game after the moves of a game file.
func play(t *testing.T, text string) *rules.Game {
	t.Helper()
	file, err := gamefile.Read("case", strings.NewReader(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	g := start(t, file.Setup)
	for _, m := range file.Moves {
		m.Apply(g)
	}
	return g
}

// start returns a new game.
func start(t testing.TB, s rules.Setup) *rules.Game {
	t.Helper()
	g, err := rules.New(s)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// facts describes everything about g but its board.
func facts(g *rules.Game) map[string]string {
	held, _ := g.Held()
	p, c := g.Piece(), g.LastClear()
	deadline, _ := g.Deadline()
	last := []string{"plain", "mini", "t-spin"}[c.Spin] + fmt.Sprint(" ", c.Lines)
	if c.BackToBack {
		last += ", back to back"
	}
	if c.Combo != 0 {
		last += fmt.Sprint(", combo ", c.Combo)
	}
	if c.Perfect {
		last += ", perfect"
	}
	return map[string]string{
		"state": string(g.State()), "score": fmt.Sprint(g.Score()), "lines": fmt.Sprint(g.Lines()),
		"level": fmt.Sprint(g.Level()), "pieces": fmt.Sprint(g.Pieces()), "hold": held.String(),
		"next":  strings.Trim(fmt.Sprint(g.Next()), "[]"),
		"piece": fmt.Sprint(p.Kind, " ", p.Turn), "at": fmt.Sprint(p.X, " ", p.Y), // of its matrix
		"clear": last, "points": fmt.Sprint(c.Points),
		"elapsed": g.Elapsed().String(), "deadline": deadline.String(), "interval": g.Interval().String(),
	}
}

// picture draws every row of b, the hidden ones too, and an @ on each mark.
func picture(b *rules.Board, marks ...rules.Point) (rows []string) {
	for y := b.Top(); y < b.Height(); y++ {
		row := []byte(strings.Repeat(".", b.Width()))
		for x := range row {
			if slices.Contains(marks, rules.Point{X: x, Y: y}) {
				row[x] = '@'
			} else if b.At(x, y) != rules.Empty {
				row[x] = byte(b.At(x, y))
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

// expect compares g with the part of a case that follows "--- want".
func expect(t *testing.T, g *rules.Game, want string) {
	t.Helper()
	lines, board, hasBoard := strings.Cut(want, "board:\n")
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		name, value, _ := strings.Cut(line, ":")
		if got, known := facts(g)[name]; !known || got != strings.TrimSpace(value) {
			t.Errorf("got %q, want %s", got, strings.TrimSpace(line))
		}
	}
	if !hasBoard {
		return
	}
	got := picture(g.Board())
	if cells := g.Piece().Cells(); strings.Contains(board, "@") {
		got = picture(g.Board(), cells[:]...)
	}
	rows := strings.Fields(board)
	for len(rows) < len(got) {
		rows = slices.Insert(rows, 0, strings.Repeat(".", g.Board().Width()))
	}
	if !slices.Equal(got, rows) {
		text := "the board; want on the left, got on the right:"
		for y := range got {
			text += "\n" + rows[y] + "    " + got[y]
			if rows[y] != got[y] {
				text += "   <"
			}
		}
		t.Error(text)
	}
}
