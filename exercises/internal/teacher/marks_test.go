package main

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/grade/gradetest"
)

// The work in these tests is for exercise 1.1, and is one of only two answers.
var (
	right = source.Files{"1.1-twice/twice.go": "package main\n\nfunc twice(n int) int { return 2 * n }\n"}
	wrong = source.Files{"1.1-twice/twice.go": "package main\n\nfunc twice(n int) int { return n * n }\n"}

	handIn, under = gradetest.HandIn, gradetest.Under
)

const (
	table  = "Name,Mark\nSam Lee,\nAda King,\nJo Park,\n"
	marked = "Name,Mark\nSam Lee,0.5\nAda King,1\nJo Park,\n"
	moodle = "Identifier,Full name,Status,Group,Mark,Maximum grade\n" +
		"Participant 7,Sam Lee,,Blue,,10.00\nParticipant 8,Ada King,,Red,,10.00\nParticipant 9,Jo Park,,Red,,10.00\n"
	canvas = "Student,ID,SIS Login ID,Section,Week 5 (4),Mark (5)\nPoints Possible,,,,5.00,10.00\n" +
		"\"Lee, Sam\",7,,A,3,\n\"King, Ada\",8,,A,4,\n\"Park, Jo\",9,,A,5,\n\"Student, Test\",10,,A,,\n"
)

func solution(t *testing.T, id string) source.Files {
	it, err := testCourse.Item(id)
	must(t, err)
	content, err := it.Content()
	must(t, err)
	return content.Given.With(content.Solution)
}

