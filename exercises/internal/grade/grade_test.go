package grade

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/gradetest"
	"example.com/blockfall/exercises/internal/grade/roster"
	"example.com/blockfall/exercises/internal/workspace"
)

var testCourse = &course.Course{Steps: os.DirFS("../../../steps"), Exercises: os.DirFS("../testdata")}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var zipOf, under = gradetest.Zip, gradetest.Under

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

func needLong(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
}

func TestLongAClassAsItIsHandedIn(t *testing.T) {
	needLong(t)
	right, wrong := twice("return 2 * n"), twice("return n * n")
	lesson := content(t, testCourse, "1").Solution.With(source.Files{"mine.go": "package main\n"})
	dir := t.TempDir()
	files := source.Files{
		"\u1100\u1175\u11b7 Min.zip":       zipOf(under("과제 1/workspace/", right).With(source.Files{"__MACOSX/과제 1/workspace/1.1-twice/._twice.go": "\x00"})),
		"broken.zip":                       zipOf(right)[:100],
		"=SUM(A1).zip":                     zipOf(wrong),
		"two/workspace.zip":                "PK",
		"two/workspace/1.1-twice/twice.go": wrong["1.1-twice/twice.go"],
		"beside/workspace.zip":             zipOf(wrong),
		"beside/mended.go":                 "package main\n",
		"photos/cat.jpg":                   "",
	}
	for name, work := range map[string]source.Files{
		"all": right.With(under("01-draw-board/", lesson)).With(under("02-spawn-piece/", lesson)). // as start carries it
														With(under("1.2-test-twice/", content(t, testCourse, "1.2").Solution)),
		"half": under("1.1-twice/", content(t, testCourse, "1.1").Starter).
			With(source.Files{"01-draw-board/main.go": "package main\n\nfunc main() {}\n"}),
		"hopeful": wrong.With(source.Files{
			"1.1-twice/exercise_test.go": "package main\n",
			".blockfall/progress.json":   `{"version": 1, "passed": {"1.1": "` + wrong.Fingerprint() + `", "1": "x"}}`,
		}),
		"own-support": right.With(source.Files{"steps/terminal/terminal.go": "not Go", "go.mod": "nor this", ".blockfall/lock": ""}),
		"hog":         twice("var all [][]byte\n\tfor {\n\t\tall = append(all, make([]byte, 64<<20))\n\t}"),
		"vandal":      source.Files{"1.1-twice/twice.go": fmt.Sprintf("package main\nimport \"os\"\nfunc twice(n int) int { os.WriteFile(%q, nil, 0o666); return 2 * n }", filepath.Join(dir, "broken.zip"))},
		"crash":       twice("panic(n)"),
		"elsewhere":   under("1.2-test-twice/", content(t, testCourse, "1.2").Starter.With(content(t, testCourse, "1.2").Given).With(source.Files{"my_test.go": "package main\n"})),
		"typo":        twice("retrun n").With(source.Files{"01-draw-board/@odd.go": "package main\n"}),
	} {
		files = files.With(under(name+"/", work))
	}
	must(t, files.Write(dir))
	before := snapshot(t, dir)

	class, err := Run(t.Context(), testCourse, Request{Paths: []string{filepath.Join(dir, "*")}, Progress: quietly})
	must(t, err)

	rows := sheet(t, class)
	want := map[string]string{ // lesson 1, 1.1, 1.2, lesson 2 and the total
		"김 Min":       "not started, passed, not started, not started, 1",
		"broken":      "not checked, not checked, not checked, not checked, ",
		"'=SUM(A1)":   "not started, failed, not started, not started, 0",
		"photos":      "not checked, not checked, not checked, not checked, ",
		"two":         "not started, failed, not started, not started, ", // the damaged zip may be better
		"beside":      "not started, failed, not started, not started, ", // and so may the loose file
		"all":         "passed, passed, passed, untouched, 3",
		"half":        "unfinished, untouched, not started, not started, 0",
		"hopeful":     "not started, failed, not started, not started, 0",
		"own-support": "not started, passed, not started, not started, 1",
		"hog":         "not started, ran away, not started, not started, 0",
		"elsewhere":   "not started, not started, untouched, not started, 0",
		"vandal":      "not started, passed, not started, not started, 1",
		"crash":       "not started, crashed, not started, not started, 0",
		"typo":        "not checked, does not compile, not started, not started, ",
	}
	for name, cells := range want {
		row := rows[name]
		if got := strings.Join([]string{row["1"], row["1.1"], row["1.2"], row["2"], row["total"]}, ", "); got != cells {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, cells)
		}
	}
	if len(rows) != len(want) {
		t.Errorf("got %d rows, want %d learners", len(rows), len(want))
	}
	if got := class.Feedback()["photos.txt"]; !strings.Contains(got, "no workspace") || strings.Contains(got, "ask for") {
		t.Errorf("got the letter %q, want the cause without the advice for the teacher", got)
	}
	for _, text := range []string{
		"Exercise 1.1: Twice (7 of the 11 who tried)\n      TestTwice fails.\n      =SUM(A1); beside; hopeful; two\n",
		" 1. 42 points  김 Min", "broken: broken.zip: it is not a zip file", "photos: there is no workspace", "typo: 1: ",
		"elsewhere: 1.2: not graded: my_test.go, as",
		"Stuck on a compile error\n  typo, in 1.1\n      " + filepath.Join("1.1-twice", "twice.go") + ":4:",
	} {
		if !strings.Contains(class.String(), text) {
			t.Errorf("want %q in:\n%s", text, class)
		}
	}
	if !maps.Equal(before, snapshot(t, dir)) {
		t.Error("grading changed a submission")
	}
}

