package builder

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// native returns a builder that calls this computer's compiler and linker, and counts the calls.
func native(t *testing.T) (b *Builder, calls *int) {
	out, err := toolchain.Go(".", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}", "testing", "testing/internal/testdeps", "embed").Run(t.Context())
	if err != nil {
		t.Fatal(err, out)
	}
	b, calls = &Builder{Dir: t.TempDir(), Library: map[string]string{"net/http": ""}}, new(int)
	for line := range strings.Lines(out) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		b.Library[name] = file
	}
	b.Tool = func(ctx context.Context, name string, args []string) (string, error) {
		*calls++
		return toolchain.Go(b.Dir, append([]string{"tool", name}, args...)...).Run(ctx)
	}
	b.Load = func(file string) (toolchain.Program, error) { return toolchain.Executable(file), nil }
	return b, calls
}

const geom = `"` + source.Module + `/03-move/geom"`

func TestErrorsAreThoseOfTheGoCommand(t *testing.T) {
	b, _ := native(t)
	for name, files := range map[string]source.Files{
		"after a brace":   {"a.go": "package main\nfunc f() { for range 3 { for { x := y } } }\nfunc g() int { for range 3 {} }"},
		"twice":           {"a.go": "package main\nfunc f() {}\nfunc f() {}"},
		"syntax":          {"a.go": "package main\nfunc f()\n{\n}"},
		"empty file":      {"a.go": ""},
		"open import":     {"a.go": "package main\nimport \"fmt\nfunc f() {}"},
		"two packages":    {"a.go": "package game"},
		"misspelt":        {"a.go": "package main\nimport \"fmtt\""},
		"internal":        {"a.go": "package main\nimport _ \"internal/abi\""},
		"in a package":    {"a.go": "package main\nimport _ " + geom, "geom/a.go": "package geom\nvar n int = \"\""},
		"not embedded":    {"a.go": "package main\nimport _ \"embed\"\n//go:embed logo.txt\nvar logo string"},
		"test's syntax":   {"a_test.go": "package main\nfunc TestA( {}"},
		"test's argument": {"a_test.go": "package main\nfunc TestA() {}"},
	} {
		job := toolchain.Job{Files: files.With(source.Files{"main.go": "package main\nfunc main() {}"}), Test: len(files.Tests()) > 0, Folder: "mine"}
		_, got := b.Build(t.Context(), job)
		_, want := toolchain.Local{Module: "../../../.."}.Build(t.Context(), job)
		if _, ok := got.(toolchain.CompileError); !ok || got.Error() != fmt.Sprint(want) {
			t.Errorf("%s: got %T\n%[2]v\nwant\n%v", name, got, want)
		}
	}
}

func TestAnImportThatCannotBeHadIsNamed(t *testing.T) {
	b, _ := native(t)
	for want, text := range map[string]string{`the page does not have the package "net/http"`: `"net/http"`, "import cycle": geom} {
		_, err := b.Build(t.Context(), toolchain.Job{Folder: "mine", Files: source.Files{
			"main.go": "package main\nimport _ " + geom, "geom/a.go": "package geom\nimport _ " + text,
		}})
		if want = filepath.Join("mine", "geom", "a.go") + ":2:8: " + want; !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEveryKindOfTestRunsAndNothingIsMadeTwice(t *testing.T) {
	b, calls := native(t)
	job := toolchain.Job{Package: "geom", Test: true, Files: source.Files{
		"geom/a.go":         "package geom\nimport _ \"embed\"\n//go:embed art/logo.txt\nvar Logo string",
		"geom/art/logo.txt": "[]",
		"geom/a_test.go":    "package geom\nimport \"testing\"\nfunc TestA(*testing.T) {}\nfunc Testing() {}\nfunc FuzzA(f *testing.F) { f.Fuzz(func(*testing.T, int) {}) }",
		"geom/b_test.go":    "package geom_test\nimport (\"fmt\"; " + geom + ")\nfunc Example() {\nfmt.Println(geom.Logo)\n// Output: []\n}",
	}}
	var program toolchain.Program
	for range 2 {
		var err error
		if program, err = b.Build(t.Context(), job); err != nil {
			t.Fatal(err)
		}
	}
	out, err := program.Run(t.Context(), toolchain.Input{Args: toolchain.TestFlags})
	if got, want := fmt.Sprint(toolchain.ReadLog(out.Text, err).Passed, *calls, err), "[TestA FuzzA Example] 5 <nil>"; got != want {
		t.Errorf("the passes, the number of calls and the error are %s, want %s\n%s", got, want, out.Text)
	}
}
