package grade

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/grade/download"
	"example.com/blockfall/exercises/internal/grade/gradetest"
	"example.com/blockfall/exercises/internal/grade/roster"
	"example.com/blockfall/steps"
)

var testCourse = &course.Course{Steps: steps.Files, Exercises: os.DirFS("../testdata")}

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

func TestAClassAsItIsHandedIn(t *testing.T) {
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
		"crash":       twice("panic(n)"),
		"elsewhere":   under("1.2-test-twice/", content(t, testCourse, "1.2").Starter.With(content(t, testCourse, "1.2").Given).With(source.Files{"my_test.go": "package main\n"})),
		"typo":        twice("retrun n").With(source.Files{"01-draw-board/@odd.go": "package main\n"}),
	} {
		files = files.With(under(name+"/", work))
	}
	must(t, files.Write(dir))
	before := snapshot(t, dir)

	var last [2]int
	class, err := Run(t.Context(), testCourse, Request{Paths: []string{filepath.Join(dir, "*")}}, func(n, total int, _ string) { last = [2]int{n, total} })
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
		"crash":       "not started, crashed, not started, not started, 0",
		"typo":        "not checked, does not compile, not started, not started, ",
	}
	for name, cells := range want {
		row := rows[name]
		if got := strings.Join([]string{row["1"], row["1.1"], row["1.2"], row["2"], row["total"]}, ", "); got != cells {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, cells)
		}
	}
	if len(rows) != len(want) || last != [2]int{len(want), len(want)} {
		t.Errorf("got %d rows and the progress %v, want %d learners", len(rows), last, len(want))
	}
	if got := class.Feedback()["photos.txt"]; !strings.Contains(got, "no workspace") || strings.Contains(got, "ask for") {
		t.Errorf("got the letter %q, want the cause without the advice for the teacher", got)
	}
	for _, text := range []string{
		"Exercise 1.1: Twice (7 of the 10 who tried)\n      TestTwice fails.\n      =SUM(A1); beside; hopeful; two\n",
		" 1. 42 points  김 Min", "broken: it is not a zip file", "photos: there is no workspace", "typo: 1: ",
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

func TestTwoDownloadsOfAClassGradeAsOne(t *testing.T) {
	dir := t.TempDir()
	download := source.Files{
		"leesam_103_9003_twice_test-1.go": content(t, testCourse, "1.2").Starter["twice_test.go"],
		"parkjo_104_9004_essay.docx":      "words",
	}
	must(t, source.Files{"a.zip": zipOf(download), "b.zip": zipOf(download)}.Write(dir))
	report := func(pattern string) string {
		class, err := Run(t.Context(), testCourse, Request{Paths: []string{filepath.Join(dir, pattern)}, Only: []string{"1.2"}}, func(int, int, string) {})
		must(t, err)
		return class.String()
	}
	if got, want := report("*.zip"), report("a.zip"); got != want || !strings.Contains(got, "taken as 1.2") {
		t.Errorf("got:\n%s\n\nwant, with the file taken as 1.2:\n%s", got, want)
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
			must(t, source.Files{name: strings.ReplaceAll(text+"// An older comment.\n", "\n", "\r\n")}.Write(filepath.Join(dir, it.Folder)))
		}
	}
	t.Setenv("PATH", "")
	found, err := download.Find([]string{dir}, nil)
	must(t, err)
	g := &grader{catalogue: &download.Catalogue{Items: items, Asked: items}, cores: make(chan struct{}, 1), seen: map[string]*check.Verdict{}}
	l := &learner{from: found.Learners[0]}
	must(t, g.grade(t.Context(), l))
	g.running.Wait()
	l.choose(items)
	for i, it := range items {
		if got := l.cells[i].Outcome; got != untouched {
			t.Errorf("%s: got %s, want untouched", it.ID, got)
		}
	}
}

func TestStoppingGivesNoTable(t *testing.T) {
	dir := t.TempDir()
	must(t, twice("return 2 * n").Write(dir))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if class, err := Run(ctx, testCourse, Request{Paths: []string{dir}}, func(int, int, string) { stop() }); class != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want no class and the cause", err)
	}
}

