package cli

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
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
	class := filepath.Join(dir, "class.csv")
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
	for _, text := range []string{"learner\nKim\n", "learner,1,total,figure,notes,effort\r\nkim,passed,1,,,A\r\n"} {
		must(t, source.Files{"class.csv": text}.Write(dir))
		grade(2, "will not write over", "-csv", class, kim)
	}
	grade(2, `no lesson or exercise "1.9"`, "-only", "1,1.9", kim)
	grade(2, "no spaces", "-only", "1,", "1.1", kim)
	grade(2, "quotes around a title", "-only", "1", "-column", "Week", "1", kim)
	grade(2, "give all of", "-roster", class, "-filled", marks, kim)
	grade(2, "above 0", "-points", "NaN", kim)
	grade(2, "a file of their own", "-roster", class, "-column", "effort", "-filled", class, kim)
	grade(2, "will not write over", "-roster", class, "-column", "effort", "-filled", lee, kim)
	must(t, source.Files{"notes.txt": "Kim was ill.\n"}.Write(dir))
	grade(2, "will not write over", "-roster", class, "-column", "effort", "-filled", filepath.Join(dir, "notes.txt"), kim)
	grade(1, `no column "Mark"`, "-roster", class, "-column", "Mark", "-filled", marks, kim)
	grade(2, "a folder of its own", "-feedback", lee, kim)
	grade(2, "a folder of its own", "-feedback", dir, kim)
	grade(0, "Before you upload: every mark counts 1,", "-roster", class, "-column", "effort", "-filled", filepath.Join(dir, "upload.csv"), kim)
	must(t, source.Files{"class.csv": "Name,Mark\nKim,\nAda,\nJo,\n", "late.csv": "Name,Mark\nKim,\nAda,7\nJo,\n"}.Write(dir))
	for _, want := range []string{"Ada: had 7 in the file that was there, and now has 0", "Before you upload: 2 of the 3 learners"} {
		grade(0, want, "-roster", class, "-column", "Mark", "-filled", filepath.Join(dir, "late.csv"), kim)
	}
	grade(0, "-points N", "-h")
	grade(0, "Checking 2 of 2: lee", kim, lee, "-csv", marks)
	// A table may be replaced, but a teacher may have changed a mark in it.
	earlier, _ := os.ReadFile(marks)
	grade(0, "_backups", kim, "-csv", marks, "-feedback", filepath.Join(dir, "back"))
	backups, _ := filepath.Glob(filepath.Join(dir, "_backups/*/marks.csv"))
	if kept, _ := os.ReadFile(strings.Join(backups, "")); string(kept) != string(earlier) || !disk.Exists(filepath.Join(dir, "back/kim.txt")) {
		t.Errorf("got the backup %q, want %q, and a file for kim", kept, earlier)
	}
	if grade(0, "Wrote a file", kim, "-feedback", filepath.Join(dir, "back")); disk.Exists(filepath.Join(dir, "back", disk.Backups)) {
		t.Error("got a backup of feedback that has not changed")
	}
	if data, _ := os.ReadFile(marks); !strings.Contains(string(data), "\nkim,not started,") {
		t.Errorf("want a row for kim, got:\n%s", data)
	}
}

func TestKitCommandLine(t *testing.T) {
	run(t, "kit", 2, "kit blockfall.zip")
	run(t, "kit main.go", 2, "zip file")
	run(t, "kit a.zip", 1, "its top folder")
}

func TestHandIn(t *testing.T) {
	fresh(t)
	dir := t.TempDir()
	run(t, "start 1.1", 0)
	run(t, "start 1.2", 0)
	save(t, "1.1-twice/twice.go", rightTwice)
	exercises, err := filepath.Abs("../testdata")
	must(t, err)
	defer func(c *course.Course) { testCourse = c }(testCourse)
	testCourse = &course.Course{Steps: testCourse.Steps, Exercises: os.DirFS(exercises)}
	t.Chdir(dir)

	run(t, "hand-in", 2, "your name")
	run(t, "hand-in 1.1", 2, "your name")
	run(t, "hand-in ../Sam", 2, "cannot")
	must(t, source.Files{"Ada.zip": "photos"}.Write("."))
	run(t, "hand-in Ada", 1, "did not make it")
	run(t, "hand-in Sam Lee", 0, "passed           Exercise 1.1", "untouched        Exercise 1.2", "Wrote Sam Lee.zip.")
	run(t, "grade -only 1.1,1.2 Sam*", 0, "+-  1 Sam Lee")

	z, err := zip.OpenReader("Sam Lee.zip")
	must(t, err)
	must(t, errors.Join(os.CopyFS(".", z), z.Close()))
	run(t, "-dir workspace list -json", 0, `"status": "passed"`)
	save(t, "1.1-twice/twice.go", "package main\n")
	run(t, "hand-in Sam Lee.zip", 0, "does not compile", "_backups")
}
