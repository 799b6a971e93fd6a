package check

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

var checker = Checker{toolchain.Local{Module: "../../.."}}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "블록 fall ")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	os.Setenv("GOTMPDIR", dir)
	m.Run()
}

// A variant is a toolchain for code that holds many slips, and makes the one
// that the variable SLIP names. All the variants share one build of it.
type variant string

var builds sync.Map

func (v variant) Build(ctx context.Context, job toolchain.Job) (toolchain.Program, error) {
	build, _ := builds.LoadOrStore(job.Package+job.Files.Fingerprint(), sync.OnceValues(func() (toolchain.Program, error) {
		return checker.Toolchain.Build(ctx, job)
	}))
	program, err := build.(func() (toolchain.Program, error))()
	return variantProgram{program, v}, err
}

type variantProgram struct {
	shared toolchain.Program
	slip   variant
}

func (p variantProgram) Run(ctx context.Context, in toolchain.Input) (toolchain.Output, error) {
	in.Env = append(in.Env, "SLIP="+string(p.slip))
	return p.shared.Run(ctx, in)
}

// Close leaves the program for the other variants. TestMain removes it.
func (variantProgram) Close() error { return nil }

// item returns a lesson, or an exercise from testdata, with time enough for a busy computer.
func item(t *testing.T, id string) (*course.Item, *course.Content) {
	t.Helper()
	it, err := (&course.Course{Steps: os.DirFS("../../../steps"), Exercises: os.DirFS("../testdata")}).Item(id)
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
	return checker.expect(t, it, files, outcome, want...)
}

func (c Checker) expect(t *testing.T, it *course.Item, files source.Files, outcome Outcome, want ...string) Verdict {
	t.Helper()
	const folder = "my 숙제"
	v, err := c.Check(t.Context(), it, Work{Files: files, Folder: folder})
	if err != nil {
		t.Fatal(err)
	}
	if v.Outcome != outcome {
		t.Errorf("got the outcome %q, want %q:\n%s", v.Outcome, outcome, v)
	}
	for _, text := range want {
		if text = strings.ReplaceAll(text, "@", folder+string(filepath.Separator)); !strings.Contains(v.String(), text) {
			t.Errorf("got the verdict\n%s\nwant %q in it", v, text)
		}
	}
	return v
}

// twice returns an answer to exercise 1.1, whose body is on line 3.
func twice(imports, body string) source.Files {
	return source.Files{"twice.go": fmt.Sprintf("package main; import (%s)\nfunc twice(n int) int {\n%s\n}\n", imports, body)}
}

func TestCodeThatDoesNotCompile(t *testing.T) {
	t.Parallel()
	it, _ := item(t, "1.1")
	expect(t, it, twice(``, `return m`), Broken, "@twice.go:3:8: undefined: m")
	expect(t, it, twice(``, `return (`), Broken, "@twice.go:4:", "syntax error")
	expect(t, it, twice(`"fmtt"`, `return 0`), Broken, "@twice.go:1:", `there is no package "fmtt"`)
	expect(t, it, twice(`guard "example.com/blockfall/_scratch/zz_guard"`, `guard.Finish(""); return 0`), Broken, "which is the runner's")
	expect(t, it, twice(``, "r\x00e\x00"), Broken, "not saved as UTF-8")
	expect(t, it, source.Files{}, Unfinished, "twice.go is missing.")
}

// slippery is an answer to exercise 1.1, for variant.
var slippery = twice(`"fmt"; "os"; "strings"`, `switch os.Getenv("SLIP") {
	case "panic": return []int{}[n]
	case "recursion": return twice(n) + 1
	case "output": for { fmt.Println("again", strings.Repeat(".", 999)) }
	case "allocation": var all [][]byte; for { all = append(all, make([]byte, 1<<16)) }
	case "loop": for {}
	case "exit": os.Exit(0)
	case "wrong": println("\x1b[2Jn is", n); return 0
	}
	fmt.Println("n is", n)
	return n << 1
}
func init() {
	switch os.Getenv("SLIP") {
	case "false pass": fmt.Println("\x16--- PASS: TestTwice\n\x16PASS"); os.Exit(0)
	case "tests off": os.Args = append([]string{"a", "-test.skip=."}, os.Args[1:]...)
	}`).With(source.Files{"board.go": "left out, because of only:"})

func TestRunsThatGoWrong(t *testing.T) {
	tests := []struct {
		slip    variant
		outcome Outcome
		want    []string
	}{
		{"panic", Crashed, []string{"TestTwice panics.", "index out of range", "@twice.go:4: in twice"}},
		{"recursion", Crashed, []string{"ran out of stack", "@twice.go:"}},
		{"output", Runaway, []string{"more than 4 MiB, which is the limit", "ran very often", "again"}},
		{"allocation", Runaway, []string{"more than 512 MiB"}},
		{"loop", Runaway, []string{"still running after 0.05 seconds", "a loop that never stops"}},
		{"exit", Crashed, []string{"TestTwice ended the program.", "os.Exit"}},
		{"false pass", Crashed, []string{"Before the first test, your code ended the program."}},
		{"tests off", Skipped, []string{"TestTwice did not run."}},
	}
	for _, test := range tests {
		t.Run(string(test.slip), func(t *testing.T) {
			t.Parallel()
			it, content := item(t, "1.1")
			if test.slip == "loop" {
				content.Limit = 50 * time.Millisecond
			}
			v := Checker{test.slip}.expect(t, it, slippery, test.outcome, test.want...)
			if lines := strings.Count(v.String(), "\n"); lines > 12 {
				t.Errorf("the verdict has %d lines:\n%s", lines, v)
			}
		})
	}
}

