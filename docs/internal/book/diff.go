package book

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// compare returns the lines of two versions of Go code, with those that come and
// go marked. Two lines are the same if key makes them so.
func compare(before, after string, key func(string) string) (all []line) {
	old, now := codeLines(before, true), codeLines(after, true)
	take := func(text, class string) {
		for range strings.Lines(text) {
			var l line
			if class != "added" {
				l, old = old[0], old[1:]
			}
			if class != "removed" {
				l, now = now[0], now[1:]
			}
			all = append(all, line{html: l.html, class: class})
		}
	}
	before, done := key(before), 0
	for _, e := range udiff.Lines(before, key(after)) {
		take(before[done:e.Start], "")
		take(before[e.Start:e.End], "removed")
		take(e.New, "added")
		done = e.End
	}
	take(before[done:], "")
	return all
}

// squeeze takes the spacing out of code, so that a line that gofmt has only lined up afresh is the same line.
func squeeze(code string) (squeezed string) {
	for l := range strings.Lines(code) {
		squeezed += strings.Join(strings.Fields(l), " ") + "\n"
	}
	return squeezed
}

// diffLines returns the lines that differ between two versions of a file, with a few round them.
func diffLines(before, after string) (shown []line) {
	const context = 4
	all, gap := compare(before, after, strings.Clone), line{class: "gap"}
	for i, l := range all {
		near := all[max(i-context, 0):min(i+context+1, len(all))]
		if slices.ContainsFunc(near, func(l line) bool { return l.class != "" }) {
			shown = append(shown, l)
		} else if len(shown) == 0 || shown[len(shown)-1] != gap {
			shown = append(shown, gap)
		}
	}
	return shown
}
