package cli

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
)

func TestHelpInALessonComesOneRungAtATime(t *testing.T) {
	fresh(t)
	run(t, "start -course 6", 0)
	run(t, "hint", 0, "Hint 1 of 2 for `full`")
	run(t, "hint", 0, "Hint 2 of 2 for `full`", "solution 6 full")
	if out := run(t, "solution 6", 0, "+func (b *board) full"); strings.Contains(out, "removeRow") {
		t.Errorf("the first turn gives away a later one:\n%s", out)
	}
	run(t, "solution 6 removeRow", 0, "+func (b *board) removeRow")
	run(t, "solution 6 removerow", 1, `nothing called "removerow"`)
	run(t, "solution -apply 6 full", 2, "takes no name")

	// The fault is in a function of lesson 3, and another is in the learner's own words.
	run(t, "solution -apply 6", 0)
	piece, board := "06-clear-lines/piece.go", "06-clear-lines/board.go"
	save(t, piece, strings.Replace(load(t, piece), "p.x += dx", "p.x -= dx", 1))
	save(t, board, strings.ReplaceAll(load(t, board), "cleared", "count"))
	run(t, "check", 1, "The cause is in `moved`", "Read   lesson 3", "hint 6", "trace 6")
	run(t, "hint", 0, "Hint 1 of 2 for `moved`")
	out := run(t, "solution 6", 0, "The cause is in `moved`", "-\tp.x -= dx\n+\tp.x += dx", "solution 6 clearLines")
	if lines := strings.Count(out, "\n"); lines > 20 {
		t.Errorf("one slip takes %d lines:\n%s", lines, out)
	}

	// The lesson shows this function, so there is no hint to offer.
	run(t, "solution -apply 6", 0)
	move := "06-clear-lines/move.go"
	save(t, move, strings.Replace(load(t, move), "g.piece = p", "", 1))
	if out := run(t, "check", 1, "The cause is in `try`", "solution 6 try"); strings.Contains(out, "hint 6") {
		t.Errorf("got a hint that does not exist:\n%s", out)
	}

	save(t, board, strings.Replace(load(t, board), "b[y] = b[y-1]", "b[y] = b[y-1", 1))
	run(t, "hint", 0, "Hint 1 of 2 for `removeRow`")
	run(t, "solution 6 removeRow", 0, "-\t\tb[y] = b[y-1\n")
}

func TestLongAFixExerciseKeepsItsSecretUntilTheSecondHint(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	fresh(t)
	today := course.Open(os.DirFS("../../.."))
	runIn(t, today, "start 6.2", 0)
	for range 2 {
		if out := runIn(t, today, "check", 1); strings.Contains(out, "The cause is in") {
			t.Errorf("got the cause too soon:\n%s", out)
		}
		runIn(t, today, "hint", 0)
	}
	runIn(t, today, "check", 1, "The cause is in `clearLines`")
}
