package check

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/workspace"
	"example.com/blockfall/steps"
)

var checker Checker

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "블록 fall ")
	if err == nil {
		defer os.RemoveAll(dir)
		err = workspace.Workspace{Dir: dir}.Prepare(context.Background())
	}
	if err != nil {
		panic(err)
	}
	checker.Toolchain = toolchain.Local{Module: dir}
	m.Run()
}

// item returns a lesson, or an exercise from testdata, with time enough for a busy computer.
func item(t *testing.T, id string) (*course.Item, *course.Content) {
	t.Helper()
	it, err := (&course.Course{Steps: steps.Files, Exercises: os.DirFS("../testdata")}).Item(id)
	if err != nil {
		t.Fatal(err)
	}
	content, err := it.Content()
	if err != nil {
		t.Fatal(err)
	}
	content.Limit = 2 * time.Minute
	return it, content
}

// expect checks files. In want, "@" stands for the path of the learner's folder.
func expect(t *testing.T, it *course.Item, files source.Files, outcome Outcome, want ...string) Verdict {
	t.Helper()
	const folder = "my 숙제"
	v, err := checker.Check(t.Context(), it, files, folder)
	if err != nil {
		t.Fatal(err)
	}
	if v.Outcome != outcome {
		t.Errorf("want the outcome %q, got %q:\n%s", outcome, v.Outcome, v)
	}
	for _, text := range want {
		if text = strings.ReplaceAll(text, "@", folder+string(filepath.Separator)); !strings.Contains(v.String(), text) {
			t.Errorf("want %q in the verdict:\n%s", text, v)
		}
	}
	return v
}

// twice returns an answer to exercise 1.1, whose body is on line 3.
func twice(imports, body string) source.Files {
	return source.Files{"twice.go": fmt.Sprintf("package main; import (%s)\nfunc twice(n int) int {\n%s\n}\n", imports, body)}
}

func TestLearnersMistakes(t *testing.T) {
	tests := []struct {
		name, imports, body string
		outcome             Outcome
		want                []string
	}{
		{"compile error", ``, `return m`, Broken, []string{"@twice.go:3:8: undefined: m"}},
		{"syntax error", ``, `return (`, Broken, []string{"@twice.go:4:", "syntax error"}},
		{"misspelt import", `"fmtt"`, `return 0`, Broken, []string{"@twice.go:1:", `there is no package "fmtt"`}},
		{"panic", ``, `return []int{}[n]`, Crashed, []string{"TestTwice panics.", "index out of range", "@twice.go:3: in twice"}},
		{"endless recursion", ``, `return twice(n) + 1`, Crashed, []string{"ran out of stack", "@twice.go:"}},
		{"endless output", `"fmt"; "strings"`, `for { fmt.Println("again", strings.Repeat(".", 999)) }`, Runaway, []string{"prints without end", "again"}},
		{"endless allocation", ``, `var all [][]byte; for { all = append(all, make([]byte, 1<<16)) }`, Runaway, []string{"more than 512 MiB"}},
		{"exit 0", `"os"`, `os.Exit(0); return 0`, Crashed, []string{"TestTwice ended the program.", "os.Exit"}},
		{"exit 0 in init, after printing a pass", `"fmt"; "os"`, `return 0 }; func init() { fmt.Println("\x16--- PASS: TestTwice\n\x16PASS"); os.Exit(0)`,
			Crashed, []string{"Before the first test, your code ended the program."}},
		{"tests turned off", `"os"`, `return 0 }; func init() { os.Args = append(os.Args, "-test.run=none")`, Skipped, []string{"TestTwice did not run."}},
		{"using the guard", `"example.com/blockfall/steps/guard"`, `guard.Finish(""); return 0`, Broken, []string{"which is the runner's"}},
		{"UTF-16", ``, "r\x00e\x00", Broken, []string{"not saved as UTF-8"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			it, _ := item(t, "1.1")
			v := expect(t, it, twice(test.imports, test.body), test.outcome, test.want...)
			if lines := strings.Count(v.String(), "\n"); lines > 12 {
				t.Errorf("the verdict has %d lines:\n%s", lines, v)
			}
		})
	}
}

func TestEndlessLoop(t *testing.T) {
	t.Parallel()
	it, content := item(t, "1.1")
	content.Limit = time.Second
	expect(t, it, twice(``, `for {}`), Runaway, "still running after 1 s", "a loop that never stops")
}

func TestFramesLeaveOutAWaitingTest(t *testing.T) {
	got := trial{}.frames(`goroutine 7 [chan receive]:
testing.(*T).Run(0x1)
	/go/testing.go:9
example.com/blockfall/_scratch.TestA(0x1)
	/tmp/_scratch/a_test.go:27 +0x1

goroutine 8 [runnable]:
example.com/blockfall/_scratch.(*board).removeRow(0x1)
	/tmp/_scratch/board.go:50 +0x1
created by testing.(*T).Run in goroutine 7
`)
	if !strings.HasSuffix(got, "below:\nboard.go:50: in board.removeRow") {
		t.Errorf("got %s", got)
	}
}

