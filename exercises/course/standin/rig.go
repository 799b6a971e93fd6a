package standin

import (
	_ "embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// A Package is one of the tools' own, as it is added to a program.
type Package struct {
	Name  string
	Files source.Files
	// Replaces lists, by import path, the names that the program takes from this package instead.
	Replaces map[string]string
}

// Import returns the line with which a file imports p, as Prefix and its name.
func (p Package) Import() string {
	return fmt.Sprintf("import %s %q", Prefix+p.Name, path.Join(source.Module, Scratch, Prefix+p.Name))
}

//go:embed clock/clock.go
var clockText string

// Clock is package clock.
var Clock = Package{"clock", source.Files{"clock.go": clockText}, map[string]string{"time": "Now Since Until After AfterFunc Tick Sleep NewTimer NewTicker Timer Ticker"}}

var toolImport = regexp.MustCompile(regexp.QuoteMeta(source.Module) + `/exercises/\S*/`)

// Rig returns files with the packages added and in use. In the top package, a
// call of a function named in wrap becomes the argument of the function that
// wrap gives. Every line and column keeps its number.
func Rig(files source.Files, wrap map[string]string, packages ...Package) source.Files {
	out := files.With(nil)
	for name, text := range files {
		if path.Ext(name) != ".go" || strings.HasPrefix(name, Prefix+"runner") {
			continue
		}
		if top := path.Dir(name) == "." && !strings.HasSuffix(name, "_test.go"); top {
			out[name] = rig(text, wrap, packages)
		} else {
			out[name] = rig(text, nil, packages)
		}
	}
	for _, p := range packages {
		for name, text := range p.Files {
			out[Prefix+p.Name+"/"+name] = toolImport.ReplaceAllString(text, source.Module+"/"+Scratch+"/"+Prefix)
		}
	}
	return out
}

func rig(text string, wrap map[string]string, packages []Package) string {
	fset := token.NewFileSet()
	tree, err := parser.ParseFile(fset, "", text, 0)
	if err != nil {
		return text // the compiler will say why
	}
	type patch struct {
		from, to token.Pos
		text     string
	}
	var patches []patch
	imported, added, kept := source.Imports(text), map[string]bool{}, ""
	for node := range ast.Preorder(tree) {
		if call, ok := node.(*ast.CallExpr); ok {
			if id, ok := call.Fun.(*ast.Ident); ok && wrap[id.Name] != "" {
				patches = append(patches, patch{call.Pos(), call.Pos(), wrap[id.Name] + "("}, patch{call.Rparen, call.Rparen, ")"})
			}
		}
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		id, ok := selector.X.(*ast.Ident)
		for _, p := range packages {
			if !ok || !slices.Contains(strings.Fields(p.Replaces[imported[id.Name]]), selector.Sel.Name) || !slices.Contains(tree.Unresolved, id) {
				continue
			}
			patches = append(patches, patch{id.Pos(), id.End(), Prefix + p.Name})
			if !added[p.Name] {
				patches, added[p.Name] = append(patches, patch{tree.Name.End(), tree.Name.End(), "; " + p.Import()}), true
			}
			if name := id.Name + "." + selector.Sel.Name; selector.Sel.Name == "Timer" || selector.Sel.Name == "Ticker" {
				kept += "\nvar _ *" + name // so that the import stays in use
			} else {
				kept += "\nvar _ = " + name
			}
		}
	}
	slices.SortStableFunc(patches, func(a, b patch) int { return int(b.from - a.from) })
	for _, p := range patches {
		from, to := fset.PositionFor(p.from, false), fset.PositionFor(p.to, false)
		at := fset.Position(p.to)
		text = fmt.Sprintf("%s%s/*line :%d:%d*/%s", text[:from.Offset], p.text, at.Line, max(1, at.Column), text[to.Offset:])
	}
	return text + kept
}
