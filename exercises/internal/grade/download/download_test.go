package download

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/gradetest"
)

var (
	zipOf, under, handIn = gradetest.Zip, gradetest.Under, gradetest.HandIn
	realItems            = sync.OnceValues(course.Open(os.DirFS("../../../..")).Items)

	code  = source.Files{"board.go": "package main // mine\n"}
	mine  = under("6.2-touching-rows/", code)
	whole = mine.With(source.Files{".blockfall/lock": ""})
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func find(t *testing.T, only string, paths ...string) []*HandIn {
	t.Helper()
	items, err := realItems()
	must(t, err)
	s := Search{Paths: paths, Items: items, Except: []string{"", "marks.pdf"}}
	for _, it := range items {
		if it.ID == only {
			s.Only = it
		}
	}
	found, err := Find(s)
	must(t, err)
	return found
}

// work describes what a hand-in holds.
func work(h *HandIn) string {
	var parts []string
	for _, f := range h.Folders {
		parts = append(parts, strings.TrimSpace(f.Item.ID+" "+f.Problem.String()))
	}
	for _, name := range h.Unclear {
		parts = append(parts, "?"+name)
	}
	if h.Problem.Fact != "" {
		parts = append(parts, h.Problem.String())
	}
	return strings.Join(parts, ", ")
}

// expect checks each hand-in's description. A "*" in want stands for any text.
func expect(t *testing.T, found []*HandIn, describe func(*HandIn) string, want string) {
	t.Helper()
	var all []string
	for _, h := range found {
		all = append(all, describe(h))
	}
	got := strings.Join(all, "; ")
	if !regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), `\*`, "[^;]*") + "$").MatchString(got) {
		t.Errorf("\ngot  %q\nwant %q", got, want)
	}
}

func TestAnyDownloadIsABagOfHandIns(t *testing.T) {
	sam, ada := handIn(mine, "Sam Lee"), handIn(mine, "Ada King", "Jo Park")
	unpacked := func(name string) source.Files {
		return under("workspace/", mine.With(source.Files{".blockfall/hand-in.json": `{"version": 2, "name": "` + name + `"}`}))
	}
	theCourse := source.Files{"steps/embed.go": "", "steps/01-draw-board/main.go": "", "LICENSE": "", "go.mod": ""}
	const both = "[Ada King Jo Park] 6.2; [Sam Lee] 6.2"
	for name, c := range map[string]struct {
		files source.Files
		want  string
	}{
		"Google Classroom": {source.Files{"Ada King - Ada King.zip": ada, "Sam Lee(1)": sam}, both},
		"Blackboard": {source.Files{
			"Week 6_aking_attempt_2026-03-09-12-00-00.txt": "", "Week 6_aking_attempt_2026-03-09-12-00-00_Ada King.zip": ada,
			"Week 6_slee_attempt_2026-03-09-12-05-00.txt": "", "Week 6_slee_attempt_2026-03-09-12-05-00_Sam Lee.zip": sam,
		}, both},
		"Brightspace": {source.Files{
			"12-345 - Ada King - Mar 9, 2026 1200 PM/a.zip": ada, "13-345 - Sam Lee - Mar 9, 2026 105 PM/a.zip": sam, "index.html": "",
			"14-345 - Zoë Ng - Mar 9, 2026 110 PM/essay.docx": zipOf(source.Files{"word/document.xml": ""}),
		}, both + "; [] there is no workspace in it, only essay.docx: ask*"},
		"Gradescope": {under("export/submission_1/", unpacked("Ada King")).With(under("export/submission_2/", unpacked("Sam Lee"))).
			With(source.Files{"export/submission_metadata.yml": ""}), "[Ada King] 6.2; [Sam Lee] 6.2"},
		"GitHub Classroom": {under("w6-ada/", theCourse.With(source.Files{"Ada King.zip": ada})).With(under("w6-sam/", theCourse.With(unpacked("Sam Lee")))).
			With(under("w6-zoe/", theCourse)), both + "; [] *git leaves out: ask*"},
		"Teams": {source.Files{"Ada King/Week 6/Version 1/a.zip": ada, "Sam Lee/Week 6/Version 1/a.zip": sam}, both},
		"Moodle": {source.Files{
			"Red_7_assignsubmission_file/a.zip":                       ada,
			"Sam Lee_102_assignsubmission_file_/a.zip":                sam,
			"Sam Lee_102_assignsubmission_onlinetext/onlinetext.html": "",
			"Big_105_assignsubmission_file/a.zip":                     zipOf(mine, &zip.FileHeader{Name: "x", UncompressedSize64: 5000 << 20}),
			"김민지_7_assignsubmission_file_board.go":                    code["board.go"],
		}, "{Moodle Big 105 false}[] a.zip: it is over*; {Moodle Red 7 false}[Ada King Jo Park] 6.2; {Moodle Sam Lee 102 false}[Sam Lee] 6.2; " +
			"{Moodle Sam Lee 102 false}[] *only onlinetext.html*; {Moodle 김민지 7 false}[] 6.2"},
		"Canvas": {source.Files{
			"LATE_anon_aB3xY_9009_w.zip": ada, "leesam_103_9003_Sam Lee-1.zip": sam, "studenttest_999_9010_a.zip": sam,
			"o_neil_104_9005_board-1.go": code["board.go"], "o_neil_104_9006_game.go": "package main\n", "park_105_text.html": "",
		}, "{Canvas  anon_aB3xY true}[Ada King Jo Park] 6.2; {Canvas leesam 103 false}[Sam Lee] 6.2; {Canvas park 105 false}[] *only text.html*; {Canvas o_neil 104 false}[] 6.2"},
		"names like Canvas's": {source.Files{"lab_6_2026_ada.zip": ada, "lab_6_2026_sam.zip": sam}, both},
	} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "CS101 [2026]")
			must(t, under("unpacked/", c.files).With(source.Files{"all.zip": zipOf(c.files), "6 weeks/wrapped.zip": zipOf(under("6.2/", c.files))}).Write(dir))
			for _, path := range []string{"all.zip", "unpacked", "unpacked/*", "6 weeks"} {
				t.Log(path)
				expect(t, find(t, "6.2", filepath.Join(dir, path)), func(h *HandIn) string {
					return strings.TrimPrefix(fmt.Sprint(h.Label), "{   false}") + fmt.Sprint(h.Names) + " " + work(h)
				}, c.want)
			}
		})
	}
}

