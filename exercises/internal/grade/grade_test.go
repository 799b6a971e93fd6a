package grade

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/steps"
)

var testCourse = &course.Course{Steps: steps.Files, Exercises: os.DirFS("../testdata")}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zipOf returns a zip file of files, and then of the entries in more.
func zipOf(t testing.TB, files source.Files, more ...*zip.FileHeader) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range files.Names() {
		f, err := w.Create(name)
		must(t, err)
		_, err = f.Write([]byte(files[name]))
		must(t, err)
	}
	for _, header := range more {
		_, err := w.CreateRaw(header)
		must(t, err)
	}
	must(t, w.Close())
	return data.String()
}

// under returns files with prefix before each name.
func under(prefix string, files source.Files) source.Files {
	moved := source.Files{}
	for name, text := range files {
		moved[prefix+name] = text
	}
	return moved
}

// twice returns an answer to exercise 1.1.
func twice(body string) source.Files {
	return source.Files{"1.1-twice/twice.go": "package main\n\nfunc twice(n int) int {\n\t" + body + "\n}\n"}
}

func content(t testing.TB, c *course.Course, id string) *course.Content {
	t.Helper()
	it, err := c.Item(id)
	must(t, err)
	content, err := it.Content()
	must(t, err)
	return content
}

// snapshot returns the text and the time of everything in dir.
func snapshot(t *testing.T, dir string) map[string]string {
	all := map[string]string{}
	must(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			data, _ := os.ReadFile(path) // a folder has no text
			all[path] = info.ModTime().String() + string(data)
		}
		return err
	}))
	return all
}

// sheet reads a CSV as rows by learner, and cells by column.
func sheet(t *testing.T, class *Class) map[string]map[string]string {
	t.Helper()
	text, marked := strings.CutPrefix(string(class.CSV()), "\ufeff")
	if !marked {
		t.Error("the CSV has no byte order mark")
	}
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(t, err)
	rows := map[string]map[string]string{}
	for _, record := range records[1:] {
		rows[record[0]] = map[string]string{}
		for i, cell := range record {
			rows[record[0]][records[0][i]] = cell
		}
	}
	return rows
}

// withQuickExercise returns the test course with an exercise 1.3, which is 1.1
// with one second to run in.
func withQuickExercise(t *testing.T) *course.Course {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, testCourse.Exercises))
	quick := filepath.Join(dir, "01-sums/3-quick")
	must(t, os.CopyFS(quick, os.DirFS("../testdata/01-sums/1-twice")))
	must(t, source.Files{"README.md": "# 1.3 Quick\n- Kind: fix\n- Minutes: 1\n", "check.txt": "only: twice.go\nseconds: 1\n"}.Write(quick))
	return &course.Course{Steps: steps.Files, Exercises: os.DirFS(dir)}
}

