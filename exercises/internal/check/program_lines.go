package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// How much of two texts is shown side by side.
const (
	mostRows    = 12
	mostColumns = 70 // of both together
)

// linesOf returns the lines of a program's output or file, without what does not
// count: the kind of line end, spaces at the end of a line, and empty lines at the end.
func linesOf(text string) []string {
	const blank = " \t\r\n"
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, blank)) {
		lines = append(lines, strings.TrimRight(line, blank))
	}
	return lines
}

// compareLines shows where two texts first differ. It returns nothing if they are the same.
func compareLines(wantText, gotText string) string {
	want, got := linesOf(wantText), linesOf(gotText)
	if slices.Equal(want, got) {
		return ""
	}
	first := 0
	for sameLine(want, got, first) {
		first++
	}
	from := max(0, first+2-mostRows) // so that the line after the difference shows too
	to := min(max(len(want), len(got)), from+mostRows)
	if table, ok := sideBySideLines(want, got, from, to); ok {
		return table
	}
	return fmt.Sprintf("The first difference is in line %d:\nwant  %s\ngot   %s", first+1, quotedLine(want, first), quotedLine(got, first))
}

// sameInAnotherOrder reports whether two texts that differ have the same lines.
func sameInAnotherOrder(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values(linesOf(a))), slices.Sorted(slices.Values(linesOf(b))))
}

// repeatsALine reports whether a line of text stands in it twice. Wrong answers
// such as "yes" and "no" can then be the right lines in another order, by chance.
func repeatsALine(text string) bool {
	lines := slices.Sorted(slices.Values(linesOf(text)))
	return len(slices.Compact(lines)) < len(linesOf(text))
}

// rightSoFar says how far a program that did not end has come. It returns nothing if a line is wrong.
func rightSoFar(wantText, gotText string) string {
	want, got := linesOf(wantText), linesOf(gotText)
	switch {
	case len(want) == 0 || len(got) > len(want) || !slices.Equal(want[:len(got)], got):
		return ""
	case len(got) == len(want):
		return "It printed all the right lines, but it did not end."
	}
	return fmt.Sprintf("It did not get as far as printing line %d, %s.", len(got)+1, quotedLine(want, len(got)))
}

// sideBySideLines makes a table of some lines, and marks those that differ. It
// fails if the table would be too wide, or would hide a character such as a tab.
func sideBySideLines(want, got []string, from, to int) (table string, ok bool) {
	wantWidth, gotWidth := len("want"), len("got")
	for i := from; i < to; i++ {
		left, right := shownLine(want, i), shownLine(got, i)
		if !utf8.ValidString(right) || strings.ContainsFunc(left+right, isHidden) {
			return "", false
		}
		wantWidth = max(wantWidth, utf8.RuneCountInString(left))
		gotWidth = max(gotWidth, utf8.RuneCountInString(right))
	}
	if wantWidth+gotWidth > mostColumns {
		return "", false
	}

	rows := []string{fmt.Sprintf("%-*s   got", wantWidth, "want")}
	if from > 0 {
		rows = append(rows, fmt.Sprintf("(the same up to line %d)", from))
	}
	for i := from; i < to; i++ {
		row := fmt.Sprintf("%-*s   %-*s", wantWidth, shownLine(want, i), gotWidth, shownLine(got, i))
		if !sameLine(want, got, i) {
			row += " <"
		}
		rows = append(rows, strings.TrimRight(row, " "))
	}
	if to < max(len(want), len(got)) {
		rows = append(rows, "(and more)")
	}
	return strings.Join(rows, "\n"), true
}

func isHidden(ch rune) bool { return !strconv.IsPrint(ch) }

func sameLine(a, b []string, i int) bool { return i < len(a) && i < len(b) && a[i] == b[i] }

const noLine = "(no line)"

func shownLine(lines []string, i int) string {
	if i >= len(lines) {
		return noLine
	}
	return lines[i]
}

func quotedLine(lines []string, i int) string {
	if i >= len(lines) {
		return noLine
	}
	return clip(strconv.Quote(lines[i]))
}