func TestFilesThatACheckLeavesOutAreNamed(t *testing.T) {
	real := course.Open(os.DirFS("../../.."))
	added := source.Files{"Walls_Test.go": "a", "my_test.go": "b", "walls_test (1).go": "c", "notes.txt": "d"}
	for id, want := range map[string]string{
		"3.3": "Walls_Test.go|my_test.go|walls_test (1).go",
		"9.2": "Walls_Test.go|walls_test (1).go", // tests of one's own are no answer here
		"3.1": "",                                // this check takes all the code
	} {
		it, err := real.Item(id)
		must(t, err)
		c := content(t, real, id)
		if got := strings.Join(leftOut(it, c, c.Given.With(c.Starter).With(added)), "|"); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}

func quietly(int, int) {}

// With no go command, no check could be made.
func TestUntouchedWorkIsNotBuilt(t *testing.T) {
	items, err := testCourse.Items()
	must(t, err)
	dir := filepath.Join(t.TempDir(), "kim")
	for _, it := range items {
		c := content(t, testCourse, it.ID)
		for name, text := range c.Given.With(c.Starter) {
			must(t, source.Files{name: strings.ReplaceAll(text+"// An older comment.\n", "\n", "\r\n")}.Write(filepath.Join(dir, "workspace", it.Folder)))
		}
	}
	t.Setenv("PATH", "")
	class, err := Run(t.Context(), testCourse, Request{Paths: []string{dir}, Progress: quietly})
	must(t, err)
	for _, it := range items {
		if got := sheet(t, class)["kim"][it.ID]; got != string(untouched) {
			t.Errorf("%s: got %s, want untouched", it.ID, got)
		}
	}
}

func TestStoppingGivesNoTable(t *testing.T) {
	dir := t.TempDir()
	must(t, twice("return 2 * n").Write(dir))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if class, err := Run(ctx, testCourse, Request{Paths: []string{dir}, Progress: func(int, int) { stop() }}); class != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want no class and the cause", err)
	}
}

