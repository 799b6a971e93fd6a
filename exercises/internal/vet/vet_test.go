package vet

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// folder returns a module with a wrong verb on line 4 of main.go, and a race between lines 8 and 9.
func folder(t *testing.T, more source.Files) string {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1: the first run of each tool is slow")
	}
	dir := filepath.Join(t.TempDir(), "my 숙제")
	err := source.Files{
		"go.mod": "module mine\ngo 1.25\n",
		"main.go": `package main
import "fmt"
func main() {
	fmt.Printf("%6s", 52)
}
func count() (n int) {
	done := make(chan bool)
	go func() { n = 1; close(done) }()
	n = 2
	<-done
	return n
}`,
		"main_test.go": "package main\nimport \"testing\"\nfunc TestCount(t *testing.T) { count() }\nfunc TestOther(t *testing.T) {}\n",
	}.With(more).Write(dir)
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestLongFindings(t *testing.T) {
	got := Findings(t.Context(), folder(t, nil))
	if len(got) != 1 || got[0].Place != (Place{"main.go", 4}) || !strings.Contains(got[0].Message, "%6s") {
		t.Errorf("got %v, want the verb on line 4", got)
	}
	if got := Findings(t.Context(), folder(t, source.Files{"more.go": "package main\nvar a = b"})); got != nil {
		t.Errorf("got %v for code that does not compile, want nothing", got)
	}
}

func TestLongFirstRace(t *testing.T) {
	dir := folder(t, nil)
	build := toolchain.Go(dir, "build", "-race", "-o", os.DevNull, ".")
	build.Env = append(build.Env, "CGO_ENABLED=")
	if out, err := build.Run(t.Context()); err != nil {
		t.Skip("the race detector cannot run here:", out)
	}
	race, found := FirstRace(t.Context(), dir, []string{"TestCount"})
	if !found || race[0].Line+race[1].Line != 8+9 || !race[0].Writes || race[1].File != "main.go" {
		t.Errorf("got %v, %v, want the writes on lines 8 and 9", race, found)
	}
	if race, found := FirstRace(t.Context(), dir, []string{"TestOther"}); found {
		t.Errorf("got %v from a test with no goroutine", race)
	}
	t.Setenv("CC", "no-such-compiler")
	if race, found := FirstRace(t.Context(), dir, []string{"TestOther"}); found {
		t.Errorf("got %v with no C compiler", race)
	}
}
