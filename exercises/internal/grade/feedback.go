package grade

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/layout"
)

var (
	notInFileName = regexp.MustCompile(`[<>:"/\\|?*]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)?($|\.)`) // or no name at all
)

// Feedback returns a text file, by its name, for each learner who handed
// something in. None names another learner.
func (c *Class) Feedback() source.Files {
	files, taken := source.Files{}, map[string]bool{}
	for _, l := range c.learners {
		if len(l.handIns) == 0 {
			continue
		}
		letters := []rune(strings.Trim(notInFileName.ReplaceAllString(l.name, "_"), ". "))
		stem := string(letters[:min(len(letters), 60)])
		if windowsDevice.MatchString(stem) {
			stem = "learner " + stem
		}
		files[unique(stem, taken)+".txt"] = l.name + "\n" + c.letter(l)
	}
	return files
}

// FeedbackIn is Feedback for the class in dir, whose server takes each file to its
// learner. The files are by their paths in dir, and have no names in them.
// It also names those who handed something in and are not in that class.
func (c *Class) FeedbackIn(dir string) (files source.Files, outside []string) {
	files = source.Files{}
	for _, l := range c.learners {
		if len(l.handIns) == 0 {
			continue
		}
		seated := false
		for _, seat := range l.seats {
			if disk.Same(filepath.Dir(seat), dir) {
				files[filepath.Base(seat)+"/"+classroom.FeedbackFile] = c.letter(l)
				seated = true
			}
		}
		if !seated {
			outside = append(outside, l.name)
		}
	}
	return files, outside
}

// letter returns what one learner gets back.
func (c *Class) letter(l *learner) string {
	notes := slices.Clone(l.notes)
	for _, problem := range l.problems {
		notes = append(notes, problem.Fact)
	}
	if !l.hasWork() {
		return "Your work could not be checked: " + strings.Join(tidy(notes), "\n") +
			"\n\nPlease pack it with \"go run ./exercises hand-in YOUR NAME\", or save your zip\nin the workshop, and give that file to your teacher.\n"
	}
	passes, known := l.total()
	head := fmt.Sprintf("You passed %d of %d.", passes, len(c.items))
	if !known {
		head += " Some of your work could not be checked."
	}
	parts := []string{head}
	if len(notes) > 0 {
		text := "Notes"
		for _, note := range tidy(notes) {
			text += "\n" + layout.Fill("    ", "        ", note)
		}
		parts = append(parts, text)
	}
	var rest remarks
	for i, it := range c.items {
		cell := l.cells[i]
		if cell.Outcome == notStarted || cell.Outcome == untouched {
			rest.add(shortName(it), string(cell.Outcome))
			continue
		}
		text := fmt.Sprintf("%s\n    %s", it, strings.ToUpper(string(cell.Outcome)))
		words := cell.String() + "\n" + cell.Figure
		if cell.Section.Title != "" && cell.Outcome != check.Passed {
			words += "\nRead " + cell.Section.String() + "."
		}
		for line := range strings.Lines(strings.TrimSpace(words)) {
			text += "\n" + strings.TrimRight("    "+line, " \n")
		}
		parts = append(parts, text)
	}
	for _, r := range rest.all {
		parts = append(parts, strings.ToUpper(r.text[:1])+r.text[1:]+"\n"+layout.Fill("    ", "    ", strings.Join(r.about, ", ")))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// shortName is the item's ID, with a word before a lesson's, which alone would read as a count.
func shortName(it *course.Item) string {
	if it.Kind == course.Lesson {
		return "lesson " + it.ID
	}
	return it.ID
}
