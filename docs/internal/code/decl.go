// Package code treats a step's source as files of named declarations, which a
// lesson adds, replaces and deletes.
package code

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// The names of the two parts of a file that declare nothing.
const (
	Package = "package"
	Import  = "import"
)

// A Decl is a top-level declaration with the comments above it.
type Decl struct {
	Name string // a method is "game.spawn"; a group goes by its first name
	Text string
}

// A File is a list of declarations. Its package clause counts as one.
type File []Decl

// Parse splits a file, or a run of whole declarations, and loses no comment.
func Parse(src string) (File, error) {
	var prefix string
	if !HasPackage(src) {
		prefix = "package p;"
	}
	src = prefix + src + "\n"
	fset := token.NewFileSet()
	tree, err := parser.ParseFile(fset, "", src, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var f File
	done := len(prefix)
	cut := func(name string, end token.Pos) {
		at := fset.Position(end).Offset
		at += strings.IndexByte(src[at:], '\n') // take a comment on the same line too
		f = append(f, Decl{name, strings.TrimSpace(src[done:at])})
		done = at
	}
	if prefix == "" {
		cut(Package, tree.Name.End())
	}
	for _, d := range tree.Decls {
		cut(nameOf(d), d.End())
	}
	if len(f) > 0 {
		f[len(f)-1].Text += strings.TrimRight(src[done:], " \t\r\n")
	}
	return f, nil
}

// HasPackage reports whether src starts with a package clause.
func HasPackage(src string) bool {
	_, err := parser.ParseFile(token.NewFileSet(), "", src, parser.PackageClauseOnly)
	return err == nil
}

func nameOf(d ast.Decl) string {
	switch d := d.(type) {
	case *ast.FuncDecl:
		name := d.Name.Name
		if d.Recv != nil && len(d.Recv.List) > 0 {
			for n := range ast.Preorder(d.Recv.List[0].Type) {
				if id, ok := n.(*ast.Ident); ok {
					return id.Name + "." + name
				}
			}
		}
		return name
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				return spec.Name.Name
			case *ast.ValueSpec:
				return spec.Names[0].Name
			}
		}
		return d.Tok.String()
	}
	return ""
}

// Index returns the position of the declaration with this name, or -1.
func (f File) Index(name string) int {
	return slices.IndexFunc(f, func(d Decl) bool { return d.Name == name })
}

// Text returns the declaration with this name, or "".
func (f File) Text(name string) string {
	if i := f.Index(name); i >= 0 {
		return f[i].Text
	}
	return ""
}

// String returns the source of f.
func (f File) String() string {
	var texts []string
	for _, d := range f {
		texts = append(texts, d.Text+"\n")
	}
	return strings.Join(texts, "\n")
}

// Rename changes the identifiers in src that are keys of names. src may be any
// fragment of Go. Strings are left alone, and so are comments, apart from the
// first word.
func Rename(src string, names map[string]string) string {
	file := token.NewFileSet().AddFile("", -1, len(src))
	var s scanner.Scanner
	s.Init(file, []byte(src), nil, scanner.ScanComments)
	out, done := "", 0
	for {
		pos, tok, word := s.Scan()
		at := file.Offset(pos)
		if tok == token.EOF {
			return out + src[done:]
		}
		if rest, ok := strings.CutPrefix(word, "// "); ok && tok == token.COMMENT {
			word, _, _ = strings.Cut(rest, " ")
			tok, at = token.IDENT, at+len("// ")
		}
		if to, ok := names[word]; ok && tok == token.IDENT {
			out += src[done:at] + to
			done = at + len(word)
		}
	}
}
