package proof

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSyncFixesWhatIsStaleAndThenRests(t *testing.T) {
	d := newDraft(t)
	d.write(notes, "- In a list:\n\n  <!-- from: ../steps/02-shout/shout.go package shout -->\n  ```go\n"+
		"  package main\n\n  func shout(s string) string {\n  \treturn s + \"!\"\n  }\n  ```\n")
	want := d.files()

	d.replace(notes, `"!"`, `"?"`)
	d.replace(lesson2, "{\n\treturn s + \"!\"\n}", "{}")
	d.replace(lesson1, "<!-- passes: TestGreeting -->\n", "")
	d.replace(lesson1, "\nsoon\n", "\n")
	d.must(os.Remove(filepath.Join(d.root, "docs/hello.svg")))
	if out := d.sync(); !strings.Contains(out, "wrote "+lesson2) {
		t.Errorf("sync does not say what it wrote: %q", out)
	}
	if got := d.files(); !maps.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if out := d.sync(); out != "" || !maps.Equal(d.files(), want) {
		t.Errorf("a second sync changed something, and said %q", out)
	}
}

func TestWindowsLineEndsMakeNoDifference(t *testing.T) {
	d := newDraft(t)
	for name, text := range d.files() {
		if name != "steps/01-greet/greet_test.go" { // a mixture is the hard case
			d.write(name, strings.ReplaceAll(text, "\n", "\r\n"))
		}
	}
	if out := d.sync(); out != "" {
		t.Errorf("sync said %q", out)
	}
}

func TestSelect(t *testing.T) {
	d := newDraft(t)
	for _, dir := range []string{"workspace", "vendor/x", "handed-in/kim", "docs/mine/steps/terminal"} {
		d.must(os.MkdirAll(filepath.Join(d.root, dir), 0o777))
		d.write(dir+"/README.md", "")
	}
	c, all := d.load(nil)
	if want := []string{manual, lesson1, lesson2}; !slices.Equal(all, want) {
		t.Errorf("got the pages %q, want %q", all, want)
	}
	for arg, want := range map[string][]string{
		"2": {lesson2}, "./steps/": {lesson1, lesson2}, filepath.Join(d.root, manual): {manual},
		"0": nil, "3": nil, "step": nil, "steps/01-greet/main.go": nil,
	} {
		if got, err := c.Select([]string{arg}); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("for %q, got %q and %v, want %q", arg, got, err, want)
		}
	}
}
