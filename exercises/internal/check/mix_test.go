package check

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/steps"
)

func TestMix(t *testing.T) {
	const text = "package main\nconst c = 1\nvar v = 2\nfunc f() { g(3) }\ntype s struct{\na int\n}\n"
	right := source.Files{"a.go": text}
	for _, test := range []struct{ before, after, want string }{
		{"2", "8", "var v = runnerPick(5, 8, /*line :3:1*/2)\n"},
		{"3", "9", "func f() {if runnerVersion == 5 { g(9) ; return}; /*line :4:1*/ g(3) }\n"},
		{"a int", "a  int\nb bool", "struct{b bool\n/*line :5:1*/\na int\n}"},
		{"1", "7", ""},
		{"f()", "f(n int)", ""},
		{"type", "func init() {}\ntype", ""},
		{"var v = 2", "", ""},
	} {
		got, ok := mix(right, right, source.Files{"a.go": strings.Replace(text, test.before, test.after, 1)}, 5)
		if ok != (test.want != "") || !strings.Contains(got["a.go"], test.want) || !ok && got["a.go"] != text {
			t.Errorf("with %q, got %v and\n%swant %q", test.after, ok, got["a.go"], test.want)
		}
	}
}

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
		right := content.Given.Code()
		mixed, ok := right, false
		for i, bug := range content.Bugs {
			wrong, err := bug.Apply(right)
			if mixed, ok = mix(mixed, right, wrong, i+1); err != nil || !ok {
				t.Errorf("%s: %q needs a build of its own: %v", it.ID, bug.Description, err)
			}
		}
		if _, err := mixed.Parts(); err != nil {
			t.Errorf("%s: the mix does not parse: %v", it.ID, err)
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
		it, err := (&course.Course{Steps: steps.Files, Exercises: os.DirFS(dir)}).Item("1.2")
		if err != nil {
			t.Fatal(err)
		}
		expect(t, it, testFile(`func TestMine(t *testing.T) { if twice(5) != 10 { t.Fail() } }`), Failed, "It adds 5.")
		expect(t, it, testFile(`func TestMine(t *testing.T) { if twice(4) != 8 { t.Fail() } }`), Passed)
	}
}
