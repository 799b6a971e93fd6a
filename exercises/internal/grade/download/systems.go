package download

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/plain"
	"example.com/blockfall/exercises/internal/workspace"
)

// A System is a school's program for handing in.
type System string

// The systems whose downloads are known.
const (
	Moodle System = "Moodle"
	Canvas System = "Canvas"
	Teams  System = "Teams"
)

const teamsFolder = "Submitted files"

var (
	// Moodle gives a folder for each kind of submission, or puts that name before
	// each file's. See mod/assign/classes/downloader.php in its source.
	moodleName = regexp.MustCompile(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$`)
	// Canvas gives a name, LATE, the user's number and the file's number. See
	// lib/content_zipper.rb in its source.
	canvasName = regexp.MustCompile(`^(?:([^\p{Lu}\s]+?)_)??(LATE_)?([1-9]\d*|anon_[[:alnum:]]{5})_(?:([1-9]\d\d+)_(.+)|((?:text|link)\.html))$`)
	// Teams gives a folder for each time that an assignment was turned in.
	versionName = regexp.MustCompile(`(?i)^(?:ver[sz]\pL*|wersja|верс\pL*|sürüm|버전|バージョン|版本) ?(\d+)$`)
)

// A code is what a system put in the name of a file or a folder.
type code struct {
	system       System
	name, number string
	late         bool
	file, rest   string // Canvas's number for the file, and the learner's name for it
}

func coded(name string) *code {
	if m := moodleName.FindStringSubmatch(name); m != nil {
		return &code{system: Moodle, name: m[1], number: m[2], rest: m[3]}
	}
	if m := canvasName.FindStringSubmatch(name); m != nil && (m[1] != "" || m[3][0] == 'a') {
		return &code{Canvas, cmp.Or(m[1], m[3]), m[3], m[2] != "", m[4], m[5] + m[6]}
	}
	return nil
}

// isClass reports whether a folder holds a whole class. Several folders of versions
// may be one learner's assignments, or one assignment's learners. If the teacher gave
// that folder alone, they are taken as learners, which can give nobody another's work.
func isClass(folder entry, alone bool) bool {
	return folder.name == teamsFolder ||
		folder.count(func(e entry) bool { return coded(e.name) != nil }) > 0 ||
		folder.count(hasAssignments) > 1 ||
		alone && above(folder.path) != teamsFolder && folder.count(hasVersions) > 1 && !workspace.In(folder.fsys, folder.path)
}

func hasAssignments(e entry) bool { return e.count(hasVersions) > 0 }

func hasVersions(e entry) bool {
	return e.count(func(child entry) bool { return versionName.MatchString(child.name) }) > 0
}

// above returns the name of the folder that path is in.
func above(path string) string { return filepath.Base(filepath.Dir(path)) }

// identify returns a learner for each part.
func identify(parts []entry) []*Learner {
	// No two files in Canvas have one number, as lab_6_2026_ada.zip and lab_6_2026_sam.zip have.
	stems, lookAlike := map[string]string{}, map[string]bool{}
	named := map[string]int{}
	for _, p := range parts {
		named[p.name]++
		if c := coded(p.name); c != nil && c.file != "" {
			stems[c.file] = cmp.Or(stems[c.file], archive.Stem(p.name))
			lookAlike[c.file] = lookAlike[c.file] || stems[c.file] != archive.Stem(p.name)
		}
	}
	var learners []*Learner
	for _, p := range parts {
		l := &Learner{Name: cmp.Or(strings.TrimSuffix(archive.Stem(p.name), ".go"), p.name)}
		parent := filepath.Dir(p.path)
		switch c := coded(p.name); {
		case c != nil && !lookAlike[c.file]:
			l.Name, l.System, l.Number, l.Late, p.name = c.name, c.system, c.number, c.late, c.rest
			l.key.name = string(c.system) + " " + cmp.Or(c.number, c.name)
		case hasVersions(p) && (named[p.name] > 1 || above(parent) == teamsFolder):
			l.Name, l.System, l.key.name = above(p.path), Teams, parent // one assignment of the learner's
		default:
			// A zip, and what it was unpacked to, are one learner's. But two downloads may hold one name.
			l.key = key{p.fsys, filepath.Join(parent, l.Name)}
			if hasAssignments(p) {
				l.System = Teams
			}
		}
		l.Name, l.parts = plain.Line(l.Name), []entry{p}
		learners = append(learners, l)
	}
	return learners
}
