// Package mix builds several versions of a program as one. A variable in the
// environment then says, for each function, which version is to run. So a check
// can try many versions, while the learner waits for only one build.
package mix

import (
	"fmt"
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

// A Spare is another version of one of a program's functions or variables.
type Spare struct {
	source.Decl
	Switch int // the number that turns it on, below 1024. Spares may share one
}

// File is the name of the file that holds the spares of a package.
const File = "zz_mix.go"

// On returns the setting, for the environment, that turns on some switches.
func On(switches ...int) string { return "BLOCKFALL_MIX=" + strings.Trim(fmt.Sprint(switches), "[]") }

// switchboard is a package of its own, which Go starts before the program. So
// it can hide the setting from a test that would use it to choose its result.
const switchboard = `package zz_mix

import (
	"os"
	"strconv"
	"strings"
)

var On [1024]bool

func init() {
	for _, word := range strings.Fields(os.Getenv("BLOCKFALL_MIX")) {
		n, _ := strconv.Atoi(word)
		On[n] = true
	}
	os.Unsetenv("BLOCKFALL_MIX")
}
`

// switches is added to each package that has spares.
const switches = `
var zz_on = &zz_mix.On

func zz_pick[T any](n int, spare, usual T) T {
	if zz_on[n] {
		return spare
	}
	return usual
}
`

// Fits reports whether spare can take the place of usual while a program runs.
func Fits(usual, spare source.Decl) bool {
	if f, ok := usual.Node.(*ast.FuncDecl); ok {
		return f.Body != nil && f.Name.Name != "init" && usual.Signature() == spare.Signature()
	}
	return valueOf(usual) != nil && valueOf(spare) != nil
}

// Program returns code with the spares in it, each of which must fit. Every line
// keeps its number. imports has the packages that the spares may use.
func Program(code source.Files, spares []Spare, imports source.Files) (source.Files, error) {
	if len(spares) == 0 {
		return code, nil
	}
	var changes []source.Splice
	added := source.Files{}
	for _, spare := range spares {
		dir := path.Dir(spare.File)
		usual, _ := code.Lookup(dir, spare.Name())
		file := path.Join(dir, File)
		if added[file] == "" {
			head, _ := code.Find(usual.File, source.Package)
			added[file] = head.Text + "\n" + switches
		}
		if _, isFunc := usual.Node.(*ast.FuncDecl); isFunc {
			added[file] += "\n" + spareFunction(spare) + "\n"
			changes = append(changes, callSpare(usual, spare)...)
		} else {
			added[file] += "\n" + spareValue(spare) + "\n"
			changes = append(changes, pickSpare(usual, spare)...)
		}
	}

	boardPath := path.Join(source.Module, toolchain.Scratch, "zz_mix")
	imports = imports.With(source.Files{File: fmt.Sprintf("package main\nimport %q", boardPath)})
	code = code.Spliced(changes)
	mixed, err := code.With(added).Tidied(code, imports)
	return mixed.With(source.Files{"zz_mix/switchboard.go": switchboard}), err
}

// name returns what the spare is called in a mixed program, without its receiver.
func (s Spare) name() string { return fmt.Sprintf("zz_%d_%s", s.Switch, source.Short(s.Name())) }

// At returns the spare in whose text a line of a mixed program is, if any.
func At(mixed source.Files, spares []Spare, file string, line int) (Spare, bool) {
	d, _ := mixed.DeclAt(file, line)
	i := slices.IndexFunc(spares, func(s Spare) bool { return d.Text != "" && s.name() == source.Short(d.Name()) })
	if i < 0 {
		return Spare{}, false
	}
	return spares[i], true
}

func spareFunction(spare Spare) string {
	f := spare.Node.(*ast.FuncDecl)
	return spare.Part(f.Pos(), f.Name.Pos()) + spare.name() + spare.Part(f.Name.End(), f.End())
}

// callSpare makes a function begin by calling the spare, if that is on.
func callSpare(usual source.Decl, spare Spare) []source.Splice {
	f := usual.Node.(*ast.FuncDecl)
	args, changes := named(usual, f.Type.Params, "zz_arg")
	call, after := spare.name()+"("+strings.Join(args, ", ")+")", ""
	if f.Recv != nil {
		names, naming := named(usual, f.Recv, "zz_receiver")
		receiver := names[0]
		if len(naming) == 0 && !byPointer(f) && byPointer(spare.Node.(*ast.FuncDecl)) {
			// The spare needs the real value, and the usual one must still get a copy.
			field := f.Recv.List[0]
			naming = append(naming, usual.Splice(field.Pos(), field.Type.Pos(), "zz_real *"))
			after = fmt.Sprintf("%s := *zz_real; _ = %[1]s; ", receiver)
			receiver = "zz_real"
		}
		changes = append(changes, naming...)
		call = receiver + "." + call
	}
	if f.Type.Results == nil {
		call += "; return"
	} else {
		call = "return " + call
	}
	start := f.Body.Lbrace + 1
	return append(changes, usual.Splice(start, start, fmt.Sprintf("if zz_on[%d] { %s }; %s", spare.Switch, call, after)))
}

func byPointer(f *ast.FuncDecl) bool {
	_, ok := f.Recv.List[0].Type.(*ast.StarExpr)
	return ok
}

// named returns the words that pass on some of d's parameters, and the changes
// that give a name to each that has none.
func named(d source.Decl, fields *ast.FieldList, prefix string) (names []string, changes []source.Splice) {
	giveName := func(from, to token.Pos) {
		name := fmt.Sprint(prefix, len(names))
		names = append(names, name)
		changes = append(changes, d.Splice(from, to, name+" "))
	}
	for _, field := range fields.List {
		if len(field.Names) == 0 {
			giveName(field.Pos(), field.Pos())
		}
		for _, id := range field.Names {
			if id.Name == "_" {
				giveName(id.Pos(), id.End())
			} else {
				names = append(names, id.Name)
			}
		}
		if _, variadic := field.Type.(*ast.Ellipsis); variadic {
			names[len(names)-1] += "..."
		}
	}
	return names, changes
}

// valueOf returns the value in a declaration such as "var name = value", or nil.
func valueOf(d source.Decl) ast.Expr {
	group, ok := d.Node.(*ast.GenDecl)
	if !ok || group.Tok != token.VAR || len(d.Names) != 1 {
		return nil
	}
	if spec := group.Specs[0].(*ast.ValueSpec); len(spec.Values) == 1 && spec.Type == nil {
		return spec.Values[0]
	}
	return nil
}

func spareValue(spare Spare) string {
	value := valueOf(spare.Decl)
	return fmt.Sprintf("var %s = %s", spare.name(), spare.Part(value.Pos(), value.End()))
}

// pickSpare makes a variable start with the spare's value, if that is on.
func pickSpare(usual source.Decl, spare Spare) []source.Splice {
	value := valueOf(usual)
	return []source.Splice{
		usual.Splice(value.Pos(), value.Pos(), fmt.Sprintf("zz_pick(%d, %s, ", spare.Switch, spare.name())),
		usual.Splice(value.End(), value.End(), ")"),
	}
}