func TestAClassAsItIsHandedIn(t *testing.T) {
	right, wrong := twice("return 2 * n"), twice("return n * n")
	dir := t.TempDir()
	files := source.Files{
		"\u1100\u1175\u11b7 Min.zip": zipOf(t, under("과제 1/workspace/", right).With(source.Files{"__MACOSX/과제 1/workspace/1.1-twice/._twice.go": "\x00"})),
		"broken.zip":                 zipOf(t, right)[:100],
		"=SUM(A1).zip":               zipOf(t, wrong),
		"photos/cat.jpg":             "",
	}
	for name, work := range map[string]source.Files{
		"all": right.With(under("01-draw-board/", content(t, testCourse, "1").Solution)).
			With(under("1.2-test-twice/", content(t, testCourse, "1.2").Solution)),
		"half": under("1.1-twice/", content(t, testCourse, "1.1").Starter).
			With(source.Files{"01-draw-board/main.go": "package main\n\nfunc main() {}\n"}),
		"hopeful": wrong.With(source.Files{
			"1.1-twice/exercise_test.go": "package main\n",
			".blockfall/progress.json":   `{"version": 1, "passed": {"1.1": "` + wrong.Fingerprint() + `", "1": "x"}}`,
		}),
		"own-support": right.With(source.Files{"steps/terminal/terminal.go": "not Go", "go.mod": "nor this"}),
		"loop":        right.With(source.Files{"1.3-quick/twice.go": twice("for {\n\t}")["1.1-twice/twice.go"]}),
		"hog":         twice("var all [][]byte\n\tfor {\n\t\tall = append(all, make([]byte, 64<<20))\n\t}"),
		"crash":       twice("panic(n)"),
		"typo":        twice("retrun n").With(source.Files{"01-draw-board/@odd.go": "package main\n"}),
	} {
		files = files.With(under(name+"/", work))
	}
	must(t, files.Write(dir))
	before := snapshot(t, dir)

	var last Progress
	class, err := Run(t.Context(), withQuickExercise(t), []string{filepath.Join(dir, "*")}, func(p Progress) { last = p })
	must(t, err)

	rows := sheet(t, class)
	want := map[string]string{ // lesson 1, 1.1, 1.2, 1.3 and the total
		"김 Min":       "not started, passed, not started, not started, 1",
		"broken":      "not checked, not checked, not checked, not checked, 0",
		"'=SUM(A1)":   "not started, failed, not started, not started, 0",
		"photos":      "not checked, not checked, not checked, not checked, 0",
		"all":         "passed, passed, passed, not started, 3",
		"half":        "unfinished, untouched, not started, not started, 0",
		"hopeful":     "not started, failed, not started, not started, 0",
		"own-support": "not started, passed, not started, not started, 1",
		"loop":        "not started, passed, not started, ran away, 1",
		"hog":         "not started, ran away, not started, not started, 0",
		"crash":       "not started, crashed, not started, not started, 0",
		"typo":        "not checked, does not compile, not started, not started, 0",
	}
	for name, cells := range want {
		row := rows[name]
		if got := strings.Join([]string{row["1"], row["1.1"], row["1.2"], row["1.3"], row["total"]}, ", "); got != cells {
			t.Errorf("%s:\nwant %s\ngot  %s", name, cells, got)
		}
	}
	if len(rows) != len(want) || last.N != len(want) || last.Total != len(want) {
		t.Errorf("want %d learners, got %d rows and the progress %v", len(want), len(rows), last)
	}
	for _, text := range []string{
		"Exercise 1.1: Twice (5 of the 9 who tried)\n      TestTwice fails.\n      =SUM(A1), hopeful\n",
		" 1. 42 points  김 Min", "broken: it is not a zip file", "photos: there is no workspace", "typo: 1: ",
	} {
		if !strings.Contains(class.String(), text) {
			t.Errorf("want %q in:\n%s", text, class)
		}
	}
	if !maps.Equal(before, snapshot(t, dir)) {
		t.Error("grading changed a submission")
	}
}

// With no go command, any check that is made ends as "not checked".
func TestUntouchedWorkIsNotBuilt(t *testing.T) {
	items, err := testCourse.Items()
	must(t, err)
	dir := t.TempDir()
	for _, it := range items {
		c := content(t, testCourse, it.ID)
		for name, text := range c.Given.With(c.Starter) {
			must(t, source.Files{name: strings.ReplaceAll(text, "\n", "\r\n")}.Write(filepath.Join(dir, it.Folder)))
		}
	}
	t.Setenv("PATH", "")
	g, l := &grader{items: items, cores: make(chan struct{}, 1), seen: map[string]*check.Verdict{}}, &learner{path: dir}
	must(t, g.grade(t.Context(), l, func(string) {}))
	g.running.Wait()
	for i, it := range items {
		if got := l.cell(i).Outcome; got != untouched {
			t.Errorf("%s: want untouched, got %s", it.ID, got)
		}
	}
}

func TestALessonWithOnlyCarriedCodeIsUntouched(t *testing.T) {
	dir := t.TempDir()
	own := content(t, testCourse, "1").Solution.With(source.Files{"mine.go": "package main\n"})
	must(t, under("01-draw-board/", own).With(under("02-spawn-piece/", own)).Write(dir))
	class, err := Run(t.Context(), testCourse, []string{dir}, func(Progress) {})
	must(t, err)
	if want := "\n+.. - "; !strings.Contains(class.table(), want) {
		t.Errorf("want %q in:\n%s", want, class.table())
	}
}

func TestStoppingGivesNoTable(t *testing.T) {
	dir := t.TempDir()
	must(t, twice("return 2 * n").Write(dir))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if class, err := Run(ctx, testCourse, []string{dir}, func(Progress) { stop() }); class != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("want no class and the cause, got %v", err)
	}
}
