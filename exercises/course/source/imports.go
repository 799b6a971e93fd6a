package source

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// usualImports may be used in a partial file without being imported.
const usualImports = "bufio bytes cmp errors fmt maps math math/rand/v2 os path/filepath reflect slices sort strconv strings testing time"

// Tidied returns f, in which each file that differs from before is formatted and
// imports just what it needs, or is dropped if it declares nothing. A package
// is known if any file of f, before or more imports it.
func (f Files) Tidied(before, more Files) (Files, error) {
	known := map[string]string{}
	for _, importPath := range strings.Fields(usualImports) {
		known[PackageName(importPath)] = importPath
	}
	for _, files := range []Files{before, f, more} {
		for _, name := range files.Names() {
			maps.Copy(known, Imports(files[name]))
		}
	}
	out := f.With(nil)
	for name := range f.Where(func(name string) bool { return f[name] != before[name] }) {
		if err := out.tidy(name, known); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return out, nil
}

func (f Files) tidy(file string, known map[string]string) error {
	decls, err := Parse(file, f[file])
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(decls, func(d Decl) bool { return !d.IsHead() }) {
		delete(f, file)
		return nil
	}
	var groups [2]string // the standard library comes first
	count := 0
	add := func(name, importPath string) {
		line := strconv.Quote(importPath) + "\n"
		if PackageName(importPath) != name {
			line = name + " " + line
		}
		groups[min(1, strings.Count(importPath, "."))] += line
		count++
	}
	for _, spec := range importSpecs(f[file]) {
		if name, importPath := importName(spec); name == "_" || name == "." { // their use cannot be seen
			add(name, importPath)
		}
	}
	for _, name := range qualifiers(f[file]) {
		if _, declared := f.Lookup(path.Dir(file), name); !declared && known[name] != "" {
			add(name, known[name])
		}
	}
	text := "\n\nimport (\n" + strings.TrimSpace(groups[0]+"\n"+groups[1]) + "\n)"
	if count < 2 {
		text = strings.Repeat("\n\nimport "+groups[0]+groups[1], count)
	}
	for _, d := range slices.Backward(decls) {
		if d.Name() == Import {
			f.put(d, "")
		} else if d.Name() == Package {
			f.put(d, d.Text+text)
		}
	}
	formatted, err := format.Source([]byte(f[file]))
	f[file] = string(formatted)
	return err
}

// qualifiers returns each x that stands as x.y in a file that does not declare it.
func qualifiers(text string) []string {
	tree, _ := parser.ParseFile(token.NewFileSet(), "", text, 0) // a part of the tree will do
	var names []string
	for node := range ast.Preorder(tree) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if id, ok := selector.X.(*ast.Ident); ok && slices.Contains(tree.Unresolved, id) && !slices.Contains(names, id.Name) {
				names = append(names, id.Name)
			}
		}
	}
	return names
}

// Imports returns the paths that a file imports, by the names that it uses for
// them. One that it imports as "_" or "." goes by its path.
func Imports(text string) map[string]string {
	paths := map[string]string{}
	for _, spec := range importSpecs(text) {
		name, importPath := importName(spec)
		if name == "_" || name == "." {
			name = importPath
		}
		paths[name] = importPath
	}
	return paths
}

func importSpecs(text string) []*ast.ImportSpec {
	tree, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly) // a part of the tree will do
	return tree.Imports
}

func importName(spec *ast.ImportSpec) (name, importPath string) {
	if importPath = strings.Trim(spec.Path.Value, "\"`"); spec.Name != nil {
		return spec.Name.Name, importPath
	}
	return PackageName(importPath), importPath
}

// withIdleImports returns f, in which an import that its file does not use yet,
// and that the model's file has, is no error. Every line keeps its number.
func (f Files) withIdleImports(model Files) Files {
	var splices []Splice
	for name, text := range f.Where(func(name string) bool { return f[name] != model[name] && model[name] != "" }) {
		used, wanted := qualifiers(text), Imports(model[name])
		for _, spec := range importSpecs(text) {
			if as, importPath := importName(spec); wanted[as] == importPath && !slices.Contains(used, as) {
				splices = append(splices, Splice{name, int(spec.Pos()) - 1, int(spec.Path.Pos()) - 1, "_ "})
			}
		}
	}
	return f.Spliced(splices)
}

// PackageName guesses the name from the path, as for math/rand/v2 and termbox-go.
func PackageName(importPath string) string {
	return strings.TrimSuffix(path.Base(strings.TrimSuffix(importPath, "/v2")), "-go")
}
