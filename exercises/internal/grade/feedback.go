package grade

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/layout"
)

var (
	notInFileName = regexp.MustCompile(`[<>:"/\\|?*]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)?($|\.)`) // or no name at all
	forTeacher    = regexp.MustCompile(`(: ask for|\. Look at it with one ID after -only, or ask for) the zip file that hand-in makes`)
)

// Feedback returns a text file for each learner, by its name. None names another learner.
func (c *Class) Feedback() source.Files {
	files, taken := source.Files{}, map[string]bool{}
	for _, l := range c.learners {
		letters := []rune(strings.Trim(notInFileName.ReplaceAllString(l.name, "_"), ". "))
		stem := string(letters[:min(len(letters), 60)])
		if windowsDevice.MatchString(stem) {
			stem = "learner " + stem
		}
		files[unique(stem, taken)+".txt"] = forTeacher.ReplaceAllString(c.letter(l), "")
	}
	return files
}

// letter returns what one learner gets back.
func (c *Class) letter(l *learner) string {
	passes, known := l.total()
	head := fmt.Sprintf("%s\nYou passed %d of %d.", l.name, passes, len(c.items))
	switch {
	case l.problem != "" && l.from == nil:
		return l.name + "\nNo hand-in was found under your name. Please ask your teacher.\n"
	case l.problem != "":
		return l.name + "\nYour work could not be checked: " + l.problem +
			"\n\nPlease pack it with \"go run ./exercises hand-in YOUR NAME\", or save your zip\nin the workshop, and give that file to your teacher.\n"
	case !known:
		head += " Some of your work could not be checked."
	}
	parts := []string{head}
	if len(l.notes) > 0 {
		parts = append(parts, "Notes\n    "+strings.Join(tidy(l.notes), "\n    "))
	}
	var rest remarks
	for i, it := range c.items {
		cell := l.cells[i]
		if cell.Outcome == notStarted || cell.Outcome == untouched {
			rest.add(it.ID, string(cell.Outcome))
			continue
		}
		text := fmt.Sprintf("%s\n    %s", it, strings.ToUpper(string(cell.Outcome)))
		for line := range strings.Lines(strings.TrimSpace(cell.String() + "\n" + cell.Figure)) {
			text += "\n" + strings.TrimRight("    "+line, " \n")
		}
		parts = append(parts, text)
	}
	for _, r := range rest {
		parts = append(parts, strings.ToUpper(r.text[:1])+r.text[1:]+"\n"+layout.Fill("    ", "    ", r.ids))
	}
	return strings.Join(parts, "\n\n") + "\n"
}
