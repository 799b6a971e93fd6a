package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// This file has the conditions about a constant that stands where true or false is needed.

// notBoolean matches what Go says about a condition, or a part of one, that is not true or false.
const notBoolean = `non-boolean condition|operator (?:!|&&|\|\|) not defined on|(?:&&|\|\|) .*mismatched types|in switch on true`

var (
	conditionLine = regexp.MustCompile(`\b(if|for|case)\b(.*)`)
	logicOperator = regexp.MustCompile(`&&|\|\|`)
)

// loneConstant finds a constant that is a whole condition, or a whole side of && or ||.
// Beside a == it may be the second value of "x == a || b", which is another slip.
func loneConstant(s *site) ([]string, bool) {
	m := conditionLine.FindStringSubmatch(Line(s.code, s.Line))
	if m == nil {
		return nil, false
	}
	keyword, condition := m[1], m[2]
	if keyword == "case" && !strings.Contains(s.Message, "in switch on true") {
		return nil, false // a switch on a value does take constants
	}
	if strings.Contains(condition, "||") && strings.Contains(condition, "==") {
		return nil, false
	}
	for _, side := range logicOperator.Split(condition, -1) {
		name := strings.Trim(side, " \t!(){:")
		if spec := s.program().constant(name); spec != nil && neverBool(spec) && !s.hidden(name) {
			return []string{name}, true
		}
	}
	return nil, false
}

// loneConstantOfField is loneConstant, and also finds the receiver's one field of the constant's type.
func loneConstantOfField(s *site) ([]string, bool) {
	found, ok := loneConstant(s)
	if !ok {
		return nil, false
	}
	typ := typeName(s.program().constant(found[0]).Type)
	if !s.program().declares(token.TYPE, typ) {
		return nil, false
	}
	field, ok := s.receiversField(typ)
	return append(found, field), ok
}

// hidden reports whether a name means a variable of the function at the error.
func (s *site) hidden(name string) bool {
	f, ok := s.function()
	if !ok {
		return false
	}
	_, ok = f.variables.Lookup(name, s.pos())
	return ok
}

// constant returns the line that gives a constant of the package its type and
// value, or nil. In a group, that may be a line above the constant's own.
func (p program) constant(name string) *ast.ValueSpec {
	for _, d := range p {
		group, ok := d.Node.(*ast.GenDecl)
		if !ok || group.Tok != token.CONST {
			continue
		}
		var giver *ast.ValueSpec
		for _, spec := range group.Specs {
			spec := spec.(*ast.ValueSpec)
			if len(spec.Values) > 0 {
				giver = spec
			}
			if slices.ContainsFunc(spec.Names, func(id *ast.Ident) bool { return id.Name == name }) {
				return giver
			}
		}
	}
	return nil
}

// neverBool reports whether a line of constants has only literals and iota as its values.
func neverBool(spec *ast.ValueSpec) bool {
	return !slices.ContainsFunc(spec.Values, func(value ast.Expr) bool {
		_, literal := value.(*ast.BasicLit)
		return !literal && typeName(value) != "iota"
	})
}
