package folder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/source"
)

var (
	items = []*course.Item{{ID: "6", Folder: "06-clear-lines"}, {ID: "6.2", Folder: "6.2-touching-rows"}}
	noon  = time.Date(2026, 3, 9, 12, 0, 0, 0, time.UTC)
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want %q in one", err, text)
	}
}

func open(t testing.TB, dir string, names ...string) *Class {
	t.Helper()
	c, err := Open(dir, items)
	must(t, err)
	t.Cleanup(func() { c.Close() })
	_, err = c.Add(names)
	must(t, err)
	return c
}

func rowsOf(c *Class) (rows []string) {
	for _, s := range c.Seats() {
		rows = append(rows, s.Name+" "+s.Code)
	}
	return rows
}

func TestVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	must(t, source.Files{
		"class.json": `{"version": 1, "secret": "S", "teacherPort": 40001, "playPort": 40002}`,
		"codes.csv":  "name,code\nSam Lee,k7m-x2p-9fd\n",
		"Sam Lee/learner.json": `{"id": "ID", "name": "Sam Lee", "heard": "2026-03-09T11:59:00Z", "item": "6", "section": "Remove one row",
			"hints": 1, "verdict": {"outcome": "failed", "summary": "No.", "function": "board.removeRow"}, "further": "2026-03-09T11:50:00Z",
			"best": {"6": 2}, "raised": "2026-03-09T11:58:00Z", "question": "Why?", "comment": {"id": "C", "text": "Look at y."}}`,
		"Sam Lee/feedback.txt":                       "You passed 0 of 1.\n",
		"Sam Lee/workspace/06-clear-lines/board.go":  "package main\n",
		"Sam Lee/workspace/.blockfall/progress.json": `{"version": 1, "passed": {"6": "ab"}, "hints": {"6 removeRow": 1, "6.2": 2}, "handed": {"6": {"code": "cd", "given": {}}}}`,
	}.Write(dir))
	c := open(t, dir)
	sam := c.Seats()[0]
	r, err := sam.Answer(classroom.Request{Fetch: "06-clear-lines"}, noon)
	must(t, err)
	s, w := sam.Status(), r.Fetched
	_, feedback, _ := strings.Cut(r.Feedback.Text, "\n") // after the line with its date
	got := fmt.Sprintln(c.Settings(), rowsOf(c), r.Learner, r.Current, r.HandUp, *r.Comment, feedback, string(w.Files["board.go"]), w.Passed, w.Hints, w.Handout.Code,
		s.Section, s.Hints, s.Verdict.Function, noon.Sub(s.Further), s.Best, s.Question)
	want := "{1 S 40001 40002} [Sam Lee k7m-x2p-9fd] ID 6 true {C Look at y.} You passed 0 of 1.\n package main\n ab map[6 removeRow:1] cd " +
		"Remove one row 1 board.removeRow 10m0s map[6:2] Why?\n"
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestFoldersThatAreRefused(t *testing.T) {
	tests := []struct{ file, text, want string }{
		{"class.json", `{"version": 2, "secret": 7}`, "a newer version"},
		{"class.json", `{"vers`, "is damaged"},
		{"Holiday/photo.jpg", "", "is not a class"},
		{"codes.csv", "Sam Lee,k7m-x2p-9fd\n", "no row with the titles"},
		{"codes.csv", "name,code\nSam,1234\n", `line 2: "1234" is not a code`},
		{"codes.csv", "name,code\nSam,k7m-x2p-9fd\nAda,K7MX2P9FD\n", "lines 2 and 3 have the same code"},
		{"codes.csv", "name,code\nSam,\nSAM,\n", "lines 2 and 3 both have"},
		{"codes.csv", "name,code\n=1+A1,\n", "formula"},
		{"codes.csv", "name,code\nZo\xeb,\n", "not UTF-8"},
	}
	for _, test := range tests {
		dir := t.TempDir()
		must(t, source.Files{test.file: test.text}.Write(dir))
		_, err := Open(dir, items)
		wantError(t, err, test.want)
		if data, _ := os.ReadFile(filepath.Join(dir, test.file)); string(data) != test.text {
			t.Errorf("%s has become %q", test.file, data)
		}
	}
}

func TestTwoServersCannotShareAFolder(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir, "Sam Lee")
	_, err := Open(dir, items)
	wantError(t, err, "another server")
	first.Close()
	if second := open(t, dir, "sam  lee"); !slices.Equal(rowsOf(second), rowsOf(first)) {
		t.Errorf("got %q, want the same learner and code, %q", rowsOf(second), rowsOf(first))
	}
}

