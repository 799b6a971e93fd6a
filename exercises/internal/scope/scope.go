// Package scope finds a function's variables, and where each can be used. It
// goes by the syntax alone, so it also serves for code that does not compile.
package scope

import (
	"go/ast"
	"go/token"
	"slices"
)

// A Variable is a receiver, a parameter, a named result or a local variable.
type Variable struct {
	*ast.Ident
	Type  ast.Expr // nil where it is not written
	Block ast.Node // in which it lives
	Maker ast.Node // the field, statement or spec that makes it
}

// VisibleAt reports whether the code at pos is in v's scope.
func (v Variable) VisibleAt(pos token.Pos) bool {
	from := v.Maker.End()
	if loop, ok := v.Maker.(*ast.RangeStmt); ok {
		from = loop.Body.Pos()
	}
	return from <= pos && pos < v.Block.End()
}

// Variables are those of one function, in the order in which they are made.
type Variables []Variable

// Lookup returns the variable that a name means at pos.
func (all Variables) Lookup(name string, pos token.Pos) (Variable, bool) {
	for _, v := range slices.Backward(all) {
		if v.Name == name && v.VisibleAt(pos) {
			return v, true
		}
	}
	return Variable{}, false
}

// At returns the variables that can be named at pos.
func (all Variables) At(pos token.Pos) (visible Variables) {
	for _, v := range all {
		if meant, _ := all.Lookup(v.Name, pos); meant.Ident == v.Ident {
			visible = append(visible, v)
		}
	}
	return visible
}

// Hides reports whether v is made by := in the place of an outer variable of the same name.
func (all Variables) Hides(v Variable) bool {
	_, isAssignment := v.Maker.(*ast.AssignStmt)
	_, hides := all.Lookup(v.Name, v.Pos())
	return isAssignment && hides
}

// Of returns the variables of a function that has a body.
func Of(f *ast.FuncDecl) (all Variables) {
	add := func(name, typ ast.Expr, block, maker ast.Node) {
		id, ok := name.(*ast.Ident)
		if !ok || id.Name == "_" {
			return
		}
		// In "a, err := f()", err may be one that the block has already.
		if old, found := all.Lookup(id.Name, id.Pos()); !found || old.Block != block {
			all = append(all, Variable{id, typ, block, maker})
		}
	}
	addFields := func(body *ast.BlockStmt, lists ...*ast.FieldList) {
		for _, list := range slices.DeleteFunc(lists, func(list *ast.FieldList) bool { return list == nil }) {
			for _, field := range list.List {
				for _, name := range field.Names {
					add(name, field.Type, body, field)
				}
			}
		}
	}
	ast.PreorderStack(f, nil, func(n ast.Node, above []ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			addFields(n.Body, n.Recv, n.Type.Params, n.Type.Results)
		case *ast.FuncLit:
			addFields(n.Body, n.Type.Params, n.Type.Results)
		case *ast.GenDecl:
			return n.Tok == token.VAR
		case *ast.ValueSpec:
			for _, name := range n.Names {
				add(name, n.Type, innermostBlock(above), n)
			}
		case *ast.AssignStmt:
			for _, name := range n.Lhs {
				if n.Tok == token.DEFINE {
					add(name, nil, innermostBlock(above), n)
				}
			}
		case *ast.RangeStmt:
			if n.Tok == token.DEFINE {
				add(n.Key, nil, n, n)
				add(n.Value, nil, n, n)
			}
		}
		return true
	})
	return all
}

// innermostBlock returns the last of some nested nodes that can have variables of its own.
func innermostBlock(nodes []ast.Node) ast.Node {
	for _, n := range slices.Backward(nodes) {
		switch n.(type) {
		case *ast.BlockStmt, *ast.IfStmt, *ast.ForStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.CaseClause, *ast.CommClause:
			return n
		}
	}
	return nodes[0]
}

// Statements returns the statements that stand directly in a block or under a case.
func Statements(n ast.Node) []ast.Stmt {
	switch n := n.(type) {
	case *ast.BlockStmt:
		return n.List
	case *ast.CaseClause:
		return n.Body
	case *ast.CommClause:
		return n.Body
	}
	return nil
}
