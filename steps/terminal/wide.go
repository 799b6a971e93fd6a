package terminal

import "github.com/mattn/go-runewidth"

// Columns returns text with one rune for each column that it takes on the
// screen. A wide letter, such as 게 or 退, takes two columns, so a space
// follows it. The letter covers that space.
func Columns(text string) []rune {
	columns := make([]rune, 0, len(text))
	for _, ch := range text {
		columns = append(columns, ch)
		if isWide(ch) {
			columns = append(columns, ' ')
		}
	}
	return columns
}

// Width returns how many columns text takes on the screen.
func Width(text string) int {
	width := 0
	for _, ch := range text {
		width++
		if isWide(ch) {
			width++
		}
	}
	return width
}

// isWide reports whether termbox gives ch two columns. It must agree with
// termbox.Flush, which does not draw the cell after such a letter.
func isWide(ch rune) bool {
	return runewidth.RuneWidth(ch) == 2 && !runewidth.IsAmbiguousWidth(ch)
}