func TestWhatAStallMayHaveSpoiledIsTriedAgainAlone(t *testing.T) {
	const stall = "stall "
	// Each job has the outcomes of its tries, and then the one that must count.
	scripts := map[string][]check.Outcome{
		"right":             {check.Passed, check.Passed},
		"wrong":             {check.Failed, check.Failed},
		"slowed by others":  {check.Runaway, check.Passed, check.Passed},
		"an endless loop":   {check.Runaway, check.Runaway, check.Runaway},
		"stalled twice":     {stall + check.Failed, stall + check.Runaway, check.Passed, check.Passed},
		"stalled each time": {stall + check.Runaway, stall + check.Runaway, stall + check.Runaway, stall + check.Runaway, notChecked},
	}
	for name, script := range scripts {
		var stalls, running, tries, finished atomic.Int64
		s := scheduler{
			stalls: stalls.Load,
			finish: func(*job) { finished.Add(1) },
			check: func(_ context.Context, _ *course.Item, work check.Work) (check.Verdict, error) {
				others := running.Add(1) - 1
				defer running.Add(-1)
				if work.Folder == "" {
					return check.Verdict{Outcome: check.Passed}, nil
				}
				n := tries.Add(1)
				if n > 1 && (others > 0 || finished.Load() != 3) {
					t.Errorf("%s: try %d was not alone", name, n)
				}
				outcome, stalled := strings.CutPrefix(string(script[n-1]), stall)
				if stalled {
					stalls.Add(1)
				}
				return check.Verdict{Outcome: check.Outcome(outcome)}, nil
			},
		}
		jobs := []*job{{work: check.Work{Folder: name}}, {}, {}, {}}
		must(t, s.run(t.Context(), jobs))
		last := len(script) - 1
		if got := jobs[0].verdict.Outcome; got != script[last] || tries.Load() != int64(last) || finished.Load() != 4 {
			t.Errorf("%s: got %s after %d tries, want %s after %d", name, got, tries.Load(), script[last], last)
		}
	}
}

func TestAVerdictIsRememberedOnlyForTheSameWorkAndCourse(t *testing.T) {
	it, err := testCourse.Item("1.1")
	must(t, err)
	other, err := testCourse.Item("1.2")
	must(t, err)
	top, work := t.TempDir(), check.Work{Files: source.Files{"a.go": "a"}}
	kept := check.Verdict{Outcome: check.Failed, Test: "TestTwice", Summary: "TestTwice fails."}
	openMemory(top, testCourse).keep(keyOf(it, work), kept)
	openMemory(top, testCourse).keep(keyOf(other, work), check.Verdict{Outcome: notChecked})

	var v check.Verdict
	if !openMemory(top, testCourse).recall(keyOf(it, work), &v) || !reflect.DeepEqual(v, kept) {
		t.Errorf("got %+v, want %+v", v, kept)
	}
	for name, key := range map[string]string{
		"a check that could not be made": keyOf(other, work),
		"other code":                     keyOf(it, check.Work{Files: source.Files{"a.go": "b"}}),
		"another lesson before":          keyOf(it, check.Work{Files: work.Files, Before: work.Files}),
		"another start":                  keyOf(it, check.Work{Files: work.Files, Handed: course.Handout{Code: "x"}}),
	} {
		if openMemory(top, testCourse).recall(key, &v) {
			t.Errorf("%s has a verdict", name)
		}
	}
	dir := t.TempDir()
	must(t, os.CopyFS(dir, testCourse.Exercises))
	must(t, source.Files{"01-sums/1-twice/_tests/exercise_test.go": "package main\n"}.Write(dir))
	if openMemory(top, &course.Course{Steps: testCourse.Steps, Exercises: os.DirFS(dir)}).recall(keyOf(it, work), &v) {
		t.Error("a verdict has outlived its test")
	}
}

