package source

import (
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
`

func TestParse(t *testing.T) {
	decls, err := Parse("a.go", sample)
	var names []string
	for _, d := range decls {
		names = append(names, d.Name())
	}
	if want := []string{Package, Import, "a", "game", "game.spawn"}; err != nil || !slices.Equal(names, want) {
		t.Errorf("got %q, %v, want %q", names, err, want)
	}
	if Join(decls) != sample {
		t.Errorf("a comment is lost or misplaced in\n%s", Join(decls))
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{sample, "var a int; var b int", "var a int /* x\ny */\nfunc f() {}", "func (", "var ()", "// alone"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		decls, _ := Parse("a.go", text)
		for _, d := range decls {
			if !strings.HasPrefix(text[d.Offset:], d.Text) {
				t.Errorf("%q is not at %d", d.Text, d.Offset)
			}
		}
	})
}

func TestEdits(t *testing.T) {
	const a = "package p\n\nvar x int\n"
	tests := []struct{ label, block, want, fault string }{
		{"Add to `a.go`:", "var z int", a + "\nvar z int\n", ""},
		{"Add to `a.go`, under the `package` line:", `import "os"`, "package p\n\nimport \"os\"\n\nvar x int\n", ""},
		{"Replace in `a.go`:", "var x bool", "package p\n\nvar x bool\n", ""},
		{"Delete from `a.go`:", "var x int", "package p\n\n\n", ""},
		{"New file `sub/c.go`:", a, a, ""},
		{"Change `x` in `a.go`:", "-var  x int\n+var z   bool\n", "package p\n\nvar z bool\n", ""},

		{"Change `y` in `a.go`:", "", "", "has 0 declarations called y"},
		{"Change `x` in `a.go`:", "-var x bool\n", "", "there 0 times"},
		{"Change `x` in `a.go`:", "var x int\n", "", "must start with a space"},
		{"Change `x` in `a.go`:", " var x int\n+var z int\n", "", "not one declaration"},
		{"Change `a.go`:", "", "", "not one of the labels"},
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
		before := Files{"a.go": a, "b.go": "package p\n\nimport \"os\"\n\nvar y int\n"}
		var after Files
		e, err := ParseEdit("**"+test.label+"**", test.block)
		if err == nil {
			after, err = before.Apply(e)
		}
		if test.fault != "" {
			if err == nil || !strings.Contains(err.Error(), test.fault) {
				t.Errorf("%s %s: got %v, want the error %q", test.label, test.block, err, test.fault)
			}
		} else if got := after[e.File]; err != nil || got != test.want {
			t.Errorf("%s %s: got %q, %v, want %q", test.label, test.block, got, err, test.want)
		}
		if len(before) != 2 || before["a.go"] != a {
			t.Errorf("%s changed the program that it was given", test.label)
		}
	}
}

func TestDifferences(t *testing.T) {
	got := Differences(Files{"a.go": "var same int\nvar changed int\nvar moved int"}, Files{"a.go": "var changed bool\nvar same int", "b.go": "var moved int"})
	want := []Difference{{"a.go", "changed", "var changed int", "var changed bool"}, {"a.go", "moved", "var moved int", ""}, {"b.go", "moved", "", "var moved int"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMovedTo(t *testing.T) {
	in := func(folder string) string {
		return `import ("` + Module + `/` + folder + `/geom"; "` + Module + `/steps/terminal"; "` + Module + `/03-move/other")`
	}
	for _, from := range []string{"steps/09-scores", "03-move", "9.3-write (1)"} {
		if got := (Files{"a.go": in(from), "geom/b.go": ""}).MovedTo("10-bot")["a.go"]; got != in("10-bot") {
			t.Errorf("from %s: got %s, want %s", from, got, in("10-bot"))
		}
	}
}

func TestPatch(t *testing.T) {
	for _, test := range []struct{ before, after, want string }{
		{"type g struct {\n\ta int\n\tb int\n}", "type g struct {\n\ta    int\n\tb    int\n\tlong int\n}", " \tb    int\n+\tlong int\n }\n"},
		{"func f() {\n\ta()\n\tb()\n\tc()\n\td()\n\te()\n}", "func f() {\n\tb()\n\tc()\n\td()\n\tz()\n}",
			" func f() {\n-\ta()\n \tb()\n...\n \td()\n-\te()\n+\tz()\n }\n"},
		{"func f() {\n\ta()\n\tb()\n\ta()\n\tb()\n}", "func f() {\n\ta()\n\tb()\n\ta()\n\tz()\n\tb()\n}", " \tb()\n \ta()\n+\tz()\n \tb()\n }\n"},
	} {
		if got := Patch(test.before, test.after); got != test.want {
			t.Errorf("got\n%swant\n%s", got, test.want)
		}
		if got, err := patched(test.before, test.want); got != test.after {
			t.Errorf("got %v and\n%s\nwant\n%s", err, got, test.after)
		}
	}
}

func FuzzPatched(f *testing.F) {
	f.Add(" func f() {\n-\ta()\n...\n+\tz()\n }\n")
	f.Fuzz(func(t *testing.T, patch string) {
		if got, err := patched("func f() {\n\ta()\n}", patch); err == nil {
			if decls, err := Parse("", got); err != nil || len(decls) != 1 {
				t.Errorf("got %q, which is not one declaration: %v", got, err)
			}
		}
	})
}
