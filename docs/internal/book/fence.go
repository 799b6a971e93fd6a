package book

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	markdown "example.com/blockfall/docs/internal/page"
	"example.com/blockfall/exercises/course/source"
)

// edit returns what a fence tells the reader to do. One that is malformed is
// shown all the same: "go run ./docs check" reports it.
func edit(f markdown.Block) source.Edit {
	e, _ := source.ParseEdit(f.Directive, f.Text)
	return e
}

// quoted matches a name in an edit's label.
var quoted = regexp.MustCompile("`(.*?)`")

// fenceHTML shows a fence. typed is the reader's code before it.
func fenceHTML(f markdown.Block, typed source.Files) string {
	language, _, _ := strings.Cut(f.Lang, " ")
	file, _, _ := strings.Cut(f.Directive, " ")
	label := quoted.ReplaceAllString(html.EscapeString(strings.Trim(f.Directive, "*:")), `<b translate="no">$1</b>`)
	switch lines, e := codeLines(f.Text, language == "go"), edit(f); {
	case e.Verb == source.Change:
		return changeFigures(label, e)
	case e.Verb == source.Delete:
		return editFigure("code edit delete", label, e, lines)
	case e.Verb == source.Replace:
		return editFigure("code copy edit", label, e, compare(replaced(typed, e), f.Text, squeeze))
	case e.File != "":
		return editFigure("code copy edit", label, e, lines)
	case f.Kind == "from":
		return figure("code copy", "From "+fileCaption(strings.TrimLeft(file, "./")), lines)
	case f.Kind == "yours":
		return editFigure("code copy edit", "Start with this in "+fileCaption(file), source.Edit{File: file, Text: f.Text}, lines)
	case f.Kind == "screen":
		return textFigure("code screen", "", f.Text)
	case f.Kind == "fails":
		return textFigure("code output", "The test that your code must pass", f.Text)
	case language == "text" || language == "":
		return textFigure("code output", "", f.Text)
	default:
		return figure("code copy", "", lines)
	}
}

// editFigure shows an edit, and tells the workshop which file and declaration it is about.
func editFigure(class, caption string, e source.Edit, lines []line) string {
	name := e.Name
	decls := slices.DeleteFunc(e.Decls(), source.Decl.IsHead)
	if len(decls) > 0 {
		name = decls[0].Name()
	}
	attributes := fmt.Sprintf(`class="%s" data-file="%s" data-name="%s"`, class, html.EscapeString(e.File), html.EscapeString(name))
	return figureWith(attributes, caption, lines)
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
func changeFigures(caption string, e source.Edit) (figures string) {
	var code string
	var classes []string
	for text := range strings.Lines(e.Text + "...\n") {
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
		figures += editFigure(class, caption, e, lines)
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
