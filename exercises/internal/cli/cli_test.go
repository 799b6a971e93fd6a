package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/workspace"
)

// asRunner, in the environment, makes the test program act as the runner.
const asRunner = "BLOCKFALL_TEST_RUNNER"

var (
	here, _    = os.Getwd() // some tests move to another folder
	testCourse = &course.Course{
		Steps:     os.DirFS(filepath.Join(here, "../../../steps")),
		Exercises: os.DirFS(filepath.Join(here, "../testdata")),
	}
	// shared is the one workspace that tests build in, so that termbox is compiled once.
	shared string
)

func TestMain(m *testing.M) {
	if os.Getenv(asRunner) != "" {
		ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt)
		os.Exit(Run(ctx, testCourse, os.Args[1:], os.Stdout, os.Stderr))
	}
	// The folder has the same path as last time if it can, so that Go's build cache serves it.
	dir, err := "", fs.ErrExist
	for n := 0; errors.Is(err, fs.ErrExist); n++ {
		dir = filepath.Join(os.TempDir(), fmt.Sprint("blockfall-cli-test-", n))
		err = os.Mkdir(dir, 0o700)
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	shared = filepath.Join(dir, "내 work")
	m.Run()
}

// fresh leaves the shared workspace with no work and no progress in it.
func fresh(t *testing.T) {
	for _, pattern := range []string{"[0-9_]*", ".blockfall/progress.json"} {
		paths, _ := filepath.Glob(filepath.Join(shared, pattern))
		for _, path := range paths {
			must(t, os.RemoveAll(path))
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run runs a command line, and checks its status and what it prints.
func run(t *testing.T, line string, status int, want ...string) string {
	t.Helper()
	return runIn(t, testCourse, line, status, want...)
}

// runIn is run with another course.
func runIn(t *testing.T, c *course.Course, line string, status int, want ...string) string {
	t.Helper()
	var out strings.Builder
	if got := Run(t.Context(), c, append([]string{"-dir", shared}, strings.Fields(line)...), &out, &out); got != status {
		t.Fatalf("%s: got status %d, want %d:\n%s", line, got, status, &out)
	}
	for _, text := range want {
		if !strings.Contains(out.String(), text) {
			t.Errorf("%s: got\n%s\nwant %q in it", line, &out, text)
		}
	}
	if strings.Contains(out.String(), "\x1b") {
		t.Errorf("%s: there is colour, but no terminal:\n%q", line, &out)
	}
	return out.String()
}

func save(t *testing.T, path, text string) {
	t.Helper()
	must(t, source.Files{path: text}.Write(shared))
}

// load returns the one file in the workspace that matches pattern.
func load(t *testing.T, pattern string) string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(shared, pattern))
	if len(paths) != 1 {
		t.Fatalf("got %v, want one %s", paths, pattern)
	}
	data, err := os.ReadFile(paths[0])
	must(t, err)
	return string(data)
}

func expectStatus(t *testing.T, want string) {
	t.Helper()
	var entries []map[string]string
	must(t, json.Unmarshal([]byte(run(t, "list -json", 0)), &entries))
	e := entries[1]
	if len(e) != 5 || e["id"] != "1.1" || e["title"] != "Twice" || e["kind"] != "write" || e["status"] != want || e["dir"] != filepath.Join(shared, "1.1-twice") {
		t.Errorf("got %v, want 1.1 to be %s", e, want)
	}
}

const rightTwice = "\ufeffpackage main\r\n\r\nfunc twice(n int) int { return 2 * n }\r\n"

func TestAnExerciseFromStartToReset(t *testing.T) {
	fresh(t)
	run(t, "", 0, "Next is lesson 1", "start 1")
	expectStatus(t, "new")
	run(t, "check 1.1", 1, "not started", "start 1.1")
	run(t, "start 1.1", 0, "Make `twice` double", filepath.Join(shared, "1.1-twice", "twice.go"), "check 1.1")
	expectStatus(t, "started")

	// Neither an edited test nor a deleted one gives a pass.
	save(t, "1.1-twice/exercise_test.go", "package main\n")
	must(t, os.Remove(filepath.Join(shared, "1.1-twice/board_test.go")))
	run(t, "check", 1, "FAIL", "want 6, got 0", "exercise_test.go differs", "board_test.go was missing")
	if load(t, "1.1-twice/exercise_test.go") != "package main\n" || load(t, "1.1-twice/board_test.go") == "" {
		t.Error("want the edited test kept, and the deleted one put back")
	}

	run(t, "hint", 0, "Hint 1 of 3", "A nudge.")
	if out := run(t, "hint", 0, "A push."); strings.Contains(out, "A shove.") {
		t.Errorf("the second hint gives away the third:\n%s", out)
	}
	run(t, "hint 1.1", 0, "A shove.", "solution 1.1")
	run(t, "hint", 0, "A nudge.", "A shove.")
	run(t, "solution 1.1", 0, "-\treturn 0\n+\treturn n + n", "the number plus itself")

	save(t, "1.1-twice/twice.go", rightTwice)
	run(t, "start 1.1", 0, "as you left it")
	run(t, "check", 0, "PASS", "42 points", "start 1.2")
	expectStatus(t, "passed")
	save(t, "1.1-twice/twice.go", "package main\n")
	run(t, "check", 1, "FAIL")
	save(t, "1.1-twice/twice.go", rightTwice) // an undo brings the pass back
	expectStatus(t, "passed")
	run(t, "start", 0, "Exercise 1.2")

	run(t, "reset 1.1", 0, "_backups")
	expectStatus(t, "started")
	if load(t, "_backups/*/twice.go") != rightTwice || !strings.Contains(load(t, "1.1-twice/twice.go"), "return 0") {
		t.Error("want the answer in a backup, and the starter in the folder")
	}
	run(t, "hint", 0, "Hint 1 of 3 for 1.1")
	run(t, "solution 1.1 -apply", 0, "_backups")
	run(t, "solution 1.1", 0, "the same as the model answer")
}

func TestCodeIsCarriedFromLessonToLesson(t *testing.T) {
	fresh(t)
	run(t, "start 1", 0, filepath.Join("lessons", "01-draw-board.md"))
	if files, err := source.Read(os.DirFS(shared), "01-draw-board"); err != nil || len(files.Code()) > 0 || len(files) == 0 {
		t.Errorf("got %v, %v, want only tests", files.Names(), err)
	}
	run(t, "play 1", 1, "no code yet")
	save(t, "01-draw-board/board.go.txt", "package main\n") // two files that were saved wrongly
	save(t, "draw.go", "package main\n")
	run(t, "check 1", 1, "Next to write: `main`", "board.go.txt", "There is a file "+filepath.Join(shared, "draw.go"),
		"may belong in "+filepath.Join(shared, "01-draw-board", "draw.go"))
	must(t, os.Remove(filepath.Join(shared, "draw.go")))
	run(t, "start 2", 0, "the course's code from lesson 1", "does not pass yet")
	save(t, "01-draw-board/half.go", "package main\nfunc (")
	run(t, "reset -mine 2", 0, "your own code from lesson 1")
	load(t, "02-spawn-piece/half.go")
	run(t, "start -mine 4", 1, "no code from lesson 3")
	run(t, "start -mine -course 4", 2, "not both")

	// Code that passes comes along, with its packages and the files that it embeds.
	run(t, "solution -apply 1", 0)
	save(t, "01-draw-board/logo.txt", "hi")
	save(t, "01-draw-board/geom/geom.go", "package geom\nconst N = 1")
	save(t, "01-draw-board/old/main.go", "nothing imports this")
	save(t, "0common/common.go", "package common\nconst N = 2")
	save(t, "01-draw-board/mine.go", `package main; import (_ "embed"; "`+source.Module+`/01-draw-board/geom"; common "`+source.Module+`/0common")
//go:embed logo.txt
var logo string
var _ = geom.N + common.N`)
	run(t, "reset 2", 0, "your own code from lesson 1")
	if got := load(t, "02-spawn-piece/mine.go"); !strings.Contains(got, "/02-spawn-piece/geom") || load(t, "02-spawn-piece/logo.txt") != "hi" {
		t.Errorf("got %s, want an import of the new folder's package", got)
	}
	run(t, "solution 2 piece", 0, "+type piece struct")
	run(t, "start -course 2", 0, "reset -course 2")
	load(t, "02-spawn-piece/mine.go")
	run(t, "reset -course 2", 0, "the course's code from lesson 1")
	if disk.Exists(filepath.Join(shared, "02-spawn-piece/mine.go")) {
		t.Error("-course kept the learner's code")
	}

	run(t, "start 1", 0)
	run(t, "", 0, "+ 1 ", "Next is exercise 1.2", "Or go on to lesson 2") // lesson 1 ends by naming 1.2
	save(t, "0common/common.go", "package common\nconst N = M")
	run(t, "", 0, "~ 1 ")
	run(t, "check 1", 1, filepath.Join(shared, "0common", "common.go")+":2:11: undefined: M")
}

func TestWithNoAnswersNoneIsOffered(t *testing.T) {
	fresh(t)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, testCourse.Exercises))
	for _, name := range []string{"_solution", "solution.md", "hints.md"} {
		must(t, os.RemoveAll(filepath.Join(dir, "01-sums/1-twice", name)))
	}
	kit := &course.Course{Steps: testCourse.Steps, Exercises: os.DirFS(dir)}
	said := runIn(t, kit, "start 1.1", 0) + runIn(t, kit, "check", 1, "FAIL")
	save(t, "1.1-twice/twice.go", rightTwice)
	if said += runIn(t, kit, "check", 0); strings.Contains(said, "hint") || strings.Contains(said, "solution") {
		t.Errorf("got\n%s\nwant no word of a hint or a solution", said)
	}
	runIn(t, kit, "hint", 1, "no hints")
	runIn(t, kit, "solution 1.1", 1, "no model answer")
	runIn(t, kit, "solution -apply 1.1", 1, "no model answer")
	expectStatus(t, "passed")
}

