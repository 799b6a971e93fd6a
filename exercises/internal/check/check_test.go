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
	v, err := checker.Check(t.Context(), it, Work{Files: files, Folder: folder})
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
		{"endless output", `"fmt"; "strings"`, `for { fmt.Println("again", strings.Repeat(".", 999)) }`, Runaway, []string{"more than 4 MiB, which is the limit", "ran very often", "again"}},
		{"endless allocation", ``, `var all [][]byte; for { all = append(all, make([]byte, 1<<16)) }`, Runaway, []string{"more than 512 MiB"}},
		{"exit 0", `"os"`, `os.Exit(0); return 0`, Crashed, []string{"TestTwice ended the program.", "os.Exit"}},
		{"exit 0 in init, after printing a pass", `"fmt"; "os"`, `return 0 }; func init() { fmt.Println("\x16--- PASS: TestTwice\n\x16PASS"); os.Exit(0)`,
			Crashed, []string{"Before the first test, your code ended the program."}},
		{"tests turned off", `"os"`, `return 0 }; func init() { os.Args = append([]string{"a", "-test.skip=."}, os.Args[1:]...)`, Skipped, []string{"TestTwice did not run."}},
		{"using the guard", `guard "example.com/blockfall/_scratch/zz_guard"`, `guard.Finish(""); return 0`, Broken, []string{"which is the runner's"}},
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
	if !strings.HasSuffix(got, "below:\n./board.go:50: in board.removeRow") {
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
		{"is named in lower case", `}; func Testmore(t *testing.T) { t.Fail()`, Skipped, "`Testmore` never ran."},
		{"does not start with Test", `}; func testMore(t *testing.T) { t.Fail()`, Skipped, "only if its name starts with `Test`"},
		{"has a helper", `sure(t) }; func sure(t *testing.T) { `, Failed, "a wrong version of the game"},
		{"has a helper called screen", `screen(t) }; func screen(t *testing.T) { if twice(5) != 10 { t.Fail() }`, Passed, "until you rename yours"},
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

func FuzzReadLog(f *testing.F) {
	f.Add("\x16=== RUN   TestA\n    a_test.go:3: no\n\x16--- FAIL: TestA (0.00s)\npanic: x\n")
	f.Fuzz(func(t *testing.T, out string) {
		l := toolchain.ReadLog(out)
		if v := (trial{item: &course.Item{}}).finished(l, ".", []string{"TestA"}); v.Outcome == Passed && !strings.Contains(out, "--- PASS: TestA") {
			t.Errorf("%q passes", out)
		}
		if v := (trial{content: &course.Content{}}).cutShort(result{Log: l}, "A"); v.Outcome != Crashed && v.Outcome != Runaway || v.Summary == "" {
			t.Errorf("%q gives %#v", out, v)
		}
	})
}

func TestATestInANewFileNeverRan(t *testing.T) {
	t.Parallel()
	it, content := item(t, "1.2")
	mine := source.Files{"new_test.go": "package main\nimport \"testing\"\nfunc TestMine(t *testing.T) {}\n"}
	expect(t, it, content.Given.With(content.Starter).With(mine), Skipped, "`TestMine` never ran.", "@new_test.go", "@twice_test.go")
}

func TestPrintsAreShownOnAPass(t *testing.T) {
	t.Parallel()
	it, _ := item(t, "1.1")
	if v := expect(t, it, twice(`"fmt"`, `fmt.Println("n is", n); return n + n`), Passed); !strings.HasPrefix(v.Printed, "n is 3\n") {
		t.Errorf("got the prints %q, want them to start with n is 3", v.Printed)
	}
}

func TestTheMarksOfGo127AreNotPrints(t *testing.T) {
	printed, messages := toolchain.ReadLog("\x16=== RUN   TestA\n\x0f    a_test.go:3: no\n        more\x0e\n\x16--- FAIL: TestA (0.00s)\n").Output("TestA")
	if len(printed) > 0 || len(messages) != 1 || messages[0] != "a_test.go:3: no\n    more" {
		t.Errorf("got the prints %q and the messages %q", printed, messages)
	}
}

func TestUntouched(t *testing.T) {
	it, content := item(t, "3")
	recommented, err := content.Starter.Substitute(`game.go "// newGame starts" -> "\n// newGame begins"`)
	if err != nil || !Untouched(it, recommented.With(content.Given)) || Untouched(it, content.Solution) {
		t.Errorf("want only the starter to be untouched, whatever its comments say: %v", err)
	}
	released, err := content.Starter.Substitute(`draw.go "terminal.Gray" -> "termbox.ColorDarkGray"`)
	if err != nil || !Untouched(it, released) {
		t.Errorf("want the starter of the first release to be untouched: %v", err)
	}
}
