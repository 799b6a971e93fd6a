package source

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var deleteLine = regexp.MustCompile(`(?m)^// ?blockfall:delete\b(.*)\n?`)

// usualImports may be used in a partial file without being imported.
const usualImports = "bufio bytes cmp errors fmt maps math math/rand/v2 os path/filepath reflect slices sort strconv strings testing time"

// A program is a set of files that is being changed.
type program struct {
	texts   Files
	files   map[string]*file
	imports map[string]string // every package that a change may use
}

// Overlay returns f with partial files laid over it. A declaration replaces
// those that share a name with it, or else is added to the file of its own
// name. A line "//blockfall:delete NAME..." deletes. Imports follow the code.
func (f Files) Overlay(partial Files) (Files, error) {
	p, err := open(f)
	if err != nil {
		return nil, err
	}
	for _, name := range partial.Names() {
		for _, line := range deleteLine.FindAllStringSubmatch(partial[name], -1) {
			if err := p.delete(strings.Fields(line[1])); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	for _, name := range partial.Names() {
		part, err := parse(name, deleteLine.ReplaceAllString(partial[name], "\n"))
		if err != nil {
			return nil, err
		}
		maps.Copy(p.imports, part.imports)
		for _, d := range part.decls {
			p.put(d, part.head)
		}
	}
	return p.close()
}

// Delete returns f without the named declarations.
func (f Files) Delete(names ...string) (Files, error) {
	p, err := open(f)
	if err != nil {
		return nil, err
	}
	if err := p.delete(names); err != nil {
		return nil, err
	}
	return p.close()
}

// TidyImports returns f with the imports that the named files need, and no others.
func (f Files) TidyImports(names ...string) (Files, error) {
	p, err := open(f)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		p.files[name].changed = true
	}
	return p.close()
}

func open(texts Files) (*program, error) {
	p := &program{texts, map[string]*file{}, map[string]string{}}
	for _, importPath := range strings.Fields(usualImports) {
		p.imports[packageName(importPath)] = importPath
	}
	for _, name := range texts.Names() {
		f, err := parse(name, texts[name])
		if err != nil {
			return nil, err
		}
		p.files[name] = f
		maps.Copy(p.imports, f.imports)
	}
	return p, nil
}

// find returns the first declaration that has one of the names.
func (p *program) find(names []string) (*file, int) {
	for _, name := range names {
		for _, fileName := range slices.Sorted(maps.Keys(p.files)) {
			f := p.files[fileName]
			for i, d := range f.decls {
				if name != "_" && slices.Contains(d.Names, name) {
					return f, i
				}
			}
		}
	}
	return nil, 0
}

func (p *program) delete(names []string) error {
	for _, name := range names {
		if f, _ := p.find([]string{name}); f == nil {
			return fmt.Errorf("there is no %s to delete", name)
		}
	}
	p.remove(names)
	return nil
}

func (p *program) remove(names []string) {
	for f, i := p.find(names); f != nil; f, i = p.find(names) {
		f.decls, f.changed = slices.Delete(f.decls, i, i+1), true
	}
}

// put replaces or adds d. A new file starts with head.
func (p *program) put(d Decl, head string) {
	above := d.above
	d.above = ""
	f, i := p.find(d.Names)
	switch {
	case f != nil:
		d.above = f.decls[i].above
		f.decls[i].Names = nil // keeps its place while the others go
		p.remove(d.Names)
		f.decls[slices.IndexFunc(f.decls, func(d Decl) bool { return d.Names == nil })] = d
	case p.files[d.File] != nil:
		f = p.files[d.File]
		f.decls = append(f.decls, d)
	default:
		d.above = above
		f = &file{head: head, decls: []Decl{d}}
		p.files[d.File] = f
	}
	f.changed = true
}

// close puts the files together again.
func (p *program) close() (Files, error) {
	out := Files{}
	for name, f := range p.files {
		if !f.changed {
			out[name] = p.texts[name]
			continue
		}
		if len(f.decls) == 0 {
			continue
		}
		body := ""
		for _, d := range f.decls {
			body += "\n\n" + d.above + "\n\n" + d.Text
		}
		imports, err := p.importsFor(f.head + body)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		text, err := format.Source([]byte(f.head + "\n\n" + imports + body + "\n"))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		out[name] = string(text)
	}
	return out, nil
}

// importsFor returns the import declaration that a file without one needs.
func (p *program) importsFor(text string) (string, error) {
	tree, err := parser.ParseFile(token.NewFileSet(), "", text, 0)
	if err != nil {
		return "", err
	}
	var standard, others []string
	for node := range ast.Preorder(tree) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		id, ok := selector.X.(*ast.Ident)
		if !ok || p.imports[id.Name] == "" || !slices.Contains(tree.Unresolved, id) {
			continue
		}
		if f, _ := p.find([]string{id.Name}); f != nil {
			continue // a variable from another file
		}
		importPath := p.imports[id.Name]
		line := strconv.Quote(importPath)
		if packageName(importPath) != id.Name {
			line = id.Name + " " + line
		}
		if slices.Contains(standard, line) || slices.Contains(others, line) {
			continue
		}
		if strings.Contains(importPath, ".") {
			others = append(others, line)
		} else {
			standard = append(standard, line)
		}
	}
	lines := strings.TrimSpace(strings.Join(standard, "\n") + "\n\n" + strings.Join(others, "\n"))
	switch len(standard) + len(others) {
	case 0:
		return "", nil
	case 1:
		return "import " + lines, nil
	}
	return "import (\n" + lines + "\n)", nil
}

func importsOf(tree *ast.File) map[string]string {
	imports := map[string]string{}
	for _, spec := range tree.Imports {
		importPath := strings.Trim(spec.Path.Value, "\"`")
		name := packageName(importPath)
		if spec.Name != nil {
			name = spec.Name.Name
		}
		imports[name] = importPath
	}
	return imports
}

// packageName guesses the name from the path, as for math/rand/v2 and termbox-go.
func packageName(importPath string) string {
	return strings.TrimSuffix(path.Base(strings.TrimSuffix(importPath, "/v2")), "-go")
}
