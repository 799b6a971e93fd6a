package explain

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestAMissingReturnPointsAtAReturnThatComesTooSoon(t *testing.T) {
	wantLines := map[string]string{
		"\nfunc f(n int) int {\nreturn 900\nif n > 0 {\nreturn 80\n}\n}":                   "return 900",
		"\nfunc f(n int) int {\nn++\nreturn n\nprint(n)\n}":                                "return n",
		"\nfunc f(n int) bool {\nreturn false\nfor range n {\nreturn true\n}\n}":           "return false",
		"\nfunc f(n int) int {\nif n > 0 {\nreturn 80\n}\n} // end":                        "} // end",
		"\nfunc f(n int) int {\ng := func() int {\nprint(n)\n} // end\nreturn g()\nn++\n}": "} // end",
	}
	for example, e := range compile(t, slices.Collect(maps.Keys(wantLines))) {
		files, want := filesOf(example), wantLines[example]
		note := Explain(e, files)
		got := Line(files[note.File], note.Line)
		if got != want || (note.Advice == earlyReturnAdvice) == (want == "} // end") {
			t.Errorf("%q: got %q at %q, want advice at %q", example, note.Advice, got, want)
		}
	}
}

func TestOnlyAReturnAboveCodeIsSuspect(t *testing.T) {
	for example, want := range map[string]int{
		"if ok {\nreturn\nn++\n}":                         1,
		"switch n {\ncase 1:\nreturn\nn++\n}":             1,
		"if ok {\nreturn\n}\nn++":                         0,
		"switch n {\ncase 1:\nreturn\ncase 2:\nn++\n}":    0,
		"if ok {\ngoto later\n}\nreturn\nlater:\nn++":     0,
		"defer func() {\nreturn\n}()\nn++\nreturn // end": 0,
	} {
		files := filesOf(example)
		d, _ := files.Find("slip.go", "game.play")
		if notes := Suspects(d, files); len(notes) != want {
			t.Errorf("%q: got %v, want %d notes", example, notes, want)
		}
	}
}

func TestAdviceForALoopThatRunsOnceFitsEitherOrderOfItsReturns(t *testing.T) {
	const want = "return only if one item is enough"
	for _, body := range []string{
		"if ok {\nreturn true\n} else {\nreturn false\n}",
		"if !ok {\nreturn false\n}\nreturn true",
	} {
		files := filesOf("\nfunc all(list []bool) bool {\nfor _, ok := range list {\n" + body + "\n}\nreturn true\n}")
		d, _ := files.Find("slip.go", "all")
		if notes := Suspects(d, files); len(notes) != 1 || !strings.Contains(notes[0].Advice, want) {
			t.Errorf("%q: got %v, want one note with %q", body, notes, want)
		}
	}
}
