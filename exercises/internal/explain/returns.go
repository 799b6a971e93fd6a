package explain

import (
	"go/ast"
	"slices"

	"example.com/blockfall/exercises/internal/scope"
)

// This file finds a return that stands above code, which then never runs.

const earlyReturnAdvice = "This `return` leaves the function at once, so the lines under it never run: " +
	"move it below them, or delete it if it is left over."

// statementsAfter returns the statements that follow n in its own block or case.
func (f function) statementsAfter(n ast.Stmt) []ast.Stmt {
	for outer := range ast.Preorder(f.Body) {
		list := scope.Statements(outer)
		if i := slices.Index(list, n); i >= 0 {
			return list[i+1:]
		}
	}
	return nil
}

// hidesCode finds a return with a statement under it that nothing can reach.
func hidesCode(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.ReturnStmt)
	if !ok {
		return nil, false
	}
	after := f.statementsAfter(s)
	if len(after) == 0 {
		return nil, false
	}
	switch after[0].(type) {
	case *ast.EmptyStmt, *ast.LabeledStmt:
		return nil, false
	}
	return nil, true
}

// returnsTooSoon is the condition that the error is at the end of a function
// which has returned for certain above that. It moves the site to that return.
func returnsTooSoon(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok || s.pos() != f.Body.Rbrace {
		return nil, false
	}
	for _, statement := range f.Body.List {
		if _, hides := hidesCode(f, statement); hides {
			s.Line, s.Column = position(s.code, int(statement.Pos())-1)
			return nil, true
		}
	}
	return nil, false
}

// endsFunctionWithResult is the condition that the error is in the last statement of a function that has a result.
func endsFunctionWithResult(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok || f.Type.Results == nil || len(f.Body.List) == 0 {
		return nil, false
	}
	last, isValue := f.Body.List[len(f.Body.List)-1].(*ast.ExprStmt)
	return nil, isValue && last.Pos() <= s.pos()
}
