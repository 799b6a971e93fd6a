package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
)

func TestGradeAClassFolder(t *testing.T) {
	dir := t.TempDir()
	class, marks := filepath.Join(dir, "class"), filepath.Join(dir, "marks.csv")
	files := source.Files{
		"class.json":                                `{"version": 1}`,
		"codes.csv":                                 "name,code\nLi Wei,bbb-bbb-bbb\nWei Li,ccc-ccc-ccc\nCon,ddd-ddd-ddd\nJo Park,fff-fff-fff\n",
		"Li Wei/learner.json":                       `{"name": "Li Wei"}`,
		"Wei Li/learner.json":                       `{"name": "Wei Li", "item": "1.1", "verdict": {"outcome": "passed"}}`,
		"learner Con/learner.json":                  `{"name": "Con"}`,
		"Jo Park/learner.json":                      `{"name": "Jo Park"}`,
		"Wei Li/workspace/.blockfall/progress.json": `{"version": 1, "passed": {"1.1": "0"}}`,
	}
	files = files.With(under("Li Wei/workspace/", wrong)).With(under("Wei Li/workspace/", wrong))
	files = files.With(under("Wei Li/workspace/_backups/", right))
	// Con's server was killed between the two renames of a save.
	files["learner Con/workspace/1.1-twice~0/twice.go"] = right["1.1-twice/twice.go"]
	files["Li Wei/workspace/1.1-twice-pair/twice.go"] = right["1.1-twice/twice.go"] // from a partner
	must(t, files.Write(class))
	grade := func(status int, args ...string) string {
		t.Helper()
		var out strings.Builder
		if got := commands.Run(t.Context(), testCourse, append([]string{"grade", "-only=1.1"}, args...), &out, &out); got != status {
			t.Fatalf("%q: want status %d, got %d:\n%s", args, status, got, &out)
		}
		return out.String()
	}
	has := func(file string, wanted ...string) {
		t.Helper()
		data, _ := os.ReadFile(file)
		for _, want := range wanted {
			if !strings.Contains(string(data), want) {
				t.Errorf("want %q in %s, got:\n%s", want, file, data)
			}
		}
	}

	grade(0, class, "-csv", marks, "-feedback", class)
	has(marks, "\nLi Wei,passed,1,", "\nWei Li,failed,0,", "\nCon,passed,1,", "\nJo Park,not started,,")
	has(filepath.Join(class, "Li Wei/feedback.txt"), "You passed 1 of 1.", "the verdict is on the pair's version, 1.1-twice-pair")
	has(marks, "which is 1.1-twice-pair in "+class+"/Li Wei, and not 1.1-twice in "+class+"/Li Wei")
	has(filepath.Join(class, "Wei Li/feedback.txt"), "You passed 0 of 1.")
	if data, _ := os.ReadFile(filepath.Join(class, "Wei Li/feedback.txt")); strings.Contains(string(data), "Wei") {
		t.Errorf("the room's address would give out a name:\n%s", data)
	}
	if disk.Exists(filepath.Join(class, "Jo Park/feedback.txt")) {
		t.Error("got feedback for a learner with no work")
	}

	roster, filled := filepath.Join(dir, "roster.csv"), filepath.Join(dir, "filled.csv")
	must(t, source.Files{"roster.csv": "Name,Mark\nCon,\nJo Park,\n"}.Write(dir))
	grade(0, filepath.Join(class, "*o*"), "-roster", roster, "-column", "Mark", "-filled", filled)
	has(filled, "Con,1\nJo Park,\n")

	grade(2, filepath.Join(class, "Li Wei"), "-feedback", class)
	must(t, source.Files{"class.json": `{"version": 2}`}.Write(class))
	if out := grade(1, class); !strings.Contains(out, "a newer version") {
		t.Errorf("want a newer class refused, got:\n%s", out)
	}
}

func TestAPassThatWasChangedIsNoted(t *testing.T) {
	const backup = "_backups/1.1-twice_passed"
	learners := []struct {
		name        string
		now, before source.Files
		passes      string
		noted       bool
	}{
		{"Typed On", wrong, right, "0", true},
		{"Still Right", right, right, "1", false},
		{"Given Back And Changed", wrong, wrong, "0", false},
	}
	class := t.TempDir()
	must(t, source.Files{"class.json": `{"version": 1}`}.Write(class))
	for _, l := range learners {
		files := under("workspace/", l.now)
		files["learner.json"] = `{"name": "` + l.name + `"}`
		files["workspace/"+backup+"/twice.go"] = l.before["1.1-twice/twice.go"]
		must(t, files.Write(filepath.Join(class, l.name)))
	}

	run(t, []string{"grade", "-only=1.1", class, "-feedback", class}, 0, "Typed On: 1.1: an earlier version passes")
	for _, l := range learners {
		letter, _ := source.ReadText(os.DirFS(class), l.name+"/feedback.txt")
		if !strings.HasPrefix(letter, "You passed "+l.passes) || strings.Contains(letter, backup) != l.noted {
			t.Errorf("%s: want %s passed, and the backup named: %t. Got:\n%s", l.name, l.passes, l.noted, letter)
		}
	}
}

