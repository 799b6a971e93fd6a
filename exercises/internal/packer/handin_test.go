package main

import (
	"archive/zip"
	"errors"
	"os"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

func TestHandIn(t *testing.T) {
	l := newLearner(t)
	dir := t.TempDir()
	l.run("start 1.1", 0)
	l.run("start 1.2", 0)
	l.save("1.1-twice/twice.go", "package main\n\nfunc twice(n int) int { return 2 * n }\n")
	t.Chdir(dir)

	l.run("hand-in", 2, "your name")
	l.run("hand-in 1.1", 2, "your name")
	l.run("hand-in ../Sam", 2, "cannot")
	l.run("hand-in -with Ada King Sam Lee", 2, "quotes around each name")
	l.run("hand-in -with sam Sam", 2, "twice")
	l.run("hand-in -with Jo -with Kim Sam", 0, "the work of: Sam; Jo; Kim")
	must(t, source.Files{"Ada.zip": "photos"}.Write("."))
	l.run("hand-in Ada", 1, "did not make it")
	l.run("hand-in Sam Lee", 0, "passed           Exercise 1.1", "untouched        Exercise 1.2", "Wrote Sam Lee.zip.")

	z, err := zip.OpenReader("Sam Lee.zip")
	must(t, err)
	must(t, errors.Join(os.CopyFS(".", z), z.Close()))
	l.run("-dir workspace list -json", 0, `"status": "passed"`)
	l.save("1.1-twice/twice.go", "package main\n")
	l.run("hand-in Sam Lee.zip", 0, "does not compile", "_backups")
	l.save("1.1-twice-pair/twice.go", "package main\n\nfunc twice(n int) int { return 2 * n }\n")
	l.run("hand-in Sam Lee", 0, "does not compile", "1.1-twice-pair, your pair's version", "If it passes, it counts")
}
