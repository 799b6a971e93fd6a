package source

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The names of the two parts of a file that declare nothing.
const (
	Package = "package"
	Import  = "import"
)

// A Decl is a top-level declaration, or a file's package clause or imports.
type Decl struct {
	File   string
	Names  []string // a method is "type.name"; a group has several
	Text   string   // with its comment
	Offset int      // of Text, in the file
	Node   ast.Decl // nil for a package clause. In a whole file, a Pos is an offset plus 1
}

// Name returns the first of the names.
func (d Decl) Name() string { return d.Names[0] }

// Short returns a name as the lessons write it: "fits" for board.fits.
func Short(name string) string { return name[strings.Index(name, ".")+1:] }

// IsHead reports whether d is a package clause or imports.
func (d Decl) IsHead() bool { return d.Name() == Package || d.Name() == Import }

// Line returns the number of the line in f on which d begins, after its comment.
func (f Files) Line(d Decl) int { return 1 + strings.Count(f[d.File][:d.Node.Pos()-1], "\n") }

// Tokens returns the declaration without its comments and layout, for comparing.
func (d Decl) Tokens() string { return Tokens(d.Text) }

// Mentions counts the uses of a name in Go code, apart from comments and strings.
func Mentions(code, name string) int { return strings.Count(Tokens(code), Tokens(name)) }

// Tokens returns Go code without its comments and layout, for comparing.
func Tokens(code string) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	var out strings.Builder
	for {
		switch _, tok, lit := s.Scan(); tok {
		case token.EOF:
			return out.String()
		case token.SEMICOLON, token.COMMA:
		default:
			out.WriteString(tok.String() + lit + " ")
		}
	}
}

// Parse splits a Go file, or a run of whole declarations.
func Parse(name, text string) ([]Decl, error) {
	const flags = parser.ParseComments | parser.SkipObjectResolution
	prefix := ""
	if !HasPackage(text) {
		prefix = "package p\n//line :1:1\n\n"
	}
	tree, err := parser.ParseFile(token.NewFileSet(), name, prefix+text, flags)
	if err != nil {
		return nil, err
	}
	var decls []Decl
	done := 0
	add := func(node ast.Decl, names []string, from, to token.Pos) {
		start, end := max(done, int(from-tree.FileStart)-len(prefix)), int(to-tree.FileStart)-len(prefix)
		if rest, _, _ := strings.Cut(text[end:], "\n"); strings.HasPrefix(strings.TrimSpace(rest), "//") {
			end += len(rest)
		}
		decls, done = append(decls, Decl{name, names, text[start:end], start, node}), end
	}
	if prefix == "" {
		add(nil, []string{Package}, tree.FileStart, tree.Name.End())
	}
	for _, node := range tree.Decls {
		if names, doc := describe(node); len(names) > 0 && doc != nil {
			add(node, names, doc.Pos(), node.End())
		} else if len(names) > 0 {
			add(node, names, node.Pos(), node.End())
		}
	}
	return decls, nil
}

// HasPackage reports whether text starts with a package clause.
func HasPackage(text string) bool {
	_, err := parser.ParseFile(token.NewFileSet(), "", text, parser.PackageClauseOnly)
	return err == nil
}

// Join returns the text of the declarations, as they would stand in a file.
func Join(decls []Decl) string {
	var texts []string
	for _, d := range decls {
		texts = append(texts, d.Text+"\n")
	}
	return strings.Join(texts, "\n")
}

// Parts returns what Parse does, for all the Go files in order.
func (f Files) Parts() ([]Decl, error) {
	var all []Decl
	for _, name := range f.Names() {
		if path.Ext(name) != ".go" {
			continue
		}
		if !HasPackage(f[name]) {
			return nil, fmt.Errorf("%s: the file must start with its package line", name)
		}
		decls, err := Parse(name, f[name])
		if err != nil {
			return nil, err
		}
		all = append(all, decls...)
	}
	return all, nil
}

