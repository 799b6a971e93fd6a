package explain

import (
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

func TestSlipsInClosuresGenericsAndConversions(t *testing.T) {
	var examples []string
	for _, r := range partTwo {
		examples = append(examples, r.example)
	}
	errs := compile(t, examples)
	for _, want := range partTwo {
		note, got := explain(errs[want.example], filesOf(want.example))
		if got.example != want.example || strings.Contains(note.Advice, "$") {
			t.Errorf("%q: Go says %v\ngot %q, want %q", want.example, errs[want.example], note.Advice, want.advice)
		}
	}
}

func TestSlipsBetweenPackages(t *testing.T) {
	files := source.Files{
		"main.go":          "package main\n",
		"scores/scores.go": "package scores\nvar a = scores.Best()\nfunc Best() int { return 0 }\nfunc worst() {}\n",
	}
	tests := []struct {
		err  Error
		want string
	}{
		{Error{"scores/scores.go", 2, 9, "undefined: scores"}, "write only `Best`"},
		{Error{"main.go", 1, 1, "undefined: scores.Worst"}, "has `worst`, with a small letter"},
		{Error{"main.go", 1, 1, `there is no package "scores": check its spelling`}, "needs its whole path"},
		{Error{"main.go", 1, 1, "undefined: scores.Other"}, ""},
		{Error{"main.go", 1, 1, `there is no package "fmtt": check its spelling`}, ""},
	}
	for _, test := range tests {
		got := Explain(test.err, files).Advice
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", test.err.Message, got, test.want)
		}
	}
}
