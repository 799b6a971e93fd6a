package sandbox

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSandbox(t *testing.T) *Sandbox {
	s, err := New(t.Context())
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func TestAProgramStaysInsideItsLimits(t *testing.T) {
	outside := filepath.Join(t.TempDir(), "marks.txt")
	must(t, os.WriteFile(outside, []byte("the teacher's"), 0o666))
	t.Setenv("TEACHERS_SECRET", "1234")

	files, err := source.Read(os.DirFS("testdata"), "tryer")
	must(t, err)
	p, err := newSandbox(t).Build(t.Context(), toolchain.Job{Files: files})
	must(t, err)
	defer p.Close()

	in := toolchain.Input{Args: []string{"copy"}, Stdin: "typed", Files: source.Files{"in.txt": "given"}, Separate: true}
	out, err := p.Run(t.Context(), in)
	want := source.Files{"in.txt": "given", "sub/out.txt": "given typed"}
	if err != toolchain.ExitError(3) || out.Stdout != "out" || out.Stderr != "err" || out.Text != "outerr" || !maps.Equal(out.Files, want) {
		t.Errorf("an ordinary program: got %+v and %v", out, err)
	}

	slashed := filepath.ToSlash(outside)
	for _, args := range [][]string{
		{"read", "in.txt"}, // of the run before
		{"read", slashed},
		{"read", "../blockfall.exe"},
		{"write", slashed},
		{"write", strings.Repeat("../", 20) + slashed},
		{"write", home + "/../x"},
		{"write", home + "/a/../../x"},
		{"link", ".."},
		{"environment", "TEACHERS_SECRET"},
		{"environment", hostVariable},
		{"socket"},
		{"fill"},
		{"gap"},
		{"stretch"},
		{"litter"},
	} {
		out, err := p.Run(t.Context(), toolchain.Input{Args: args})
		if err != nil || out.Text != "refused" {
			t.Errorf("%q: got %q and %v, want it refused", args, out.Text, err)
		}
	}
	if text, _ := os.ReadFile(outside); string(text) != "the teacher's" {
		t.Errorf("the file outside now holds %q", text)
	}

	if out, err := p.Run(t.Context(), toolchain.Input{Args: []string{"hog"}}); !toolchain.Failed(err) || !strings.Contains(out.Text, "out of memory") {
		t.Errorf("hog: got %.200q and %v, want it out of memory", out.Text, err)
	}
	if out, err := p.Run(t.Context(), toolchain.Input{Args: []string{"flood"}}); err != toolchain.ErrOutput || len(out.Text) > 2*toolchain.MaxOutput {
		t.Errorf("flood: got %d bytes and %v, want it stopped", len(out.Text), err)
	}
	if os.Getenv("BLOCKFALL_LONG") == "" {
		return // each run after one that was stopped compiles the program again
	}
	out, err = p.Run(t.Context(), toolchain.Input{Args: []string{"write", "a.txt"}})
	if err != nil || out.Text != "done" {
		t.Errorf("after a run that was stopped: got %q and %v", out.Text, err)
	}
	errTime := errors.New("out of time")
	ctx, cancel := context.WithTimeoutCause(t.Context(), time.Second, errTime)
	defer cancel()
	if _, err := p.Run(ctx, toolchain.Input{Args: []string{"spin"}}); err != errTime {
		t.Errorf("spin: got %v, want it stopped", err)
	}
}

func TestBuildingReachesNothingOutside(t *testing.T) {
	const secret = "TeachersSecret"
	dir := t.TempDir()
	must(t, source.Files{"a.go": "package a\n" + secret, "a.h": secret}.Write(dir))
	s := newSandbox(t)
	relative, err := filepath.Rel(filepath.Join(s.tools.Module, toolchain.Scratch), dir)
	must(t, err)
	dir, relative = filepath.ToSlash(dir), filepath.ToSlash(relative)
	main := func(text string) source.Files {
		return source.Files{"main.go": "package main\n" + text + "\nfunc main() {}\n"}
	}
	embed := func(pattern string) source.Files {
		return main("import _ \"embed\"\n//go:embed " + pattern + "\nvar text string")
	}

	for name, c := range map[string]struct {
		files source.Files
		want  string
	}{
		"assembly":        {embed("a.s").With(source.Files{"a.s": `#include "` + dir + `/a.h"`}), "only Go"},
		"an object":       {embed("a.SYSO").With(source.Files{"a.SYSO": ""}), "only Go"},
		"a module":        {embed("go.mod").With(source.Files{"go.mod": "module a\ntoolchain go1.99.0\n"}), "only Go"},
		"a name":          {main("").With(source.Files{"../a.go": "package main"}), "the name"},
		"a line comment":  {main("//line " + dir + "/a.go:2\nvar x = y"), "//line"},
		"a system call":   {main("//go:wasmimport wasi_snapshot_preview1 sched_yield\nfunc f() int32"), "wasmimport"},
		"embedding":       {embed(relative + "/a.h"), "invalid pattern"},
		"a relative path": {main(`import _ "` + relative + `"`), "relative"},
		"a way round":     {main(`import _ "` + source.Module + "/_scratch/" + relative + `"`), "malformed import path"},
		"a library":       {main(`import _ "example.invalid/library"`), "example.invalid/library"},
		"C":               {source.Files{"main.go": "package main\n// #include \"" + dir + "/a.h\"\nimport \"C\"\nfunc main() {}"}, "exclude all Go files"},
	} {
		_, err := s.Build(t.Context(), toolchain.Job{Files: c.files})
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), secret) || strings.Contains(err.Error(), "downloading") {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestBuildingStaysInsideItsLimits(t *testing.T) {
	doubling := fmt.Sprintf("package main\nfunc main() { println(s15) }\nconst s0 = %q\n", strings.Repeat("x", 48<<10))
	for i := range 15 { // to 1.5 GiB
		doubling += fmt.Sprintf("const s%d = s%d + s%d\n", i+1, i, i)
	}
	array := fmt.Sprintf("package main\nfunc main() {}\nvar a = [...]byte{%d: 1}\n", maxBuilt)

	s := newSandbox(t)
	for want, files := range map[string]source.Files{
		"compiling it takes over 1 GiB of memory": {"main.go": doubling},
		"compiling it takes over 64 MiB of disk":  {"main.go": array},
	} {
		if _, err := s.Build(t.Context(), toolchain.Job{Files: files}); err == nil || err.Error() != want {
			t.Errorf("got %.500v, want %q", err, want)
		}
	}
}

func TestWhatABuildWritesAddsUp(t *testing.T) {
	t.Setenv("GOTMPDIR", t.TempDir())
	half := filepath.Join(t.TempDir(), "half.a")
	must(t, os.WriteFile(half, nil, 0o666))
	must(t, os.Truncate(half, maxBuilt/2))
	must(t, countBuilt(half))
	must(t, countBuilt(half))
	if countBuilt(half) == nil {
		t.Error("three halves fit")
	}
}

func TestCodeForOneSystemIsNotBlamed(t *testing.T) {
	s := newSandbox(t)
	files := source.Files{"main.go": "package main\nfunc main() { beep() }\n"}
	if _, err := s.Build(t.Context(), toolchain.Job{Files: files}); !errors.As(err, new(toolchain.CompileError)) {
		t.Errorf("got %v, want a compile error", err)
	}
	files["beep_"+runtime.GOOS+".go"] = "package main\nfunc beep() {}\n"
	if _, err := s.Build(t.Context(), toolchain.Job{Files: files}); err == nil || errors.As(err, new(toolchain.CompileError)) {
		t.Errorf("got %v, want an error that is not the learner's", err)
	}
}
