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

// pressKeys presses keys, such as "left left space x". The word "tick" is
// not a key: it lets the clock tick once.
func pressKeys(g *game, keys string) {
	special := map[string]termbox.Key{
		"left":  termbox.KeyArrowLeft,
		"right": termbox.KeyArrowRight,
		"down":  termbox.KeyArrowDown,
		"up":    termbox.KeyArrowUp,
		"space": termbox.KeySpace,
	}
	for _, word := range strings.Fields(keys) {
		switch {
		case word == "tick":
			g.tick()
		case len(word) == 1:
			g.press(termbox.Event{Ch: rune(word[0])})
		case special[word] != 0:
			g.press(termbox.Event{Key: special[word]})
		default:
			panic("pressKeys: there is no key called " + word)
		}
	}
}

// check presses keys in a game that looks like the left picture, and checks
// that it then looks like the right one. The pictures show the bottom of the
// well: "." is empty, "@" is the falling piece p, and the rest are blocks.
//
//	check(t, newPiece('O'), "right", `
//		@@........   .@@.......
//		@@......##   .@@.....##`)
func check(t *testing.T, p piece, keys, pictures string) *game {
	t.Helper()
	g := setUp(t, p, pictures)
	pressKeys(g, keys)
	expectPicture(t, g, pictures, "the bottom of the well, after "+keys)
	return g
}

// setUp returns a game that looks like the first picture.
func setUp(t *testing.T, p piece, pictures string) *game {
	t.Helper()
	before, _ := readPictures(t, pictures)
	g := newGame(1)
	var marks []point
	for y, row := range before {
		for x, ch := range row {
			if ch == '@' {
				marks = append(marks, point{x, y})
			} else if ch != '.' {
				g.board[y][x] = ch
			}
		}
	}
	g.piece = p
	if len(marks) > 0 && len(p.cells()) > 0 {
		first := p.cells()[0]
		g.piece.x += marks[0].x - first.x
		g.piece.y += marks[0].y - first.y
	}
	if got := pictureOf(g); !slices.Equal(got, before) {
		top := firstUsedRow(before, got)
		t.Fatalf("the piece does not have the shape of the @ marks:%s", sideBySide(nil, before[top:], got[top:]))
	}
	return g
}

// expect checks that the game looks like the last picture.
func expect(t *testing.T, g *game, pictures string) {
	t.Helper()
	expectPicture(t, g, pictures, "the bottom of the well")
}

// expectPicture is expect, with a title for its message.
func expectPicture(t *testing.T, g *game, pictures, title string) {
	t.Helper()
	before, want := readPictures(t, pictures)
	if got := pictureOf(g); !slices.Equal(got, want) {
		top := firstUsedRow(before, want, got)
		t.Errorf("%s:%s", title, sideBySide(before[top:], want[top:], got[top:]))
	}
}

// pictureOf draws the well. It leaves out a piece that has only just spawned.
func pictureOf(g *game) []string {
	picture := make([]string, boardHeight)
	for y := range boardHeight {
		for x := range boardWidth {
			switch {
			case g.piece.y != 0 && slices.Contains(g.piece.cells(), point{x, y}):
				picture[y] += "@"
			case g.board[y][x] == empty:
				picture[y] += "."
			case g.board[y][x] <= ' ': // a terminal would show nothing
				picture[y] += "?"
			default:
				picture[y] += string(g.board[y][x])
			}
		}
	}
	return picture
}

// readPictures returns the first and the last picture, at the size of the well.
// It adds empty rows on top. Pictures are ten cells wide, so for another width
// it stretches or shrinks their middle, where the columns are all alike.
func readPictures(t *testing.T, pictures string) (first, last []string) {
	t.Helper()
	for line := range strings.SplitSeq(strings.TrimSpace(pictures), "\n") {
		rows := strings.Fields(line)
		if len(rows) == 0 {
			t.Fatal("a picture cannot have a blank line in it")
		}
		for _, row := range rows {
			if len(row) != 10 {
				t.Fatalf("a row of a picture has 10 cells, but %q has %d", row, len(row))
			}
		}
		first = append(first, rows[0])
		last = append(last, rows[len(rows)-1])
	}

	// The middle is columns 4 and 5, and those beside them that are like column 4.
	differs := func(x int) bool {
		return slices.ContainsFunc(slices.Concat(first, last), func(row string) bool { return row[x] != row[4] })
	}
	left, right := 4, 6
	for left > 0 && !differs(left-1) {
		left--
	}
	for right < 10 && !differs(right) {
		right++
	}
	middle := boardWidth - left - (10 - right)
	if middle < 0 || boardWidth < 6 || boardHeight < max(8, len(first)) {
		t.Fatalf("a well of %dx%d is too small for this test: the lessons need 6x8 or more", boardWidth, boardHeight)
	}

	resize := func(picture []string) []string {
		well := slices.Repeat([]string{strings.Repeat(".", boardWidth)}, boardHeight-len(picture))
		for _, row := range picture {
			if boardWidth != 10 {
				row = row[:left] + strings.Repeat(row[4:5], middle) + row[right:]
			}
			well = append(well, row)
		}
		return well
	}
	return resize(first), resize(last)
}

// firstUsedRow returns the highest row that has something in any of the pictures.
func firstUsedRow(pictures ...[]string) int {
	for y := range boardHeight {
		for _, picture := range pictures {
			if strings.Trim(picture[y], ".") != "" {
				return y
			}
		}
	}
	return boardHeight - 1
}
