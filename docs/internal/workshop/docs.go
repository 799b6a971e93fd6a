package workshop

import (
	"bytes"
	"go/ast"
	"go/build"
	"go/format"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// docs packs the declarations and comments of the offered packages, from which the page shows their documentation.
func (t *Tools) docs() (pack, error) {
	dirs, err := t.list("Dir", slices.Concat(offered, forServers, []string{"builtin"})...)
	if err != nil {
		return nil, err
	}
	p := pack{}
	for importPath, dir := range dirs {
		files := os.DirFS(dir)
		if importPath == terminalPackage { // its folder may hold files that are not to be published
			files, _ = fs.Sub(t.Course, "steps/terminal") // the only error is a bad name
		}
		names, err := linuxFiles(files)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			text, err := fs.ReadFile(files, name)
			if err != nil {
				return nil, err
			}
			if p[path.Join("/docs", importPath, name)], err = outline(text); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// linuxFiles returns the files of a package's code for one system, so that no name is in two of them.
func linuxFiles(folder fs.FS) ([]string, error) {
	system := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags, JoinPath: path.Join}
	system.OpenFile = func(name string) (io.ReadCloser, error) { return folder.Open(name) }
	names, err := fs.Glob(folder, "*.go")
	return slices.DeleteFunc(names, func(name string) bool {
		wanted, _ := system.MatchFile(".", name) // one that cannot be read is no part of the package
		return !wanted || strings.HasSuffix(name, "_test.go")
	}), err
}

// outline returns a file with only what its documentation needs.
func outline(text []byte) ([]byte, error) {
	places := token.NewFileSet()
	file, err := parser.ParseFile(places, "", text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	if file.Name.Name != "builtin" { // its names start with small letters
		ast.FileExports(file)
	}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok {
			f.Body = nil
		}
	}
	file.Comments = nil // those that belong to a declaration are still printed
	var out bytes.Buffer
	err = format.Node(&out, places, file)
	return out.Bytes(), err
}
