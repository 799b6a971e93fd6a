package workspace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

var first = &course.Item{ID: "1.1", Folder: "1.1-first"}

// with returns a workspace that holds files, and collects its notices.
func with(t *testing.T, files source.Files) (Workspace, *strings.Builder) {
	notices := &strings.Builder{}
	w := Workspace{Dir: t.TempDir(), Notify: func(message string) { notices.WriteString(message) }}
	must(t, files.Write(w.Dir))
	return w, notices
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// read returns the one file in dir that matches pattern.
func read(t *testing.T, dir, pattern string) string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, pattern))
	if len(paths) != 1 {
		t.Fatalf("got %v, want one %s", paths, pattern)
	}
	data, err := os.ReadFile(paths[0])
	must(t, err)
	return string(data)
}

func TestTheModuleFilesAreCopiesOfTheRoots(t *testing.T) {
	for name, embedded := range map[string][]byte{"go.mod": goMod, "go.sum": goSum} {
		if source.Text([]byte(read(t, "../../..", name))) != source.Text(embedded) {
			t.Errorf("copy %s to exercises/internal/workspace/%[1]s.txt", name)
		}
	}
}

func TestVersion1(t *testing.T) {
	w, _ := with(t, source.Files{".blockfall/progress.json": read(t, "testdata", "progress-1.json"), "1.1-first/main.go": "package main\r\n"})
	p, err := w.Progress(t.Context())
	if err != nil || p.Current != "1.2" || p.Hints["1.2"] != 2 || w.Status(p, first) != Passed {
		t.Errorf("got %+v, %v", p, err)
	}
	must(t, source.Files{"more.go": ""}.Write(w.Folder(first)))
	if got := w.Status(p, first); got != Started {
		t.Errorf("after an edit, the status is %s", got)
	}
}