func TestTheOverviewFitsOneScreen(t *testing.T) {
	var out strings.Builder
	t.Chdir("../../..")
	if Run(t.Context(), course.Open(os.DirFS(".")), []string{"-dir", "nowhere"}, &out, &out) != 0 || !strings.HasPrefix(out.String(), ">. 1 ") {
		t.Errorf("want lesson 1 marked in:\n%s", &out)
	}
	lines := strings.Split(out.String(), "\n")
	if len(lines) > 21 || slices.ContainsFunc(lines, func(line string) bool { return len(line) > 80 }) { // one more offer, and the prompt
		t.Errorf("this does not fit 80x24:\n%s", &out)
	}
}

func TestAWorkspaceAboveDoesNotHideTheUsualOne(t *testing.T) {
	top := t.TempDir()
	must(t, source.Files{".blockfall/lock": "", "01-a/a.go": "", "course/exercises/main.go": "", "course/steps/embed.go": "",
		"course/workspace/.blockfall/lock": "", "course/workspace/01-a/a.go": "", "other/workspace/.blockfall/lock": ""}.Write(top))
	for dir, want := range map[string]string{"course": "workspace", "other": "workspace", "course/steps": "../workspace", "course/workspace/01-a": "..", "01-a": ".."} {
		if t.Chdir(filepath.Join(top, dir)); defaultDir() != filepath.FromSlash(want) {
			t.Errorf("in %s, got %s, want %s", dir, defaultDir(), want)
		}
	}
}

