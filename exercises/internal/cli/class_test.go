package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/steps/terminal/termtest"
)

func TestDoctorOnATerminal(t *testing.T) {
	if !termtest.Supported {
		t.Skip("this system has no pseudo-terminal")
	}
	term, err := termtest.Start(os.Args[0], termtest.Options{
		Args: []string{"-dir", shared, "doctor"}, Env: []string{asRunner + "=1"}, Timeout: 5 * time.Minute,
	})
	must(t, err)
	defer term.Close()
	_, err = term.WaitForText("Press each")
	must(t, err)
	if before, _, _ := strings.Cut(string(term.Output()), "\x1b[?1049h"); before != "" {
		t.Errorf("%q is printed first, and a terminal with one screen would erase it", before)
	}
	must(t, term.Send(termtest.Up+termtest.Down+termtest.Left+termtest.Right))
	status, err := term.Wait()
	must(t, err)
	must(t, term.Restored())
	for _, want := range []string{"ok   Building", "ok   Size      80x24", "ok   Colours   256", "All four arrows", "is ready"} {
		if screen := term.Screen(); status != 0 || !screen.Contains(want) {
			t.Errorf("want status 0 and %q, got %d:\n%s", want, status, screen)
		}
	}
}

func TestGradeCommand(t *testing.T) {
	dir := t.TempDir()
	must(t, source.Files{"kim/.blockfall/lock": "", "lee.zip": "lee's work", "ahn.tar.gz": "ahn's work"}.Write(dir))
	marks, kim, lee := filepath.Join(dir, "marks.csv"), filepath.Join(dir, "kim"), filepath.Join(dir, "lee.zip")
	grade := func(status int, want string, args ...string) {
		t.Helper()
		var out strings.Builder
		if got := Run(t.Context(), testCourse, append([]string{"grade"}, args...), &out, &out); got != status || !strings.Contains(out.String(), want) {
			t.Errorf("%q: want status %d and %q, got %d:\n%s", args, status, want, got, &out)
		}
	}
	grade(2, "needs folders or zip files")
	grade(2, "-csv needs a file", "-csv", lee, kim)
	grade(2, "-csv needs a file", "-csv", kim, lee)
	grade(2, "will not write over", "-csv", filepath.Join(dir, "ahn.tar.gz"), kim)
	grade(1, "cannot write", "-csv", filepath.Join(lee, "marks.csv"), kim)
	grade(1, "no folder or file", "-csv", marks, kim+"x")
	grade(1, "no workspace to grade", "-csv", marks, lee)
	if disk.Exists(marks) {
		t.Error("a run that failed left a CSV")
	}
	grade(0, "Checking 2 of 2: lee", kim, lee, "-csv", marks)
	grade(0, "Checking 1 of 1: kim", kim, "-csv", marks) // earlier marks may be replaced
	if data, _ := os.ReadFile(marks); !strings.Contains(string(data), "\nkim,not started,") {
		t.Errorf("want a row for kim, got:\n%s", data)
	}
}

func TestKitCommandLine(t *testing.T) {
	run(t, "kit", 2, "kit blockfall.zip")
	run(t, "kit main.go", 2, "zip file")
	run(t, "kit a.zip", 1, "its top folder")
}
