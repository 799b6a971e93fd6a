package kit

import (
	"archive/zip"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAKitHoldsTheCourseAndSaysWhatItLeftOut(t *testing.T) {
	course := source.Files{
		"go.mod": "module a\n", "LICENSE": "", ".ci/run": "#!/bin/sh\n", "vendor/modules.txt": "",
		"exercises/internal/workspace/a.go": "", "exercises/01-a/1-b/_starter/a.go": "", "final/testdata/fuzz/F/1f": "go test",
	}
	root := t.TempDir()
	must(t, course.With(source.Files{".git/config": "", "workspace/01-a/a.go": "", "final/marks.csv": ""}).Write(root))
	file := filepath.Join(root, "kit.zip")
	leftOut, err := Write(t.Context(), root, file, false)
	if want := []string{"final/marks.csv", "workspace/"}; err != nil || !slices.Equal(leftOut, want) {
		t.Errorf("it left out %q (%v), want %q", leftOut, err, want)
	}
	_, err = Write(t.Context(), root, file, false) // a kit may replace a kit
	must(t, err)

	r, err := zip.OpenReader(file)
	must(t, err)
	defer r.Close()
	var got []string
	for _, f := range r.File {
		if !f.Mode().IsDir() {
			got = append(got, strings.TrimPrefix(f.Name, Folder+"/"))
		}
	}
	if slices.Sort(got); !slices.Equal(got, course.Names()) {
		t.Errorf("want %q\ngot  %q", course.Names(), got)
	}
}

func TestAFailureLeavesEveryFileAsItWas(t *testing.T) {
	root := t.TempDir()
	must(t, source.Files{"go.mod": "not a module", "kim.zip": "kim's work"}.Write(root))
	for file, want := range map[string]string{"kim.zip": "is not a kit", "no/kit.zip": "cannot write", "kit.zip": "cannot get the libraries"} {
		if _, err := Write(t.Context(), root, filepath.Join(root, file), false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", file, want, err)
		}
	}
	entries, _ := os.ReadDir(root)
	if data, _ := os.ReadFile(filepath.Join(root, "kim.zip")); len(entries) != 2 || string(data) != "kim's work" {
		t.Errorf("want the two files untouched, got %v and %q", entries, data)
	}
}

func TestAKitWithNoAnswers(t *testing.T) {
	const dir = "exercises/01-a/1-b/"
	kept := source.Files{"go.mod": "module a\n", "vendor/modules.txt": "", dir + "README.md": "", dir + "_starter/a.go": "", dir + "_tests/a_test.go": ""}
	root := t.TempDir()
	must(t, kept.With(source.Files{
		dir + "solution.md~": "", "exercises/internal/cli/testdata/release/1.3-a/a_test.go": "",
		dir + "hints.md": "", dir + "solution.md": "", dir + "_solution/a.go": "",
		dir + "check.txt": "fails: A\n== wrong: One.\nanswer\n== bug: Two.\n//blockfall:delete a\n==Wrong : Three.\r\nanswer\n",
	}).Write(root))
	file := filepath.Join(t.TempDir(), "kit.zip")
	_, err := Write(t.Context(), root, file, true)
	must(t, err)
	r, err := zip.OpenReader(file)
	must(t, err)
	defer r.Close()
	got := source.Files{}
	for _, f := range r.File {
		if !f.Mode().IsDir() {
			got[strings.TrimPrefix(f.Name, Folder+"/")], _ = source.ReadText(r, f.Name)
		}
	}
	if want := kept.With(source.Files{dir + "check.txt": "fails: A\n== bug: Two.\n//blockfall:delete a\n"}); !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
