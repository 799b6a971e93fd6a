package explain

import (
	"go/ast"
	"go/token"
	"slices"

	"example.com/blockfall/exercises/internal/scope"
)

// This file finds a variable that hides another by mistake.

// shadows finds a := that hides a variable which the function reads after the block, or asks about before it.
func shadows(f function, n ast.Node) ([]string, bool) {
	if s, ok := n.(*ast.AssignStmt); !ok || s.Tok != token.DEFINE {
		return nil, false
	}
	if _, hasItsOwnRule := startsAgainEachRound(f, n); hasItsOwnRule {
		return nil, false
	}
	all := f.variables
	for _, v := range all {
		if v.Maker != n || !inBody(v) || v.Name == "err" || !all.Hides(v) {
			continue
		}
		if f.mentions(v.Name, v.Block.End(), f.End()) || f.loopAsksAbout(v) {
			return []string{v.Name}, true
		}
	}
	return nil, false
}

// inBody reports whether v is made in a block or under a case, and not in
// the head of an if or of a case, where to hide a name is usual.
func inBody(v scope.Variable) bool {
	switch block := v.Block.(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return true
	case *ast.CommClause:
		return v.Maker != block.Comm
	}
	return false
}

// loopAsksAbout reports whether v is made in a loop, or in an if that stands in one, whose condition has v's name.
func (f function) loopAsksAbout(v scope.Variable) bool {
	for n := range ast.Preorder(f.Body) {
		if loop, ok := n.(*ast.ForStmt); ok && loop.Body == v.Block && typeName(loop.Cond) == v.Name {
			return true
		}
		for _, s := range loopBody(n) {
			if s, ok := s.(*ast.IfStmt); ok && s.Body == v.Block {
				return f.mentions(v.Name, s.Cond.Pos(), s.Cond.End())
			}
		}
	}
	return false
}

// startsAgainEachRound finds v := f(v) in a loop's body, where the v that it hides is read after the loop.
func startsAgainEachRound(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.AssignStmt)
	if !ok {
		return nil, false
	}
	for loop := range ast.Preorder(f.Body) {
		if !slices.Contains(loopBody(loop), ast.Stmt(s)) {
			continue
		}
		for _, v := range f.variables {
			hidden, hides := f.variables.Lookup(v.Name, v.Pos())
			if v.Maker != n || !hides || v.Name == "err" || hidden.Pos() > loop.Pos() {
				continue
			}
			if f.mentions(v.Name, s.TokPos, s.End()) && f.readsOldValue(v.Name, loop.End(), hidden.Block.End()) {
				return []string{v.Name}, true
			}
		}
	}
	return nil, false
}
