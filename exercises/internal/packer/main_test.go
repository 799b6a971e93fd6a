package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// A learner runs commands in a workspace of their own.
type learner struct {
	t         *testing.T
	course    *course.Course
	workspace string
}

func newLearner(t *testing.T) learner {
	here, err := os.Getwd() // a test may move to another folder
	must(t, err)
	c := &course.Course{
		Steps:     os.DirFS(filepath.Join(here, "../../../steps")),
		Exercises: os.DirFS(filepath.Join(here, "../testdata")),
	}
	return learner{t, c, filepath.Join(t.TempDir(), "내 work")}
}

// run runs a command line, and checks its status and what it prints.
func (l learner) run(line string, status int, want ...string) {
	l.t.Helper()
	var out strings.Builder
	args := append([]string{"-dir", l.workspace}, strings.Fields(line)...)
	if got := commands.Run(l.t.Context(), l.course, args, &out, &out); got != status {
		l.t.Fatalf("%s: got status %d, want %d:\n%s", line, got, status, &out)
	}
	for _, text := range want {
		if !strings.Contains(out.String(), text) {
			l.t.Errorf("%s: got\n%s\nwant %q in it", line, &out, text)
		}
	}
}

func (l learner) save(path, text string) {
	l.t.Helper()
	must(l.t, source.Files{path: text}.Write(l.workspace))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