func TestOnlyWhatIsCertainIsWork(t *testing.T) {
	huge := source.Files{}
	for i := range 5 {
		huge[fmt.Sprintf("6.2-touching-rows/%d.go", i)] = strings.Repeat("\n", 1<<20)
	}
	inZips := mine
	for range maxArchives + 1 {
		inZips = source.Files{"a.zip": zipOf(inZips)}
	}
	type test struct {
		files      source.Files
		only, want string
	}
	cases := map[string]test{
		"at the top":                {whole, "", "6.2"},
		"without hidden files":      {under("workspace/", mine.With(source.Files{"go.mod": "", "lessons/01.md": ""})), "", "6.2"},
		"only the folders":          {mine.With(source.Files{"go.mod": "", "geom/a.go": "package geom\n"}), "", "6.2"},
		"deep, with spaces":         {under("My work/숙제 (2)/[final]/workspace/", whole), "", "6.2"},
		"from macOS":                {under("w/", mine).With(under("__MACOSX/w/", mine)), "", "6.2"},
		"with backups":              {whole.With(under("_backups/", mine)), "", "6.2"},
		"with a library":            {whole.With(source.Files{"geom/a.go": "package geom\n"}), "", "6.2"},
		"a copy of a folder":        {whole.With(under("6.2-touching-rows - Copy/", code)), "", "6.2, 6.2"},
		"a lesson":                  {under("06-clear-lines/", code).With(under("7/", code)), "", "6, 7"},
		"nothing started":           {source.Files{".blockfall/lock": ""}, "", ""},
		"a file beside a workspace": {under("workspace/", whole).With(code), "", "board.go: nothing says*; 6.2"},
		"a file for a folder":       {source.Files{".blockfall/lock": "", "6.2-touching-rows": ""}, "", "6.2 *not a folder"},
		"too much code":             {huge, "", "6.2 *over 4 MiB*"},
		"from another course":       {whole.With(under("6.9-new/", code)).With(under("17-more/", code)), "", "6.2, ?17-more, ?6.9-new"},
		"from a later course":       {whole.With(source.Files{".blockfall/hand-in.json": `{"version": 3}`}), "", "*update the course"},
		"an essay":                  {source.Files{"essay.pdf": ""}, "", "*only essay.pdf: ask for*"},
		"saved by Notepad":          {source.Files{"board.go.txt": ""}, "6.2", "*only board.go.txt: ask for*"},
		"a rar":                     {source.Files{"w.rar": "Rar!"}, "", "w.rar: a .rar file cannot be read: ask for*"},
		"beside a damaged zip":      {under("workspace/", whole).With(source.Files{"new.zip": "PK"}), "", "new.zip: *damaged*; 6.2"},
		"too many zips deep":        {inZips, "", "*not opened*"},
		"an inner zip going up":     {source.Files{"a.zip": zipOf(mine, &zip.FileHeader{Name: "../x"})}, "", "a.zip: *points outside*"},

		"loose files":                  {code, "", "board.go: nothing says*after -only*"},
		"loose files, named by -only":  {code, "6.2", "6.2"},
		"loose files of something new": {code.With(source.Files{"snake.go": "package main\n"}), "6.2", "*may not be 6.2, which has no snake.go*"},
		"a later lesson's files":       {code.With(source.Files{"score_test.go": "package main\n"}), "3", "*may not be 3*"},
		"an ID inside a name":          {under("game v1.2/", code), "", "board.go: nothing says*"},
		"a program":                    {source.Files{"mine.go": "package main\n"}, "1.6", "1.6"},
	}
	for _, name := range []string{"6.2", "6.2-Touching-Rows", "6.2-touching-rows (1)", "6.2 Ada"} {
		cases[name] = test{under("workspace/"+name+"/", code), "", "6.2"}
	}
	for _, name := range []string{"Copy of 6.2-touching-rows", "6_2_touching_rows", "6-2", "6.2.1", "game v6.2", "touching-rows", "2026"} {
		cases[name] = test{whole.With(under(name+"/", code)), "", "6.2, ?" + name}
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, under("kim/", c.files).With(source.Files{"kim.zip": zipOf(c.files)}).Write(dir))
			expect(t, find(t, c.only, filepath.Join(dir, "kim")), work, c.want)
			expect(t, find(t, c.only, filepath.Join(dir, "kim.zip")), work, c.want)
		})
	}
}