func TestCopiesAreNoted(t *testing.T) {
	real := course.Open(os.DirFS("../../.."))
	dir, class := t.TempDir(), &Class{}
	items, err := real.Items()
	must(t, err)
	// hand returns right work, with more code in the lesson and in the exercise.
	hand := func(inLesson, inExercise string, applied bool) source.Files {
		files, handed := source.Files{}, map[string]course.Handout{}
		for _, it := range items {
			if more, wanted := map[string]string{"5": inLesson, "5.1": inExercise}[it.ID]; wanted {
				c := content(t, real, it.ID)
				own := check.Own(c, c.Solution)
				if applied {
					handed[it.ID] = course.Handout{Code: own.Shape(), Answer: true}
				}
				own["main.go"] += more
				files = files.With(under(it.Folder+"/", own))
			}
		}
		progress, err := json.Marshal(workspace.Progress{Version: 1, Handed: handed})
		must(t, err)
		return files.With(source.Files{".blockfall/progress.json": string(progress)})
	}
	must(t, source.Files{
		"a.zip": gradetest.HandIn(hand("// a", "// Mine.", false), "A"),
		"b.zip": gradetest.HandIn(hand("// b", "var b int // A comment.", false), "B"),
		"c.zip": gradetest.HandIn(hand("// c", "var b int", false), "C"),
		"d.zip": gradetest.HandIn(hand("// d", "var d int // A comment.", false), "D"),
		"e.zip": gradetest.HandIn(hand("// d", "var d int", false), "E"),
		"f.zip": gradetest.HandIn(hand("// f", "var f int", false), "F", "G"),
		"g.zip": gradetest.HandIn(hand("// f", "var f int", false), "G", "F"),
		"h.zip": gradetest.HandIn(hand("", "var h int", true), "H"),
	}.Write(dir))

	class.items = slices.DeleteFunc(slices.Clone(items), func(it *course.Item) bool { return it.ID != "5" && it.ID != "5.1" })
	handIns, err := download.Find(download.Search{Paths: []string{dir}, Items: items})
	must(t, err)
	tries := map[*download.HandIn][]try{}
	for _, h := range handIns {
		tries[h], err = triesOf(h, class.items, &checks{})
		must(t, err)
	}
	class.conclude(handIns, tries)
	want := []string{
		"  the whole hand-in is the same: D; E",
		"  5: solution -apply wrote it: H",
		"  5.1: solution -apply wrote it, and it was changed afterwards: H",
		"  5.1: the same as the model answer: A",
		"  5.1: the same answer: B; C",
	}
	if got := class.alike(); !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	if got, want := sheet(t, class)["B"]["notes"], "5.1: the same answer as that of C"; got != want {
		t.Errorf("got the note %q, want %q", got, want)
	}
}

func TestTheSameMendIsNoCopy(t *testing.T) {
	real := course.Open(os.DirFS("../../.."))
	for id, isCopy := range map[string]bool{"1.2": false, "1.1": true} {
		it, err := real.Item(id)
		must(t, err)
		c := content(t, real, id)
		h := &download.HandIn{Folders: []download.Folder{{Item: it, Files: c.Given.With(c.Solution)}}}
		l := &learner{handIns: []*download.HandIn{h}, cells: []try{{from: h, answer: answer{code: "some"}}}}
		if got := wholeOf(l)[h] != ""; got != isCopy {
			t.Errorf("%s alone can be a copied hand-in: got %t", id, got)
		}
	}
}

// The time to fill in a roster must grow with its rows, and not with their square.
func BenchmarkFilled(b *testing.B) {
	for _, size := range []int{1000, 4000} {
		text := "Name,Mark\n"
		var handIns []*download.HandIn
		for i := range size {
			text += fmt.Sprintf("Learner %d,\n", i)
			handIns = append(handIns, &download.HandIn{Names: []string{fmt.Sprint("Learner ", i)}})
		}
		items := []*course.Item{{ID: "1.1"}}
		tries := map[*download.HandIn][]try{}
		for _, h := range handIns {
			tries[h] = []try{{Verdict: &check.Verdict{Outcome: check.Passed}, item: items[0], from: h}}
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				list, err := roster.Read([]byte(text), roster.Columns{Mark: "Mark"})
				must(b, err)
				class := &Class{items: items, roster: list}
				class.conclude(handIns, tries)
				if data, _ := class.Filled(Marking{Points: 7}); strings.Count(string(data), ",7\n") != size {
					b.Fatal("a row has no mark")
				}
			}
		})
	}
}
