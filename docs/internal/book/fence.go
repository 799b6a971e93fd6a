package book

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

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

// marker returns the name of the marker before the fence, with its colon, and its first word.
func (f fence) marker() (name, word string) {
	inner, found := strings.CutPrefix(strings.TrimSuffix(f.before, "-->"), "<!--")
	if words := append(strings.Fields(inner), "", ""); found {
		return words[0], html.EscapeString(words[1])
	}
	return "", ""
}

// html shows the fence. typed is the reader's code before it.
func (f fence) html(typed source.Files) string {
	lines, e := codeLines(f.code, f.language == "go"), f.edit()
	switch marker, word := f.marker(); {
	case e.Verb == source.Change:
		return changeFigures(f.caption(), f.code)
	case e.Verb == source.Delete:
		return figure("code edit delete", f.caption(), lines)
	case e.Verb == source.Replace:
		return figure("code copy edit", f.caption(), compare(replaced(typed, e), f.code, squeeze))
	case e.File != "":
		return figure("code copy edit", f.caption(), lines)
	case marker == "from:":
		return figure("code copy", "From <b>"+strings.TrimLeft(word, "./")+"</b>", lines)
	case marker == "yours:":
		return figure("code copy edit", "Start with this in <b>"+word+"</b>", lines)
	case marker == "screen:":
		return textFigure("code screen", "", f.code)
	case marker == "fails:":
		return textFigure("code output", "The test that your code must pass", f.code)
	case f.language == "text" || f.language == "":
		return textFigure("code output", "", f.code)
	}
	return figure("code copy", "", lines)
}

// caption returns an edit's label as HTML.
func (f fence) caption() (caption string) {
	for i, part := range strings.Split(html.EscapeString(strings.Trim(f.before, "*:")), "`") {
		if i%2 == 1 {
			part = "<b>" + part + "</b>"
		}
		caption += part
	}
	return caption
}

// replaced returns the code that e replaces, laid out as e's block is.
func replaced(typed source.Files, e source.Edit) string {
	text := e.Text
	for _, d := range slices.Backward(e.Decls()) {
		if old, found := typed.Find(e.File, d.Name()); found {
			text = text[:d.Offset] + old.Text + text[d.Offset+len(d.Text):]
		}
	}
	return text
}

// changeFigures shows a diff of Go code. Each place gets a figure, so that Copy never joins two.
func changeFigures(caption, diff string) (figures string) {
	var code string
	var classes []string
	for text := range strings.Lines(diff + "...\n") {
		if mark := text[0]; strings.TrimSpace(text) != "..." {
			if strings.ContainsRune("+- ", rune(mark)) {
				text = text[1:]
			}
			code, classes = code+text, append(classes, map[byte]string{'+': "added", '-': "removed"}[mark])
			continue
		} else if code == "" {
			continue
		}
		lines := codeLines(code, true)
		for i := range lines {
			lines[i].class = classes[i]
		}
		class := "code edit"
		if slices.Contains(classes, "added") {
			class = "code copy edit"
		}
		figures += figure(class, caption, lines)
		caption, code, classes = "And further down", "", nil
	}
	return figures
}

// drawn matches a line that is a part of a picture: it has a run of spaces, an arrow or a frame.
var drawn = regexp.MustCompile(`\S  +\S|-->|--\+`)

// textFigure shows plain text, and tells the style sheet the width below which it must not wrap.
func textFigure(class, caption, text string) string {
	columns := 1
	for l := range strings.Lines(text) {
		if drawn.MatchString(l) || strings.Contains(class, "screen") {
			columns = max(columns, utf8.RuneCountInString(strings.ReplaceAll(strings.TrimRight(l, " \n"), "\t", "    ")))
		}
	}
	return figureWith(fmt.Sprintf(`class="%s" style="--columns:%d"`, class, columns), caption, codeLines(text, false))
}
