package cli

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
)

func TestLongTrace(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1")
	}
	whole := course.Open(os.DirFS("../../.."))
	fresh(t)

	// Half-way through a lesson, only the learner's own functions are there to see.
	runIn(t, whole, "start -course 6", 0)
	runIn(t, whole, "trace fits", 0, "`fits`, at", "p is a copy of the caller's piece.", "It returns")
	runIn(t, whole, "trace 6 removeRow", 1, "no function called `removeRow`")

	runIn(t, whole, "solution -apply 6", 0)
	runIn(t, whole, "trace", 1, "trace 6 NAME")
	const file = "06-clear-lines/board.go"
	save(t, file, strings.Replace(load(t, file), "; y > 0;", "; y >= 0;", 1))
	got := runIn(t, whole, "trace", 0, "`removeRow`, at")
	page, err := os.ReadFile("../../../docs/debugging.md")
	must(t, err)
	if _, afterPath, _ := strings.Cut(got, "board.go:"); !strings.Contains(string(page), afterPath) {
		t.Errorf("docs/debugging.md does not show this trace:\n%s", got)
	}

	save(t, file, load(t, file)+"while")
	runIn(t, whole, "trace 6 fits", 1, "nothing to run yet", "syntax error")

	runIn(t, whole, "start 1.2", 0)
	runIn(t, whole, "hint", 0)
	runIn(t, whole, "trace", 1, "trace 1.2 NAME")
	if got := runIn(t, whole, "trace drawWalls", 0); strings.Contains(got, "course's") {
		t.Errorf("the trace gives away the place of the bug:\n%s", got)
	}
	runIn(t, whole, "hint", 0)
	runIn(t, whole, "trace", 0, "the course's")
}
