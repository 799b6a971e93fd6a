package publish

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

const (
	root = "../../.."
	task = "exercises/01-a/7-teachers-own/"
)

// always is a small course, and answers is the rest of it.
var (
	always = source.Files{
		"README.md":                           "[a](docs/a.md#top) [all](docs) [mine](workspace/a.go) [x](exercises/internal/a_test.go)",
		"LICENSE":                             "",
		"docs/a.md":                           "| ![b](<pictures/b c.svg>) [d](/handouts/) |\n|-|\n\n`[no](exam-answers.md)`",
		"docs/pictures/b c.svg":               "",
		"handouts/README.md":                  "[words](words.csv)",
		"handouts/words.csv":                  "",
		"steps/01-a/README.md":                "**New file `board.go`:**\r\n",
		"steps/01-a/board.go":                 "",
		"steps/01-a/board_test.go":            "",
		"steps/embed.go":                      "",
		"final/main.go":                       "//go:embed help.txt",
		"final/help.txt":                      "",
		"final/rules/testdata/a.txt":          "",
		"exercises/01-a/README.md":            "",
		"exercises/internal/a.go":             "//go:embed scenes/*.go",
		"exercises/internal/scenes/a_test.go": "",
		task + "README.md":                    "",
		task + "check.txt":                    "fails: A\n== bug: Two.\n//blockfall:delete a\n",
		task + "_starter/board.go":            "",
		task + "_tests/puzzle/a_test.go":      "",
	}
	answers = source.Files{
		task + "check.txt":          "fails: A\n== wrong: One.\nanswer\n== bug: Two.\n//blockfall:delete a\n==Wrong : Three.\r\nanswer\n",
		task + "hints.md":           "",
		task + "solution.md":        "![](why.svg)",
		task + "why.svg":            "",
		task + "_solution/board.go": "",

		"exercises/internal/a_test.go":                "",
		"exercises/internal/testdata/1.3-a/a_test.go": "",
	}
)

// strays are a teacher's own. For a folder, the test makes a file in it.
var strays = []string{
	"docs/.DS_Store", "docs/exam-answers.md", "docs/feedback/", "docs/pictures/exam.svg",
	"exercises/01-a/7-teachers-own/_solution/board 2.go", "exercises/01-a/7-teachers-own/_starter/board (1).go",
	"exercises/01-a/7-teachers-own/mark-scheme.md", "exercises/01-a/7-teachers-own/solution.md~",
	"exercises/01-a/7-teachers-own copy/", "exercises/2026-marks/", "exercises/handed-in/", "exercises/internal/notes.txt",
	"final/final", "final/main 2.go", "final/marks.csv", "final/rules/testdata/a.txt.bak",
	"handouts/marks.csv", "steps/01-a/NOTES.md", "steps/01-a/answers.go", "steps/01-a/board 2.go",
	"steps/01-a/board_test-LAPTOP.go", "steps/01-a/old/", "steps/01-a/teacher's notes.txt", "workspace/",
}

func onDisk(files source.Files) fstest.MapFS {
	top := fstest.MapFS{".git/config": {}}
	for name, text := range files {
		top[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for _, name := range strays {
		if strings.HasSuffix(name, "/") {
			top[name+"README.md"] = &fstest.MapFile{}
			top[name+"a_test.go"] = &fstest.MapFile{}
			name += "a.go"
		}
		top[name] = &fstest.MapFile{}
	}
	return top
}

func read(t *testing.T, top fs.FS, noAnswers bool) source.Files {
	t.Helper()
	copied, err := Read(top, noAnswers)
	if err != nil {
		t.Fatal(err)
	}
	files := source.Files{}
	for name, file := range copied {
		files[name] = string(file.Data)
	}
	return files
}

func TestACopyHoldsTheCourseAndNothingElse(t *testing.T) {
	whole := always.With(answers)
	if got := read(t, onDisk(whole), false); !maps.Equal(got, whole) {
		t.Errorf("got  %q\nwant %q", got.Names(), whole.Names())
	}
	if got := read(t, onDisk(whole), true); !maps.Equal(got, always) {
		t.Errorf("with no answers:\ngot  %q\nwant %q", got, always)
	}
}

func TestWhatIsLeftOutIsListed(t *testing.T) {
	got, err := LeftOut(onDisk(always.With(answers)))
	slices.Sort(got)
	if want := slices.Sorted(slices.Values(strays)); err != nil || !slices.Equal(got, want) {
		t.Errorf("got  %q, %v\nwant %q", got, err, want)
	}
}

func TestWrongAnswersThatCannotBeFoundAreAnError(t *testing.T) {
	_, err := Read(onDisk(always.With(source.Files{task + "check.txt": "= wrong: One.\nanswer\n"})), true)
	if err == nil || !strings.Contains(err.Error(), "7-teachers-own: check.txt:1:") {
		t.Errorf("got %v, want an error that names the line", err)
	}
}

// lines returns the set of a text's lines that are long enough to be recognised.
func lines(text string) map[string]bool {
	set := map[string]bool{}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); len(line) >= 20 {
			set[line] = true
		}
	}
	return set
}

func TestNoFileOfTheRealCourseHasAnAnswerThatIsWithheld(t *testing.T) {
	public := map[string]bool{} // what a learner is meant to read
	others := map[string]map[string]bool{}
	for name, text := range read(t, os.DirFS(root), true) {
		if strings.HasPrefix(name, "steps/") || strings.HasPrefix(name, "final/") || strings.Contains(name, "/_starter/") || strings.Contains(name, "/_tests/") {
			maps.Copy(public, lines(text))
		} else {
			others[name] = lines(text)
		}
	}
	for name, text := range read(t, os.DirFS(root), false) {
		answer := lines(text)
		maps.DeleteFunc(answer, func(line string, _ bool) bool { return public[line] })
		if !course.IsAnswer(name) || len(answer) < 3 {
			continue
		}
		for other, has := range others {
			shared := 0
			for line := range answer {
				if has[line] {
					shared++
				}
			}
			if 2*shared > len(answer) {
				t.Errorf("%s has %d of the %d lines of %s", other, shared, len(answer), name)
			}
		}
	}
}

// This is for the project's own repository. A teacher's may well track more.
func TestLongEveryFileInGitIsPublished(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	out, err := exec.Command("git", "-C", root, "ls-files", "-z").Output()
	if err != nil || len(out) == 0 {
		t.Skip("this is not a clone")
	}
	files := read(t, os.DirFS(root), false)
	for name := range strings.SplitSeq(strings.TrimSuffix(string(out), "\x00"), "\x00") {
		if _, found := files[name]; !found {
			t.Errorf("a kit would lack %s: link to it from a page, or name it in this package", name)
		}
	}
}
