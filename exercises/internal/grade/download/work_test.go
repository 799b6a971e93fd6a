package download

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/gradetest"
)

var (
	zipOf, under = gradetest.Zip, gradetest.Under
	realItems    = sync.OnceValues(course.Open(os.DirFS("../../../..")).Items)

	// mine and other are tries at 6.2, which tell themselves apart in a comment.
	mine  = source.Files{"6.2-touching-rows/board.go": "package main // mine\n"}
	other = source.Files{"6.2-touching-rows/board.go": "package main // other\n"}
	whole = mine.With(source.Files{".blockfall/lock": ""})
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// shared saves each test from reading the whole course again.
var shared Catalogue

func catalogue(t *testing.T, only ...string) *Catalogue {
	items, err := realItems()
	must(t, err)
	shared.Items = items
	shared.Asked = slices.DeleteFunc(slices.Clone(items), func(it *course.Item) bool { return only != nil && !slices.Contains(only, it.ID) })
	return &shared
}

// found describes a learner's work: each try that none replaces, as "6.2 mine", and then the notes.
func found(c *Catalogue, l *Learner) string {
	w, err := l.Open(c)
	if err != nil {
		return "refused: " + err.Error()
	}
	defer w.Close()
	var parts []string
	for _, f := range w.Folders {
		files, err := f.Read()
		text := f.Item.ID
		for _, word := range []string{"mine", "other"} {
			if strings.Contains(fmt.Sprint(files), "package main // "+word) {
				text += " " + word
			}
		}
		if err != nil {
			text += " " + err.Error()
		}
		if !slices.ContainsFunc(w.Folders, func(g *Folder) bool { return g.Item == f.Item && g.Replaces(f) }) {
			parts = append(parts, text)
		}
	}
	return strings.Join(append(parts, w.Notes...), "; ")
}

// expect checks the one learner at path. A "*" in want stands for any text.
func expect(t *testing.T, c *Catalogue, path, want string) {
	t.Helper()
	class, err := Find([]string{path}, nil)
	must(t, err)
	defer class.Close()
	if len(class.Learners) != 1 {
		t.Fatalf("%s: got %d learners, want 1", filepath.Base(path), len(class.Learners))
	}
	got := found(c, class.Learners[0])
	if !regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), `\*`, ".*") + "$").MatchString(got) {
		t.Errorf("%s:\ngot  %q\nwant %q", filepath.Base(path), got, want)
	}
}

