package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// This file finds arguments that are missing, or given in the wrong order.

var argumentType = regexp.MustCompile(`\((?:(?:variable|value) of (?:\w+ )?type (\S+)|untyped (\w+) constant.*)\) as `)

// takesItElsewhere finds the name and the parameters of the called function, if the
// argument would fit a parameter whose own argument plainly does not.
func takesItElsewhere(s *site) ([]string, bool) {
	f, ok := s.function()
	given := argumentType.FindStringSubmatch(s.Message)
	callees := s.program().called(s.found[0])
	if !ok || given == nil || len(callees) != 1 {
		return nil, false
	}
	var types, parameters []string
	for _, field := range callees[0].Type.Params.List {
		for _, name := range field.Names {
			types = append(types, typeName(field.Type))
			parameters = append(parameters, name.Name)
		}
	}
	arguments := f.argumentsAround(s.pos())
	if len(arguments) != len(types) {
		return nil, false
	}
	heading := s.found[0] + "(" + strings.Join(parameters, ", ") + ")"
	for i, argument := range arguments {
		if argument.Pos() != s.pos() && types[i] == given[1]+given[2] && f.plainlyNot(argument, types[i]) {
			return []string{heading}, true
		}
	}
	return nil, false
}

// argumentsAround returns all the arguments of the call that has one at pos.
func (f function) argumentsAround(pos token.Pos) []ast.Expr {
	for n := range ast.Preorder(f.Body) {
		call, ok := n.(*ast.CallExpr)
		if ok && slices.ContainsFunc(call.Args, func(x ast.Expr) bool { return x.Pos() == pos }) {
			return call.Args
		}
	}
	return nil
}

// plainlyNot reports whether the declarations show that a value is not of the type with this name.
func (f function) plainlyNot(value ast.Expr, name string) bool {
	got, want := f.sortOf(value), f.program.sortOfType(ast.NewIdent(name))
	if written := typeName(f.typeOf(value)); numberType.MatchString(written) && numberType.MatchString(name) {
		return written != name
	}
	return got != "" && want != "" && got != want
}

// lacksSet is the condition that the function has a set, and that the types which were found last have none.
func lacksSet(s *site) ([]string, bool) {
	given := s.found[len(s.found)-1]
	return nil, strings.Contains(s.heading(), "set setCell") && !strings.Contains(given, "setCell") && !strings.Contains(given, "func(")
}
