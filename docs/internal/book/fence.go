package book

import (
	"fmt"
	"html"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// A fence is a block of code in Markdown.
type fence struct {
	language, code string
	before         string // the paragraph or marker that stands before it
}

// edit returns what the fence tells the reader to do. One that is malformed is
// shown all the same: "go run ./docs check" reports it.
func (f fence) edit() source.Edit {
	e, _ := source.ParseEdit(f.before, f.code)
	return e
}

// html shows the fence. typed is the reader's code before it.
func (f fence) html(typed source.Files) string {
	lines, e := codeLines(f.code, f.language == "go"), f.edit()
	class, caption := "code", ""
	switch {
	case e.Verb == source.Delete:
		class += " delete"
	case strings.HasPrefix(f.before, "<!-- screen:"):
		class += " screen"
	case f.language == "text" || f.language == "":
		class += " output"
	default:
		class += " copy"
	}
	if words := strings.Fields(f.before); len(words) > 2 && words[1] == "from:" {
		caption = "From <b>" + html.EscapeString(strings.TrimLeft(words[2], "./")) + "</b>"
	} else if e.File != "" {
		class, caption = class+" edit", fmt.Sprintf("%s <b>%s</b>", e.Verb, e.File)
	}
	if e.Top {
		caption += ", under the <code>package</code> line"
	}
	for _, d := range e.Decls() {
		if old, found := typed.Find(e.File, d.Name()); found && e.Verb == source.Replace {
			markChanges(lines[strings.Count(f.code[:d.Offset], "\n"):], old.Text, d.Text)
		}
	}
	return figure(class, caption, lines)
}