func TestAChangeToTheCoursesCopyIsNamed(t *testing.T) {
	for typo, status := range map[string]int{"g.fall(": 1, "g.fal()": 0} {
		copied := t.TempDir()
		must(t, os.CopyFS(copied, testCourse.Steps))
		game, err := source.Read(testCourse.Steps, "03-move")
		if err == nil {
			game, err = game.Substitute(`game.go "g.fall()" -> "` + typo + `"`)
		}
		must(t, errors.Join(err, game.Write(filepath.Join(copied, "03-move"))))
		fresh(t)
		runIn(t, &course.Course{Steps: os.DirFS(copied), Exercises: testCourse.Exercises}, "start 4", status,
			"steps/03-move/game.go", "the course's own copy", "git restore steps/03-move")
	}
}

func TestWrongCommandLines(t *testing.T) {
	for line, want := range map[string]string{
		"chek":        `no command "chek"`,
		"1.1":         "start 1.1",
		"start 1.9":   `no lesson or exercise "1.9"`,
		"start ../x":  "no lesson or exercise",
		"check 1 2":   `did not expect "2"`,
		"reset":       "needs an ID",
		"list -xml":   "-xml",
		"-dir= start": "-dir needs",
		"-dir= help":  "-dir needs",
	} {
		run(t, line, 2, want)
	}
	run(t, "help", 0, "solution [-apply] ID")
	run(t, "check -h", 0, "Usage:")
}

func TestPlain(t *testing.T) {
	r := &runner{ws: workspace.Workspace{Dir: "my work"}}
	got := r.plain("# Title\n\nSee [the lesson](../a.md) and `b[y][x](1)`.\n\n```sh\n# a comment\ngo run ./exercises play\n```\n")
	if want := "See the lesson and `b[y][x](1)`.\n\n    # a comment\n    " + program() + " -dir " + Quote("my work") + " play"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFileWithTheWrongEndingIsNamed(t *testing.T) {
	fresh(t)
	run(t, "start 1", 0)
	save(t, "01-draw-board/main.py", "package main\n\nfunc main() {}\n")
	run(t, "check 1", 1, "main.py is no part")
	run(t, "play 1", 1, "main.py is no part")
}
