package player

import (
	"math"

	"github.com/nsf/termbox-go"
)

// A picture is the characters on a screen, by column and row.
type picture map[[2]int]rune

// Set is the type of termbox.SetCell.
type Set = func(col, row int, ch rune, fg, bg termbox.Attribute)

func (p picture) set(col, row int, ch rune, _, _ termbox.Attribute) {
	if p[[2]int{col, row}] = ch; ch == ' ' {
		delete(p, [2]int{col, row})
	}
}

// shows reports whether part is anywhere in p. A dot stands for any character,
// since main may draw more in an empty cell.
func (p picture) shows(part picture) bool {
	fitsAt := func(dx, dy int) bool {
		for at, ch := range part {
			if got := p[[2]int{at[0] + dx, at[1] + dy}]; got != ch && (ch != '.' || got == 0) {
				return false
			}
		}
		return true
	}
	if fitsAt(0, 0) {
		return true
	}
	for anchor := range part { // any one will do
		for at := range p {
			if fitsAt(at[0]-anchor[0], at[1]-anchor[1]) {
				return true
			}
		}
		break
	}
	return false
}

// span returns how many columns p covers, for axis 0, or how many rows, for axis 1.
func (p picture) span(axis int) int {
	low, high := math.MaxInt, 0
	for at := range p {
		low, high = min(low, at[axis]), max(high, at[axis])
	}
	return high - low + 1
}
