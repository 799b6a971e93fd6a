package layout

import (
	"cmp"
	"slices"
	"strings"
)

const (
	leftOut    = "(rows left out)"
	fewestRows = 6 // with fewer, a picture shows nothing
)

// Crop makes text shorter by n lines, or as nearly as it can, by leaving rows
// out of its tallest picture. Rows that are marked with "<" stay longest, and
// then the rows near them. The first row has the titles, so it always stays.
func Crop(text string, n int) string {
	lines := strings.Split(text, "\n")
	from, to := tallestPicture(lines)
	rows := lines[from:to]
	room := max(len(rows)-n, fewestRows)

	cropped, gone := rows, map[int]bool{}
	for _, y := range dullestFirst(rows) {
		if len(cropped) <= room {
			break
		}
		gone[y] = true
		cropped = without(rows, gone)
	}
	return strings.Join(slices.Concat(lines[:from], cropped, lines[to:]), "\n")
}

// tallestPicture returns the longest run of lines that are no prose. Text that is only
// indented, such as a program's input, is no picture: each line of it matters.
func tallestPicture(lines []string) (from, to int) {
	start := 0
	for i, line := range lines {
		line = strings.TrimSpace(line)
		isRow := strings.Contains(line, "  ") || strings.HasPrefix(line, "##") || strings.HasSuffix(line, " more rows)") || isCells(line)
		if !isRow {
			start = i + 1
		} else if i+1-start > to-from {
			from, to = start, i+1
		}
	}
	return from, to
}

// isCells reports whether a line is a row of a well, with a dot or a letter for each cell.
func isCells(line string) bool { return line != "" && strings.Trim(line, ".#@IJLOSTZ") == "" }

// dullestFirst returns the indexes of all rows but the first, in the order in which they can go.
func dullestFirst(rows []string) []int {
	var marked, changing, order []int
	for y := len(rows) - 1; y > 0; y-- {
		order = append(order, y)
		if strings.HasSuffix(rows[y], " <") {
			marked = append(marked, y)
		}
		if rows[y] != rows[y-1] {
			changing = append(changing, y)
		}
	}
	if len(marked) == 0 { // a single picture, in which only the repeats are dull
		marked = changing
	}
	distance := func(y int) int {
		least := len(rows)
		for _, m := range marked {
			least = min(least, max(y-m, m-y))
		}
		return least
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(distance(b), distance(a)) })
	return order
}

// without returns rows with one line in the place of each run that is gone. A run of one row stays.
func without(rows []string, gone map[int]bool) (kept []string) {
	for y, row := range rows {
		switch {
		case !gone[y] || !gone[y-1] && !gone[y+1]:
			kept = append(kept, row)
		case !gone[y-1]:
			kept = append(kept, leftOut)
		}
	}
	return kept
}
