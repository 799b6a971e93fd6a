// Package godoc does the work of "go doc" where that cannot run.
package godoc

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// A Finder looks up names in a learner's code and in a library.
type Finder struct {
	Own     source.Files
	Library fs.FS // it has the Go files of each package, in the folder of its import path
}

// Find returns the documentation of what words name: a package, a name in a
// package, or a name as it stands in the learner's code, such as g.fits. With
// all, a package is shown whole. Code is indented in the result, and sentences are not.
func (f Finder) Find(words []string, all bool) (string, error) {
	query := strings.Join(words, ".")
	if p := f.open(query); p != nil {
		return p.overview(all), nil
	}
	for i, ch := range query {
		if ch != '.' {
			continue
		}
		if p := f.open(query[:i]); p != nil {
			if text := p.describe(func(name string) bool { return strings.EqualFold(name, query[i+1:]) }); text != "" {
				return text, nil
			}
		}
	}
	if text := f.search(query); text != "" {
		return text, nil
	}
	return "", fmt.Errorf("there is no documentation for `%s` here. Give a package and a name in it, as in `strings.Fields`", strings.Join(words, " "))
}

// search finds a name whose package is not given. Only the compiler knows the
// type of a variable, so for x.name it returns every method of that name in sight.
func (f Finder) search(query string) string {
	dot := strings.LastIndex(query, ".")
	wanted := func(name string) bool {
		return name == query || strings.HasSuffix(name, "."+query[dot+1:])
	}
	var texts []string
	for _, dir := range f.Own.Code().Packages() {
		texts = append(texts, parse(dir, f.Own.Code().In(dir), doc.AllDecls).describe(wanted))
	}
	others := []string{"builtin"}
	if dot >= 0 {
		others = f.imports()
	}
	for _, importPath := range others {
		texts = append(texts, f.fromLibrary(importPath).describe(wanted))
	}
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

// open returns the package that has this folder, import path or name, or else nil.
func (f Finder) open(name string) *pkg {
	if dir := path.Clean(name); name != "" && slices.Contains(f.Own.Code().Packages(), dir) {
		return parse(dir, f.Own.Code().In(dir), 0)
	}
	// Where two packages have one name, the learner's choice wins, and then the newer version.
	offered := f.offered()
	slices.Reverse(offered)
	for _, importPath := range append(f.imports(), offered...) {
		if slices.Contains(offered, importPath) && (importPath == name || source.PackageName(importPath) == name) {
			return f.fromLibrary(importPath)
		}
	}
	return nil
}

// offered returns the library's import paths, sorted.
func (f Finder) offered() (paths []string) {
	fs.WalkDir(f.Library, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path.Dir(name))
		}
		return nil // what cannot be read is not offered
	})
	slices.Sort(paths)
	return slices.Compact(paths)
}

// imports returns the paths that the learner's code imports, sorted.
func (f Finder) imports() (paths []string) {
	for _, text := range f.Own.Code() {
		paths = slices.AppendSeq(paths, maps.Values(source.Imports(text)))
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func (f Finder) fromLibrary(importPath string) *pkg {
	files := source.Files{}
	entries, _ := fs.ReadDir(f.Library, importPath) // a package that it lacks has no names
	for _, entry := range entries {
		if text, err := source.ReadText(f.Library, path.Join(importPath, entry.Name())); err == nil {
			files[entry.Name()] = text
		}
	}
	if importPath == "builtin" { // its names start with small letters
		return parse(importPath, files, doc.AllDecls)
	}
	return parse(importPath, files, 0)
}

// parse reads as much of a package as it can, since a learner's is often half written.
func parse(importPath string, files source.Files, mode doc.Mode) *pkg {
	places := token.NewFileSet()
	var trees []*ast.File
	for _, name := range files.Names() {
		tree, _ := parser.ParseFile(places, name, files[name], parser.ParseComments)
		if path.Ext(name) == ".go" && tree.Package.IsValid() {
			trees = append(trees, tree)
		}
	}
	docs, _ := doc.NewFromFiles(places, trees, importPath, mode) // it refuses only files that are not Go
	return &pkg{docs, places}
}
