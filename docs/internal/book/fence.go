package book

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"example.com/blockfall/docs/internal/code"
)

// A fence is a block of code in Markdown, with what the line before it says.
type fence struct {
	language, code   string
	verb, file, note string // as in **Add to `draw.go`, under the `package` line:**
	screen           bool
}

var (
	editLabel  = regexp.MustCompile("(?s)^\\*\\*(New file|Add to|Replace in|Delete from) `([^`]+)`([^*]*):\\*\\*$")
	fromMarker = regexp.MustCompile(`^<!--\s*from:\s+(\S+)`)
	codeSpan   = regexp.MustCompile("`([^`]+)`")
)

// readLabel takes in the text before the fence, and reports whether that text
// becomes the fence's caption.
func (f *fence) readLabel(before string) bool {
	before = strings.TrimSpace(before)
	if m := editLabel.FindStringSubmatch(before); m != nil {
		f.verb, f.file, f.note = m[1], m[2], m[3]
	} else if m := fromMarker.FindStringSubmatch(before); m != nil {
		f.verb, f.file = "From", strings.TrimLeft(m[1], "./")
	}
	f.screen = strings.HasPrefix(before, "<!-- screen:")
	return f.file != ""
}

// html shows the fence, and makes its edit to known.
func (f fence) html(known program) string {
	lines := codeLines(f.code, f.language == "go")
	class, caption := "code", ""
	if f.file != "" {
		note := codeSpan.ReplaceAllString(html.EscapeString(f.note), "<code>$1</code>")
		caption = fmt.Sprintf("%s <b>%s</b>%s", f.verb, html.EscapeString(f.file), note)
	}
	switch {
	case f.verb == "Delete from":
		class += " delete"
	case f.screen:
		class += " screen"
	case f.language == "text" || f.language == "":
		class += " output"
	default:
		class += " copy"
	}
	if f.verb != "" && f.verb != "From" {
		class += " edit"
		for _, d := range declarations(f.code) {
			key := code.Key{File: f.file, Name: d.Name}
			above, _, found := strings.Cut(f.code, d.Text)
			if old, ok := known[key]; ok && found && f.verb == "Replace in" {
				markChanges(lines[strings.Count(above, "\n"):], old, d.Text)
			}
			known[key] = d.Text
		}
	}
	return figure(class, caption, lines)
}

// A program holds the text of each declaration.
type program map[code.Key]string

// readProgram returns the declarations in the Go files of dir. It has none if dir is "".
func (b *book) readProgram(dir string) program {
	known := program{}
	for _, file := range b.goFiles(dir) {
		source, _ := b.read(dir + "/" + file) // the step's source page reports the error
		for _, d := range declarations(source) {
			known[code.Key{File: file, Name: d.Name}] = d.Text
		}
	}
	return known
}

// declarations splits Go code. Code that does not parse has none: it is shown
// unmarked, and "go run ./docs check" is what reports it.
func declarations(source string) code.File {
	file, _ := code.Parse(source)
	return file
}
