package slips

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

const top = "../../.."

// libraries returns an importer for all that the steps import.
func libraries(t *testing.T) types.Importer {
	out, err := toolchain.Go(top, "list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Export}}", "./steps/...").Run(t.Context())
	if err != nil {
		t.Fatal(err, out)
	}
	compiled := map[string]string{}
	for line := range strings.Lines(out) {
		importPath, file, _ := strings.Cut(strings.TrimSpace(line), "\t")
		compiled[importPath] = file
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(importPath string) (io.ReadCloser, error) {
		return os.Open(compiled[importPath])
	})
}

// A typed is one package of a step, with its types.
type typed struct {
	files  source.Files
	places *token.FileSet
	trees  []*ast.File
	pkg    *types.Package
	info   *types.Info
	twins  map[types.Object][]types.Object // the names that are declared together with each
}

// typeCheck returns the package in dir, or an error if it does not compile.
func typeCheck(files source.Files, dir string, imports types.Importer) (*typed, error) {
	p := &typed{files: files, places: token.NewFileSet(), twins: map[types.Object][]types.Object{}}
	for _, name := range files.In(dir).Names() {
		tree, err := parser.ParseFile(p.places, name, files[name], parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		p.trees = append(p.trees, tree)
	}
	p.info = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	var err error
	p.pkg, err = (&types.Config{Importer: imports}).Check(path.Join("step", dir), p.places, p.trees, p.info)
	return p, err
}

// findTwins pairs up the names of such as "x, y int", and of a group of just two constants.
func (p *typed) findTwins() {
	for _, tree := range p.trees {
		for n := range ast.Preorder(tree) {
			var names []*ast.Ident
			switch n := n.(type) {
			case *ast.Field:
				names = n.Names
			case *ast.GenDecl:
				if n.Tok == token.CONST && len(n.Specs) == 2 {
					names = []*ast.Ident{n.Specs[0].(*ast.ValueSpec).Names[0], n.Specs[1].(*ast.ValueSpec).Names[0]}
				}
			}
			for _, a := range names {
				for _, b := range names {
					p.twins[p.info.Defs[a]] = append(p.twins[p.info.Defs[a]], p.info.Defs[b])
				}
			}
		}
	}
}

func (p *typed) line(pos token.Pos) int { return p.places.Position(pos).Line }

func (p *typed) text(from, to token.Pos) string {
	file := p.places.File(from)
	return p.files[file.Name()][file.Offset(from):file.Offset(to)]
}

func (p *typed) code(n ast.Node) string { return p.text(n.Pos(), n.End()) }

// changed returns the step after some changes to one file.
func (p *typed) changed(changes []change) source.Files {
	var splices []source.Splice
	for _, c := range changes {
		file := p.places.File(c.from)
		splices = append(splices, source.Splice{File: file.Name(), From: file.Offset(c.from), To: file.Offset(c.to), Text: c.text})
	}
	return p.files.Spliced(splices)
}
