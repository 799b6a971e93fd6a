package explain

import (
	"go/token"
	"path"
)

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
