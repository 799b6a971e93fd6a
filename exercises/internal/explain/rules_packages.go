package explain

import (
	"path"
	"strings"
)

// ownPackages has the errors between a program and a package of its own.
// An example would need two packages, so their test has those.
var ownPackages = []rule{
	{
		says:   `undefined: (\w+)$`,
		when:   namesItsOwnPackage,
		advice: "This file is in the package `$1` itself: write only `$2`, with no `$1.` before it.",
	},
	{
		says:   `undefined: (\w+)\.([A-Z]\w*)$`,
		when:   notExported,
		advice: "The package `$1` has `$3`, with a small letter, so only `$1` can use it: rename it there to `$2`.",
	},
	{
		says:   `undefined: (\w+)\.([a-z]\w*)$`,
		when:   usesUnexported,
		advice: "Only the package `$1` can use a name of its own that starts with a small letter: rename `$2` to `$3`, there and here.",
	},
	{
		says:   `there is no package "(?:[^"]*/)?(\w+)"`,
		when:   isOwnFolder,
		advice: "Your package `$1` needs its whole path: the module's name from `go.mod`, then your folder, and then `/$1`.",
	},
	{
		says:   `^(?:there is no package )?"(?:\./)?(\w+)(?:\.go)?"(?:$| is relative)`,
		when:   isFileBeside,
		advice: "The files of one folder share all their names, so `$1.go` needs no import: delete this line.",
	},
	{
		says:   `^there is no package "`,
		advice: "Check the spelling of this import.",
	},
}

// isFileBeside is the condition that an import names a file in the same folder.
func isFileBeside(s *site) ([]string, bool) {
	_, ok := s.files[path.Join(path.Dir(s.File), s.found[0]+".go")]
	return nil, ok
}

// namesItsOwnPackage finds name.member, where name is the folder that the file is in, and has that member.
func namesItsOwnPackage(s *site) ([]string, bool) {
	member, ok := followedBy(`\w+\.(\w+)`)(s)
	if !ok || path.Base(path.Dir(s.File)) != s.found[0] {
		return nil, false
	}
	_, found := s.files.Code().Lookup(path.Dir(s.File), member[0])
	return member, found
}

// notExported finds the name with a small first letter, in the learner's package.
func notExported(s *site) ([]string, bool) {
	small := strings.ToLower(s.found[1][:1]) + s.found[1][1:]
	_, found := s.files.Code().Lookup(s.found[0], small)
	return []string{small}, found
}

// usesUnexported finds the name with a capital for one that the learner's package has, but does not export.
func usesUnexported(s *site) ([]string, bool) {
	_, found := s.files.Code().Lookup(s.found[0], s.found[1])
	return []string{strings.ToUpper(s.found[1][:1]) + s.found[1][1:]}, found
}

// isOwnFolder is the condition that the learner has a package of this name.
func isOwnFolder(s *site) ([]string, bool) {
	return nil, len(s.files.Code().In(s.found[0])) > 0
}
