package explain

import (
	"go/ast"
	"go/token"
	"regexp"
)

// This file tells values apart by their sort, such as "string" or "slice". Values of
// two sorts are never of one type. The sort is "" where the declarations do not show it.

// valueCannotBe reports whether the := at the error has a value that is plainly not of a type.
func (s *site) valueCannotBe(typ ast.Expr) bool {
	f, ok := s.function()
	if !ok {
		return false
	}
	for n := range ast.Preorder(f.Body) {
		if _, value, ok := f.definition(n); ok && n.Pos() == s.pos() {
			got, want := f.sortOf(value), f.program.sortOfType(typ)
			return got != "" && want != "" && got != want
		}
	}
	return false
}

var (
	numberType  = regexp.MustCompile(`^(?:u?int\d*|float\d+|byte|rune)$`)
	stringMaker = regexp.MustCompile(`^(?:fmt\.Sprint(?:f|ln)?|strconv\.Itoa|string)$`)
)

func (p program) sortOfType(typ ast.Expr) string {
	switch typ := p.definition(typ).(type) {
	case *ast.ArrayType:
		if typ.Len == nil {
			return "slice"
		}
		return "array"
	case *ast.ChanType:
		return "channel"
	case *ast.MapType:
		return "map"
	case *ast.StructType:
		return "struct"
	case *ast.Ident:
		if numberType.MatchString(typ.Name) {
			return "number"
		}
		if typ.Name == "string" || typ.Name == "bool" {
			return typ.Name
		}
	}
	return ""
}

func (f function) sortOf(value ast.Expr) string {
	switch value := value.(type) {
	case *ast.BasicLit:
		if value.Kind == token.STRING {
			return "string"
		}
		return "number"
	case *ast.CompositeLit:
		return f.program.sortOfType(value.Type)
	case *ast.CallExpr:
		return f.sortOfResult(value)
	}
	return f.program.sortOfType(f.typeOf(value))
}

func (f function) sortOfResult(call *ast.CallExpr) string {
	name := f.code(call.Fun)
	switch {
	case stringMaker.MatchString(name):
		return "string"
	case name == "len":
		return "number"
	case name == "make" && len(call.Args) > 0:
		return f.program.sortOfType(call.Args[0])
	}
	if callee, ok := f.callee(call); ok {
		return f.program.sortOfType(callee.Type.Results.List[0].Type)
	}
	return ""
}
