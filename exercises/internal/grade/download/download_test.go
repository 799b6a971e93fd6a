package download

import (
	"archive/zip"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

// learnersAt describes each learner, and their work up to the first note.
func learnersAt(t *testing.T, paths ...string) []string {
	t.Helper()
	class, err := Find(paths, []string{"marks.csv"})
	must(t, err)
	defer class.Close()
	var got []string
	for _, l := range class.Learners {
		work, _, _ := strings.Cut(found(catalogue(t, "6.2"), l), ";")
		got = append(got, fmt.Sprintf("%s|%s|%s|%v|%.32s", l.Name, l.System, l.Number, l.Late, work))
	}
	return got
}

func TestADownloadHasOneRowForEachLearner(t *testing.T) {
	good := zipOf(under("workspace/", whole))
	for name, c := range map[string]struct {
		files source.Files
		want  []string
	}{
		"Moodle": {source.Files{
			"Sam Lee_102_assignsubmission_file/workspace.zip":         good,
			"Sam Lee_102_assignsubmission_onlinetext/onlinetext.html": "",
			"Sam Lee_103_assignsubmission_file_/workspace.zip":        zipOf(other),
			"Zoë_104_assignsubmission_onlinetext/onlinetext.html":     "",
			"Big_105_assignsubmission_file/workspace.zip":             zipOf(mine, &zip.FileHeader{Name: "x", UncompressedSize64: 201 << 20}),
			"김민지_7_assignsubmission_file_board.go":                    "package main // mine\n",
		}, []string{
			"Big|Moodle|105|false|refused: workspace.zip: it is ov", "Sam Lee|Moodle|102|false|6.2 mine", "Sam Lee|Moodle|103|false|6.2 other",
			"Zoë|Moodle|104|false|refused: there is no workspace i", "김민지|Moodle|7|false|6.2 mine",
		}},
		"Canvas": {source.Files{
			"LATE_anon_aB3xY_9009_w.zip": good, "leesam_LATE_103_9003_workspace-1.zip": good, "leesam_LATE_103_9004_notes.pdf": "",
			"o_neil_104_9005_board-1.go": "package main // other\n", "o_neil_104_9006_game.go": "package main\n", "park_105_text.html": "",
		}, []string{
			"anon_aB3xY|Canvas|anon_aB3xY|true|6.2 mine", "leesam|Canvas|103|true|6.2 mine", "o_neil|Canvas|104|false|6.2 other",
			"park|Canvas|105|false|refused: there is no workspace i",
		}},
		"Teams": {source.Files{
			"Ada King/Week 6/Version 9/workspace.zip": zipOf(other), "Ada King/Week 6/Version 10/Ada.zip": good,
			"Sam Lee/Week 6/Version 1/workspace.zip": good,
		}, []string{"Ada King|Teams||false|6.2 mine", "Sam Lee|Teams||false|6.2 mine"}},
		"one assignment of Teams": {source.Files{
			"Ada King/Version 1/workspace.zip": zipOf(other), "Ada King/Version 2/workspace.zip": good, "Sam Lee/Version 1/workspace.zip": zipOf(other),
		}, []string{"Ada King|||false|6.2 mine", "Sam Lee|||false|6.2 other"}},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, under("unpacked/", c.files).With(source.Files{
				"all.zip": zipOf(c.files), "downloads/wrapped.zip": zipOf(under("Submitted files/", c.files).With(source.Files{"Working files/a/b.go": ""})),
			}).Write(dir))
			paths := []string{"all.zip", "unpacked", "unpacked/*", "downloads"}
			if name == "Teams" {
				paths = append(paths, "unpacked/*/Week 6")
			}
			for _, path := range paths {
				if got := learnersAt(t, filepath.Join(dir, path)); !slices.Equal(got, c.want) {
					t.Errorf("%s:\ngot  %q\nwant %q", path, got, c.want)
				}
			}
		})
	}
}

func TestOneLearnersAssignmentsInTeamsAreOneRow(t *testing.T) {
	dir := filepath.Join(t.TempDir(), teamsFolder, "Sam Lee")
	must(t, source.Files{"Week 5/Version 1/a.zip": zipOf(mine), "Week 6/Version 1/a.zip": zipOf(mine)}.Write(dir))
	if got, want := learnersAt(t, dir), []string{"Sam Lee|Teams||false|6.2 mine"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLearnersNames(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, source.Files{
		"in/a.b.ZIP": "", "in/a.b/x": "", "in/[c]/x": "", "in/.DS_Store": "", "in/d.tar.gz": "", "in/_backups/x": "", "__MACOSX/x": "", "marks.csv": "",
		"in/lab_6_2026_ada.zip": "", "in/lab_6_2026_sam.zip": "", "e/workspace/x": "", "f/workspace/x": "",
	}.Write("."))
	class, err := Find([]string{"in/*", "in/[c]", "__MACOSX", "marks.csv", "e/workspace/", "f/workspace"}, []string{"./marks.csv", ""})
	must(t, err)
	var got []string
	for _, l := range class.Learners {
		got = append(got, l.Name)
	}
	if want := []string{"[c]", "a.b", "d", "lab_6_2026_ada", "lab_6_2026_sam", "workspace", "workspace"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := Find([]string{"e", "typo"}, nil); err == nil || !strings.Contains(err.Error(), `"typo"`) {
		t.Errorf("got %v, want the missing path named", err)
	}
}