// marksIn returns each learner's row of a filled roster, as the first letter of their first name and their mark.
func marksIn(t *testing.T, file string) string {
	data, err := os.ReadFile(file)
	must(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	must(t, err)
	var marks []string
	for column, title := range rows[0] {
		for _, row := range rows[1:] {
			if strings.HasPrefix(row[0], "Participant") {
				row[0] = row[1]
			}
			for _, name := range []string{"Sam", "Ada", "Jo", "Test"} {
				if strings.HasPrefix(title, "Mark") && strings.Contains(row[0], name) && !strings.Contains(row[0], "Points") {
					marks = append(marks, name[:1]+row[column])
					break
				}
			}
		}
	}
	return strings.Join(marks, " ")
}

func TestNoMarkIsGuessed(t *testing.T) {
	partners := "Name,Partner,Mark\nSam Lee,Jo Park,\nAda King,,\nJo Park,Sam Lee,\n"
	starter := func(id string) source.Files {
		it, err := testCourse.Item(id)
		must(t, err)
		content, err := it.Content()
		must(t, err)
		return under("Sam Lee/workspace/"+it.Folder+"/", content.Given.With(content.Starter))
	}
	for name, c := range map[string]struct {
		roster, flags string
		download      source.Files
		marks         string // empty if the command is refused
		says          string
	}{
		"a column of partners": {partners, "", source.Files{"a.zip": handIn(right, "Sam Lee")}, "", `-names "Name"`},
		"a name that differs a little": {partners, "-names Name -missing 0", source.Files{
			"a.zip": handIn(right, "Sam Lee"), "b.zip": handIn(wrong, "Ada King"), "c.zip": handIn(right, "Joe Park"),
		}, "S1 A0 J", "Joe Park is not in the roster"},
		"Moodle's groups": {moodle, "", source.Files{
			"Red_7_assignsubmission_file/a.zip": handIn(right), "Blue_8_assignsubmission_file/a.zip": handIn(wrong, "Sam Lee"),
		}, "S0 A10 J10", "handed in with Jo Park"},
		"Canvas's groups": {canvas, "-missing 0", source.Files{"red_8_901_a.zip": handIn(right, "Jo Park", "Ada King")}, "A10 J10", "Lee, Sam: no hand-in is certainly"},
		"a system and a zip disagree": {moodle, "-missing 0", source.Files{
			"Sam Lee_7_assignsubmission_file/a.zip": handIn(right, "Ada King"), "Ada King_8_assignsubmission_file/a.zip": handIn(right, "Ada King"),
		}, "A10 J0", "but the zip says Ada King"},
		"a second download of a zip": {table, "", source.Files{
			"Sam Lee.zip": handIn(wrong), "Sam Lee(1).zip": handIn(right), "a.zip": handIn(right, "Ada King"), "b.zip": handIn(wrong, "Ada King"),
		}, "S1 A1 J", "the best try counts"},
		"a second zip with a name that is alike": {table, "", source.Files{
			"Sam Lee.zip": handIn(wrong), "Sam Lee - Copy.zip": handIn(right), "a.zip": handIn(wrong, "Ada King"), "b.zip": handIn(right, "Ada"),
		}, "S A J", "may be theirs too: see Sam Lee - Copy"},
		"a folder with an ID in its name": {table, "", under("Sam Lee/game v1.1/", solution(t, "3")).With(source.Files{"a.zip": handIn(right, "Ada King")}),
			"S A1 J", "may not be 1.1"},
		"such a folder in a workspace": {table, "", source.Files{"a.zip": handIn(under("game v1.1/", solution(t, "3")), "Ada King")}, "S A J", "it may be in game v1.1"},
		"one late zip":                 {marked, "-missing 0 -replace", source.Files{"a.zip": handIn(right, "Jo Park")}, "S0.5 A1 J1", "the mark that is there stays"},
		"one late zip, for Moodle": {strings.Replace(moodle, "Lee,,", "Lee,Submitted for grading,", 1), "-missing 0", source.Files{"a.zip": handIn(right, "Jo Park")},
			"J10", "may be a pair's"},
		"one late zip, after Moodle has the others' marks": {strings.Replace(moodle, "Lee,,Blue,", "Lee,Submitted for grading,Blue,5", 1), "-missing 0",
			source.Files{"a.zip": handIn(right, "Jo Park")}, "A0 J10", "the mark that is there stays"},
		"a pair of whom one was late": {canvas, "", source.Files{
			"kingada_8_901_a.zip": handIn(right, "Ada King", "Jo Park"), "parkjo_LATE_9_902_a.zip": handIn(right, "Ada King", "Jo Park"),
			"leesam_LATE_7_903_a.zip": handIn(right, "Sam Lee"),
		}, "S10 A10 J10", "Lee, Sam: late, says Canvas King, Ada: handed in with Park, Jo King, Ada: one hand-in was on time"},
		"a download for a roster": {table, "-roster week.zip", source.Files{"a.zip": handIn(right, "Sam Lee")}, "", "needs the class list"},
		"one late zip, after a mark that was not certain": {marked + "Test Case,\n", "-missing 0", source.Files{"a.zip": handIn(right, "Jo Park")},
			"S0.5 A1 J1 T", "-missing gave no mark"},
		"no accents in a zip that Moodle has named": {strings.Replace(moodle, "Park", "Núñez", 1), "", source.Files{
			"Jo Núñez_9_assignsubmission_file/a.zip": handIn(right, "Jo Nunez"),
		}, "J10", "1 of the 3 rows"},
		"no accents in Canvas's name": {strings.Replace(canvas, "Park", "Núñez", 1), "-missing 0", source.Files{"nunezjo_9_901_a.zip": handIn(right, "Jo Nunez")},
			"S0 A0 J10", "3 of the 3 rows"},
		"no accents in a second zip": {strings.Replace(table, "Jo Park", "José Núñez", 1), "", source.Files{
			"a.zip": handIn(wrong, "José Núñez"), "b.zip": handIn(right, "Jose Nunez"),
		}, "S A J", "may be theirs too"},
		"no accents make another's name": {table + "Jo Pärk,\n", "-missing 0", source.Files{"a.zip": handIn(right, "Jo Park"), "b.zip": handIn(wrong, "Jo Park")},
			"S0 A0 J J", "may be from Jo Pärk"},
		"two names that differ in an accent": {table + "Jo Pärk,\n", "", source.Files{"a.zip": handIn(right, "Jo Pärk"), "b.zip": handIn(wrong, "Jo Park")},
			"S A J0 J1", "2 of the 4 rows"},
		"a spreadsheet's ending":      {table, "-csv marks.XLSX", source.Files{"a.zip": handIn(right, "Sam Lee")}, "", "End the file's name with .csv"},
		"a mark that is there":        {marked, "", source.Files{"a.zip": handIn(right, "Sam Lee")}, "S0.5 A1 J", "left as 0.5; -replace would make it 1"},
		"a mark that is replaced":     {marked, "-replace", source.Files{"a.zip": handIn(right, "Sam Lee")}, "S1 A1 J", "changed from 0.5 to 1"},
		"someone who is excused":      {strings.Replace(table, "Lee,", "Lee,EX", 1), "-replace", source.Files{"a.zip": handIn(right, "Sam Lee")}, "SEX A J", "left as EX"},
		"Canvas's anonymous download": {canvas, "-missing 0", source.Files{"anon_aB3xY_901_a.zip": handIn(right, "Sam Lee"), "anon_cD4zZ_902_a.zip": handIn(right)}, "S10", "no name that is in the roster"},
		"Canvas's test student":       {canvas, "-missing 1,5", source.Files{"leesam_7_901_a.zip": handIn(right), "studenttest_10_902_a.zip": handIn(right)}, "S10 A1.5 J1.5", "3 of the 3 rows"},
		"a damaged zip":               {table, "-missing 0", source.Files{"a.zip": handIn(right, "Sam Lee"), "b.zip": "PK"}, "S1 A J", "damaged"},
		"a damaged zip beside": {table, "-missing 0", source.Files{
			"Sam Lee.zip": handIn(right), "Sam Lee (1).zip": "PK", "Ada King.zip": handIn(wrong), "Ada King (1).zip": "PK",
		}, "S1 A J0", "damaged"},
		"a lesson in the folder before": {table, "-only 2", under("Sam Lee/workspace/01-draw-board/", solution(t, "2")).With(starter("2")), "S A J", "typed in 01-draw-board"},
		"no -only":                      {table, "-all", source.Files{"a.zip": handIn(right, "Sam Lee")}, "", "-only 6,6.2,6.3"},
		"a scale":                       {strings.ReplaceAll(moodle, "10.00", "\"Not yet\nCompetent\""), "", source.Files{"a.zip": handIn(right, "Sam Lee")}, "", "has a scale"},
		"other points":                  {canvas, "-points 100", source.Files{"a.zip": handIn(right, "Sam Lee")}, "", "out of 10, and -points says 100"},
		"no top mark":                   {strings.Replace(canvas, "10.00", "", 1), "", source.Files{"a.zip": handIn(right, "Sam Lee")}, "", "after -points"},
		"too much for nothing":          {table, "-missing 2", source.Files{"a.zip": handIn(right, "Sam Lee")}, "", "more than the top mark"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, source.Files{"week.zip": gradetest.Zip(c.download), "class.csv": c.roster}.Write(dir))
			in := func(name string) string { return filepath.Join(dir, name) }
			args := []string{"grade", in("week.zip"), "-roster", in("class.csv"), "-column", "Mark", "-filled", in("upload.csv"), "-feedback", in("feedback")}
			if c.flags != "-all" {
				args = append(args, strings.Fields(c.flags)...)
			}
			if c.flags != "-all" && !strings.Contains(c.flags, "-only") {
				args = append(args, "-only", "1.1")
			}
			var out strings.Builder
			status := commands.Run(t.Context(), testCourse, args, &out, &out)
			if said := strings.Join(strings.Fields(out.String()), " "); !strings.Contains(said, c.says) || (status != 0) != (c.marks == "") {
				t.Fatalf("got status %d, and want %q in:\n%s", status, c.says, &out)
			}
			if c.marks == "" {
				if disk.Exists(in("upload.csv")) || disk.Exists(in("feedback")) {
					t.Error("a command that was refused has written something")
				}
			} else if got := marksIn(t, in("upload.csv")); got != c.marks {
				t.Errorf("got the marks %q, want %q:\n%s", got, c.marks, &out)
			}
		})
	}
}

