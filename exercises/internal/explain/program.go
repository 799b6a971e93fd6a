package explain

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/scope"
)

// This file answers questions about names and types from the declarations
// alone. Package go/types would know more, but the runner's first build, which
// every learner waits for, would have to compile it.

// A program is the declarations of one package.
type program []source.Decl

// programOf returns the package that a file is in, without any file that does not parse.
func programOf(files source.Files, file string) (p program) {
	if !strings.HasSuffix(file, "_test.go") {
		files = files.Code()
	}
	for _, name := range files.In(path.Dir(file)).Names() {
		decls, _ := source.Files{name: files[name]}.Decls()
		p = append(p, decls...)
	}
	return p
}

// function returns the function with this name. A method's is "type.name".
func (p program) function(name string) *ast.FuncDecl {
	for _, d := range p {
		if f, ok := d.Node.(*ast.FuncDecl); ok && d.Name() == name {
			return f
		}
	}
	return nil
}

// called returns the function and the methods that have this name.
func (p program) called(name string) (all []*ast.FuncDecl) {
	for _, d := range p {
		if f, ok := d.Node.(*ast.FuncDecl); ok && f.Name.Name == name {
			all = append(all, f)
		}
	}
	return all
}

// declares reports whether a name is one of the package's constants, types or variables, as kind says.
func (p program) declares(kind token.Token, name string) bool {
	return slices.ContainsFunc(p, func(d source.Decl) bool {
		group, ok := d.Node.(*ast.GenDecl)
		return ok && group.Tok == kind && slices.Contains(d.Names, name)
	})
}

// definition returns what a type of the package is defined as. Any other type comes back as it is.
func (p program) definition(typ ast.Expr) ast.Expr {
	id, ok := typ.(*ast.Ident)
	if !ok {
		return typ
	}
	for _, d := range p {
		group, ok := d.Node.(*ast.GenDecl)
		if !ok {
			continue
		}
		for _, spec := range group.Specs {
			if spec, ok := spec.(*ast.TypeSpec); ok && spec.Name.Name == id.Name {
				return spec.Type
			}
		}
	}
	return typ
}

func (p program) fields(name string) []*ast.Field {
	if s, ok := p.definition(ast.NewIdent(name)).(*ast.StructType); ok {
		return s.Fields.List
	}
	return nil
}

// field returns the type of a struct's field, or nil.
func (p program) field(structName, name string) ast.Expr {
	for _, field := range p.fields(structName) {
		if slices.ContainsFunc(field.Names, func(id *ast.Ident) bool { return id.Name == name }) {
			return field.Type
		}
	}
	return nil
}

// members returns the names of a type's fields and methods.
func (p program) members(name string) (members []string) {
	for _, field := range p.fields(name) {
		for _, id := range field.Names {
			members = append(members, id.Name)
		}
	}
	for _, d := range p {
		if method, ok := strings.CutPrefix(d.Name(), name+"."); ok {
			members = append(members, method)
		}
	}
	return members
}

// typeName returns the T of the type T or *T, or else "".
func typeName(typ ast.Expr) string {
	if pointer, ok := typ.(*ast.StarExpr); ok {
		typ = pointer.X
	}
	if id, ok := typ.(*ast.Ident); ok {
		return id.Name
	}
	return ""
}

// A function is one function, in its program.
type function struct {
	*ast.FuncDecl
	program   program
	decl      source.Decl
	files     source.Files
	variables scope.Variables
}

// functionOf returns the function that d declares, if it is one.
func functionOf(d source.Decl, p program, files source.Files) (function, bool) {
	node, ok := d.Node.(*ast.FuncDecl)
	if !ok || node.Body == nil {
		return function{}, false
	}
	return function{node, p, d, files, scope.Of(node)}, true
}

// from returns the function's file, from a position on.
func (f function) from(pos token.Pos) string { return f.files[f.decl.File][pos-1:] }

// text returns the code between two positions.
func (f function) text(from, to token.Pos) string { return f.from(from)[:to-from] }

