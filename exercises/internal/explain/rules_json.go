package explain

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// jsonSlips has the slips that compile, and lose a value on its way to or from JSON.
var jsonSlips = []rule{
	hiddenFromJSON,
	{
		example: "\nimport \"encoding/json\"\nfunc read(text []byte) {\nvar v any\njson.Unmarshal(text, &v)\nswitch v.(type) {\ncase int:\n}\n}",
		node:    expectsIntFromJSON,
		advice:  "In an `any`, every number from JSON is a `float64`, and never an `int`: write `float64` here.",
	},
}

// hiddenFromJSON is a slip in a type, so no function need be at fault.
var hiddenFromJSON = rule{
	example: "\nimport \"encoding/json\"\nfunc save(p point) {\njson.Marshal(p)\n}",
	node:    hidesFieldFromJSON,
	advice:  "JSON skips the field `$2` of `$1`, because it starts with a small letter: rename it to `$3`.",
}

// jsonValue returns what n writes as JSON or reads JSON into, without its & or its [i:j]. It is nil if n does neither.
func (f function) jsonValue(n ast.Node) ast.Expr {
	name, value := lastArgument(n, "Marshal", "MarshalIndent", "Unmarshal", "Encode", "Decode")
	if name == "" || source.Imports(f.files[f.decl.File])["json"] == "" {
		return nil
	}
	if name == "MarshalIndent" {
		value = n.(*ast.CallExpr).Args[0]
	}
	switch value := value.(type) {
	case *ast.UnaryExpr:
		return value.X
	case *ast.SliceExpr:
		return value.X
	}
	return value
}

// hidesFieldFromJSON finds a field that JSON must have and cannot see, in the
// struct that is read or written, or in a struct inside it.
func hidesFieldFromJSON(f function, n ast.Node) ([]string, bool) {
	var typ ast.Expr
	switch value := f.jsonValue(n).(type) {
	case *ast.CompositeLit:
		typ = value.Type
	case *ast.Ident:
		v, _ := f.variable(value)
		typ = v.Type
		if literal, ok := f.firstValue(value).(*ast.CompositeLit); ok {
			typ = literal.Type
		}
	}
	return f.program.hiddenField(typ, map[string]bool{})
}

// hiddenField finds a struct in typ, a field with a small letter, and its name with a capital.
// Such a field may be meant to stay out, so it counts only if it has a tag for JSON, or no field has a capital.
func (p program) hiddenField(typ ast.Expr, seen map[string]bool) ([]string, bool) {
	switch typ := typ.(type) {
	case *ast.ArrayType:
		return p.hiddenField(typ.Elt, seen)
	case *ast.MapType:
		return p.hiddenField(typ.Value, seen)
	}
	name := typeName(typ)
	if name == "" || seen[name] || p.writesItself(name) {
		return nil, false
	}
	seen[name] = true
	fields := p.fields(name)
	if fields == nil {
		return p.hiddenField(p.definition(ast.NewIdent(name)), seen)
	}
	for _, field := range fields {
		if isVisible(field) {
			if found, ok := p.hiddenField(field.Type, seen); ok {
				return found, true
			}
		} else if hasJSONName(field) || !slices.ContainsFunc(fields, isVisible) {
			small := field.Names[0].Name
			capital := strings.ToUpper(small[:1]) + small[1:]
			return []string{name, small, capital}, token.IsExported(capital)
		}
	}
	return nil, false
}

// writesItself reports whether a type has a method that JSON calls in place of looking at its fields.
func (p program) writesItself(name string) bool {
	return slices.ContainsFunc(p.members(name), func(member string) bool {
		return strings.HasPrefix(member, "Marshal") || strings.HasPrefix(member, "Unmarshal")
	})
}

func isVisible(field *ast.Field) bool { return len(field.Names) == 0 || field.Names[0].IsExported() }

func hasJSONName(field *ast.Field) bool {
	return field.Tag != nil && strings.Contains(field.Tag.Value, `json:"`) && !strings.Contains(field.Tag.Value, `json:"-"`)
}

// expectsIntFromJSON finds "case int" or ".(int)" in a file that reads JSON, and in a function that never asks for a float64.
func expectsIntFromJSON(f function, n ast.Node) ([]string, bool) {
	if !asksForType(n, "int") {
		return nil, false
	}
	for other := range ast.Preorder(f.Body) {
		if asksForType(other, "float64") {
			return nil, false
		}
	}
	code := blanked(f.files[f.decl.File])
	return nil, strings.Contains(code, "json.Unmarshal(") || strings.Contains(code, "json.NewDecoder(")
}

// asksForType reports whether n is a case or an assertion that names a type.
func asksForType(n ast.Node, name string) bool {
	isNamed := func(typ ast.Expr) bool { return typeName(typ) == name }
	switch n := n.(type) {
	case *ast.CaseClause:
		return slices.ContainsFunc(n.List, isNamed)
	case *ast.TypeAssertExpr:
		return isNamed(n.Type)
	}
	return false
}
