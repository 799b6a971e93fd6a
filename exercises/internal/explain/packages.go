package explain

import (
	"go/token"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// This file has the conditions about imports and packages.

// oldRand is the condition that some file imports the first version of math/rand.
func oldRand(s *site) ([]string, bool) {
	return nil, slices.ContainsFunc(s.files.Names(), func(name string) bool { return source.Imports(s.files[name])["rand"] == "math/rand" })
}

// packages has the paths of the packages that the course uses.
var packages = strings.Fields(`bufio bytes cmp context encoding/json errors flag fmt io io/fs log maps math math/rand/v2
	net net/http os path/filepath slices sort strconv strings sync testing time unicode
	github.com/nsf/termbox-go ` + source.Module + `/steps/terminal`)

// knownPackage finds the path of a package that is used and not imported.
func knownPackage(s *site) ([]string, bool) {
	if !strings.HasPrefix(s.rest(), s.found[0]+".") {
		return nil, false
	}
	for _, importPath := range packages {
		if source.Imports(`package p; import "` + importPath + `"`)[s.found[0]] != "" {
			return []string{importPath}, true
		}
	}
	return nil, false
}

// inOwnPackage finds the unknown name in a package that is in a folder beside the error's file.
func inOwnPackage(s *site) ([]string, bool) {
	if !token.IsExported(s.found[0]) {
		return nil, false
	}
	for _, name := range s.files.Code().Names() {
		dir := path.Dir(name)
		if dir == path.Dir(s.File) || path.Dir(dir) != path.Dir(s.File) {
			continue
		}
		for _, d := range programOf(s.files, name) {
			if d.Name() == s.found[0] {
				return []string{path.Base(dir)}, true
			}
		}
	}
	return nil, false
}
