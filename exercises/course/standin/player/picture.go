package player

import (
	"strings"

	"github.com/nsf/termbox-go"
)

// A Screen is what a window shows.
type Screen struct {
	Width int
	Cells []termbox.Cell // row after row
}

// At returns the character at col, row. Off the screen, it is a space.
func (s Screen) At(col, row int) rune {
	i := row*s.Width + col
	if col < 0 || col >= s.Width || row < 0 || i >= len(s.Cells) {
		return ' '
	}
	return max(s.Cells[i].Ch, ' ')
}

// Picture returns a copy of the screen's characters.
func (s Screen) Picture() Picture {
	var p Picture
	for i, cell := range s.Cells {
		if cell.Ch > ' ' {
			p.Set(i%s.Width, i/s.Width, cell.Ch, 0, 0)
		}
	}
	return p
}

// An Offset is how far to the right and down main has moved what it draws.
type Offset struct{ Cols, Rows int }

// Has reports whether the screen has p at an offset. A space in p stands for
// anything, and a dot for any mark, since main may draw more in an empty cell.
func (s Screen) Has(p Picture, at Offset) bool {
	for row, line := range p {
		for col, want := range line {
			if !Covers(s.At(col+at.Cols, row+at.Rows), want) {
				return false
			}
		}
	}
	return true
}

// Covers reports whether got will do where want is wanted.
func Covers(got, want rune) bool {
	return got == want || want == ' ' || want == '.' && got != ' '
}

// Find returns the first offset at which the screen has p.
func (s Screen) Find(p Picture) (at Offset, found bool) {
	if s.Has(p, Offset{}) {
		return Offset{}, true
	}
	first := p.firstMark()
	for i, cell := range s.Cells {
		at := Offset{i%s.Width - first.Cols, i/s.Width - first.Rows}
		if cell.Ch > ' ' && s.Has(p, at) {
			return at, true
		}
	}
	return Offset{}, false
}

// A Picture is characters, by row and then by column. It grows as it is drawn on.
type Picture [][]rune

// Drawn returns what draw draws.
func Drawn(draw func(Set)) Picture {
	var p Picture
	draw(p.Set)
	return p
}

// Set draws on p. Like a screen, it drops what is far out of sight.
func (p *Picture) Set(col, row int, ch rune, _, _ termbox.Attribute) {
	const limit = 1000
	if col < 0 || row < 0 || col >= limit || row >= limit {
		return
	}
	for len(*p) <= row {
		*p = append(*p, make([]rune, 0, 64))
	}
	line := (*p)[row]
	for len(line) <= col {
		line = append(line, ' ')
	}
	line[col] = max(ch, ' ')
	(*p)[row] = line
}

// At returns the character at col, row. Where nothing was drawn, it is a space.
func (p Picture) At(col, row int) rune {
	if row >= len(p) || col >= len(p[row]) {
		return ' '
	}
	return p[row][col]
}

// LeftOf returns the columns of p that are before col.
func (p Picture) LeftOf(col int) Picture {
	part := make(Picture, len(p))
	for row, line := range p {
		part[row] = line[:min(col, len(line))]
	}
	return part
}

// Lines returns the text of a rectangle.
func (p Picture) Lines(col, row, width, height int) []string {
	lines := make([]string, height)
	for y := range height {
		var line strings.Builder
		for x := range width {
			line.WriteRune(p.At(col+x, row+y))
		}
		lines[y] = line.String()
	}
	return lines
}

func (p Picture) String() string {
	var text strings.Builder
	for _, line := range p {
		text.WriteString(string(line) + "\n")
	}
	return text.String()
}

// Trimmed returns p without the blank rows and columns around it.
func (p Picture) Trimmed() Picture {
	top, left := p.firstMark().Rows, p.Width()
	for _, line := range p {
		for col, ch := range line {
			if ch != ' ' {
				left = min(left, col)
			}
		}
	}
	var trimmed Picture
	for row, line := range p {
		for col, ch := range line {
			if ch != ' ' {
				trimmed.Set(col-left, row-top, ch, 0, 0)
			}
		}
	}
	return trimmed
}

// Width returns the length of the longest row.
func (p Picture) Width() int {
	width := 0
	for _, line := range p {
		width = max(width, len(line))
	}
	return width
}

// firstMark returns the place of the first character that is not a space.
func (p Picture) firstMark() Offset {
	for row, line := range p {
		for col, ch := range line {
			if ch != ' ' {
				return Offset{col, row}
			}
		}
	}
	return Offset{}
}
