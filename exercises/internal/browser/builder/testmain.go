package builder

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/source"
)

// mainText takes the imports, the lists of tests, benchmarks, fuzz tests and
// examples, and the statement that runs them.
const mainText = `package main

import ("os"; "reflect"; "testing"; "testing/internal/testdeps"; %s)

func main() {
	m := testing.MainStart(testdeps.TestDeps{}, []testing.InternalTest{%s}, []testing.InternalBenchmark{%s},
		[]testing.InternalFuzzTarget{%s}, []testing.InternalExample{%s})
	%s
	os.Exit(int(reflect.ValueOf(m).Elem().FieldByName("exitCode").Int()))
}
`

// testMain compiles a package with its tests, and returns the program that runs them.
func (r run) testMain(f folder) (unit, error) {
	main := unit{path: "main", name: "main", imports: map[string]token.Position{"os": {}, "reflect": {}, "testing": {}, "testing/internal/testdeps": {}}}
	inner := f.add(f.unit(), f.TestGoFiles, f.TestImportPos, f.TestEmbedPatternPos)
	outer := f.add(unit{path: f.path + "_test", name: f.Name + "_test"}, f.XTestGoFiles, f.XTestImportPos, f.XTestEmbedPatternPos)
	units := slices.DeleteFunc([]unit{inner, outer}, func(u unit) bool { return len(u.files) == 0 })

	imports, found := "", entries{"Main": "m.Run()"}
	for i, u := range units {
		as := fmt.Sprint("tested", i)
		if used, err := found.add(as, u.files.Tests()); err != nil {
			return main, err
		} else if !used {
			as = "_"
		}
		imports += fmt.Sprintf("%s %q; ", as, u.path)
		main.imports[u.path] = token.Position{}
	}
	for _, u := range units {
		if err := r.compile(u); err != nil {
			return main, err
		}
	}
	main.files = source.Files{"testmain.go": fmt.Sprintf(mainText, imports, found["Test"], found["Benchmark"], found["Fuzz"], found["Example"], found["Main"])}
	return main, nil
}

// entries holds the parts of mainText, by the kind of function that they name.
type entries map[string]string

// add lists the tests in files, whose package is imported as pkg, and reports whether there are any.
func (e entries) add(pkg string, files source.Files) (used bool, err error) {
	places := token.NewFileSet()
	for _, name := range files.Names() {
		file, err := parser.ParseFile(places, name, files[name], parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return false, report(err.Error())
		}
		for _, decl := range file.Decls {
			f, ok := decl.(*ast.FuncDecl)
			if !ok || f.Recv != nil {
				continue
			}
			switch name, kind := f.Name.Name, kindOf(f.Name.Name); {
			case kind == "":
				continue
			case name == "TestMain" && takes(f, "M"):
				e["Main"] = pkg + ".TestMain(m)"
			case takes(f, kind[:1]):
				e[kind] += fmt.Sprintf("{%q, %s.%[1]s}, ", name, pkg)
			default:
				return false, reportAt(places.Position(f.Pos()), "wrong signature for %s, must be: func %[1]s(%s *testing.%s)", name, strings.ToLower(kind[:1]), kind[:1])
			}
			used = true
		}
		for _, x := range doc.Examples(file) {
			if x.Output != "" || x.EmptyOutput {
				e["Example"] += fmt.Sprintf("{%q, %s.%[1]s, %[3]q, %t}, ", "Example"+x.Name, pkg, x.Output, x.Unordered)
				used = true
			}
		}
	}
	return used, nil
}

// kindOf returns "Test", "Benchmark" or "Fuzz" if name is that of such a function.
func kindOf(name string) string {
	for _, kind := range []string{"Test", "Benchmark", "Fuzz"} {
		rest, ok := strings.CutPrefix(name, kind)
		if next, _ := utf8.DecodeRuneInString(rest); ok && !unicode.IsLower(next) {
			return kind
		}
	}
	return ""
}

// takes reports whether f takes only a pointer to a type of this name, and returns nothing.
func takes(f *ast.FuncDecl, name string) bool {
	if f.Type.Params.NumFields() != 1 || f.Type.Results.NumFields() != 0 {
		return false
	}
	param := types.ExprString(f.Type.Params.List[0].Type)
	return param == "*"+name || strings.HasPrefix(param, "*") && strings.HasSuffix(param, "."+name)
}
