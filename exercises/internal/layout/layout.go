// Package layout fits text to a terminal of 80 columns.
package layout

import (
	"strings"
	"unicode/utf8"
)

// width is the length of the longest line. Some terminals skip a row after a
// line that fills the last column.
const width = 79

// Indent moves each line of text to the right.
func Indent(text string) string {
	return "    " + strings.ReplaceAll(text, "\n", "\n    ")
}

// Fill breaks a paragraph into lines that fit. The first line starts with
// first, and the others with later. A word is never broken.
func Fill(first, later, paragraph string) string {
	var lines []string
	line := first
	for i, word := range strings.Fields(paragraph) {
		switch {
		case i == 0:
			line += word
		case utf8.RuneCountInString(line+" "+word) <= width:
			line += " " + word
		default:
			lines = append(lines, line)
			line = later + word
		}
	}
	return strings.Join(append(lines, line), "\n")
}

// Wrap fills each line of text that is too long. It leaves alone a line that
// is indented or has wide gaps, as in a picture.
func Wrap(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		isPicture := strings.Contains(line, "  ") || strings.HasPrefix(line, "\t")
		if isPicture || utf8.RuneCountInString(line) <= width {
			continue
		}
		lines[i] = Fill("", "", line)
		if place, message := cutPlace(line); message != "" { // a message goes under its path
			lines[i] = place + "\n" + Fill("", "", message)
		}
	}
	return strings.Join(lines, "\n")
}

// cutPlace cuts a line after a place such as "board.go:12:", if one stands in its first row.
func cutPlace(line string) (place, message string) {
	at := strings.Index(line, ".go:")
	if at < 0 || at > width {
		return line, ""
	}
	end, message, _ := strings.Cut(line[at:], " ")
	return line[:at] + end, message
}