func TestAnAssignmentThereAndBack(t *testing.T) {
	right, wrong := under("workspace/", twice("return 2 * n")), under("workspace/", twice("return n * n"))
	dir := t.TempDir()
	must(t, source.Files{"submissions.zip": zipOf(source.Files{
		"leesam_LATE_1_901_workspace.zip": zipOf(wrong.With(source.Files{"workspace/1.1-twice - Copy/twice.go": right["workspace/1.1-twice/twice.go"]})),
		"leesam_2_902_workspace.zip":      zipOf(wrong),
		"ngzoe_3_903_workspace.zip":       "PK",
		"kingada_6_906_twice.go":          right["workspace/1.1-twice/twice.go"],
		"stranger_9_909_workspace.zip":    zipOf(right),
	})}.Write(dir))
	book := func(marks ...any) string {
		return fmt.Sprintf("Student;ID;Week 1 (77)\r\n    Points Possible;;5,00\r\nLee, Sam;1;%s\r\nLee, Sam;2;%s\r\nNg, Zoe;3;%s\r\n"+
			"Park, Jo;4;%s\r\nCon;5;%s\r\nKing, Ada;6;%s\r\nFox, Al;7;0,00\r\n", marks...)
	}
	list, err := roster.Read([]byte(book("", "1,00", "4,00", "", "EX", "")), "Week 1")
	must(t, err)
	class, err := Run(t.Context(), testCourse, Request{Paths: []string{dir}, Only: []string{"1.2", "1.1"}, Roster: list}, func(int, int, string) {})
	must(t, err)

	want := "\ufefflearner,1.1,1.2,total,figure,notes\r\n" +
		`"Lee, Sam (1)",passed,not started,1,42,"late, says Canvas | 1.1: graded workspace.zip/workspace/1.1-twice - Copy; the one in workspace.zip/workspace did no better"` + "\r\n" +
		`"Lee, Sam (2)",failed,not started,0,,` + "\r\n" +
		`"Ng, Zoe",not checked,not checked,,,"workspace.zip: it is not a zip file, or it is damaged"` + "\r\n" +
		`"Park, Jo",not started,not started,0,,handed in nothing` + "\r\n" +
		"Con,not started,not started,0,,handed in nothing\r\n" +
		`"King, Ada",passed,not started,1,42,twice.go: taken as 1.1` + "\r\n" +
		`"Fox, Al",not started,not started,0,,handed in nothing` + "\r\n" +
		"stranger,passed,not started,1,42,not in the roster\r\n"
	if got := string(class.CSV()); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	filled, lines := class.Filled(5, nil)
	if got, want := string(filled), book("2,5", "0", "4,00", "0", "EX", "2,5"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if got, want := strings.Join(lines, "\n"), "The marks are out of 5.\nLee, Sam (2): changed from 1,00 to 0\nNg, Zoe: left alone, as not all could be checked\n"+
		"Con: left as EX; the mark would be 0\nstranger: has no row, so their mark is not in the file"; got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	_, lines = class.Filled(5, []byte(book("4", "1", "3", "EX", "EX", "2,50")))
	lost := slices.DeleteFunc(lines, func(line string) bool { return !strings.Contains(line, "that was there") })
	if got, want := strings.Join(lost, "\n"), "Lee, Sam (1): had 4 in the file that was there, and now has 2,5\n"+
		"Ng, Zoe: had 3 in the file that was there, and now has 4,00\nPark, Jo: had EX in the file that was there, and now has 0"; got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	for points, want := range map[float64]int{5: 1, 10: 2, 0: 2} {
		got := class.Warnings(points)
		if len(got) != want || !strings.Contains(got[want-1], "counts 1.2, which nobody") || want == 2 && !strings.Contains(got[0], "-points 5.") {
			t.Errorf("%v points: got %q, want one on 1.2, and one on any points but 5", points, got)
		}
	}
	letters := class.Feedback()
	for name, want := range map[string]string{
		"Lee, Sam (2).txt": "want 6", "Lee, Sam (1).txt": "You passed 1 of 2", "Ng, Zoe.txt": "damaged", "learner Con.txt": "handed in nothing",
	} {
		if got := letters[name]; !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q in it", name, got, want)
		}
	}
}

func TestOnlyLongAnswersThatAreTheSameAreNoted(t *testing.T) {
	real := course.Open(os.DirFS("../../.."))
	class := &Class{learners: []*learner{{name: "a"}, {name: "b"}, {name: "c"}, {name: "d"}}}
	for _, id := range []string{"5", "5.1", "5.2"} {
		it, err := real.Item(id)
		must(t, err)
		class.items = append(class.items, it)
		c := content(t, real, id)
		for i, comment := range []string{"", "// Mine.\n", "// Mine.\n", "// Also mine.\n"} {
			own := check.Own(c, c.Solution)
			own[own.Names()[0]] += comment
			class.learners[i].cells = append(class.learners[i].cells, try{code: own.Fingerprint(), likeness: likenessOf(it, c, own)})
		}
	}
	for i, want := range []string{
		"5.1: the same as the model answer, to the letter", "5.1: the same as the answer of c, to the letter", "5.1: the same as the answer of b, to the letter", "",
	} {
		if got := strings.Join(class.likenesses(class.learners[i]), "|"); got != want {
			t.Errorf("%s: got %q, want %q", class.learners[i].name, got, want)
		}
	}
	if got, want := strings.Join(class.alike(), "|"), "  5.1: the model answer; a|  5.1: b; c"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
