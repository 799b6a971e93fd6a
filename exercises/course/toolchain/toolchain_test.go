package toolchain

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

// The go command runs in another folder, where a relative path would mean something else.
func TestTempDirHasAFullPath(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("GOTMPDIR", ".")
	if dir, err := TempDir(); err != nil || !filepath.IsAbs(dir) {
		t.Errorf("want a full path, got %q, %v", dir, err)
	}
}

func TestErrorsNameTheJobsFiles(t *testing.T) {
	tmp := filepath.Join(t.TempDir(), "a folder")
	if err := os.Mkdir(tmp, 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOTMPDIR", tmp)
	const main = "package main\nimport _ \"" + source.Module + "/03-move/geom\"\nfunc main() {}\n"
	for want, files := range map[string]source.Files{
		"./geom/a.go:4:10: method t.f already declared at ./geom/a.go:3:10": {"geom/a.go": "package geom\ntype t int\nfunc (t) f() {}\nfunc (t) f() {}"},
		"./geom/b.go:1: the file must start with `package geom`":            {"geom/a.go": "package geom", "geom/b.go": "package main"},
		"./a.go:1: the file must start with `package main`":                 {"geom/a.go": "package geom", "a.go": "package geom"},
		"./a.go:1:1: expected 'package', found 'EOF'":                       {"geom/a.go": "package geom", "a.go": ""},
	} {
		err := Local{Module: "../../.."}.Compile(t.Context(), Job{Files: files.With(source.Files{"main.go": main})})
		if _, ok := err.(CompileError); !ok || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestErrorsNameTheJobsPackages(t *testing.T) {
	out := Scratch + `/a.go:3:9: cannot indirect l (variable of type []"` + source.Module + "/" + Scratch + `/scores".Entry)`
	const want = "./a.go:3:9: cannot indirect l (variable of type []scores.Entry)"
	if got := (Job{}).Errors(out).Error(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
