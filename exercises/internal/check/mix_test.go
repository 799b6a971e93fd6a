package check

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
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
