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
		{Error{"main.go", 1, 1, "undefined: scores.worst"}, "rename `worst` to `Worst`"},
		{Error{"main.go", 1, 1, "undefined: scores.Other"}, ""},
		{Error{"main.go", 1, 1, "undefined: scores.other"}, ""},
		{Error{"main.go", 1, 1, `there is no package "fmtt"`}, "Check the spelling"},
	}
	for _, test := range tests {
		got := Explain(test.err, files).Advice
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", test.err.Message, got, test.want)
		}
	}
}

func TestSlipsOfPartTwoAndTheirRightForms(t *testing.T) {
	const bot = "type wise struct{ then bot }\nfunc (w wise) mark() "
	for code, want := range map[string]int{
		`func f() { os.MkdirAll("a", 755) }`:                             1,
		`func f() { os.MkdirAll("a", 0755) }`:                            0,
		`func f() { errors.Is(fs.ErrNotExist, err) }`:                    1,
		`func f() { errors.Is(err, fs.ErrNotExist) }`:                    0,
		`func f() { var v any; d.Decode(v) }`:                            1,
		`func f() { var v any; d.Decode(&v) }`:                           0,
		`func f() { var v any; v = new(int); d.Decode(v) }`:              0,
		`func f(v any) { d.Decode(v) }`:                                  0,
		`func f() { use(func(w http.ResponseWriter) { fmt.Print(1) }) }`: 1,
		`func f() { use(func(w http.ResponseWriter) {}); fmt.Print(1) }`: 0,
		`func f(w http.ResponseWriter) { log.Print(1) }`:                 0,
		`func f() { mux.HandleFunc("GET /{name}", f) }`:                  0,
		bot + `{ choose(w, b) }`:                                         1,
		bot + `{ choose(w.then, b); w.then.mark() }`:                     0,
	} {
		files := source.Files{"main.go": "package main\n" + code}
		decls, err := files.Decls()
		if err != nil {
			t.Fatal(err)
		}
		if notes := SuspectsAnywhere(decls[len(decls)-1], files); len(notes) != want {
			t.Errorf("%s: got %v, want %d notes", code, notes, want)
		}
	}
}

func TestADecimalModeIsRemarkedOnAfterAPass(t *testing.T) {
	note, _ := Style(source.Files{"main.go": "package main\nfunc save() error { return os.WriteFile(\"a\", nil, 666) }"})
	if !strings.Contains(note.Advice, "0o666") {
		t.Errorf("got %q, want advice to write 0o666", note.Advice)
	}
}