func TestAClassWithACorrectedNameAndADownload(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	must(t, source.Files{
		"class/class.json":                       `{"version": 1}`,
		"class/Samuel Lee/learner.json":          `{"name": "Sam Lee"}`,
		"class/Ada King/learner.json":            `{"name": "Ada King"}`,
		"class/Jo Núñez/learner.json":            `{"name": "Jo Núñez"}`,
		"Ada King_8_assignsubmission_file/a.zip": handIn(right, "ada king"),
		"Jo Núñez_9_assignsubmission_file/a.zip": handIn(wrong, "Jo Nunez"),
	}.With(under("class/Samuel Lee/workspace/", right)).With(under("class/Ada King/workspace/", wrong)).Write(dir))

	run(t, []string{"grade", "-only=1.1", in("class"), in("*_file"), "-csv", in("marks.csv"), "-feedback", in("class")}, 0, "Wrote feedback")
	marks, _ := source.ReadText(os.DirFS(dir), "marks.csv")
	if rows := strings.Count(marks, "\n") - 1; rows != 3 {
		t.Errorf("got %d rows, want one for each learner:\n%s", rows, marks)
	}
	for name, passes := range map[string]string{"Samuel Lee": "1", "Ada King": "1", "Jo Núñez": "0"} {
		letter, _ := source.ReadText(os.DirFS(dir), "class/"+name+"/feedback.txt")
		if !strings.Contains(marks, "\n"+name+",") || !strings.HasPrefix(letter, "You passed "+passes) {
			t.Errorf("want a row for %s, and %s passed in their feedback. Got %q and:\n%s", name, passes, letter, marks)
		}
	}
}

func TestWhoGetsNoFeedbackFromAClassIsNamed(t *testing.T) {
	dir := t.TempDir()
	class, zips := filepath.Join(dir, "class"), filepath.Join(dir, "zips")
	must(t, source.Files{
		"class/class.json":            `{"version": 1}`,
		"class/Ada King/learner.json": `{"name": "Ada King"}`,
		"zips/a.zip":                  handIn(right, "Ada King"),
		"zips/b.zip":                  handIn(right, "Kim Ode"),
	}.Write(dir))

	run(t, []string{"grade", "-only=1.1", class, zips, "-feedback", class}, 0, "so they get no feedback: Kim Ode\n")
}

func TestAClassWithAPairAndItsTeacher(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	must(t, source.Files{
		"roster.csv":                   table + "Test Case,\n",
		"class/class.json":             `{"version": 1}`,
		"class/Sam Lee/learner.json":   `{"id": "S", "name": "Sam Lee", "partners": ["A"]}`,
		"class/Ada King/learner.json":  `{"id": "A", "name": "Ada King", "partners": ["S"]}`,
		"class/Jo Park/learner.json":   `{"id": "J", "name": "Jo Park"}`,
		"class/Test Case/learner.json": `{"id": "T", "name": "Test Case"}`,
		"class/Mx Case/learner.json":   `{"id": "M", "name": "Mx Case"}`,
	}.With(under("class/Sam Lee/workspace/", right)).With(under("class/Ada King/workspace/", right)).With(under("class/Mx Case/workspace/", wrong)).Write(dir))
	args := []string{"grade", "-only=1.1", in("class"), "-roster", in("roster.csv"), "-column", "Mark", "-filled", in("upload.csv"), "-missing", "0"}

	if out := run(t, args, 0, "Mx Case is not in the roster"); strings.Contains(out, "the whole hand-in") {
		t.Errorf("a pair's work is called a copy:\n%s", out)
	}
	if got, want := marksIn(t, in("upload.csv")), "S1 A1 J0 T"; got != want { // Mx Case may be Test Case, and is not Jo
		t.Errorf("got the marks %q, want %q", got, want)
	}
	must(t, under("class/Jo Park/workspace/", right).Write(dir))
	run(t, args, 0, "the whole hand-in is the same: Sam Lee; Ada King; Jo Park")
}
