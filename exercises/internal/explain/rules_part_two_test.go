package explain

import (
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

func TestSlipsBetweenPackages(t *testing.T) {
	files := source.Files{
		"main.go":          "package main\n",
		"draw.go":          "package main\n",
		"scores/scores.go": "package scores\nvar a = scores.Best()\nfunc Best() int { return 0 }\nfunc worst() {}\n",
	}
	tests := []struct {
		err  Error
		want string
	}{
		{Error{"scores/scores.go", 2, 9, "undefined: scores"}, "write only `Best`"},
		{Error{"main.go", 1, 1, "undefined: scores.Worst"}, "has `worst`, with a small letter"},
		{Error{"main.go", 1, 1, `there is no package "scores"`}, "needs its whole path"},
		{Error{"main.go", 1, 1, `there is no package "draw"`}, "`draw.go` needs no import"},
		{Error{"main.go", 1, 1, `there is no package "draw.go"`}, "`draw.go` needs no import"},
		{Error{"main.go", 1, 1, `"./draw" is relative, but relative import paths are not supported in module mode`}, "`draw.go` needs no import"},
		{Error{"main.go", 1, 1, "undefined: scores.Other"}, ""},
		{Error{"main.go", 1, 1, `there is no package "fmtt"`}, "Check the spelling"},
	}
	for _, test := range tests {
		got := Explain(test.err, files).Advice
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", test.err.Message, got, test.want)
		}
	}
}
