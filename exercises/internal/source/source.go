// Package source reads the Go files of one program, and changes them
// declaration by declaration.
package source

import (
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Files holds the text of a folder's files, by name.
type Files map[string]string

// maxFile is far above any file that a person types.
const maxFile = 1 << 20

// IsGo reports whether entry is a Go file. Like the go command, it leaves out
// names that start with "." or "_", as editors' lock files do.
func IsGo(entry fs.DirEntry) bool {
	name := entry.Name()
	return !entry.IsDir() && path.Ext(name) == ".go" && name[0] != '.' && name[0] != '_'
}

// Read returns the Go files directly in dir.
func Read(fsys fs.FS, dir string) (Files, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, entry := range entries {
		name := entry.Name()
		if !IsGo(entry) {
			continue
		}
		info, err := fs.Stat(fsys, path.Join(dir, name))
		if err != nil {
			return nil, err
		}
		if !info.Mode().IsRegular() || info.Size() > maxFile {
			return nil, fmt.Errorf("%s is not an ordinary file of at most 1 MiB", name)
		}
		data, err := fs.ReadFile(fsys, path.Join(dir, name))
		if err != nil {
			return nil, err
		}
		files[name] = Text(data)
	}
	return files, nil
}

// Text returns data with LF line ends and no byte order mark.
func Text(data []byte) string {
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
}

// Write writes the files in dir, making folders as needed.
func (f Files) Write(dir string) error {
	for name, text := range f {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Fingerprint returns a short text that changes when any name or text does.
func (f Files) Fingerprint() string {
	sum := sha256.New()
	for _, name := range f.Names() {
		fmt.Fprintf(sum, "%q %d %s", name, len(f[name]), f[name])
	}
	return fmt.Sprintf("%.16x", sum.Sum(nil))
}

// Names returns the names of the files, sorted.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Code returns the files that are not tests.
func (f Files) Code() Files { return f.where(false) }

// Tests returns the test files.
func (f Files) Tests() Files { return f.where(true) }

func (f Files) where(test bool) Files {
	out := Files{}
	for name, text := range f {
		if strings.HasSuffix(name, "_test.go") == test {
			out[name] = text
		}
	}
	return out
}

// With returns the files of f and of more. Where both have a name, more wins.
func (f Files) With(more Files) Files {
	out := Files{}
	maps.Copy(out, f)
	maps.Copy(out, more)
	return out
}

// A Decl is a top-level declaration other than an import.
type Decl struct {
	File  string
	Names []string // a method is "type.name"; a group has several
	Text  string   // with its comments
	above string   // comments before it that belong to no declaration
}

// Tokens returns the declaration without its comments and layout, for comparing.
func (d Decl) Tokens() string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(d.Text)), []byte(d.Text), nil, 0)
	var out strings.Builder
	for {
		switch _, tok, lit := s.Scan(); tok {
		case token.EOF:
			return out.String()
		case token.SEMICOLON, token.COMMA:
		default:
			fmt.Fprint(&out, tok, lit, " ")
		}
	}
}

// Short returns the first name as the lessons write it: "fits" for board.fits.
func (d Decl) Short() string { return d.Names[0][strings.Index(d.Names[0], ".")+1:] }

// Calls reports whether f is another declaration, and a function that d names.
func (d Decl) Calls(f Decl) bool {
	return d.Names[0] != f.Names[0] && strings.HasPrefix(f.Tokens(), token.FUNC.String()) &&
		slices.Contains(strings.Fields(d.Tokens()), token.IDENT.String()+f.Short())
}

// Decls returns the declarations of all the files, in order.
func (f Files) Decls() ([]Decl, error) {
	var decls []Decl
	for _, name := range f.Names() {
		parsed, err := parse(name, f[name])
		if err != nil {
			return nil, err
		}
		decls = append(decls, parsed.decls...)
	}
	return decls, nil
}

// A file is a Go file taken apart.
type file struct {
	head    string            // up to the end of the package clause
	imports map[string]string // paths, by the name that the code uses
	decls   []Decl
	changed bool
}

func parse(name, text string) (*file, error) {
	fset := token.NewFileSet()
	tree, err := parser.ParseFile(fset, name, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	offset := func(p token.Pos) int { return fset.PositionFor(p, false).Offset }
	done := offset(tree.Name.End())
	f := &file{head: text[:done], imports: importsOf(tree)}
	for _, node := range tree.Decls {
		names, doc := describe(node)
		start, end := offset(node.Pos()), offset(node.End())
		if doc != nil {
			start = max(done, offset(doc.Pos()))
		}
		if rest, _, _ := strings.Cut(text[end:], "\n"); strings.HasPrefix(strings.TrimSpace(rest), "//") {
			end += len(rest)
		}
		if len(names) > 0 {
			above := strings.Trim(text[done:start], "; \t\n")
			f.decls = append(f.decls, Decl{name, names, text[start:end], above})
		}
		done = end
	}
	return f, nil
}

// describe returns the names that a declaration declares, and its comment.
func describe(node ast.Decl) (names []string, doc *ast.CommentGroup) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		name := node.Name.Name
		if node.Recv != nil && len(node.Recv.List) > 0 {
			name = typeName(node.Recv.List[0].Type) + "." + name
		}
		return []string{name}, node.Doc
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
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

// typeName returns the T of a receiver such as *T or T[E].
func typeName(receiver ast.Expr) string {
	for node := range ast.Preorder(receiver) {
		if id, ok := node.(*ast.Ident); ok {
			return id.Name
		}
	}
	return ""
}
