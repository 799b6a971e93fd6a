package grade

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

// answerIn returns the learner's answer to 1.1 at path, or else the error's text.
func answerIn(t *testing.T, path string) string {
	items, err := testCourse.Items()
	must(t, err)
	s, err := open(path, items)
	if err != nil {
		return err.Error()
	}
	defer s.Close()
	files, err := s.read("1.1-twice")
	if err != nil {
		return err.Error()
	}
	return files["twice.go"]
}

func TestTheWorkspaceIsFoundInFoldersAndZips(t *testing.T) {
	mine, other := source.Files{"1.1-twice/twice.go": "mine"}, source.Files{"1.1-twice/twice.go": "other"}
	whole := mine.With(source.Files{".blockfall/lock": ""})
	huge := source.Files{}
	for i := range 5 {
		huge[fmt.Sprintf("1.1-twice/%d.go", i)] = strings.Repeat("\n", 1<<20)
	}
	for name, c := range map[string]struct {
		files source.Files
		want  string
	}{
		"at the top":            {whole, "mine"},
		"without hidden files":  {under("workspace/", mine), "mine"},
		"deep, with spaces":     {under("My work/숙제 (2)/[final]/workspace/", whole), "mine"},
		"from macOS":            {under("w/", mine).With(under("__MACOSX/w/", other)), "mine"},
		"with backups":          {mine.With(under("_backups/", other)), "mine"},
		"beside a stray folder": {under("workspace/", whole).With(other), "mine"},
		"in the whole course":   {under("c/workspace/", mine).With(source.Files{"c/steps/embed.go": "", "c/steps/01-draw-board/main.go": ""}), "mine"},
		"the course alone":      {source.Files{"steps/embed.go": "", "steps/01-draw-board/main.go": ""}, "no workspace"},
		"nothing started":       {source.Files{".blockfall/lock": ""}, errNoFolder.Error()},
		"two workspaces":        {under("a/", whole).With(under("b/", whole)), "both a and b"},
		"a file for a folder":   {source.Files{"1.1-twice": ""}, "not a folder"},
		"too much code":         {huge, "over 4 MiB"},
	} {
		dir := t.TempDir()
		must(t, under("kim/", c.files).With(source.Files{"kim.zip": zipOf(t, c.files)}).Write(dir))
		for _, path := range []string{"kim", "kim.zip"} {
			if got := answerIn(t, filepath.Join(dir, path)); !strings.Contains(got, c.want) {
				t.Errorf("%s, as %s: want %q, got %q", name, path, c.want, got)
			}
		}
	}
}

func TestZips(t *testing.T) {
	mine := source.Files{"1.1-twice/twice.go": "mine"}
	link := func(name string) *zip.FileHeader {
		h := &zip.FileHeader{Name: name}
		h.SetMode(fs.ModeSymlink | 0o777)
		return h
	}
	good := zipOf(t, mine)
	for name, c := range map[string]struct{ data, want string }{
		"from PowerShell":     {zipOf(t, source.Files{`w\1.1-twice\`: "", `w\1.1-twice\twice.go`: "mine"}), "mine"},
		"from Korean Windows": {zipOf(t, under("\xb1\xe8\xb9\xce\xc1\xf6/", mine)), "mine"},
		"from Dropbox":        {zipOf(t, mine, &zip.FileHeader{Name: "/"}), "mine"},
		"from tar":            {zipOf(t, under("./", mine), &zip.FileHeader{Name: "./"}), "mine"},
		"going up":            {zipOf(t, mine, &zip.FileHeader{Name: "a/../../x"}), "points outside"},
		"going up on Windows": {zipOf(t, mine, &zip.FileHeader{Name: `..\x`}), "points outside"},
		"from the root":       {zipOf(t, mine, &zip.FileHeader{Name: "/x"}), "points outside"},
		"on a drive":          {zipOf(t, mine, &zip.FileHeader{Name: `C:\x`}), "points outside"},
		"a linked file":       {zipOf(t, mine, link("1.1-twice/more.go")), "not an ordinary file"},
		"a linked folder":     {zipOf(t, nil, link("1.1-twice")), "not a folder"},
		"with a password":     {zipOf(t, mine, &zip.FileHeader{Name: "x", Flags: 1}), "password"},
		"at the limit":        {zipOf(t, mine, &zip.FileHeader{Name: "x", UncompressedSize64: 200<<20 - 4}), "mine"},
		"over the limit":      {zipOf(t, mine, &zip.FileHeader{Name: "x", UncompressedSize64: 200<<20 - 3}), "over 200 MiB"},
		"cut short":           {good[:len(good)-9], "damaged"},
		"with a file missing": {zipOf(t, mine, &zip.FileHeader{Name: "1.1-twice/a.go", UncompressedSize64: 5}), "unexpected EOF"},
		"empty":               {"", "not a zip"},
		"a zip in a zip":      {zipOf(t, source.Files{"w.zip": good}), "another zip file, w.zip"},
	} {
		dir := t.TempDir()
		must(t, source.Files{"kim.zip": c.data}.Write(dir))
		for _, path := range []string{filepath.Join(dir, "kim.zip"), dir} { // a folder that holds one zip is that zip
			if got := answerIn(t, path); !strings.Contains(got, c.want) {
				t.Errorf("%s: want %q, got %q", name, c.want, got)
			}
		}
	}
	if _, err := readZip(strings.NewReader(good), maxZip+1); err != errTooLarge {
		t.Errorf("want a large file refused unread, got %v", err)
	}
}

func TestLinksOutOfAFolderAreRefused(t *testing.T) {
	for link, target := range map[string]string{"1.1-twice/twice.go": "../../lee/1.1-twice/twice.go", "1.1-twice": "../lee/1.1-twice"} {
		dir := t.TempDir()
		must(t, source.Files{"lee/1.1-twice/twice.go": "lee's"}.Write(dir))
		link = filepath.Join(dir, "kim", link)
		must(t, os.MkdirAll(filepath.Dir(link), 0o777))
		if err := os.Symlink(target, link); err != nil {
			t.Skip("this account cannot make links:", err)
		}
		if got := answerIn(t, filepath.Join(dir, "kim")); !strings.Contains(got, "escapes") {
			t.Errorf("a link to %s: want it refused, got %q", target, got)
		}
	}
}

func FuzzZip(f *testing.F) {
	f.Add([]byte(zipOf(f, under(`a\b/`, twice("return 1")))))
	f.Add([]byte(zipOf(f, source.Files{"./1.1-twice/a.go": "", "1.1-twice": "", "x//y/.": "", "": ""})))
	items, err := testCourse.Items()
	must(f, err)
	f.Fuzz(func(t *testing.T, data []byte) {
		files, err := readZip(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		found := search{files: files, items: items}
		found.visit(".", 0)
		for _, dir := range append(found.whole, found.loose...) {
			code, _ := submission{files: files, dir: dir}.read("1.1-twice")
			for name := range code {
				if strings.ContainsAny(name, `/\`) || !filepath.IsLocal(name) {
					t.Errorf("the name %q leads out of its folder", name)
				}
			}
		}
	})
}
