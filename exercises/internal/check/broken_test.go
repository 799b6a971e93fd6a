package check

import (
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/source"
)

func TestACompileErrorIsExplainedWhereItHappens(t *testing.T) {
	t.Parallel()
	it, _ := item(t, "1.1")
	v := expect(t, it, twice(``, "\tif n > 0 and n < 9 {\n\t}"), Broken, "@twice.go:3:11: syntax error",
		"     3 | if n > 0 and n < 9 {\n"+
			"       |          ^\nWrite `&&` for `and`")
	if len(v.Problems) != 1 || v.Problems[0].Place.File != "twice.go" || v.Problems[0].Place.Column != 11 {
		t.Errorf("got %#v, want one problem, at column 11 of twice.go", v.Problems)
	}
	expect(t, it, source.Files{"twice.go": "package main\nfunc twice(s string) int { return 0 }"}, Broken,
		"with the tests", "The tests need `func twice(n int) int`, and yours is different, at @twice.go:2.")
}

func TestPlayExplainsToo(t *testing.T) {
	t.Parallel()
	game := source.Files{"main.go": "package main\n\nfunc main() {\n\tfor {\n}\n"}
	program, v, err := checker.Build(t.Context(), game, "mine")
	if err != nil || program != nil || len(v.Problems) != 1 || v.Problems[0].Place.Line != 4 {
		t.Errorf("got %#v, %v, want the problem at the `for`", v, err)
	}
	_, v, _ = checker.Build(t.Context(), game.With(source.Files{"tempCodeRunnerFile.go": "for {"}), "mine")
	if v.Summary != "tempCodeRunnerFile.go is not a file of yours." {
		t.Errorf("got %s", v)
	}
}

func TestTheMarkStaysUnderItsPlaceInALongLine(t *testing.T) {
	line := "\t\t" + strings.Repeat("é", 70) + "@" + strings.Repeat("z", 70)
	got := marked(Place{Line: 7, Column: strings.Index(line, "@") + 1}, line)
	before, _, _ := strings.Cut(got[0], "@")
	if utf8.RuneCountInString(got[0]) >= 80 || utf8.RuneCountInString(before) != strings.Index(got[1], "^") {
		t.Errorf("got\n%s\n%s", got[0], got[1])
	}
}