func TestWorkIsFoundInFoldersAndZips(t *testing.T) {
	c := catalogue(t)
	of := func(id string) *course.Content {
		content, err := c.byID(id).Content()
		must(t, err)
		return content
	}
	huge := source.Files{}
	for i := range 5 {
		huge[fmt.Sprintf("6.2-touching-rows/%d.go", i)] = strings.Repeat("\n", 1<<20)
	}
	code := source.Files{"board.go": "package main // mine\n"}
	theCourse := source.Files{"steps/embed.go": "", "steps/01-draw-board/main.go": ""}
	cases := map[string]struct {
		files source.Files
		want  string
	}{
		"at the top":                {whole, "6.2 mine"},
		"without hidden files":      {under("workspace/", mine), "6.2 mine"},
		"deep, with spaces":         {under("My work/숙제 (2)/[final]/workspace/", whole), "6.2 mine"},
		"from macOS":                {under("w/", mine).With(under("__MACOSX/w/", other)), "6.2 mine"},
		"with backups":              {mine.With(under("_backups/", other)), "6.2 mine"},
		"with folders of versions":  {whole.With(source.Files{"6.2-touching-rows/version1/a.txt": "", "notes/version1/a.txt": ""}), "6.2 mine"},
		"with a library":            {whole.With(source.Files{"geom/a.go": "package geom\n"}), "6.2 mine"},
		"beside a stray folder":     {under("workspace/", whole).With(other), "6.2 other; 6.2 mine; *more than one place*"},
		"one inside another":        {whole.With(under("03-move/workspace/", other)), "3 other; 6.2 other; 6.2 mine; *03-move/workspace"},
		"a copy of a folder":        {whole.With(under("6.2-touching-rows - Copy/", code)), "6.2 mine; 6.2 mine"},
		"in the whole course":       {under("c/workspace/", mine).With(under("c/", theCourse)), "6.2 mine"},
		"a clone with a zip":        {theCourse.With(source.Files{"Sam Lee.zip": zipOf(under("workspace/", whole))}), "6.2 mine"},
		"a clone alone":             {theCourse, "refused: *git leaves out: ask for*"},
		"two people's clones":       {under("ada/", theCourse.With(source.Files{"Ada.zip": zipOf(whole)})).With(under("sam/", theCourse)), "refused: it holds both ada and sam*"},
		"two copies of the course":  {under("blockfall/", theCourse).With(under("blockfall-main/", theCourse.With(under("workspace/", whole)))), "6.2 mine"},
		"a file beside a workspace": {under("workspace/", whole).With(code), "6.2 mine; board.go: *was not graded: ask for*"},
		"nothing started":           {source.Files{".blockfall/lock": ""}, ""},
		"two people's":              {under("a/", whole).With(under("b/", whole)), "refused: it holds both a and b*"},
		"two people's zips":         {source.Files{"seat-1.zip": zipOf(whole), "seat-2.zip": zipOf(mine)}, "refused: it holds both seat-1.zip and*"},
		"two of one's own":          {source.Files{"Kim.zip": zipOf(whole), "Kim (1).zip": zipOf(other)}.With(under("workspace-2/", whole)), "6.2 other; 6.2 mine; 6.2 mine; *"},
		"an old try, and a zip":     {source.Files{"Kim.zip": zipOf(whole)}.With(under("first try/", other)), "6.2 mine; 6.2 other; *"},
		"a file for a folder":       {source.Files{"6.2-touching-rows": ""}, "6.2 *not a folder"},
		"too much code":             {huge, "6.2 *over 4 MiB*"},
		"from another course":       {whole.With(under("6.9-new/", code)).With(under("17-more/", code)), "6.2 mine; *no 17,*; 6.9-new/board.go: *no 6.9,*"},
		"from a later course":       {whole.With(source.Files{".blockfall/hand-in.json": `{"version": 3}`}), "refused: *update the course"},
		"a game of one's own":       {whole.With(under("snake/", code)), "6.2 mine; snake/board.go: it is not clear*"},
		"saved by Notepad":          {whole.With(source.Files{"6.2-touching-rows/a.go.txt": ""}), "6.2 mine; *a.go.txt*"},
		"a test saved as text":      {whole.With(source.Files{"6.2-touching-rows/a_test.txt": ""}), "6.2 mine; *a_test.txt*"},
		"an essay":                  {source.Files{"essay.pdf": ""}, "refused: *only essay.pdf: ask for*"},
		"a rar":                     {source.Files{"w.rar": "Rar!"}, "refused: w.rar: a .rar file cannot be read: ask for*"},
		"beside a damaged zip":      {whole.With(source.Files{"new.zip": "PK"}), "6.2 mine; new.zip: *damaged"},
		"zips in zips":              {source.Files{"a.zip": zipOf(source.Files{"b.zip": zipOf(mine)})}, "6.2 mine"},
		"too many zips deep":        {source.Files{"a.zip": zipOf(source.Files{"b.zip": zipOf(source.Files{"c.zip": zipOf(source.Files{"d.zip": zipOf(mine)})})})}, "refused: *not opened"},
		"an inner zip going up":     {source.Files{"a.zip": zipOf(mine, &zip.FileHeader{Name: "../x"})}, "refused: a.zip: *points outside*"},
		"zips that add up": {source.Files{
			"workspace.zip":  zipOf(nil, &zip.FileHeader{Name: "x", UncompressedSize64: 150 << 20}),
			"workspace2.zip": zipOf(mine, &zip.FileHeader{Name: "x", UncompressedSize64: 150 << 20}),
		}, "refused: workspace2.zip: it is over 200 MiB*"},
		"loose, with the task":  {code.With(source.Files{"README.md": c.byID("6.2").Text}), "6.2 mine; board.go: taken as 6.2"},
		"loose, with the tests": {of("6.2").Given.With(code), "6.2 mine; *taken as 6.2"},
		"a lesson, loose":       {of("5").Given.With(of("5").Solution), "5; *taken as 5"},
		"one telling file":      {of("6.1").Solution.Where(func(name string) bool { return name == c.byID("6.1").Open[0] }), "6.1; *taken as 6.1"},
		"one file, named":       {source.Files{"Kim 6.2.go": code["board.go"]}, "6.2 mine; *taken as 6.2"},
		"one file":              {code, "refused: board.go: it is not clear*-only*ask for*"},
	}
	for _, name := range []string{"6.2", "6.2-Touching-Rows", "6.2-touching-rows (1)", "6.2-touching-rows Ada", "Copy of 6.2-touching-rows", "6_2_touching_rows", "Exercise 6.2", "touching-rows"} {
		c := cases["at the top"]
		c.files = under("workspace/"+name+"/", code)
		cases[name] = c
	}
	for name, test := range cases {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, under("kim/", test.files).With(source.Files{"kim.zip": zipOf(test.files)}).Write(dir))
			expect(t, c, filepath.Join(dir, "kim"), test.want)
			expect(t, c, filepath.Join(dir, "kim.zip"), test.want)
		})
	}
}

