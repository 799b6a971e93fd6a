package book

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/disk"
)

// onDisk writes a small course to a new folder.
func onDisk(t *testing.T, more files) string {
	t.Helper()
	root := t.TempDir()
	if err := os.CopyFS(root, smallCourse(more)); err != nil {
		t.Fatal(err)
	}
	return root
}

func put(t *testing.T, dir string, texts files) {
	t.Helper()
	for name, text := range texts {
		if err := disk.WriteFile(filepath.Join(dir, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
}

// wantFiles checks all that is in dir, apart from the manifest. A folder's text is "/".
func wantFiles(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err != nil || name == "." || name == manifestName {
			return err
		}
		data := []byte("/")
		if !e.IsDir() {
			data, err = os.ReadFile(filepath.Join(dir, name))
		}
		got[name] = string(data)
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %q (%v), want %q", got, err, want)
	}
}

func writeTexts(dir string, texts files) error {
	site := map[string][]byte{}
	for url, text := range texts {
		site[url] = []byte(text)
	}
	return writeSite(dir, site)
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

func TestASecondBuildTidiesUpOnlyItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site")
	if err := writeTexts(dir, files{"index.html": "1", "a/b/old.html": "1", "edited.html": "1"}); err != nil {
		t.Fatal(err)
	}
	put(t, dir, files{"CNAME": "mine", "edited.html": "mine"})
	if err := writeTexts(dir, files{"index.html": "2"}); err != nil {
		t.Fatal(err)
	}
	wantFiles(t, dir, files{"index.html": "2", "CNAME": "mine", "edited.html": "mine"})
}

func TestABuildNeverOverwritesYourFile(t *testing.T) {
	fresh, built := t.TempDir(), t.TempDir()
	if err := writeTexts(built, files{"index.html": "1"}); err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{fresh, built} {
		put(t, dir, files{"index.html": "mine"})
		wantError(t, writeTexts(dir, files{"a.html": "2", "index.html": "2"}), "index.html is in the way")
		wantFiles(t, dir, files{"index.html": "mine"})
	}
}

// This is a sample of version 1 of the manifest, for a file that holds "1".
const manifest1 = "blockfall book 1\n6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b  index.html\n"

func TestAManifestOfVersion1IsRead(t *testing.T) {
	for _, manifest := range []string{manifest1, strings.ReplaceAll(manifest1, "\n", "\r\n")} {
		dir := t.TempDir()
		put(t, dir, files{manifestName: manifest, "index.html": "1"})
		if err := writeTexts(dir, files{"index.html": "2"}); err != nil {
			t.Fatal(err)
		}
		wantFiles(t, dir, files{"index.html": "2"})
	}
}

func TestADamagedManifestStopsTheBuild(t *testing.T) {
	for manifest, want := range map[string]string{
		"":                   ":1: want",
		"blockfall book 2\n": ":1: want",
		manifest1 + "what\n": ":3: want a checksum",
		strings.Replace(manifest1, "index", "../index", 1): ":2: want a checksum",
	} {
		dir := t.TempDir()
		put(t, dir, files{manifestName: manifest})
		wantError(t, writeTexts(dir, files{"index.html": "2"}), manifestName+want)
		wantFiles(t, dir, files{})
	}
}

func TestADeadLinkStopsTheBuild(t *testing.T) {
	dir := t.TempDir()
	wantError(t, Build(onDisk(t, files{lesson1: "[a](gone.md)"}), dir, false), lesson1+": link to gone.md")
	wantFiles(t, dir, files{})
}

func FuzzAManifestNamesNothingOutside(f *testing.F) {
	f.Add("index.html")
	f.Add("a/../../notes.txt")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, rest string) {
		put(t, dir, files{manifestName: manifestHeader + "\n" + strings.Repeat("0", 64) + "  " + rest})
		entries, _ := readManifest(dir)
		for _, e := range entries {
			if path := filepath.Join(dir, e.url); path != dir && !strings.HasPrefix(path, dir+string(filepath.Separator)) {
				t.Errorf("%q is outside the book", e.url)
			}
		}
	})
}
