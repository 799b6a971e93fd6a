package course

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/blockfall/exercises/course/source"
)

func TestItem(t *testing.T) {
	c := &Course{Steps: os.DirFS("../../steps"), Exercises: os.DirFS("../internal/testdata")}
	if ids := c.IDs(); !slices.Equal(ids[:4], []string{"1", "1.1", "1.2", "2"}) {
		t.Errorf("the IDs are %v", ids)
	}
	it, err := c.Item("1.2")
	if err != nil || it.String() != "Exercise 1.2: Test twice" || it.Folder != "1.2-test-twice" || it.Kind != Test {
		t.Fatalf("got %v, %v", it, err)
	}
	content, err := it.Content()
	if err != nil {
		t.Fatal(err)
	}
	if tests := content.Given.With(content.Starter).Tests().Names(); !slices.Equal(tests, []string{"helpers_test.go", "twice_test.go"}) {
		t.Errorf("a test exercise hands out %v", tests)
	}
}

func TestAHalfWrittenExerciseSpoilsOnlyItself(t *testing.T) {
	c := &Course{Steps: os.DirFS("../../steps"), Exercises: fstest.MapFS{
		"01-a/1-good/README.md": {Data: []byte("# 1.1 Good\r\n\r\n- Kind: fix\r\n- Minutes: 5\r\n")},
		"01-a/2-bad/README.md":  {Data: []byte("# 1.2 Bad\n\n- Kind: quiz\n")},
	}}
	if it, err := c.Item("1.1"); err != nil || it.Title != "Good" {
		t.Errorf("got %v, %v", it, err)
	}
	if _, err := c.Item("1.2"); err == nil || !strings.Contains(err.Error(), "2-bad/README.md") {
		t.Errorf("want an error that names the file, got %v", err)
	}
}

func TestRules(t *testing.T) {
	r, err := parseRules("// why\nfails: a: b\nsupersedes: TestA, b_test.go\nseconds: 30\n\n== wrong: Off by one.\na.go `1` -> \"2\"\n")
	if err != nil || !slices.Equal(r.Fails, []string{"a: b"}) || len(r.Supersedes) != 2 || r.Limit != 30*time.Second || len(r.Wrong) != 1 {
		t.Fatalf("got %+v, %v", r, err)
	}
	if got, err := r.Wrong[0].Apply(source.Files{"a.go": "package main\nvar n = 1"}); err != nil || !strings.Contains(got["a.go"], "n = 2") {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := r.Wrong[0].Apply(source.Files{"a.go": "package main\nvar n = 11"}); err == nil || !strings.Contains(err.Error(), "check.txt:6: `1` occurs 2 times") {
		t.Errorf("want an error for text that occurs twice, got %v", err)
	}
	for _, bad := range []string{"fail: x", "seconds: 0", "fails:", "== right: x"} {
		if _, err := parseRules("\n" + bad); err == nil || !strings.HasPrefix(err.Error(), "check.txt:2: ") {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}

func FuzzRules(f *testing.F) {
	f.Add("fails: x\n== wrong: y\na.go \"1\" -> \"2\"\n== bug: z\nvar n = 3\n")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := parseRules(text)
		for _, change := range slices.Concat(r.Wrong, r.Bugs) {
			if err == nil {
				_, err = change.Apply(source.Files{"a.go": "package main\nvar n = 1"})
			}
		}
		if err != nil && !strings.HasPrefix(err.Error(), "check.txt:") {
			t.Errorf("the error names no line: %v", err)
		}
	})
}

func TestAddingAStepMovesNoProject(t *testing.T) {
	task := func(id string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("# " + id + " A\n- Kind: fix\n- Minutes: 5\n")}
	}
	c := Open(fstest.MapFS{
		"steps/08-a/main.go": {}, "steps/09-b/main.go": {}, "steps/10-c/main.go": {},
		"exercises/09-b/3-a/README.md": task("9.3"), "exercises/09-projects/1-a/README.md": task("9.1"), "exercises/10-c/1-a/README.md": task("10.1"),
	})
	if got, want := c.IDs(), []string{"8", "9.1", "9", "9.3", "10", "10.1"}; !slices.Equal(got, want) {
		t.Errorf("got the IDs %q, want %q", got, want)
	}
	for id, want := range map[string]int{"9.1": 8, "9.3": 9, "10": 10, "10.1": 10} {
		if it, err := c.Item(id); err != nil || it.Step != want {
			t.Errorf("%s: got %+v, %v, want step %d", id, it, err, want)
		}
	}
	if _, err := c.Lessons(); err == nil || !strings.Contains(err.Error(), "steps/08-a: want step 1") {
		t.Errorf("got %v, want an error for the gap", err)
	}
}

func TestADamagedItemDoesNotHideTheOthers(t *testing.T) {
	c := Open(fstest.MapFS{
		"steps/01-one/README.md":          {},
		"steps/02-two/README.md":          {},
		"exercises/01-one/1-no-task/a.go": {},
	})
	items, err := c.Items()
	if len(items) != 2 || items[1].ID != "2" || err == nil || !strings.Contains(err.Error(), "1-no-task") {
		t.Errorf("got %v and %v, want both lessons, and the exercise named", items, err)
	}
}