func TestLooseFilesForTwoExercisesAreNotTakenForOne(t *testing.T) {
	for _, id := range []string{"3.3", "6.3"} { // the test of 6.3 has the name of one of lesson 6
		content, err := catalogue(t).byID(id).Content()
		must(t, err)
		dir := filepath.Join(t.TempDir(), "kim")
		must(t, content.Solution.With(source.Files{"board.go": "package main // mine\n"}).Write(dir))
		expect(t, catalogue(t, "6", "6.2", id), dir, "refused: *it is not clear*one ID after -only*")
		expect(t, catalogue(t, "6.2"), dir, "6.2 mine; *taken as 6.2")
		expect(t, catalogue(t, id), dir, id+" mine; *taken as "+id)
	}
}

func TestOneFileIsLaidOverTheStarter(t *testing.T) {
	c := catalogue(t, "6.2")
	content, err := c.Asked[0].Content()
	must(t, err)
	dir := t.TempDir()
	must(t, source.Files{"Kim.go": content.Solution["board.go"]}.Write(dir))
	class, err := Find([]string{filepath.Join(dir, "Kim.go")}, nil)
	must(t, err)
	w, err := class.Learners[0].Open(c)
	must(t, err)
	defer w.Close()
	got, err := w.Folders[0].Read()
	must(t, err)
	want := content.Starter.With(source.Files{"Kim.go": content.Solution["board.go"]})
	if delete(want, "board.go"); !maps.Equal(got, want) || class.Learners[0].Name != "Kim" {
		t.Errorf("got %q from %s, want %q from Kim", got.Names(), class.Learners[0].Name, want.Names())
	}
}

// zipAt returns a zip in which each file was saved a day after the one before.
func zipAt(t *testing.T, files source.Files, first time.Time) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for day, name := range files.Names() {
		f, err := w.CreateHeader(&zip.FileHeader{Name: name, Modified: first.AddDate(0, 0, day)})
		must(t, err)
		f.Write([]byte(files[name]))
	}
	must(t, w.Close())
	return data.String()
}

func TestTheNewestIsTakenOnlyWhereThatIsCertain(t *testing.T) {
	monday := time.Date(2026, 3, 9, 12, 0, 0, 0, time.UTC)
	friday := monday.AddDate(0, 0, 4)
	for name, c := range map[string]struct {
		started, saved, zipped time.Time // the unpacked folder's two files, and the zip's one
		want                   string
	}{
		"the zip is newer":      {monday, monday, friday, "6.2 mine; there is*"},
		"the folder is newer":   {monday, friday, monday, "6.2 other; there is*"},
		"the folder was copied": {friday, friday, monday, "6.2 other; 6.2 mine; there is*"},
		"the zip has no times":  {monday, friday, time.Time{}, "6.2 other; 6.2 mine; there is*"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, under("workspace/", other).With(source.Files{
				"workspace/6.2-touching-rows/main.go": "package main\n", "workspace.zip": zipAt(t, mine, c.zipped),
			}).Write(dir))
			must(t, os.Chtimes(filepath.Join(dir, "workspace/6.2-touching-rows/main.go"), c.started, c.started))
			must(t, os.Chtimes(filepath.Join(dir, "workspace/6.2-touching-rows/board.go"), c.saved, c.saved))
			expect(t, catalogue(t), dir, c.want)
		})
	}
}

func TestAFolderOfOldTriesReplacesNothing(t *testing.T) {
	dir, monday := t.TempDir(), time.Date(2026, 3, 9, 12, 0, 0, 0, time.UTC)
	files := whole.With(under("kept/", other)).With(source.Files{"6.2-touching-rows/old/board.go": "package main\n"})
	must(t, source.Files{"kim.zip": zipAt(t, files, monday)}.Write(dir))
	expect(t, catalogue(t), filepath.Join(dir, "kim.zip"), "6.2 mine; 6.2; 6.2 other; *")
}

func TestLinksLeadNowhere(t *testing.T) {
	link := &zip.FileHeader{Name: "6.2-touching-rows/more.go"}
	link.SetMode(fs.ModeSymlink | 0o777)
	dir := t.TempDir()
	must(t, source.Files{"ada.zip": zipOf(mine, link)}.With(under("lee/", other)).Write(dir))
	expect(t, catalogue(t), filepath.Join(dir, "ada.zip"), "6.2 *not an ordinary file*")
	for i, c := range []struct{ link, target, want string }{
		{"6.2-touching-rows/board.go", "../../lee/6.2-touching-rows/board.go", "6.2 *escapes*"},
		{"6.2-touching-rows", "../lee/6.2-touching-rows", "6.2 *escapes*"},
		{"workspace", "../lee", "refused: workspace: it is a link*"},
	} {
		kim := filepath.Join(dir, fmt.Sprint("kim", i))
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(kim, c.link)), 0o777))
		if err := os.Symlink(c.target, filepath.Join(kim, c.link)); err != nil {
			t.Skip("this account cannot make links:", err)
		}
		expect(t, catalogue(t), kim, c.want)
	}
}
