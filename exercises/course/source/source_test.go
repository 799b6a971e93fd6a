package source

import (
	"maps"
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
	if _, err := (Files{"a.go": base}).Overlay(Files{"a.go": "package main\n//blockfall:delete three"}); err == nil {
		t.Error("want an error for deleting what is not there")
	}
}

func TestOverlayKeepsAnImportWithNoName(t *testing.T) {
	got, err := Files{"a.go": "package main\nimport _ \"embed\"\nvar a int"}.Overlay(Files{"a.go": "package main\nvar b int"})
	if err != nil || !strings.Contains(got["a.go"], `import _ "embed"`) {
		t.Errorf("got %q, %v", got, err)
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
