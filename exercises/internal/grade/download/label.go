package download

import (
	"regexp"
	"strings"

	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/plain"
)

// A System is a school's program for handing in.
type System string

// The systems whose numbers and groups count.
const (
	Moodle System = "Moodle"
	Canvas System = "Canvas"
)

// A Label is what a system has put in the name of a file or a folder.
type Label struct {
	System System
	Name   string // of a learner or a group; empty in Canvas's anonymous download
	Number string // of a learner, or in Moodle also of a group
	Late   bool
}

// TestStudent is what plain.Fold makes of the name of Canvas's own test account.
const TestStudent = "studenttest"

var (
	// Moodle gives a folder for each kind of submission, or puts that name before
	// each file's. See mod/assign/classes/downloader.php in its source.
	moodleName = regexp.MustCompile(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$`)
	// Canvas gives a name, LATE, the user's number and the file's number. See
	// lib/content_zipper.rb in its source.
	canvasName = regexp.MustCompile(`^(?:([^\p{Lu}\s]+?)_)??(LATE_)?([1-9]\d*|anon_[[:alnum:]]{5})_(?:([1-9]\d\d+)_(.+)|((?:text|link)\.html))$`)
	// Canvas numbers a file that has the name of one that was handed in before.
	canvasCopy = regexp.MustCompile(`-\d+(\.\w+)$`)
)

// readLabel returns the label in a name, if there is one, and the name that the
// learner gave. fileNumber is Canvas's number for the file.
func readLabel(name string) (label Label, rest, fileNumber string) {
	if m := moodleName.FindStringSubmatch(name); m != nil {
		return Label{System: Moodle, Name: plain.Line(m[1]), Number: m[2]}, m[3], ""
	}
	m := canvasName.FindStringSubmatch(name)
	if m == nil || m[1] == "" && !strings.HasPrefix(m[3], "anon_") {
		return Label{}, name, ""
	}
	label = Label{System: Canvas, Name: plain.Line(m[1]), Number: m[3], Late: m[2] != ""}
	return label, canvasCopy.ReplaceAllString(m[5]+m[6], "$1"), m[4]
}

// readLabels gives the things in one folder their labels. It leaves out the work of Canvas's test student.
func readLabels(spots []spot) (kept []spot) {
	// No two files in Canvas have one number, as lab_6_2026_ada.zip and lab_6_2026_sam.zip would.
	stems, shared := map[string]string{}, map[string]bool{}
	for _, s := range spots {
		_, _, file := readLabel(s.name)
		stem := archive.Stem(s.name) // a zip may lie beside what it unpacks to
		if first, seen := stems[file]; seen && file != "" && first != stem {
			shared[file] = true
		}
		stems[file] = stem
	}
	for _, s := range spots {
		// A label inside a labelled hand-in is the learner's doing.
		if label, rest, file := readLabel(s.name); label.System != "" && s.label.System == "" && !shared[file] {
			s.label, s.name, s.labelled = label, rest, true
		}
		if s.label.System != Canvas || s.label.Name != TestStudent {
			kept = append(kept, s)
		}
	}
	return kept
}
