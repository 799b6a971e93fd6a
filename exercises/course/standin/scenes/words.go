package scenes

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// moveName returns what a learner calls a move.
func moveName(move string) string {
	switch move {
	case tick:
		return "a tick"
	case endFlash:
		return "the flash"
	}
	return move
}

// listMoves returns a list such as "Left 3 times, a tick, Space".
func listMoves(moves []string) string {
	var list []string
	for len(moves) > 0 {
		n := 1
		for n < len(moves) && moves[n] == moves[0] {
			n++
		}
		switch {
		case n == 1:
			list = append(list, moveName(moves[0]))
		case moves[0] == tick:
			list = append(list, fmt.Sprintf("%d ticks", n))
		default:
			list = append(list, fmt.Sprintf("%s %d times", moves[0], n))
		}
		moves = moves[n:]
	}
	return strings.Join(list, ", ")
}

// sideBySide lays pictures of one size next to each other, as the lessons' tests
// do, and marks the rows in which got differs from want. before may be nil.
func sideBySide(before, want, got []string) string {
	titles, pictures := []string{"before", "want", "got"}, [][]string{before, want, got}
	if before == nil {
		titles, pictures = titles[1:], pictures[1:]
	}
	width := max(len("before"), utf8.RuneCountInString(want[0])) + 4
	join := func(parts []string, mark string) string {
		line := ""
		for _, part := range parts {
			line += fmt.Sprintf("%-*s", width, part)
		}
		return strings.TrimRight(line+mark, " ")
	}

	lines := []string{join(titles, "")}
	for y := range want {
		var rows []string
		for _, picture := range pictures {
			rows = append(rows, picture[y])
		}
		mark := ""
		if want[y] != got[y] {
			mark = "<"
		}
		lines = append(lines, join(rows, mark))
	}
	return strings.Join(shortened(lines), "\n")
}

// shortened leaves out most of each long run of rows with no block, so that a high well fits a screen.
func shortened(lines []string) (short []string) {
	hasMore := func(line string) bool { return strings.Trim(line, ".# ") != "" }
	for len(lines) > 0 {
		n := slices.IndexFunc(lines, hasMore)
		if n < 0 {
			n = len(lines)
		}
		if n > 4 {
			short = append(short, lines[0], fmt.Sprintf("(%d more rows)", n-2), lines[n-1])
		} else {
			n = max(n, 1)
			short = append(short, lines[:n]...)
		}
		lines = lines[n:]
	}
	return short
}
