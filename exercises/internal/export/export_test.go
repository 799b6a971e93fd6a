package export

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/workspace"
)

var blockfall = course.Open(os.DirFS("../../.."))

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func item(t *testing.T, id string) (*course.Item, *course.Content) {
	t.Helper()
	it, err := blockfall.Item(id)
	must(t, err)
	content, err := it.Content()
	must(t, err)
	return it, content
}

// open opens dir for a learner who has the model answer, and no libraries.
func open(t *testing.T, dir, module, id string) (*Export, error) {
	it, content := item(t, id)
	ws := fstest.MapFS{"go.mod": {Data: []byte("module " + source.Module + "\n")}, "go.sum": {}, "vendor/modules.txt": {}, "steps/terminal/a.go": {Data: []byte("package terminal\n")}}
	for name, text := range content.Solution {
		ws[it.Folder+"/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Open(dir, module, it, ws)
}

// exported returns a folder with an export of lesson 8.
func exported(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "My Game")
	e, err := open(t, dir, "", "8")
	must(t, err)
	_, err = e.Save()
	must(t, err)
	return dir
}

// add adds a feature to the export in dir, and returns the backup too.
func add(t *testing.T, dir, id string, answer source.Files) (Addition, string) {
	t.Helper()
	e, err := open(t, dir, "", "8")
	must(t, err)
	it, _ := item(t, id)
	a, err := e.Add(blockfall, it, answer)
	must(t, err)
	backup, err := e.Save()
	must(t, err)
	return a, backup
}

func read(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	must(t, err)
	return string(data)
}

func expect(t *testing.T, dir, name, want string) {
	t.Helper()
	if got := read(t, dir, name); !strings.Contains(got, want) {
		t.Errorf("%s: got\n%s\nwant %q in it", name, got, want)
	}
}

func TestAnAnswerFollowsItsTask(t *testing.T) {
	dir := exported(t)
	expect(t, dir, "main.go", `"example.com/my-game/terminal"`)
	add(t, dir, "3.1", nil)
	expect(t, dir, "move.go", "TODO")
	expect(t, dir, "feature_slide_test.go", "TestKeyASlidesToTheLeftWall")

	_, slide := item(t, "3.1")
	answer := slide.Solution.With(source.Files{"mine.go": "package main\n\nimport \"sort\"\n\nvar mine = sort.Ints\n"})
	if a, _ := add(t, dir, "3.1", answer); a.Already || len(a.ByHand) > 0 {
		t.Errorf("got %+v, want a clean merge", a)
	}
	expect(t, dir, "move.go", "for g.move(dx, 0) {")
	expect(t, dir, "keys.go", "g.slide(+1)\n\tcase ev.Key == termbox.KeyArrowDown:\n\t\tg.softDrop()")
	expect(t, dir, "mine.go", `import "sort"`)
	for _, again := range []source.Files{answer, nil} {
		if a, _ := add(t, dir, "3.1", again); !a.Already {
			t.Errorf("the second time, got %+v, want Already", a)
		}
	}
}

func TestAClashIsLeftAsADiff(t *testing.T) {
	dir := exported(t)
	mine := strings.NewReplacer("drawPiece(set, g.piece)", "drawPiece(set, g.piece.moved(0, 0))", "\n", "\r\n").Replace(read(t, dir, "draw.go"))
	game := "\ufeff" + strings.Replace(read(t, dir, "game.go"), "import (", "import (\n_ \"embed\"", 1)
	must(t, source.Files{"draw.go": mine, "game.go": game}.Write(dir))
	_, pause := item(t, "3.4")
	a, backup := add(t, dir, "3.4", pause.Solution)
	if want := []string{"draw"}; !slices.Equal(a.ByHand, want) {
		t.Fatalf("got %v to change by hand, want %v", a.ByHand, want)
	}
	expect(t, dir, a.Diff, "+\tif g.paused {")
	expect(t, dir, "draw.go", mine)
	expect(t, dir, "game.go", "paused")
	expect(t, dir, "game.go", `_ "embed"`)
	expect(t, backup, "game.go", game)
}

func TestAnExercisesOpeningStaysBehind(t *testing.T) {
	dir := exported(t)
	_, combos := item(t, "8.1")
	add(t, dir, "8.1", combos.Solution)
	files, err := source.Read(os.DirFS(dir), ".")
	must(t, err)
	for name, text := range files {
		if strings.Contains(text, "arrange") {
			t.Errorf("got arrange in %s, want a game that opens as usual", name)
		}
	}
}

func TestMarkerVersion1(t *testing.T) {
	dir := exported(t)
	must(t, source.Files{markerFile: read(t, "testdata", "marker-1.json")}.Write(dir))
	for id, want := range map[string]bool{"3.4": true, "5.1": true, "4.1": false} {
		if a, _ := add(t, dir, id, nil); a.Already != want {
			t.Errorf("%s: got Already %v, want %v", id, a.Already, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	tests := []struct{ file, text, module, id, want string }{
		{markerFile, `{"version": 2, "features": []}`, "", "8", "newer course"},
		{markerFile, "{", "", "8", "damaged"},
		{"go.mod", "", "", "8", "names no module"},
		{"a.txt", "", "", "7", `an export of "8", not of 7`},
		{"a.txt", "", "example.org/other", "8", `"example.com/my-game" already`},
		{"a.txt", "", "my game", "8", "not a module path"},
		{"a.txt", "", "fmt", "8", "not a module path"},
	}
	for _, test := range tests {
		dir := exported(t)
		must(t, source.Files{test.file: test.text}.Write(dir))
		if _, err := open(t, dir, test.module, test.id); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got the error %v", test, err)
		}
	}
	dir := exported(t)
	for _, other := range []string{filepath.Dir(dir), filepath.Join(dir, "go.mod")} {
		if _, err := open(t, other, "", "8"); err == nil || !strings.Contains(err.Error(), "not an export") {
			t.Errorf("%s: got the error %v, want a refusal", other, err)
		}
	}
	e, err := open(t, t.TempDir(), "", "4")
	must(t, err)
	ghost, _ := item(t, "5.1")
	if _, err := e.Add(blockfall, ghost, nil); err == nil || !strings.Contains(err.Error(), "lesson 5 or later") {
		t.Errorf("adding 5.1 to lesson 4: got the error %v, want a refusal", err)
	}
}

func TestLongAnExportOwesNothingToTheCourse(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	ws := t.TempDir()
	must(t, workspace.Workspace{Dir: ws}.Prepare(t.Context()))
	lessons, err := blockfall.Lessons()
	must(t, err)
	for _, id := range []string{"1", "3.3", "9", lessons[len(lessons)-1].ID} {
		it, content := item(t, id)
		must(t, content.Solution.Write(filepath.Join(ws, it.Folder)))
		e, err := Open(t.TempDir(), "example.org/me/game", it, os.DirFS(ws))
		must(t, err)
		_, err = e.Save()
		must(t, err)
		for name, text := range e.support.With(e.files) {
			if strings.Contains(text, source.Module) {
				t.Errorf("%s: %s names the course's module", id, name)
			}
		}
		commands := []toolchain.Command{toolchain.Go(e.Dir, "test", "-trimpath", "./...")}
		for _, system := range []string{"linux", "darwin", "windows"} {
			if build := toolchain.Go(e.Dir, "build", "./..."); id == "1" { // all have the same libraries
				build.Env = append(build.Env, "GOOS="+system)
				commands = append(commands, build)
			}
		}
		for _, cmd := range commands {
			cmd.Env = append(cmd.Env, "GOPROXY=off", "GOMODCACHE="+t.TempDir())
			if out, err := cmd.Run(t.Context()); err != nil {
				t.Errorf("%s: %v with %v: %v\n%s", id, cmd.Args, cmd.Env, err, out)
			}
		}
	}
}

func TestAGroupThatCannotBeMergedGoesByWhatChanged(t *testing.T) {
	with := func(height string) source.Files {
		return source.Files{"a.go": "package main\n\nconst (\n\twide = 1\n\thigh = " + height + "\n)\n"}
	}
	m := merger{game: with("5"), base: with("2"), answer: with("3")}
	if err := m.merge(); err != nil || len(m.left) != 1 || m.left[0] != "high" {
		t.Errorf("got %q, %v, want high", m.left, err)
	}
}
