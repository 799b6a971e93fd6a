package explain

import (
	"go/ast"
	"go/token"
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

// partTwo has other errors that lesson 9 and the later ones bring.
var partTwo = []rule{
	{
		example: "_ = func(item) int { return 0 }",
		says:    `undefined: (\w+)$`,
		line:    `\S.*\bfunc\([a-z]\w*\)[^()]*\{`,
		when:    isOnlyParameter,
		advice:  "In a function with no name too, each parameter needs a name and a type, as in `func(n int) bool {`.",
	},
	{
		example: "\nfunc less[T any](a, b T) bool { return a < b }",
		says:    `type parameter (\w+) (?:cannot use operator|is not comparable with) ([<>]=?)`,
		advice:  "`$1` can be any type, so `$2` cannot compare two of them: compare a number for each, or use `cmp.Ordered` if `$1` is always a number or a string.",
	},
	{
		example: "n = int(text)",
		says:    `cannot convert (.+) \((?:variable|value) of type string\) to type int$`,
		advice:  "To read a number from a string, write `n, err := strconv.Atoi($1)`.",
	},
}

// errorSlips has the slips with errors that compile.
var errorSlips = []rule{
	{
		example: "\nimport \"io/fs\"\nfunc missing(err error) bool {\nreturn err == fs.ErrNotExist\n}",
		node:    comparesFileError,
		advice:  "An error about a file only wraps `$2`, and is not equal to it: ask with `errors.Is($1, $2)`.",
	},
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

// isOwnFolder is the condition that the learner has a package of this name.
func isOwnFolder(s *site) ([]string, bool) {
	return nil, len(s.files.Code().In(s.found[0])) > 0
}

// isOnlyParameter is the condition that the unknown name stands alone between "func(" and ")".
func isOnlyParameter(s *site) ([]string, bool) {
	before := strings.TrimSuffix(Line(s.code, s.Line), s.rest())
	return nil, strings.HasSuffix(before, "func(") && strings.HasPrefix(s.rest(), s.found[0]+")")
}

// comparesFileError finds err == fs.ErrNotExist, and the same with != or with os.
func comparesFileError(f function, n ast.Node) ([]string, bool) {
	b, ok := n.(*ast.BinaryExpr)
	if !ok || b.Op != token.EQL && b.Op != token.NEQ {
		return nil, false
	}
	target := f.code(b.Y)
	return []string{f.code(b.X), target}, target == "fs.ErrNotExist" || target == "os.ErrNotExist"
}
