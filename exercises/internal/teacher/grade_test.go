package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

func TestGradeCommand(t *testing.T) {
	dir := t.TempDir()
	must(t, source.Files{"kim/.blockfall/lock": "", "lee.zip": "lee's work", "ahn.tar.gz": "ahn's work"}.Write(dir))
	marks, kim, lee := filepath.Join(dir, "marks.csv"), filepath.Join(dir, "kim"), filepath.Join(dir, "lee.zip")
	class := filepath.Join(dir, "class.csv")
	grade := func(status int, want string, args ...string) {
		t.Helper()
		var out strings.Builder
		if got := commands.Run(t.Context(), testCourse, append([]string{"grade"}, args...), &out, &out); got != status || !strings.Contains(out.String(), want) {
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
	grade(2, "a file of their own", "-only=1", "-roster", class, "-column", "effort", "-filled", class, kim)
	grade(2, "will not write over", "-only=1", "-roster", class, "-column", "effort", "-filled", lee, kim)
	must(t, source.Files{"notes.txt": "Kim was ill.\n"}.Write(dir))
	grade(2, "will not write over", "-only=1", "-roster", class, "-column", "effort", "-filled", filepath.Join(dir, "notes.txt"), kim)
	grade(1, `no column "Mark"`, "-only=1", "-roster", class, "-column", "Mark", "-filled", marks, kim)
	grade(2, "a folder of its own", "-feedback", lee, kim)
	grade(2, "a folder of its own", "-feedback", dir, kim)
	grade(2, "the whole course", "-roster", class, "-column", "effort", "-filled", marks+"2", kim)
	grade(2, "-names gives", "-names", "Name", kim)
	grade(2, "give all of", "-missing", "0", kim)
	grade(2, "want a mark", "-missing", "-1", kim)
	grade(0, "-points N", "-h")
	grade(0, "lee: lee.zip: it is not a zip", kim, lee, "-csv", marks)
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
