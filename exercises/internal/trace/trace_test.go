package trace

import (
	"errors"
	"go/ast"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

var tools = toolchain.Local{Module: "../../.."}

// lesson returns a job with a lesson's model answer, after some slips in the form that Files.Substitute takes.
func lesson(t *testing.T, id string, slips ...string) suite.Job {
	t.Helper()
	it, err := course.Open(os.DirFS(tools.Module)).Item(id)
	if err != nil {
		t.Fatal(err)
	}
	content, err := it.Content()
	if err != nil {
		t.Fatal(err)
	}
	content.Limit = 2 * time.Minute // for a busy computer
	files := content.Solution.With(content.Given)
	for _, slip := range slips {
		if files, err = files.Substitute(slip); err != nil {
			t.Fatal(err)
		}
	}
	return suite.Job{Item: it, Files: files, Folder: "mine"}
}

// record traces a function. If test is not empty, the function is why that test fails.
func record(t *testing.T, job suite.Job, name, test string, want ...string) Trace {
	t.Helper()
	d, _ := job.Files.Lookup(".", name)
	got, err := Record(t.Context(), tools, Request{Job: job, Function: d, Test: test, AtFault: test != ""})
	if err != nil {
		t.Fatal(err)
	}
	t.Log("\n", got)
	words := strings.Join(strings.Fields(got.String()), " ")
	for _, text := range want {
		if !strings.Contains(words, text) {
			t.Errorf("want %q in the trace", text)
		}
	}
	if widest(strings.Split(got.String(), "\n")) > width {
		t.Error("the trace is too wide for the screen")
	}
	return got
}

func long(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1")
	}
	t.Parallel()
}

func TestTheFailingCallIsShownBesideTheCourses(t *testing.T) {
	t.Parallel()
	// The rows above an empty one stay where they are. In the first subtests, those are all empty.
	job := lesson(t, "6", `board.go "b[y] = b[y-1]" -> "b[y] = b[y-1]\n\t\tif b[y][0] == 'O' {\n\t\t\tbreak\n\t\t}"`)
	got := record(t, job, "board.removeRow", "TestClearLines", "b points to the caller's board.", "b before after the course's")
	if got.Test != "TestClearLines/two_rows_with_a_gap_between" || got.Want == nil {
		t.Errorf("got a call in %s, want one in the subtest that fails, with the course's outcome", got.Test)
	}
}

func TestALongLoopKeepsTheRoundsThatDiffer(t *testing.T) {
	var steps []Step
	for round := range 20 {
		steps = append(steps, Step{Line: 1}, Step{Line: 2})
		if round == 9 {
			steps = append(steps, Step{Line: 3})
		}
	}
	steps = append(steps, Step{Line: 1}, Step{Line: 6})

	var got []int // an omission is negative
	for _, s := range shortened(steps, map[int]int{1: 5}) {
		if s.Omitted > 0 {
			s.Line = -s.Omitted
		}
		got = append(got, s.Line)
	}
	if want := []int{1, 2, 1, 2, -7, 1, 2, 3, -9, 1, 2, 1, 6}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryFunctionCompilesWhenRewritten(t *testing.T) {
	t.Parallel()
	files := lesson(t, "12").Files.Code().With(source.Files{"odd.go": `package main
func odd[T any](_ int, list ...T) (n int, _ error) {
	const two = 2
outer:
	for i := range list { if i > two { continue outer } else if j := i; j > 0 { continue } }
	var value any = n
	switch v := value.(type) { case int: n := v; return n, nil; default: }
	switch { case n > 0: fallthrough; default: n++ }
	for {}
}`})
	decls, err := files.Decls()
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range slices.Backward(decls) { // a rewriting moves what is after it
		if _, isFunction := d.Node.(*ast.FuncDecl); isFunction {
			d, _ = files.Lookup(path.Dir(d.File), d.Name())
			if files, err = withRecorder(rewritten(files, d), d); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := tools.Compile(t.Context(), toolchain.Job{Files: files}); err != nil {
		t.Error(err)
	}
}

func TestLongCodeThatPasses(t *testing.T) {
	long(t)
	record(t, lesson(t, "3"), "piece.moved", "", "p is a copy of the caller's piece.", "does not see the change to p")
	record(t, lesson(t, "4"), "transposed", "", "s shares its elements", "result")
	record(t, lesson(t, "6"), "board.clearLines", "", "more rounds", "cleared = 1")
	record(t, lesson(t, "1"), "drawWalls", "", `draws "##" at col 0, row 0`, "the screen")
}

func TestLongAValueReceiverLosesItsChange(t *testing.T) {
	long(t)
	job := lesson(t, "5", `move.go "(g *game) try" -> "(g game) try"`)
	record(t, job, "game.try", failing(t, job), "g is a copy of the caller's game.", "does not see the change to g", "the course's gives")
}

func TestLongACallThatDoesNotReturn(t *testing.T) {
	long(t)
	job := lesson(t, "6", `board.go "; y > 0;" -> "; y >= 0;"`)
	record(t, job, "board.removeRow", "TestClearLines", "y = 0, true", "Yours panics in the last line above: runtime error: index out of range [-1]")
	job = lesson(t, "6", `board.go "y > 0; y--" -> "y > 0; y += 0"`)
	record(t, job, "board.removeRow", "TestClearLines", "more rounds", "had not returned")
}

func TestLongAFunctionThatNothingCalls(t *testing.T) {
	long(t)
	job := lesson(t, "1")
	job.Files["spare.go"] = "package main\nfunc spare() {}\n"
	d, _ := job.Files.Lookup(".", "spare")
	if _, err := Record(t.Context(), tools, Request{Job: job, Function: d}); !errors.Is(err, ErrNotCalled) {
		t.Errorf("got %v, want %v", err, ErrNotCalled)
	}
}

// failing returns the first of a job's tests that fails.
func failing(t *testing.T, job suite.Job) string {
	s, err := suite.Build(t.Context(), tools, job)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	names, _ := job.Files.TestNames()
	r, err := s.Run(t.Context(), suite.Plan{Tests: [][]string{names}, Limit: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	return r.Test
}
