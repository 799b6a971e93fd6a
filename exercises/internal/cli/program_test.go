package cli

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/blockfall/exercises/course"
)

func TestAProgramFromAnEmptyFolder(t *testing.T) {
	fresh(t)
	blockfall := course.Open(os.DirFS("../../.."))
	runIn(t, blockfall, "start 4.6", 0, "Find a word")
	entries, err := os.ReadDir(filepath.Join(shared, "4.6-find-a-word"))
	if err != nil || len(entries) != 1 || entries[0].Name() != "README.md" {
		t.Fatalf("got %v, %v, want only the task", entries, err)
	}
	runIn(t, blockfall, "check", 1, "NOT YET", "There is no code yet")
	runIn(t, blockfall, "hint", 0, "Hint 1 of 3")

	save(t, "4.6-find-a-word/main.go", `package main
		import ("io"; "os")
		func main() { io.Copy(os.Stdout, os.Stdin); println(os.Args[1]); println(os.Args[2]) }`)
	save(t, "4.6-find-a-word/input.txt", "typed\n")
	input, err := os.Open(filepath.Join(shared, "4.6-find-a-word/input.txt"))
	must(t, err)
	defer input.Close()
	defer func(old *os.File) { os.Stdin = old }(os.Stdin)
	os.Stdin = input
	runIn(t, blockfall, "play 4.6 -first", 1, "typed\n", "-first\n", "4.6-find-a-word/main.go:3", "exit status 2")

	runIn(t, blockfall, "solution -apply 4.6", 0)
	runIn(t, blockfall, "play 4.6 TYPE input.txt", 0, "input.txt:1: [type]d")
	runIn(t, blockfall, "check", 0, "PASS")
}
