package book

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"html"
	"maps"
	"path"
	"regexp"
	"strings"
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
		for key, d := range declarations(f.file, f.code) {
			if old, ok := known[key]; ok && f.verb == "Replace in" {
				markChanges(lines[d.line:], old.text, d.text)
			}
			known[key] = d
		}
	}
	return figure(class, caption, lines)
}

// A program holds the declarations that the reader has typed so far.
type program map[declarationKey]declaration

type declarationKey struct{ file, name string }

type declaration struct {
	text string // whole lines, with the comment above them
	line int    // the first of them, from 0
}

// startingCode returns the code that a lesson starts from: the previous step's.
// It is empty for any other folder.
func (b *book) startingCode(dir string) program {
	known := program{}
	if previous := b.previousStep(dir); previous != "" {
		for _, name := range b.glob(previous + "/*.go") {
			code, _ := b.read(name) // the step's source page reports the error
			maps.Copy(known, declarations(path.Base(name), code))
		}
	}
	return known
}

// declarations splits Go code, which need not have a package line. Code that
// does not parse has none.
func declarations(file, code string) program {
	const mode = parser.ParseComments | parser.SkipObjectResolution
	files := token.NewFileSet()
	first := 1
	parsed, err := parser.ParseFile(files, "", code, mode)
	if err != nil {
		first = 2
		if parsed, err = parser.ParseFile(files, "", "package p\n"+code, mode); err != nil {
			return nil
		}
	}
	lines := strings.SplitAfter(code, "\n")
	found := program{}
	for _, d := range parsed.Decls {
		name, doc := describe(d)
		start := d.Pos()
		if doc != nil {
			start = doc.Pos()
		}
		from, to := files.PositionFor(start, false).Line-first, files.PositionFor(d.End()-1, false).Line-first
		found[declarationKey{file, name}] = declaration{strings.Join(lines[from:to+1], ""), from}
	}
	return found
}

// describe returns a declaration's name and comment. A group goes by its first name.
func describe(d ast.Decl) (string, *ast.CommentGroup) {
	switch d := d.(type) {
	case *ast.FuncDecl:
		name := d.Name.Name
		if d.Recv != nil && len(d.Recv.List) > 0 {
			receiver := d.Recv.List[0].Type
			if pointer, ok := receiver.(*ast.StarExpr); ok {
				receiver = pointer.X
			}
			name = fmt.Sprint(receiver, ".", name)
		}
		return name, d.Doc
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				return spec.Name.Name, d.Doc
			case *ast.ValueSpec:
				return spec.Names[0].Name, d.Doc
			}
		}
		return d.Tok.String(), d.Doc
	}
	return "", nil
}