func TestVersion1KeepsWhatWasHandedOut(t *testing.T) {
	sample := read(t, "testdata", "progress-1-handed.json")
	w, _ := with(t, source.Files{".blockfall/progress.json": sample})
	must(t, w.Update(t.Context(), func(p *Progress) { p.Current = "3" }))
	want := strings.Replace(sample, `"current": "1.1"`, `"current": "3"`, 1)
	if got := read(t, w.Dir, ".blockfall/progress.json"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestDamagedProgressIsKeptAndReplaced(t *testing.T) {
	for _, text := range []string{"", "\x00\x00", `{"version": 1, "curr`, "null", `{"version": 1, "hints": {"1.1": -1}}`} {
		w, notices := with(t, source.Files{".blockfall/progress.json": text})
		for range 2 {
			_, err := w.Progress(t.Context())
			must(t, err)
		}
		if strings.Count(notices.String(), "damaged") != 1 || read(t, w.Dir, "_backups/*/progress.json") != text {
			t.Errorf("%q: got %q, want one notice and a backup", text, notices)
		}
	}
}

func TestANewerWorkspaceIsLeftAlone(t *testing.T) {
	const text = `{"current": 7, "version": 2}`
	w, _ := with(t, source.Files{".blockfall/progress.json": text})
	_, err := w.Progress(t.Context())
	if !errors.Is(err, errNewer) || !errors.Is(w.Prepare(t.Context()), errNewer) || read(t, w.Dir, ".blockfall/progress.json") != text {
		t.Errorf("got %v", err)
	}
}

func TestAnotherProjectIsLeftAlone(t *testing.T) {
	w, _ := with(t, source.Files{"go.mod": "module mine"})
	if err := w.Prepare(t.Context()); err == nil || read(t, w.Dir, "*") != "module mine" {
		t.Errorf("got %v, want an error and no change", err)
	}
}

func TestPrepareRepairsAfterABackup(t *testing.T) {
	w, notices := with(t, nil)
	must(t, w.Prepare(t.Context()))
	want := read(t, w.Dir, "steps/terminal/show.go")
	must(t, source.Files{"steps/terminal/show.go": "mine", "steps/terminal/old.go": "stale", "steps/terminal/termtest/a.go": "mine"}.Write(w.Dir))
	must(t, os.RemoveAll(filepath.Join(w.Dir, "vendor")))
	for range 2 {
		must(t, w.Prepare(t.Context()))
	}
	if read(t, w.Dir, "steps/terminal/show.go") != want || disk.Exists(filepath.Join(w.Dir, "steps/terminal/old.go")) ||
		!strings.Contains(read(t, w.Dir, "vendor/modules.txt"), "termbox") {
		t.Error("the workspace was not repaired")
	}
	if !disk.Exists(filepath.Join(w.Dir, "steps/terminal/termtest/a.go")) {
		t.Error("a package that the learner added is gone")
	}
	if read(t, w.Dir, "_backups/*/steps/terminal/show.go") != "mine" || !strings.Contains(notices.String(), disk.Backups) {
		t.Errorf("got %q, want a backup and a notice", notices)
	}

	const file = "vendor/github.com/nsf/termbox-go/api_common.go"
	want = read(t, w.Dir, file)
	for _, spoil := range []func(string) error{os.Remove, func(path string) error { return os.Truncate(path, 9) }} {
		must(t, spoil(filepath.Join(w.Dir, file)))
		if must(t, w.Prepare(t.Context())); read(t, w.Dir, file) != want {
			t.Errorf("%s was not mended", file)
		}
	}
}

func TestTheKitsVendorFolderIsUsed(t *testing.T) {
	kit, _ := with(t, source.Files{"go.mod": string(goMod), "vendor/modules.txt": "from the kit"})
	w := Workspace{Dir: t.TempDir()}
	t.Chdir(kit.Dir)
	must(t, w.Prepare(t.Context()))
	if got := read(t, w.Dir, "vendor/modules.txt"); got != "from the kit" {
		t.Errorf("got %q", got)
	}
}

func TestEveryReplaceHasItsOwnBackup(t *testing.T) {
	w, _ := with(t, source.Files{"1.1-first/a.go": "0\r\n", "1.1-first/extra.go": "extra", "1.1-first/notes.txt": "notes"})
	for i := range 3 {
		backup, err := w.Replace(t.Context(), first, source.Files{"a.go": fmt.Sprintf("%d\r\n", i+1)})
		must(t, err)
		if got := read(t, backup, "a.go"); got != fmt.Sprintf("%d\r\n", i) {
			t.Errorf("backup %d holds %q", i, got)
		}
	}
	if read(t, w.Dir, "_backups/*/extra.go") != "extra" || read(t, w.Folder(first), "*.go") != "3\r\n" || read(t, w.Folder(first), "notes.txt") != "notes" {
		t.Error("want extra.go in the first backup only, and notes.txt where it was")
	}
}

func TestAFileInAnIgnoredFolderIsBackedUpToo(t *testing.T) {
	w, _ := with(t, source.Files{"1.1-first/testdata/a.txt": "mine"})
	backup, err := w.Replace(t.Context(), first, source.Files{"testdata/a.txt": "new"})
	if must(t, err); read(t, backup, "testdata/a.txt") != "mine" {
		t.Error("the backup does not hold the old text")
	}
}

func TestNewerTestsKeepTheStatus(t *testing.T) {
	for _, want := range []string{Passed, Started} {
		files := source.Files{"a.go": "mine", "a_test.go": "old"}
		w, _ := with(t, nil)
		must(t, files.Write(w.Folder(first)))
		must(t, w.Update(t.Context(), func(p *Progress) { p.Passed[first.ID] = files.Fingerprint() }))
		if want == Started {
			must(t, source.Files{"a.go": "an experiment"}.Write(w.Folder(first)))
		}
		must(t, w.Renew(t.Context(), first, source.Files{"a_test.go": "new"}))
		if p, err := w.Progress(t.Context()); err != nil || w.Status(p, first) != want {
			t.Errorf("got %s and %v, want %s", w.Status(p, first), err, want)
		}
		// The backup lacks a.go, so it must not be named as one of the whole folder is.
		if got := read(t, w.Dir, "_backups/tests-of-*/a_test.go"); got != "old" {
			t.Errorf("got the backup %q, want old", got)
		}
	}
}

func TestWithNoBackupNothingIsReplaced(t *testing.T) {
	w, _ := with(t, source.Files{"1.1-first/a.go": "mine", disk.Backups: "a file in the way"})
	if _, err := w.Replace(t.Context(), first, source.Files{"a.go": "new"}); err == nil || read(t, w.Folder(first), "a.go") != "mine" {
		t.Errorf("got %v, want an error and no change", err)
	}
}

func TestManyRunnersAtOnce(t *testing.T) {
	const runners = 8
	w, _ := with(t, nil)
	makers := make(chan string, runners)
	var all sync.WaitGroup
	for i := range runners {
		all.Add(1)
		go func() {
			defer all.Done()
			created, err := w.Create(t.Context(), first, source.Files{"a.go": fmt.Sprint(i)})
			if created {
				makers <- fmt.Sprint(i)
			}
			if err := errors.Join(err, w.Update(t.Context(), func(p *Progress) { p.Hints["1.1"]++ })); err != nil {
				t.Error(err)
			}
		}()
	}
	all.Wait()
	p, err := w.Progress(t.Context())
	if err != nil || p.Hints["1.1"] != runners || len(makers) != 1 || <-makers != read(t, w.Folder(first), "a.go") {
		t.Errorf("got %+v, %v, want every update and one folder", p, err)
	}
}

func FuzzProgress(f *testing.F) {
	f.Add([]byte(`{"version": 1, "current": "1", "passed": {"1": "a"}, "hints": {"1.1": 2}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := parseProgress(data); (err == nil) != (p.Version == version) {
			t.Errorf("got %+v, %v", p, err)
		}
	})
}