func TestOneFileIsLaidOverTheStarter(t *testing.T) {
	dir := t.TempDir()
	must(t, source.Files{"Kim.go": "package main // mine\n"}.Write(dir))
	h := find(t, "6.1", filepath.Join(dir, "Kim.go"))[0]
	f := h.Folders[0]
	content, err := f.Item.Content()
	must(t, err)
	want := content.Starter.With(source.Files{f.Item.Open[0]: "package main // mine\n"})
	if !maps.Equal(f.Files, want) || !f.Renamed || fmt.Sprint(h.Trail) != "[Kim]" {
		t.Errorf("got %q from %q, want %q from Kim", f.Files.Names(), h.Trail, want.Names())
	}
}

func TestPathsAndPatterns(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, source.Files{
		"in/a.b (1).ZIP": "", "in/[c]/x": "", "in/.DS_Store": "", "in/d.tar.gz": "", "in/_backups/x": "", "in/index.html": "",
		"__MACOSX/x": "", "marks.pdf": "", "e/workspace/x": "",
	}.Write("."))
	found := find(t, "", "in/*", "in/[c]", "__MACOSX", "./marks.pdf", "e/workspace/")
	expect(t, found, func(h *HandIn) string { return strings.Join(h.Trail, "/") }, "[c]; a.b; d; workspace")
	if _, err := Find(Search{Paths: []string{"e", "typo"}}); err == nil || !strings.Contains(err.Error(), `"typo"`) {
		t.Errorf("got %v, want the missing path named", err)
	}
}

func TestLinksLeadNowhere(t *testing.T) {
	link := &zip.FileHeader{Name: "6.2-touching-rows/more.go"}
	link.SetMode(fs.ModeSymlink | 0o777)
	dir := t.TempDir()
	must(t, source.Files{"ada.zip": zipOf(mine, link)}.With(under("lee/", mine)).Write(dir))
	expect(t, find(t, "", filepath.Join(dir, "ada.zip")), work, "6.2 *not an ordinary file*")
	for i, c := range []struct{ link, target, want string }{
		{"6.2-touching-rows/board.go", "../../lee/6.2-touching-rows/board.go", "6.2 *escapes*"},
		{"6.2-touching-rows", "../lee/6.2-touching-rows", "*it is a link*"},
		{"workspace", "../lee", "workspace: it is a link*"},
		{"board.go", "../lee/6.2-touching-rows/board.go", "*not an ordinary file*"},
	} {
		kim := filepath.Join(dir, fmt.Sprint("kim", i))
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(kim, c.link)), 0o777))
		if err := os.Symlink(c.target, filepath.Join(kim, c.link)); err != nil {
			t.Skip("this account cannot make links:", err)
		}
		expect(t, find(t, "6.2", kim), work, c.want)
	}
}
