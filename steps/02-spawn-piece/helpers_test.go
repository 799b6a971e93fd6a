package main

// This file has no tests. It has the tools that the tests use.

import (
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

// A screen stands in for the terminal. Its set method is a setCell that
// remembers what was drawn at each column and row.
type screen map[[2]int]termbox.Cell

func (s screen) set(col, row int, ch rune, fg, bg termbox.Attribute) {
	s[[2]int{col, row}] = termbox.Cell{Ch: ch, Fg: fg, Bg: bg}
}

// at returns what was drawn at col, row.
func (s screen) at(col, row int) termbox.Cell {
	return s[[2]int{col, row}]
}

// text returns the characters in a rectangle of the screen, a string a row.
// As in a terminal, a wide letter hides the column after it.
func (s screen) text(col, row, width, height int) []string {
	lines := make([]string, height)
	for y := range height {
		for x := 0; x < width; {
			letter := string(max(s.at(col+x, row+y).Ch, ' '))
			if x+terminal.Width(letter) > width {
				letter = " " // only half of it is in the rectangle
			}
			lines[y] += letter
			x += terminal.Width(letter)
		}
	}
	return lines
}

// String returns all the text on the screen.
func (s screen) String() string {
	return strings.Join(s.text(0, 0, screenWidth, screenHeight), "\n")
}

// expectText checks the part of the screen that starts at col, row.
func expectText(t *testing.T, s screen, col, row int, want ...string) {
	t.Helper()
	got := s.text(col, row, terminal.Width(want[0]), len(want))
	if !slices.Equal(got, want) {
		t.Errorf("the screen from column %d, row %d:%s", col, row, sideBySide(nil, want, got))
	}
}

// expectWords checks that each word is somewhere on the screen.
func expectWords(t *testing.T, s screen, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(s.String(), word) {
			t.Errorf("got this screen, want %q on it:\n%s", word, s)
		}
	}
}

// expectOnScreen checks that nothing was drawn where it may be cut off.
func expectOnScreen(t *testing.T, s screen) {
	t.Helper()
	for at := range s {
		if at[0] < 0 || at[0] >= screenWidth || at[1] < 0 || at[1] >= screenHeight {
			t.Fatalf("something is drawn outside the %dx%d screen, which shows:\n%s", screenWidth, screenHeight, s)
		}
	}
}

// sideBySide lays pictures next to each other, and marks the rows in which
// got differs from want. before may be nil.
func sideBySide(before, want, got []string) string {
	pictures := [][]string{append([]string{"want"}, want...), append([]string{"got"}, got...)}
	if before != nil {
		pictures = slices.Insert(pictures, 0, append([]string{"before"}, before...))
	}
	width := len("before")
	for _, row := range slices.Concat(want, got) {
		width = max(width, terminal.Width(row))
	}
	text := ""
	for y := range 1 + max(len(want), len(got)) {
		line := ""
		for _, picture := range pictures {
			row := ""
			if y < len(picture) {
				row = picture[y]
			}
			line += row + strings.Repeat(" ", max(width+4-terminal.Width(row), 0))
		}
		if y > len(want) || y > len(got) || y > 0 && want[y-1] != got[y-1] {
			line += "<"
		}
		text += "\n" + strings.TrimRight(line, " ")
	}
	return text
}

// screenOf draws the game on a new screen.
func screenOf(g *game) screen {
	s := screen{}
	g.draw(s.set)
	return s
}

// expectScreen checks a whole screen. The well comes first, and then
// the panel, because two whole screens do not fit side by side.
func expectScreen(t *testing.T, got, want screen) {
	t.Helper()
	expectText(t, got, 0, 0, want.text(0, 0, panelCol, screenHeight)...)
	if !t.Failed() {
		expectText(t, got, panelCol, 0, want.text(panelCol, 0, screenWidth-panelCol, screenHeight)...)
	}
}

// shows reports whether s has every character that was drawn on part.
func (s screen) shows(part screen) bool {
	for at, cell := range part {
		if cell.Ch != ' ' && s[at].Ch != cell.Ch {
			return false
		}
	}
	return true
}

// expectShape checks a shape against a picture in which # is a block.
func expectShape(t *testing.T, s shape, want ...string) {
	t.Helper()
	got := make([]string, len(s))
	for y, row := range s {
		for _, block := range row {
			got[y] += map[int]string{0: ".", 1: "#"}[block]
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the shape:%s", sideBySide(nil, want, got))
	}
}