func TestOnlyTheFirstFailureIsShown(t *testing.T) {
	t.Parallel()
	it, _ := item(t, "1.1")
	v := expect(t, it, twice(``, `println("\x1b[2Jn is", n); return 0`), Failed, "TestTwice fails.", "n is 3", "@exercise_test.go:", "want 6, got 0")
	if strings.Contains(v.String(), "want 8") || strings.Contains(v.String(), "\x1b") || v.Figure != "" {
		t.Errorf("want one failure, no control character and no figure, got %#v", v)
	}
}

func TestAPassHasItsFigure(t *testing.T) {
	t.Parallel()
	it, _ := item(t, "1.1")
	files := twice(``, `return n << 1`).With(source.Files{"board.go": "left out, because of only:"})
	if v := expect(t, it, files, Passed); v.Figure != "42 points" {
		t.Errorf("want 42 points, got %q", v.Figure)
	}
	expect(t, it, source.Files{}, Unfinished, "twice.go is missing.")
}

func TestTestExercise(t *testing.T) {
	tests := []struct {
		name, body string
		outcome    Outcome
		want       string
	}{
		{"good", `if twice(5) != 10 { t.Fail() }`, Passed, "catches all 2 wrong ones"},
		{"misses the second bug", `if twice(3) > 6 { t.Fail() }`, Failed, "a wrong version of the game: It adds 2."},
		{"always fails", `t.Error("no")`, Failed, "fails on the right game"},
		{"skips", `t.Skip()`, Skipped, "was skipped"},
		{"does not compile", `twice()`, Broken, "@twice_test.go:3:"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			it, _ := item(t, "1.2")
			text := "package main\nimport \"testing\"\nfunc TestMine(t *testing.T) { " + test.body + " }\n"
			expect(t, it, source.Files{"twice_test.go": text}, test.outcome, test.want)
		})
	}
}

func TestLesson(t *testing.T) {
	t.Parallel()
	it, content := item(t, "5")
	expect(t, it, content.Starter, Unfinished, "next to write: `")

	withoutFits, err := content.Solution.Delete("board.fits")
	if err != nil {
		t.Fatal(err)
	}
	if v := expect(t, it, withoutFits, Unfinished, "next to write: `fits`", "@board.go"); strings.Contains(v.String(), "undefined") {
		t.Errorf("the verdict lists what is undefined:\n%s", v)
	}

	mine, err := withoutFits.Overlay(source.Files{"board.go": "package main\nfunc (b board) fits(p piece) bool { return p.y < 3 }"})
	if err != nil {
		t.Fatal(err)
	}
	if v, err := checker.Check(t.Context(), it, mine, "."); err != nil || v.Outcome == Passed || v.Outcome == Unfinished {
		t.Errorf("want a failure for a wrong fits, got %v, %v", v, err)
	}
}

func FuzzReadLog(f *testing.F) {
	f.Add("\x16=== RUN   TestA\n    a_test.go:3: no\n\x16--- FAIL: TestA (0.00s)\npanic: x\n")
	f.Fuzz(func(t *testing.T, out string) {
		l := toolchain.ReadLog(out)
		if v := (trial{}).finished(l, ".", []string{"TestA"}); v.Outcome == Passed && !strings.Contains(out, "--- PASS: TestA") {
			t.Errorf("%q passes", out)
		}
		if v := (trial{}).crashed(l); v.Outcome != Crashed || v.Summary == "" {
			t.Errorf("%q gives %#v", out, v)
		}
	})
}

func TestSlipsInALesson(t *testing.T) {
	tests := []struct {
		id, file, old, new string
		outcome            Outcome
		want               string
	}{
		{"3", "main.go", "g.tick()", "", Unfinished, "Nothing calls `tick`.\n\nIn the lesson, `play` does."},
		{"8", "main.go", "ticker.Reset(interval)", "", Passed, "The tests do not run `play`"},
		{"3", "main.go", "case <-ticker.C", "case ticker.C", Broken, "select case must be"},
		{"1", "draw.go", "func drawWalls", "func drawwalls", Unfinished, "If your `drawwalls` is meant to be it"},
	}
	for _, test := range tests {
		t.Run(test.old, func(t *testing.T) {
			t.Parallel()
			it, content := item(t, test.id)
			slip := source.Files{test.file: strings.Replace(content.Solution[test.file], test.old, test.new, 1)}
			expect(t, it, content.Solution.With(slip), test.outcome, test.want)
		})
	}
}
