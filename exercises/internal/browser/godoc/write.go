package godoc

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/format"
	"go/token"
	"slices"
	"strings"
)

// A pkg is the documentation of a package.
type pkg struct {
	*doc.Package
	places *token.FileSet
}

// An entry is one declaration.
type entry struct {
	names   []string // a method's is "type.name"
	decl    ast.Decl
	comment string
	members []entry // what belongs to a type
}

func values(groups []*doc.Value) (entries []entry) {
	for _, v := range groups {
		entries = append(entries, entry{names: v.Names, decl: v.Decl, comment: v.Doc})
	}
	return entries
}

func functions(prefix string, list []*doc.Func) (entries []entry) {
	for _, f := range list {
		entries = append(entries, entry{names: []string{prefix + f.Name}, decl: f.Decl, comment: f.Doc})
	}
	return entries
}

// entries returns all the declarations. A type's members follow it.
func (p *pkg) entries() []entry {
	entries := slices.Concat(values(p.Consts), values(p.Vars), functions("", p.Funcs))
	for _, t := range p.Types {
		members := slices.Concat(values(t.Consts), values(t.Vars), functions("", t.Funcs), functions(t.Name+".", t.Methods))
		entries = append(entries, entry{[]string{t.Name}, t.Decl, t.Doc, members})
		entries = append(entries, members...)
	}
	return entries
}

// describe returns the entries that have a wanted name, or "" if there are none.
func (p *pkg) describe(wanted func(name string) bool) string {
	var texts []string
	for _, e := range p.entries() {
		if slices.ContainsFunc(e.names, wanted) {
			texts = append(texts, p.whole(e)+p.list(e.members))
		}
	}
	if len(texts) == 0 {
		return ""
	}
	return p.clause() + "\n" + strings.Join(texts, "\n")
}

// overview returns the package's comment, and its entries: whole, or in a line each.
func (p *pkg) overview(whole bool) string {
	text := p.clause() + "\n" + p.sentences(p.Doc)
	if !whole {
		return text + p.list(p.entries())
	}
	for _, e := range p.entries() {
		text += "\n" + p.whole(e)
	}
	return text
}

func (p *pkg) clause() string {
	if p.ImportPath == p.Name || p.ImportPath == "." {
		return fmt.Sprintf("\tpackage %s\n", p.Name)
	}
	return fmt.Sprintf("\tpackage %s // import %q\n", p.Name, p.ImportPath)
}

func (p *pkg) whole(e entry) string {
	return "\t" + strings.ReplaceAll(p.code(e.decl), "\n", "\n\t") + "\n" + p.sentences(e.comment)
}

func (p *pkg) list(entries []entry) string {
	text := ""
	for _, e := range entries {
		line := p.code(e.decl)
		if group, ok := e.decl.(*ast.GenDecl); ok && strings.Contains(line, "\n") {
			line = fmt.Sprintf("%s %s ...", group.Tok, e.names[0])
		}
		text += "\t" + line + "\n"
	}
	if text == "" {
		return ""
	}
	return "\n" + text
}

func (p *pkg) code(decl ast.Decl) string {
	var text strings.Builder
	format.Node(&text, p.places, decl) // it writes what it can of a broken declaration
	return text.String()
}

// sentences leaves each paragraph as one line, for the page to break.
func (p *pkg) sentences(comment string) string {
	printer := p.Printer()
	printer.TextWidth = -1
	return string(printer.Text(p.Parser().Parse(comment)))
}