func TestOneLearnersZipMakesNobodyMissing(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	must(t, source.Files{"class.csv": canvas, "late/a.zip": handIn(right, "Sam Lee")}.Write(dir))
	for given, want := range map[string]string{"late/a.zip": "S10", "late": "S10 A0 J0"} {
		run(t, []string{"grade", "-only", "1.1", in(given), "-roster", in("class.csv"), "-column", "Mark", "-filled", in("upload.csv"), "-missing", "0"}, 0, "out of 10")
		if got := marksIn(t, in("upload.csv")); got != want {
			t.Errorf("%s: got the marks %q, want %q", given, got, want)
		}
	}
}

func TestFeedbackGoesInTheWorksheetAndInFiles(t *testing.T) {
	const head = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n"
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	must(t, source.Files{
		"class.csv":            head + "Participant 7,Sam Lee,,10.00,\nParticipant 8,Ada King,,10.00,Well done\nParticipant 9,Jo Park,3.00,10.00,Late\n",
		"in/a.zip":             handIn(wrong, "Sam Lee", "Ada King"),
		"feedback/Jo Park.txt": "from the run before",
	}.Write(dir))
	args := []string{"grade", "-only", "1.1", in("in"), "-roster", in("class.csv"), "-column", "Grade", "-filled", in("upload.csv"), "-feedback", in("feedback")}
	run(t, args, 0, "Ada King: the comment that was there stays")

	files := os.DirFS(dir)
	upload, _ := source.ReadText(files, "upload.csv")
	rows, err := csv.NewReader(strings.NewReader(upload)).ReadAll()
	if err != nil || len(rows) != 3 || !strings.HasPrefix(rows[1][4], "<pre>You passed 0 of 1.") || !strings.Contains(rows[1][4], "want 6") || rows[2][4] != "Well done" {
		t.Errorf("got %v and\n%s\nwant a comment for Sam, Ada's as it was, and no row for Jo", err, upload)
	}
	if letter, _ := source.ReadText(files, "feedback/Sam Lee.txt"); !strings.Contains(letter, "want 6") || strings.Contains(letter, "Ada") {
		t.Errorf("got %q, want the failure and no other name", letter)
	}
	if letter, _ := source.ReadText(files, "feedback/Jo Park.txt"); letter != "from the run before" {
		t.Errorf("a learner with no hand-in got %q", letter)
	}
	if out := run(t, append(args, "-replace"), 0, "Ada King: the comment was replaced"); strings.Contains(out, "Checking") {
		t.Errorf("the second run checked the same work again:\n%s", out)
	}
}
