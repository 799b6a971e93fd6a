package main

import (
	"os"
	"reflect"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/publish"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

const (
	step6 = "steps/06-clear-lines/"
	ex6_3 = "exercises/06-clear-lines/3-test-the-gaps/"
)

// withStrays returns a copy of the course, with files that teachers and sync programs leave in it.
func withStrays(t *testing.T, noAnswers bool) string {
	t.Helper()
	files, err := publish.Read(os.DirFS(".."), noAnswers)
	if err != nil {
		t.Fatal(err)
	}
	board := string(files[step6+"board.go"].Data)
	strays := source.Files{
		step6 + "NOTES.md":                                     "",
		step6 + "teacher's notes.txt":                          "",
		step6 + "teacher's board.go":                           board,
		step6 + "board 2.go":                                   board,
		step6 + "board_old.go":                                 board,
		step6 + "board-LAPTOP.go":                              board,
		"steps/06-clear-lines (Sam's conflicted copy)/main.go": board,
		ex6_3 + "teacher's notes.md":                           "",
		ex6_3 + "_starter/teacher's notes.txt":                 "",
		ex6_3 + "_starter/board (Sam's conflicted copy).go":    board,
		ex6_3 + "_starter/kim's board.go":                      board,
		ex6_3 + "_tests/board-Kim’s Mac.go":                    board,
		step6 + "kim's board_test.go":                          board,
		ex6_3 + "_starter/board 2.go":                          "package main\n\nfunc (b *board) removeRow(y int) {}\n",
	}
	top := t.TempDir()
	if err := os.CopyFS(top, files); err != nil {
		t.Fatal(err)
	}
	if err := strays.Write(top); err != nil {
		t.Fatal(err)
	}
	return top
}

func TestAStrayFileChangesNothingThatIsChecked(t *testing.T) {
	clean := course.Open(os.DirFS(".."))
	littered := course.Open(os.DirFS(withStrays(t, false)))
	for _, id := range []string{"6", "6.2", "6.3", "7"} {
		if !reflect.DeepEqual(load(t, littered, id), load(t, clean, id)) {
			t.Errorf("the stray files changed %s", id)
		}
	}
}

// The go command refuses to embed a file with a name such as "kim's board.go".
func TestTheRunnerCompilesAmongStrayFilesAndWithNoAnswers(t *testing.T) {
	// With -find it needs no libraries, which a kit has only in its own folder.
	list := toolchain.Go(withStrays(t, true), "list", "-mod=mod", "-find", "./steps", "./exercises/...")
	if out, err := list.Run(t.Context()); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
