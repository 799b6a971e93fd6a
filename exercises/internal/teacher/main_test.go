package main

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
)

var testCourse = &course.Course{Steps: os.DirFS("../../../steps"), Exercises: os.DirFS("../testdata")}

// TestMain gives all the tests one memory of verdicts, so that each answer is checked once.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "blockfall-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	cacheFolder = func() (string, error) { return dir, nil }
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run runs a command line, checks its status and what it prints, and returns that.
func run(t *testing.T, args []string, status int, want ...string) string {
	t.Helper()
	var out strings.Builder
	if got := commands.Run(t.Context(), testCourse, args, &out, &out); got != status {
		t.Fatalf("%q: got status %d, want %d:\n%s", args, got, status, &out)
	}
	for _, text := range want {
		if !strings.Contains(out.String(), text) {
			t.Errorf("%q: got\n%s\nwant %q in it", args, &out, text)
		}
	}
	return out.String()
}

func TestWrongCommandLines(t *testing.T) {
	run(t, []string{"kit"}, 2, "kit blockfall.zip")
	run(t, []string{"kit", "main.go"}, 2, "zip file")
	run(t, []string{"kit", "a.zip"}, 1, "its top folder")
	run(t, []string{"verify", "77"}, 2, `"77"`)
}
