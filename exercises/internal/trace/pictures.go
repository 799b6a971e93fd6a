package trace

import (
	"fmt"
	"strings"
)

func rowOf(picture []string, y int) string {
	if y < len(picture) {
		return picture[y]
	}
	return ""
}

func changedRows(before, after []string) (rows []int) {
	for y := range after {
		if rowOf(before, y) != after[y] {
			rows = append(rows, y)
		}
	}
	return rows
}

func widest(lines []string) (most int) {
	for _, line := range lines {
		most = max(most, length(line))
	}
	return most
}

// sideBySide lays pictures next to each other, under their titles and after the
// rows' numbers. Three or more rows that are alike, as at the top of a well, become one.
func sideBySide(titles []string, pictures ...[]string) string {
	height, total := 0, 0
	for _, picture := range pictures {
		height = max(height, len(picture))
		total += widest(picture) + 3
	}
	if len(pictures) > 1 && total > width-7 {
		return sideBySide(titles[:1], pictures[0]) + "\n\n" + sideBySide(titles[1:], pictures[1:]...)
	}
	across := func(cell func(i int) string) (line string) {
		for i, picture := range pictures {
			line += fmt.Sprintf("%-*s   ", max(widest(picture), length(titles[i])), cell(i))
		}
		return strings.TrimRight(line, " ")
	}
	row := func(y int) string { return across(func(i int) string { return rowOf(pictures[i], y) }) }

	lines := []string{"       " + across(func(i int) string { return titles[i] })}
	for y := 0; y < height; y++ {
		label, last := fmt.Sprint(y), y
		for last+1 < height && row(last+1) == row(y) {
			last++
		}
		if last-y >= 2 && height > 4 {
			label, y = fmt.Sprint(y, "-", last), last
		}
		lines = append(lines, strings.TrimRight(fmt.Sprintf("%5s  %s", label, row(y)), " "))
	}
	return strings.Join(lines, "\n")
}

// beside joins blocks of text: next to each other while they fit, and then one under another.
func beside(blocks []string) string {
	var bands []string
	var band []string
	for _, block := range blocks {
		lines := strings.Split(block, "\n")
		used := widest(band)
		if used+widest(lines) > width {
			bands, band, used = append(bands, strings.Join(band, "\n")), nil, 0
		}
		for y, line := range lines {
			if y == len(band) {
				band = append(band, "")
			}
			band[y] = fmt.Sprintf("%-*s%s", used, band[y], line)
		}
	}
	return paragraphs(append(bands, strings.Join(band, "\n"))...)
}
