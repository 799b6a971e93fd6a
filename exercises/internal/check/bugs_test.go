package check

import (
	"os"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

func TestTheBugsOfAnExerciseShareOneBuild(t *testing.T) {
	items, err := course.Open(os.DirFS("../../..")).Items()
	if err != nil {
		t.Fatal(err)
	}
	for _, it := range items {
		if it.Kind != course.Test {
			continue
		}
		content, err := it.Content()
		if err != nil {
			t.Fatal(err)
		}
		_, apart, err := mixBugs(content.Given.Code(), content.Bugs)
		if err != nil {
			t.Fatalf("%s: %v", it.ID, err)
		}
		for i, wrong := range apart {
			if wrong != nil {
				t.Errorf("%s: %q needs a build of its own", it.ID, content.Bugs[i].Description)
			}
		}
	}
}

func TestLongABugThatDoesNotMixIsStillTried(t *testing.T) {
	needLong(t)
	for _, bug := range []string{"const off = 1\nfunc twice(n int) int { return n + 4 + off }", "func twice(n int) int { return n + len(strings.ToUpper(`seven`)) }"} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("../testdata")); err != nil {
			t.Fatal(err)
		}
		if err := (source.Files{"01-sums/2-test-twice/check.txt": "== bug: It adds 5.\n" + bug}).Write(dir); err != nil {
			t.Fatal(err)
		}
		it, err := (&course.Course{Steps: os.DirFS("../../../steps"), Exercises: os.DirFS(dir)}).Item("1.2")
		if err != nil {
			t.Fatal(err)
		}
		expect(t, it, testFile(`func TestMine(t *testing.T) { if twice(5) != 10 { t.Fail() } }`), Failed, "It adds 5.")
		expect(t, it, testFile(`func TestMine(t *testing.T) { if twice(4) != 8 { t.Fail() } }`), Passed)
	}
}
