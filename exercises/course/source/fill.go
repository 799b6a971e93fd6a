package source

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
)

// This file lets a lesson's tests compile when only a part of the lesson has been typed.

// FillFile is the name of the file, in each package, that holds what Filled adds.
const FillFile = "z_unwritten.go"

// unwritten starts the panic of a function that Filled has added. Its key follows.
const unwritten = "not written yet: "

// Key says which declaration of a program is meant by a name in a file.
func Key(file, name string) string { return path.Dir(file) + " " + name }

// ByKey returns the declarations by the key of each of their names.
func ByKey(decls []Decl) map[string]Decl {
	all := map[string]Decl{}
	for _, d := range decls {
		for _, name := range d.Names {
			if name != "_" {
				all[Key(d.File, name)] = d
			}
		}
	}
	return all
}

// Unwritten returns the key of the function that a panic came from, if Filled added that function.
func Unwritten(panicText string) (key string, ok bool) {
	_, key, ok = strings.Cut(panicText, unwritten)
	return key, ok
}

// Filled returns f, which is code and tests, with what it lacks of model. Types,
// fields, constants and variables are the model's. A function only panics, so
// no test passes through anything but the code in f. An import may wait for its use.
//
// outdated has the keys of functions whose parameters have yet to change. The
// tests cannot call those as they are, so they call one that panics too.
func (f Files) Filled(model Files, outdated []string) (Files, error) {
	return f.completed(model, true, outdated)
}

// Completed is Filled with the model's real functions.
func (f Files) Completed(model Files) (Files, error) { return f.completed(model, false, nil) }

func (f Files) completed(model Files, stubs bool, outdated []string) (Files, error) {
	own, err := f.Code().Decls()
	wanted, modelErr := model.Decls()
	if err := cmp.Or(err, modelErr); err != nil {
		return nil, err
	}
	have, added := ByKey(own), Files{}
	add := func(d Decl, text string) {
		file := path.Join(path.Dir(d.File), FillFile)
		if added[file] == "" {
			head, _ := model.Find(d.File, Package)
			added[file] = cmp.Or(f[file], head.Text)
		}
		added[file] += "\n\n" + text + "\n"
	}

	out := f.WithFieldsOf(wanted).withNewImports(f, model).withIdleImports(model)
	for _, d := range wanted {
		function, isFunc := d.Node.(*ast.FuncDecl)
		missing := !slices.ContainsFunc(d.Names, func(name string) bool { return have[Key(d.File, name)].Text != "" })
		switch {
		case missing && isFunc && stubs:
			add(d, stub(d, function.Name.Name))
		case missing:
			add(d, d.Text)
		case isFunc && function.Recv == nil && slices.Contains(outdated, Key(d.File, d.Name())):
			later := "later_" + d.Name()
			add(d, stub(d, later))
			out = out.With(out.Tests().In(path.Dir(d.File)).Renamed(d.Name(), later))
		}
	}
	return out.With(added).Tidied(out, model)
}

// withNewImports returns f with the imports of model that its files need now
// and did not need before, such as sync for a new field. Every line keeps its number.
func (f Files) withNewImports(before, model Files) Files {
	var splices []Splice
	for name, text := range f.Where(func(name string) bool { return f[name] != before[name] }) {
		head, err := parser.ParseFile(token.NewFileSet(), "", text, parser.PackageClauseOnly)
		if err != nil {
			continue // the compiler will say why
		}
		end := int(head.Name.End()) - 1
		usedBefore, have, known := qualifiers(before[name]), Imports(text), Imports(model[name])
		for _, used := range qualifiers(text) {
			if known[used] != "" && have[used] == "" && !slices.Contains(usedBefore, used) {
				splices = append(splices, Splice{name, end, end, fmt.Sprintf("; import %s %q", used, known[used])})
			}
		}
	}
	return f.Spliced(splices)
}

// stub returns a function like d, with a name of its own, that only panics.
func stub(d Decl, name string) string {
	f := d.Node.(*ast.FuncDecl)
	head := d.Part(f.Pos(), f.Name.Pos()) + name + d.Part(f.Name.End(), f.Body.Lbrace)
	return fmt.Sprintf("%s{ panic(%q) }", head, unwritten+Key(d.File, d.Name()))
}
