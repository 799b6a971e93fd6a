package export

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

// saveWithPause exports lesson 8 to dir, or adds to the export there, with the answer to 3.4.
func saveWithPause(t *testing.T, dir string) (*Export, error) {
	t.Helper()
	e, err := open(t, dir, "", "8")
	must(t, err)
	it, pause := item(t, "3.4")
	_, err = e.Add(blockfall, it, pause.Solution)
	must(t, err)
	_, err = e.Save()
	return e, err
}

func goFiles(t *testing.T, dir string) source.Files {
	t.Helper()
	files, err := source.Read(os.DirFS(dir), ".")
	must(t, err)
	return files
}

// interruptedPause returns an export in which adding 3.4 has stopped half-way:
// a file in the place of the folder of backups lets only the new files be written.
func interruptedPause(t *testing.T) string {
	dir := exported(t)
	must(t, source.Files{"_backups": ""}.Write(dir))
	if _, err := saveWithPause(t, dir); err == nil {
		t.Fatal("got no error, want a backup that fails")
	}
	must(t, os.Remove(filepath.Join(dir, "_backups")))
	return dir
}

func TestAnInterruptedFeatureIsMergedOnce(t *testing.T) {
	whole := exported(t)
	_, err := saveWithPause(t, whole)
	must(t, err)
	want := goFiles(t, whole)

	for _, written := range [][]string{nil, {"game.go"}, {"game.go", "keys.go", "draw.go", markerFile}} {
		dir := interruptedPause(t)
		for _, name := range written {
			must(t, source.Files{name: read(t, whole, name)}.Write(dir))
		}
		e, err := saveWithPause(t, dir)
		must(t, err)
		if !e.Interrupted() || !maps.Equal(goFiles(t, dir), want) {
			t.Errorf("after %v: got another game than with no interruption", written)
		}
		if e, err = open(t, dir, "", "8"); err != nil || e.Interrupted() {
			t.Errorf("after %v: got %v, want a whole export", written, err)
		}
	}
}

func TestAnInterruptedFeatureThatIsNotAskedForAgainGoes(t *testing.T) {
	dir := interruptedPause(t)
	must(t, source.Files{"game.go": "package main // half-way\n"}.Write(dir))
	e, err := open(t, dir, "", "8")
	must(t, err)
	backup, err := e.Save()
	must(t, err)
	if !maps.Equal(goFiles(t, dir), goFiles(t, exported(t))) {
		t.Errorf("got the files %v, want the game as it was", goFiles(t, dir).Names())
	}
	expect(t, backup, "game.go", "half-way")
}

func TestAnInterruptedNewExportBeginsAgain(t *testing.T) {
	undo := read(t, "testdata", "undo-1.json")
	for name, left := range map[string]source.Files{
		"before the undo file": {".part-1f": "{"},
		"before the marker":    {undoFile: undo, "main.go": "package ma"},
		"after the marker":     {undoFile: undo, markerFile: read(t, "testdata", "marker-1.json")},
	} {
		dir := filepath.Join(t.TempDir(), "My Game")
		must(t, left.Write(dir))
		e, err := open(t, dir, "", "8")
		if err != nil || e.Earlier {
			t.Fatalf("%s: got %v, want a new export", name, err)
		}
		_, err = e.Save()
		must(t, err)
		if !maps.Equal(goFiles(t, dir), goFiles(t, exported(t))) {
			t.Errorf("%s: got another game than with no interruption", name)
		}
	}
}

func TestADamagedUndoFileIsRefused(t *testing.T) {
	for _, text := range []string{"", `{"version":2}`, `{"version":1,"before":{".blockfall-export.json":"","../a.go":""}}`} {
		dir := exported(t)
		must(t, source.Files{undoFile: text}.Write(dir))
		if _, err := open(t, dir, "", "8"); err == nil {
			t.Errorf("%q: got no error", text)
		}
	}
}
