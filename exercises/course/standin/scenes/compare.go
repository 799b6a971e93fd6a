package scenes

// This file compares all that "What is yours", in steps/README.md, calls fixed,
// and nothing that it calls free.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/standin/player"
)

// A position is what the rules have made of a game.
type position struct {
	width    int
	board    string // row after row, with "." for an empty cell
	well     string // the same, with "@" for the falling piece
	next     rune
	flashing bool
	phase    player.Phase
	figures  player.Figures
	interval time.Duration
}

func positionOf(p *player.Program, g player.Game) position {
	pos := position{width: p.Width, flashing: g.Flashing(), phase: g.Phase(), figures: g.Figures()}
	cells := g.Board()
	pos.board = textOf(cells)
	if pos.phase == player.Playing || pos.phase == player.Closing { // while it asks, a tick does nothing
		pos.interval = g.Interval()
	}
	if pos.phase == player.Playing {
		pos.next = g.Next()
	}
	if pos.phase == player.Playing && !pos.flashing {
		_, piece := g.Piece()
		for _, c := range piece {
			if p.Inside(c) {
				cells[c.Y*p.Width+c.X] = '@'
			}
		}
	}
	pos.well = textOf(cells)
	return pos
}

// textOf returns cells as text, with "." for an empty one.
func textOf(cells []rune) string {
	text := make([]byte, 0, len(cells))
	for _, cell := range cells {
		text = utf8.AppendRune(text, cmp.Or(cell, '.'))
	}
	return string(text)
}

func (pos position) rows() (rows []string) {
	for row := range slices.Chunk([]rune(pos.well), pos.width) {
		rows = append(rows, string(row))
	}
	return rows
}

// A difference is the end of a sentence, and what shows it.
type difference struct{ what, detail string }

// comparePositions returns the first way in which got is not want. Both have come from before.
func comparePositions(before, want, got position) (d difference, differs bool) {
	if got == want {
		return d, false
	}
	pictures := sideBySide(before.rows(), want.rows(), got.rows())
	if want.flashing {
		pictures += "\n\nA row is full, so the game must now wait for the end of the flash."
	}
	value := func(what string, want, got any) difference {
		return difference{what + " is wrong", fmt.Sprintf("I got %v for %s, and want %v.\n\n%s", got, what, want, pictures)}
	}
	switch {
	case got.phase != want.phase:
		d = value("the state", want.phase, got.phase)
	case got.well != want.well || got.board != want.board:
		d = difference{"the well is different", pictures}
	case got.flashing != want.flashing:
		d = value("`flashing`", want.flashing, got.flashing)
	case got.next != want.next:
		d = value("the next piece", string(want.next), string(got.next))
	case got.figures.Lines != want.figures.Lines:
		d = value("the number of lines", want.figures.Lines, got.figures.Lines)
	case got.figures.Score != want.figures.Score:
		d = value("the score", want.figures.Score, got.figures.Score)
	case got.figures.Level != want.figures.Level:
		d = value("the level", want.figures.Level, got.figures.Level)
	default:
		d = value("`interval`", want.interval, got.interval)
	}
	return d, true
}

// Where things are in the panel.
const (
	boxRow, boxWidth, boxHeight = 1, 12, 4
	figuresRow                  = 6
)

// compareDrawings returns the first way in which two games in the same position look different.
func compareDrawings(p *player.Player, ours, yours player.Game) (d difference, differs bool) {
	want, got := player.Drawn(ours.Draw), player.Drawn(yours.Draw)
	for _, line := range got {
		if text := string(line); player.Garbled(text) {
			return difference{"the screen shows an error from package fmt", strings.TrimSpace(text) +
				"\n\nA verb such as %d or %s does not fit the value that it was given."}, true
		}
	}
	if ours.Phase() == player.Asking { // the sign is yours, and may cover anything
		return d, false
	}

	if width, height := wellCols(p.Course), p.Course.Height+1; !sameWell(ours, want.LeftOf(width), got) {
		pictures := sideBySide(nil, want.Lines(0, 0, width, height), got.Lines(0, 0, width, height))
		return difference{"the well is drawn wrongly", pictures}, true
	}
	if ours.Phase() != player.Playing {
		return d, false
	}

	wantBox := want.Lines(p.Course.PanelCol, boxRow, boxWidth, boxHeight)
	gotBox := got.Lines(p.Program.PanelCol, boxRow, boxWidth, boxHeight)
	if !slices.Equal(wantBox, gotBox) && inBox(wantBox) != inBox(gotBox) {
		return difference{"the NEXT box is drawn wrongly", sideBySide(nil, wantBox, gotBox)}, true
	}

	if p.Program.Step >= 8 {
		figures := ours.Figures()
		lines := got.Lines(p.Program.PanelCol, figuresRow, got.Width(), 3)
		for i, n := range []int{figures.Score, figures.Lines, figures.Level} {
			if !hasNumber(lines[i], n) {
				detail := fmt.Sprintf("Row %d of the panel shows %q. I want the number %d in it.", figuresRow+i, strings.TrimSpace(lines[i]), n)
				return difference{"the panel shows a wrong number", detail}, true
			}
		}
	}
	return d, false
}

// sameWell reports whether got has the well that the course has drawn of g. A
// piece that has locked or has no room may be drawn in any way, or not at all.
func sameWell(g player.Game, want, got player.Picture) bool {
	var free []player.Point
	if g.Flashing() || g.Phase() != player.Playing {
		_, free = g.Piece()
	}
	for row, line := range want {
		for col, ch := range line {
			if !player.Covers(got.At(col, row), ch) && !slices.Contains(free, player.Point{X: col/2 - 1, Y: row}) {
				return false
			}
		}
	}
	return true
}

// inBox returns the piece in a NEXT box, wherever in the box it is.
func inBox(box []string) string {
	var inside player.Picture
	for _, line := range box[1 : boxHeight-1] {
		inside = append(inside, []rune(line)[1:boxWidth-1])
	}
	return inside.Trimmed().String()
}

// hasNumber reports whether n is among the numbers in text.
func hasNumber(text string, n int) bool {
	for digits := range strings.FieldsFuncSeq(text, func(ch rune) bool { return ch < '0' || ch > '9' }) {
		if number, err := strconv.Atoi(digits); err == nil && number == n {
			return true
		}
	}
	return false
}
