package explain

import (
	"go/ast"
	"go/token"
	"path"
	"regexp"
	"slices"
)

// errorSlips has the slips that compile, with errors and with what a program reads: files and arguments.
var errorSlips = []rule{
	{
		example: "\nimport \"io/fs\"\nfunc missing(err error) bool {\nreturn err == fs.ErrNotExist\n}",
		node:    comparesFileError,
		advice:  "An error about a file only wraps `$2`, and is not equal to it: ask with `errors.Is($1, $2)`.",
	},
	{
		example: "\nimport \"errors\"\nimport \"io/fs\"\nfunc missing(err error) bool {\nreturn errors.Is(fs.ErrNotExist, err)\n}",
		node:    swapsErrors,
		advice:  "`errors.Is` looks inside its first argument: write `errors.Is(err, $1)`.",
	},
	decimalMode,
	{
		example: "\nimport \"os\"\nfunc adds() bool {\nargs := os.Args\nreturn args[0] == \"add\"\n}",
		node:    takesProgramForArgument,
		advice:  "`os.Args[0]` is the name of the program, and not an argument: the arguments are `os.Args[1:]`.",
	},
	{
		example: "\nimport \"encoding/json\"\nfunc read(text []byte) {\nvar value any\njson.Unmarshal(text, value)\n}",
		node:    decodesIntoCopy,
		advice:  "`$1` must change `$2`, so it needs a pointer: write `&$2`.",
	},
}

// decimalMode is a slip that does not show where every file can be read, as it can by root.
var decimalMode = rule{
	example: "\nimport \"os\"\nfunc save() error {\nreturn os.WriteFile(\"a\", nil, 666)\n}",
	node:    hasDecimalMode,
	advice:  "With `$1`, you may not be allowed to read what this makes: write `0o$1`.",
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

// swapsErrors finds errors.Is(ErrSomething, err).
func swapsErrors(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.code(call.Fun) != "errors.Is" || len(call.Args) != 2 {
		return nil, false
	}
	target := f.code(call.Args[0])
	return []string{target}, f.code(call.Args[1]) == "err" && namedError.MatchString(target)
}

var namedError = regexp.MustCompile(`^(?:\w+\.)?Err[A-Z]\w*$`)

// lastArgument returns the name of what n calls, and its last argument, if n is a call of one of these names.
func lastArgument(n ast.Node, names ...string) (name string, last ast.Expr) {
	call, ok := n.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", nil
	}
	called, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || !slices.Contains(names, called.Sel.Name) {
		return "", nil
	}
	return called.Sel.Name, call.Args[len(call.Args)-1]
}

// hasDecimalMode finds usual permissions that lack their 0o.
func hasDecimalMode(_ function, n ast.Node) ([]string, bool) {
	_, last := lastArgument(n, "WriteFile", "OpenFile", "Mkdir", "MkdirAll")
	mode, ok := last.(*ast.BasicLit)
	if !ok {
		return nil, false
	}
	return []string{mode.Value}, slices.Contains([]string{"600", "644", "664", "666", "700", "755"}, mode.Value)
}

// takesProgramForArgument finds os.Args where its first element is taken for the first argument:
// it is read directly, through a variable, or by the function that os.Args is given to.
func takesProgramForArgument(f function, n ast.Node) ([]string, bool) {
	if name, value, ok := f.definition(n); ok && f.code(value) == "os.Args" {
		return nil, f.readsFirst(name)
	}
	switch n := n.(type) {
	case *ast.IndexExpr:
		return nil, f.code(n) == "os.Args[0]" && f.readsFirst("os.Args")
	case *ast.CallExpr:
		if len(n.Args) != 1 || f.code(n.Args[0]) != "os.Args" {
			break
		}
		d, _ := f.files.Lookup(path.Dir(f.decl.File), f.code(n.Fun))
		callee, ok := functionOf(d, f.program, f.files)
		return nil, ok && len(callee.variables) > 0 && callee.readsFirst(callee.variables[0].Name)
	}
	return nil, false
}

// readsFirst reports whether list[0] is compared or stored, and list is never changed.
// To print list[0] does not count: a message may well name the program.
func (f function) readsFirst(list string) bool {
	first := regexp.QuoteMeta(list + "[0]")
	reads := regexp.MustCompile(`(?:switch|=) ` + first + `|\b` + first + ` *[=!]=`)
	isList := func(target string) bool { return target == list }
	return reads.MatchString(blanked(f.code(f.Body))) && !f.changesAfter(f.Type, isList)
}

// decodesIntoCopy finds JSON that is read into a variable which holds nothing, and so no pointer.
func decodesIntoCopy(f function, n ast.Node) ([]string, bool) {
	name, last := lastArgument(n, "Unmarshal", "Decode")
	id, ok := last.(*ast.Ident)
	if !ok {
		return nil, false
	}
	v, _ := f.variable(id)
	spec, ok := v.Maker.(*ast.ValueSpec)
	return []string{name, id.Name}, ok && len(spec.Values) == 0 && !f.mentions(id.Name, spec.End(), n.Pos())
}