func TestCodesAsASpreadsheetSavesThem(t *testing.T) {
	for _, text := range []string{
		"name,code\nZoë Ng,k7m-x2p-9fd\n",
		"\ufeffName;Code\r\n;\r\nZoe\u0308\u00a0Ng ; K7M-X2P-9FD\r\n",
		"Year 9\n\nseat\tcode\tname\n4\tk7m-x2p-9fd\tZoë Ng",
		"sep=,\r\"name\", \"code\",\r\"Zoë Ng\", \"k7m-x2p-9fd\",\r",
	} {
		dir := t.TempDir()
		must(t, source.Files{"codes.csv": text}.Write(dir))
		c := open(t, dir, "Lee, Sam")
		before := rowsOf(c)
		must(t, c.Refresh())
		if got := rowsOf(c); len(got) != 2 || got[0] != "Zoë Ng k7m-x2p-9fd" || !slices.Equal(got, before) {
			t.Errorf("from %q: got %q, and then %q", text, before, got)
		}
		if data, _ := os.ReadFile(filepath.Join(dir, "codes.csv")); strings.Contains(text, "seat") && !strings.Contains(string(data), "Year 9\nseat\tcode\tname\n4\t") {
			t.Errorf("the teacher's own cells have gone from %q", data)
		}
	}
}

func TestTheTeacherEditsCodes(t *testing.T) {
	dir := t.TempDir()
	c := open(t, dir, "Sma Lee", "Ada King")
	sam := c.Seats()[0]
	save(t, sam.Learner, "", "a.go", "mine")

	must(t, source.Files{"codes.csv": "name,code\nSam Lee," + sam.Code + "\n"}.Write(dir))
	must(t, os.RemoveAll(filepath.Join(dir, "Ada King")))
	wantError(t, c.Refresh(), `rename the folder to "Sam Lee"`)
	must(t, os.Rename(filepath.Join(dir, "Sma Lee"), filepath.Join(dir, "Sam Lee")))
	must(t, c.Refresh())
	now := c.Seats()[0]
	if len(c.Seats()) != 1 || now.Status().Name != "Sam Lee" || now.ID != sam.ID || textOf(t, now.Learner, "a.go") != "mine" {
		t.Errorf("got %q and %+v", rowsOf(c), now.Status())
	}

	must(t, os.RemoveAll(filepath.Join(dir, "Sam Lee")))
	if r, _ := now.Answer(classroom.Request{}, noon); len(r.Versions) > 0 {
		t.Errorf("the class says that it has %v, which the teacher has deleted", r.Versions)
	}
}

func readNames(t *testing.T, text string) ([]string, error) {
	path := filepath.Join(t.TempDir(), "names.txt")
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return ReadNames(path)
}

func TestNames(t *testing.T) {
	want := []string{"Zoë Ng", "Lee, Sam"}
	for _, text := range []string{
		"Zoë Ng\nLee, Sam\n",
		"\ufeffName,,\r\n\r\n Zoe\u0308\u00a0 Ng\u200b ,,\r\n\"Lee, Sam\",,\r\n,,\r\n",
		"Zoë Ng\rLee, Sam",
		"Year 9, set 2, 2026\n\nFull name\nZoë Ng\nLee, Sam\n",
		"\xff\xfeZ\x00o\x00\xeb\x00 \x00N\x00g\x00\n\x00L\x00e\x00e\x00,\x00 \x00S\x00a\x00m\x00",
	} {
		if got, err := readNames(t, text); !slices.Equal(got, want) {
			t.Errorf("from %q: got %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"\n":                     "no names",
		"Sam\nAda\nsam\n":        "lines 1 and 3",
		"Sam,Lee,9B\n":           "more than a name",
		"Sam Lee\t9B\n":          "more than a name",
		"Sam\n=SUM(A1)\n":        "line 2: a spreadsheet",
		"Sam\x1b[2J\n":           "cannot be shown",
		"..\n":                   "no letter",
		"Zo\xeb\n":               "not UTF-8",
		strings.Repeat("a", 200): "too long",
	} {
		_, err := readNames(t, text)
		wantError(t, err, want)
	}
}

func FuzzANameIsAFolderOnEverySystem(f *testing.F) {
	for _, name := range []string{"../../x", `a\b`, "Con", "nul.txt", "Sam Jr.", "codes.csv", "C:", "PROGRA~1", "_backups", ".lock"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := CleanName(typed)
		if dir := folderName(name); err == nil && (!classroom.ValidName(dir) || ownFile.MatchString(dir) || dir[0] == '_' || key(dir) != key(name)) {
			t.Errorf("%q has the folder %q", name, dir)
		}
	})
}

func FuzzCodesAreReadAsTheyWereWritten(f *testing.F) {
	f.Add("name,code\n\"Lee, \"\"Sam\"\"\",\n")
	f.Fuzz(func(t *testing.T, text string) {
		table, err := parseCodes(text, ',')
		if err != nil {
			return
		}
		table.fill()
		again, err := parseCodes(source.Text(table.bytes()), ',')
		if err != nil || len(again.rows) != len(table.rows) {
			t.Errorf("%q was written as %q: %v", text, table.bytes(), err)
		}
	})
}

func reasonOf(err error) classroom.Reason {
	refusal := new(classroom.Refusal)
	errors.As(err, &refusal)
	return refusal.Reason
}
