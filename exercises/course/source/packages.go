package source

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Shared is the folder in which ReadImported puts packages from elsewhere in the module.
const Shared = "_shared"

// moduleImport matches a package of the module. If that is under the folder of
// a step, a lesson, an exercise or the final game, it also gives the rest.
var moduleImport = regexp.MustCompile(`"` + regexp.QuoteMeta(Module) + `/((?:final|(?:steps/)?\d[^"/]*)/([^"]+)|[^"]+)"`)

// resolve returns the one of packages that a match of moduleImport means, if any.
func resolve(packages, match []string) string {
	for _, dir := range []string{match[2], Shared + "/" + match[1]} {
		if slices.Contains(packages, dir) {
			return dir
		}
	}
	return ""
}

// MovedTo returns f as it must read in another folder of the module: its
// imports of its own packages lead there.
func (f Files) MovedTo(folder string) Files {
	out, packages := f.With(nil), f.Packages()
	for name, text := range f.Where(func(name string) bool { return path.Ext(name) == ".go" }) {
		out[name] = moduleImport.ReplaceAllStringFunc(text, func(old string) string {
			if dir := resolve(packages, moduleImport.FindStringSubmatch(old)); dir != "" {
				return `"` + path.Join(Module, folder, dir) + `"`
			}
			return old
		})
	}
	return out
}

// ReadImported is Read for a folder at the top of a workspace. It adds the
// learner's packages that the folder imports from elsewhere in the workspace.
func ReadImported(fsys fs.FS, dir string) (Files, error) {
	files, err := Read(fsys, dir)
	for todo := files.Names(); err == nil && len(todo) > 0 && len(todo) < 1000; todo = todo[1:] {
		for _, m := range moduleImport.FindAllStringSubmatch(files[todo[0]], -1) {
			if strings.HasPrefix(m[1], "steps/") || !fs.ValidPath(m[1]) || resolve(files.Packages(), m) != "" {
				continue
			}
			more, _ := Read(fsys, path.Join(path.Dir(dir), m[1])) // the compiler reports one that is missing
			for name, text := range more.Code() {
				name = path.Join(Shared, m[1], name)
				files[name], todo = text, append(todo, name)
			}
		}
	}
	return files, err
}

// Unshared returns f without what ReadImported added.
func (f Files) Unshared() Files {
	return f.Where(func(name string) bool { return !strings.HasPrefix(name, Shared+"/") })
}

// Used returns f without the Go files of packages that nothing imports, such
// as a folder of old tries. The top package and those in keep are always used.
func (f Files) Used(keep []string) Files {
	used, packages := append([]string{"."}, keep...), f.Packages()
	for i := 0; i < len(used); i++ {
		for _, text := range f.In(used[i]) {
			for _, m := range moduleImport.FindAllStringSubmatch(text, -1) {
				if dir := resolve(packages, m); dir != "" && !slices.Contains(used, dir) {
					used = append(used, dir)
				}
			}
		}
	}
	return f.Where(func(name string) bool { return path.Ext(name) != ".go" || slices.Contains(used, path.Dir(name)) })
}
