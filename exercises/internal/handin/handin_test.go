package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/blockfall/exercises/course/source"
)

// work is what the zip files in testdata were made from.
var work = map[string]string{
	".blockfall/progress.json": `{"version": 1, "current": "1.1"}`,
	"1.1-twice/twice.go":       "package main\r\n\r\nfunc twice(n int) int { return 2 * n }\r\n",
	"1.1-twice/logo.txt":       "블록",
	"geom/geom.go":             "package geom\n",
}

var names = []string{"Sam Lee", "김민지"}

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

func TestAHandInHoldsOnlyWorkInTheFormatOfVersion2(t *testing.T) {
	f, err := Zip(workspace(map[string]string{
		"go.mod": "", "steps/terminal/a.go": "", "vendor/a/a.go": "", "_backups/a/a.go": "", "lessons/01.md": "",
		".blockfall/lock": "", "photos/me.jpg": "", "geom/Sam.zip": "", "1.1-twice/.git/config": "", "1.1-twice/.#twice.go": "",
		"1.1-twice/game.exe": strings.Repeat("x", source.MaxFile+1),
	}), names)
	if err != nil {
		t.Fatal(err)
	}
	sample, err := os.ReadFile("testdata/version2.bin")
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
	if _, err := Zip(fstest.MapFS{"steps/terminal/a.go": {}}, nil); err == nil || !strings.Contains(err.Error(), "no work") {
		t.Errorf("got %v, want to hear that there is no work", err)
	}
	_, err := Zip(workspace(map[string]string{"geom/big.go": strings.Repeat("\n", source.MaxFile+1)}), nil)
	if err == nil || !strings.Contains(err.Error(), "geom/big.go") {
		t.Errorf("got %v, want the large Go file named", err)
	}
}

func TestTooMuchIsRefused(t *testing.T) {
	more, photo := map[string]string{}, strings.Repeat("x", source.MaxFile)
	for i := range MaxSize / source.MaxFile {
		more[fmt.Sprintf("geom/%d.jpg", i)] = photo
	}
	if _, err := Zip(workspace(more), names); err == nil || !strings.Contains(err.Error(), "The largest folder is geom") {
		t.Errorf("got %v, want the large folder named", err)
	}
}

func TestEachVersionOpens(t *testing.T) {
	for i, want := range [][]string{nil, names} {
		z, err := zip.OpenReader(fmt.Sprintf("testdata/version%d.bin", i+1))
		if err != nil {
			t.Fatal(err)
		}
		defer z.Close()
		if m, err := ReadManifest(z, Folder); err != nil || m.Version != i+1 || !slices.Equal(m.Names(), want) {
			t.Errorf("version %d: got %+v and %v, want the names %q", i+1, m, err, want)
		}
	}
}

func TestManifestsThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 3, "name": {"first": "Sam"}}`: "newer",
		`{"version": 2, "name": "Sam\u001b[2J"}`:   "damaged",
		`{"version": 2, "name": "Sam", "partn`:     "damaged",
	} {
		_, err := ReadManifest(workspace(map[string]string{manifestFile: text}), ".")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