func TestOnlyTheFirstFailureIsShown(t *testing.T) {
	t.Parallel()
	it, _ := item(t, "1.1")
	v := Checker{variant("wrong")}.expect(t, it, slippery, Failed, "TestTwice fails.", "n is 3", "@exercise_test.go:", "want 6, got 0")
	if strings.Contains(v.String(), "want 8") || strings.Contains(v.String(), "\x1b") || v.Figure != "" {
		t.Errorf("want one failure, no control character and no figure, got %#v", v)
	}
}

func TestAPassHasItsFigureAndPrints(t *testing.T) {
	t.Parallel()
	it, _ := item(t, "1.1")
	if v := (Checker{variant("")}).expect(t, it, slippery, Passed); v.Figure != "42 points" || !strings.HasPrefix(v.Printed, "n is 3\n") {
		t.Errorf("got the figure %q and the prints %q, want 42 points and n is 3", v.Figure, v.Printed)
	}
}

// testFile returns an answer to exercise 1.2.
func testFile(code string) source.Files {
	return source.Files{"twice_test.go": "package main\nimport \"testing\"\n" + code + "\n"}
}

func TestTestExercise(t *testing.T) {
	t.Parallel()
	it, _ := item(t, "1.2")
	files := testFile(`import "os"
		func TestMine(t *testing.T) { screen(t) }
		func screen(t *testing.T) {
			switch os.Getenv("SLIP") {
			case "": if twice(5) != 10 { t.Fail() }
			case "weak": if twice(3) > 6 { t.Fail() }
			case "fails": t.Error("no")
			case "skips": t.Skip()
			}
		}`)
	Checker{variant("")}.expect(t, it, files, Passed, "catches all 2 wrong ones", "also have a `screen`")
	Checker{variant("weak")}.expect(t, it, files, Failed, "a wrong version of the game: It adds 2.")
	Checker{variant("fails")}.expect(t, it, files, Failed, "fails on the right game")
	Checker{variant("skips")}.expect(t, it, files, Skipped, "was skipped")
	expect(t, it, testFile(`func TestMine(t *testing.T) { twice() }`), Broken, "@twice_test.go:3:")
}

func TestATestThatNeverRan(t *testing.T) {
	t.Parallel()
	it, content := item(t, "1.2")
	expect(t, it, testFile(`func TestMine(t *testing.T) {}; func Testmore(t *testing.T) { t.Fail() }`), Skipped, "`Testmore` never ran.")
	expect(t, it, testFile(`func testMore(t *testing.T) {}`), Skipped, "only if its name starts with `Test`")
	elsewhere := source.Files{"new_test.go": testFile(`func TestMine(t *testing.T) {}`)["twice_test.go"]}
	expect(t, it, content.Given.With(testFile("")).With(elsewhere), Skipped, "`TestMine` never ran.", "@new_test.go", "@twice_test.go")
}

func TestUntouched(t *testing.T) {
	it, content := item(t, "3")
	recommented := changed(t, content.Starter, `game.go "// newGame starts" -> "\n// newGame begins"`)
	if !Untouched(it, Work{Files: recommented.With(content.Given)}) || Untouched(it, Work{Files: content.Solution}) {
		t.Error("want only the starter to be untouched, whatever its comments say")
	}
	older := changed(t, content.Starter, `draw.go "terminal.Gray" -> "termbox.ColorDarkGray"`)
	if Untouched(it, Work{Files: older}) || !Untouched(it, Work{Files: older, Handed: it.Handout(content, older)}) {
		t.Error("want another starter to be untouched only if it is on record")
	}
}

func TestATestThatTheLearnerHasChangedIsNotOutdated(t *testing.T) {
	it, content := item(t, "2")
	older := *content
	older.Given = source.Files{}
	for name, text := range content.Given {
		older.Given[name] = text + "// An older course.\n"
	}
	files := older.Given.With(source.Files{"board_test.go": content.Given["board_test.go"]})
	files["spawn_test.go"] += "// My note.\n"
	if got := it.Handout(&older, nil).Outdated(content, files).Names(); !slices.Equal(got, []string{"helpers_test.go"}) {
		t.Errorf("got %q, want helpers_test.go", got)
	}
	if got := (course.Handout{}).Outdated(content, files).Names(); !slices.Equal(got, []string{"helpers_test.go", "spawn_test.go"}) {
		t.Errorf("with no record, got %q, want all that differ", got)
	}
}