func (f function) code(n ast.Node) string { return f.text(n.Pos(), n.End()) }

func (f function) lineOf(n ast.Node) string {
	line, _ := position(f.files[f.decl.File], int(n.Pos())-1)
	return strconv.Itoa(line)
}

// variable returns the variable that a name means where it stands.
func (f function) variable(id *ast.Ident) (scope.Variable, bool) {
	return f.variables.Lookup(id.Name, id.Pos())
}

// callee returns the function of the program that a call means, if it has one result and no other has its name.
func (f function) callee(call *ast.CallExpr) (*ast.FuncDecl, bool) {
	name := typeName(call.Fun)
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = method.Sel.Name
	}
	all := f.program.called(name)
	if len(all) != 1 || all[0].Type.Results.NumFields() != 1 {
		return nil, false
	}
	return all[0], true
}

// isNumber reports whether an expression is plainly a number.
func (f function) isNumber(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.BinaryExpr, *ast.BasicLit:
		return true
	case *ast.CallExpr:
		return typeName(x.Fun) == "len"
	case *ast.Ident:
		if v, ok := f.variable(x); ok {
			return typeName(v.Type) == "int"
		}
		return f.program.declares(token.CONST, x.Name)
	}
	return false
}

// partOf follows an expression such as g.board[y][x] back to its variable. It
// returns the expression's type if no pointer, slice or map lies on the way, so
// that the expression is a part of the variable itself. Otherwise it returns nil.
func (f function) partOf(x ast.Expr) (whole scope.Variable, typ ast.Expr) {
	switch x := x.(type) {
	case *ast.Ident:
		whole, _ = f.variable(x)
		return whole, whole.Type
	case *ast.SelectorExpr:
		whole, typ = f.partOf(x.X)
		if id, ok := typ.(*ast.Ident); ok {
			return whole, f.program.field(id.Name, x.Sel.Name)
		}
	case *ast.IndexExpr:
		whole, typ = f.partOf(x.X)
		if array, ok := f.program.definition(typ).(*ast.ArrayType); ok && array.Len != nil {
			return whole, array.Elt
		}
	}
	return whole, nil
}

// typeOf returns the definition of an expression's type, if that is written in a declaration,
// in the literal or the make that a variable begins as, or in the list that its loop goes through.
func (f function) typeOf(x ast.Expr) ast.Expr {
	if _, typ := f.partOf(x); typ != nil {
		return f.program.definition(typ)
	}
	if over := f.rangedOver(x); over != nil {
		if list, ok := f.typeOf(over).(*ast.ArrayType); ok {
			return f.program.definition(list.Elt)
		}
	}
	switch value := f.firstValue(x).(type) {
	case *ast.CompositeLit:
		return f.program.definition(value.Type)
	case *ast.CallExpr:
		if typeName(value.Fun) == "make" && len(value.Args) > 0 {
			return f.program.definition(value.Args[0])
		}
	}
	return nil
}

// rangedOver returns the s of "for _, x := range s", if x is a variable that is made so.
func (f function) rangedOver(x ast.Expr) ast.Expr {
	id, ok := x.(*ast.Ident)
	if !ok {
		return nil
	}
	v, _ := f.variable(id)
	if loop, ok := v.Maker.(*ast.RangeStmt); ok && loop.Value == v.Ident {
		return loop.X
	}
	return nil
}

// firstValue returns the value in x := value, if x is a variable that is made so.
func (f function) firstValue(x ast.Expr) ast.Expr {
	id, ok := x.(*ast.Ident)
	if !ok {
		return nil
	}
	v, _ := f.variable(id)
	_, value, _ := f.definition(v.Maker)
	return value
}

// mentions reports whether a name stands in the function between two positions.
func (f function) mentions(name string, from, to token.Pos) bool {
	for w := range scan(f.text(from, to)) {
		if w.kind == token.IDENT && w.text == name {
			return true
		}
	}
	return false
}