// Decls is Parts without the package clauses and imports.
func (f Files) Decls() ([]Decl, error) {
	decls, err := f.Parts()
	return slices.DeleteFunc(decls, Decl.IsHead), err
}

// Find returns the part of a file that has this name. A file that does not parse has none.
func (f Files) Find(file, name string) (Decl, bool) {
	decls, _ := Parse(file, f[file])
	if i := slices.IndexFunc(decls, func(d Decl) bool { return slices.Contains(d.Names, name) }); i >= 0 {
		return decls[i], true
	}
	return Decl{}, false
}

// Lookup returns the declaration of a name in the package in dir.
func (f Files) Lookup(dir, name string) (Decl, bool) {
	for _, file := range f.In(dir).Names() {
		if name != "_" && strings.Contains(f[file], Short(name)) { // to spare the parser
			if d, found := f.Find(file, name); found {
				return d, true
			}
		}
	}
	return Decl{}, false
}

// put writes text in the place of d, which is in f.
func (f Files) put(d Decl, text string) {
	f[d.File] = f[d.File][:d.Offset] + text + f[d.File][d.Offset+len(d.Text):]
}

// describe returns the names that a declaration declares, and its comment.
func describe(node ast.Decl) (names []string, doc *ast.CommentGroup) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv != nil && len(node.Recv.List) > 0 {
			for part := range ast.Preorder(node.Recv.List[0].Type) { // the T of *T or T[E]
				if id, ok := part.(*ast.Ident); ok {
					return []string{id.Name + "." + node.Name.Name}, node.Doc
				}
			}
		}
		return []string{node.Name.Name}, node.Doc
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.ImportSpec:
				names = []string{Import}
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, id := range spec.Names {
					names = append(names, id.Name)
				}
			}
		}
		return names, node.Doc
	}
	return nil, nil
}

// IsTest reports whether "go test" runs d, if it is in a test file.
func (d Decl) IsTest() bool {
	_, isFunc := d.Node.(*ast.FuncDecl)
	return isFunc && testName.MatchString(d.Name())
}

var testName = regexp.MustCompile(`^(Test|Fuzz|Example)($|[^\p{Ll}.][^.]*$)`)

// TestNames returns the names of the tests in f, in order.
func (f Files) TestNames() ([]string, error) {
	decls, err := f.Tests().Decls()
	var names []string
	for _, d := range decls {
		if d.IsTest() {
			names = append(names, d.Name())
		}
	}
	return names, err
}

// Renamed returns f with another name for one of its top-level declarations.
// Fields and methods of that name stay as they are.
func (f Files) Renamed(from, to string) Files {
	out := f.With(nil)
	for name, text := range f {
		tree, _ := parser.ParseFile(token.NewFileSet(), "", text, 0) // a part of the tree will do
		var ids []*ast.Ident
		for node := range ast.Preorder(tree) {
			if id, ok := node.(*ast.Ident); ok && id.Name == from && (slices.Contains(tree.Unresolved, id) || id.Obj != nil && id.Obj == tree.Scope.Lookup(from)) {
				ids = append(ids, id)
			}
		}
		for _, id := range slices.Backward(ids) {
			out[name] = out[name][:id.Pos()-1] + to + out[name][id.End()-1:] // a file's first Pos is 1
		}
	}
	return out
}

// InOrderOf returns f with each file's declarations in the order that they
// have in other, so that a diff of the two shows only what matters.
func (f Files) InOrderOf(other Files) Files {
	out := f.With(nil)
	for name, text := range f {
		ours, _ := Parse(name, text) // with a syntax error, there is no order
		theirs, _ := Parse(name, other[name])
		place := func(d Decl) int {
			return slices.IndexFunc(theirs, func(t Decl) bool { return t.Name() == d.Name() })
		}
		shared := slices.DeleteFunc(ours, func(d Decl) bool { return place(d) < 0 })
		sorted := slices.SortedStableFunc(slices.Values(shared), func(a, b Decl) int { return place(a) - place(b) })
		for i, d := range slices.Backward(shared) {
			out.put(d, sorted[i].Text)
		}
	}
	return out
}
