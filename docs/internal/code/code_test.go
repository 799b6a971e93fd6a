package code

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const sample = `// Doc.
package main

import "fmt"

const (
	a = iota
	b
) // beside

// A game is played.
type game[T any] struct{}

func (g *game[T]) spawn() { fmt.Println() }

// The end.
`

func TestParse(t *testing.T) {
	f, err := Parse(sample)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, d := range f {
		names = append(names, d.Name)
	}
	if want := []string{Package, Import, "a", "game", "game.spawn"}; !slices.Equal(names, want) {
		t.Errorf("want %q, got %q", want, names)
	}
	if f.String() != sample || !strings.HasSuffix(f.Text("a"), "// beside") || !strings.HasPrefix(f.Text("game"), "// A game") {
		t.Errorf("a comment is lost or misplaced in %q", f)
	}
}

func FuzzParseLosesNothing(f *testing.F) {
	for _, src := range []string{sample, "var a int; var b int", "var a int /* x\ny */\nfunc f() {}", "func (", "var ()", "// alone"} {
		f.Add(src)
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	f.Fuzz(func(t *testing.T, src string) {
		if got := Rename(src, map[string]string{"a": "a"}); got != src {
			t.Errorf("renaming nothing gave %q", got)
		}
		if file, _ := Parse(src); len(file) > 0 && squeeze(file.String()) != squeeze(src) {
			t.Errorf("got %q", file)
		}
	})
}

func TestRename(t *testing.T) {
	got := Rename(`// a calls a.`+"\n"+`g.a(ab, "a", a)`, map[string]string{"a": "zz"})
	if want := `// zz calls a.` + "\n" + `g.zz(ab, "a", zz)`; got != want {
		t.Errorf("want %q, got %q", want, got)
	}
}

func TestEdits(t *testing.T) {
	const a = "package p\n\nvar x int\n"
	tests := []struct{ label, src, want, fault string }{
		{"Add to `a.go`:", "var z int", a + "\nvar z int\n", ""},
		{"Add to `a.go`, under the `package` line:", `import "os"`, "package p\n\nimport \"os\"\n\nvar x int\n", ""},
		{"Replace in `a.go`:", "var x bool", "package p\n\nvar x bool\n", ""},
		{"Delete from `a.go`:", "var x int", "package p\n", ""},
		{"New file `c.go`:", a[:10], a[:10], ""},

		{"New file `a.go`:", a, "", "a.go exists already"},
		{"New file `c.go`:", "var z int", "", "must start with its package line"},
		{"Add to `c.go`:", "var z int", "", "there is no c.go yet"},
		{"Add to `a.go`:", "var y int", "", "cannot add y"},
		{"Add to `a.go`:", `import "os"`, "", "straight under the package line"},
		{"Add to `b.go`, under the `package` line:", "var z int", "", "straight under the package line"},
		{"Replace in `a.go`:", "var y int", "", "a.go has no y"},
		{"Replace in `a.go`:", "x++", "", "not whole declarations"},
		{"Replace in `a.go`:", "", "", "the block is empty"},
		{"Replace in `a.go`, under the `package` line:", "var x int", "", "not one of the labels"},
	}
	for _, test := range tests {
		before := Program{
			"a.go": {{Package, "package p"}, {"x", "var x int"}},
			"b.go": {{Package, "package p"}, {Import, `import "os"`}, {"y", "var y int"}},
		}
		var after Program
		e, err := ParseEdit(test.label, test.src)
		if err == nil {
			after, err = before.Apply(e)
		}
		if test.fault != "" {
			if err == nil || !strings.Contains(err.Error(), test.fault) {
				t.Errorf("%s %s: want the error %q, got %v", test.label, test.src, test.fault, err)
			}
		} else if got := after[e.File].String(); err != nil || got != test.want {
			t.Errorf("%s %s: want %q, got %q and %v", test.label, test.src, test.want, got, err)
		}
		if len(before) != 2 || before["a.go"].String() != a {
			t.Errorf("%s changed the program that it was given", test.label)
		}
	}
}

func TestDifferences(t *testing.T) {
	a := Program{"a.go": {{"same", "1"}, {"changed", "2"}, {"moved", "3"}}}
	b := Program{"a.go": {{"changed", "two"}, {"same", "1"}}, "b.go": {{"moved", "3"}}}
	want := []Key{{"a.go", "changed"}, {"a.go", "moved"}, {"b.go", "moved"}}
	if got := Differences(a, b); !slices.Equal(got, want) {
		t.Errorf("want %v, got %v", want, got)
	}
}

func TestStepsMayHaveNoGap(t *testing.T) {
	root := t.TempDir()
	for _, dir := range []string{"01-a", "03-c"} {
		if err := os.MkdirAll(filepath.Join(root, "steps", dir), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := Steps(root); err == nil || !strings.Contains(err.Error(), "steps/03-c: want step 2") {
		t.Errorf("got the error %v", err)
	}
}
