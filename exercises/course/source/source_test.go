package source

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestRead(t *testing.T) {
	files, err := Read(fstest.MapFS{
		"a.go":      {Data: []byte("\ufeffpackage main\r\n")},
		".#a.go":    {},
		"_old.go":   {},
		"notes.txt": {},
		"b/c.go":    {Data: []byte("//go:embed \"a *.txt\" art ../notes.txt")},
		"b/a 1.txt": {Data: []byte("\r\n")},
		"b/art/x":   {},
		"_old/d.go": {},
	}, ".")
	if want := (Files{"a.go": "package main\n", "b/c.go": "//go:embed \"a *.txt\" art ../notes.txt", "b/a 1.txt": "\r\n", "b/art/x": ""}); err != nil || !maps.Equal(files, want) {
		t.Errorf("want %q, got %q, %v", want, files, err)
	}
	if _, err := Read(fstest.MapFS{"big.go": {Data: make([]byte, MaxFile+1)}}, "."); err == nil {
		t.Error("want an error for a huge file")
	}
}

const base = `package main

import "fmt"

const (
	one = 1
	two = 2
)

// hello greets.
func hello() { fmt.Println() }

func (b *box) open() {}
`

func TestOverlay(t *testing.T) {
	tests := []struct{ name, file, partial, want string }{
		{"replaces in place, and mends the imports", "other.go", `func hello() { os.Exit(0) }`,
			strings.NewReplacer(`"fmt"`, `"os"`, "// hello greets.\n", "", "fmt.Println()", "os.Exit(0)").Replace(base)},
		{"replaces a whole group", "a.go", `const two = 3`, strings.Replace(base, "(\n\tone = 1\n\ttwo = 2\n)", "two = 3", 1)},
		{"adds at the end", "a.go", `func open() {}`, base + "\nfunc open() {}\n"},
		{"deletes a method", "a.go", `//blockfall:delete box.open`, strings.Replace(base, "\nfunc (b *box) open() {}\n", "", 1)},
		{"changes a line", "b.go", `//blockfall:change a.go "fmt.Println()" -> "os.Exit(0)"`,
			strings.NewReplacer(`"fmt"`, `"os"`, "fmt.Println()", "os.Exit(0)").Replace(base)},
		{"drops an empty file", "a.go", `//blockfall:delete one hello box.open`, ""},
	}
	for _, test := range tests {
		got, err := Files{"a.go": base}.Overlay(Files{test.file: "package main\n" + test.partial + "\n"})
		if err != nil || got["a.go"] != test.want || len(got) > 1 {
			t.Errorf("%s: want\n%s\ngot %q, %v", test.name, test.want, got, err)
		}
	}
	if _, err := (Files{"a.go": base}).Delete("three"); err == nil {
		t.Error("want an error for deleting what is not there")
	}
}

func TestOverlayKeepsAnImportWithNoName(t *testing.T) {
	got, err := Files{"a.go": "package main\nimport _ \"embed\"\nvar a int"}.Overlay(Files{"a.go": "package main\nvar b int"})
	if err != nil || !strings.Contains(got["a.go"], `import _ "embed"`) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestMix(t *testing.T) {
	const text = "package main\nconst c = 1\nvar v = 2\nfunc f() { g(3) }\n"
	with := func(before, after string) Files { return Files{"a.go": strings.Replace(text, before, after, 1)} }
	mixed, mixedIn, err := Files{"a.go": text}.Mix([]Files{with("1", "7"), with("2", "8"), with("3", "9"), with("f()", "f(n int)")})
	want := "package main\nconst c = 1\nvar v = runnerPick(2, 8, /*line :3:9*/2)\n" +
		"func f() {if runnerVersion == 3 { { g(9) }; return }; /*line :4:11*/ g(3) }\n"
	if err != nil || mixed["a.go"] != want || !slices.Equal(mixedIn, []bool{false, true, true, false}) {
		t.Errorf("want\n%s\ngot\n%s\n%v, %v", want, mixed["a.go"], mixedIn, err)
	}
}

func TestMixAddsFieldsAndFunctions(t *testing.T) {
	with := func(text string) Files { return Files{"a.go": "package main\ntype s struct{" + text} }
	mixed, mixedIn, err := with("a int}").Mix([]Files{
		with("a  int; b bool}\nfunc f() {}"), with("a rune}"), with("a int}\nfunc init() {}"), with("a int}\nfunc (s) String() string"),
	})
	want := with("b bool; /*line :2:15*/a int}").With(Files{"zz_runner.go": "package main\n\nfunc f() {}\n"})
	if err != nil || !maps.Equal(mixed, want) || !slices.Equal(mixedIn, []bool{true, false, false, false}) {
		t.Errorf("want %q, got %q, %v, %v", want, mixed, mixedIn, err)
	}
}

func FuzzOverlay(f *testing.F) {
	f.Add("package main\n//blockfall:delete hello\nvar two, _ = time.Now(), 1 // why\n")
	f.Fuzz(func(t *testing.T, partial string) {
		if got, err := (Files{"a.go": base}).Overlay(Files{"b.go": partial}); err == nil {
			if _, err := got.Decls(); err != nil {
				t.Errorf("the result does not parse: %v", err)
			}
		}
	})
}

func FuzzMix(f *testing.F) {
	f.Add("package main\n\nvar a = 1\n\ntype t struct{ x int }\n\nfunc f() int { return a }\n",
		"package main\n\nvar a = 2\n\ntype t struct{ x, y int }\n\nfunc f() int { return g() }\n\nfunc g() int { return 3 }\n")
	f.Fuzz(func(t *testing.T, right, wrong string) {
		if got, _, err := (Files{"a.go": right}).Mix([]Files{{"a.go": wrong}}); err == nil {
			if _, err := got.Decls(); err != nil {
				t.Errorf("the result does not parse: %v", err)
			}
		}
	})
}

func TestInOrderOf(t *testing.T) {
	model := Files{"a.go": "package main\n\n// a is first.\nvar a = 1\n\nvar b = 2\n\nfunc c() {}\n"}
	for own, want := range map[string]string{
		"package main\nfunc c() { a++ }\nvar a int\n": "package main\n\nfunc c() {}\n\nvar b = 2\n\n// a is first.\nvar a = 1\n",
		"package main\nfunc c() {\nvar a int\n":       model["a.go"],
	} {
		if got := model.InOrderOf(Files{"a.go": own})["a.go"]; got != want {
			t.Errorf("in the order of %q: want %q, got %q", own, want, got)
		}
	}
}
