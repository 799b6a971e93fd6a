package handin

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/blockfall/exercises/course/source"
)

// work is what testdata/version1.bin, a zip file, was made from.
var work = map[string]string{
	".blockfall/progress.json": `{"version": 1, "current": "1.1"}`,
	"1.1-twice/twice.go":       "package main\r\n\r\nfunc twice(n int) int { return 2 * n }\r\n",
	"1.1-twice/logo.txt":       "블록",
	"geom/geom.go":             "package geom\n",
}

func workspace(more map[string]string) fstest.MapFS {
	ws := fstest.MapFS{}
	for _, files := range []map[string]string{work, more} {
		for name, text := range files {
			ws[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return ws
}

func unpack(t *testing.T, data []byte) map[string]string {
	t.Helper()
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, f := range r.File {
		text, err := fs.ReadFile(r, f.Name)
		if err != nil {
			t.Fatal(err)
		}
		files[f.Name] = string(text)
	}
	return files
}

func TestAHandInHoldsOnlyWorkInTheFormatOfVersion1(t *testing.T) {
	f, err := Zip(workspace(map[string]string{
		"go.mod": "", "steps/terminal/a.go": "", "vendor/a/a.go": "", "_backups/a/a.go": "", "lessons/01.md": "",
		".blockfall/lock": "", "photos/me.jpg": "", "geom/Sam.zip": "", "1.1-twice/.git/config": "", "1.1-twice/.#twice.go": "",
		"1.1-twice/game.exe": strings.Repeat("x", source.MaxFile+1),
	}))
	if err != nil {
		t.Fatal(err)
	}
	sample, err := os.ReadFile("testdata/version1.bin")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := unpack(t, f.Data), unpack(t, sample); !maps.Equal(got, want) || len(got) != len(work)+1 {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := slices.Concat(f.Work, f.LeftOut), []string{"1.1-twice", "geom", "1.1-twice/game.exe"}; !slices.Equal(got, want) {
		t.Errorf("the work and what is left out: got %q, want %q", got, want)
	}
	if !Is(sample) || Is([]byte("PK")) {
		t.Error("Is does not tell a hand-in from another file")
	}
}

func TestWhatCannotBeHandedIn(t *testing.T) {
	if _, err := Zip(fstest.MapFS{"steps/terminal/a.go": {}}); err == nil || !strings.Contains(err.Error(), "no work") {
		t.Errorf("got %v, want to hear that there is no work", err)
	}
	_, err := Zip(workspace(map[string]string{"geom/big.go": strings.Repeat("\n", source.MaxFile+1)}))
	if err == nil || !strings.Contains(err.Error(), "geom/big.go") {
		t.Errorf("got %v, want the large Go file named", err)
	}
}
