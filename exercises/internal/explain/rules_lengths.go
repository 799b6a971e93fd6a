package explain

import "go/ast"

// lengths has the slips that compile, and give a slice another length than was meant.
var lengths = []rule{
	{
		example: "all := make([]int, n)\nall = append(all, list...)",
		loose:   true,
		node:    appendsAfterZeros,
		advice:  "`$1` starts with `$3` zeros, and `append` adds after them: for an empty slice, write `make($2, 0, $3)`.",
	},
}

// appendsAfterZeros finds s := make(T, n), where n is calculated and the first use of s is s = append(s, ...).
func appendsAfterZeros(f function, n ast.Node) ([]string, bool) {
	name, value, _ := f.definition(n)
	made, ok := value.(*ast.CallExpr)
	if !ok || typeName(made.Fun) != "make" || len(made.Args) != 2 {
		return nil, false
	}
	if _, isLiteral := made.Args[1].(*ast.BasicLit); isLiteral {
		return nil, false
	}
	for later := range ast.Preorder(f.Body) {
		if later.Pos() > n.End() && f.appendsTo(later, name) {
			found := []string{name, f.code(made.Args[0]), f.code(made.Args[1])}
			return found, !f.mentions(name, n.End(), later.Pos())
		}
	}
	return nil, false
}

// appendsTo reports whether n is name = append(name, ...).
func (f function) appendsTo(n ast.Node, name string) bool {
	s, ok := n.(*ast.AssignStmt)
	if !ok || f.code(s.Lhs[0]) != name {
		return false
	}
	call, ok := s.Rhs[0].(*ast.CallExpr)
	return ok && typeName(call.Fun) == "append" && len(call.Args) > 0 && f.code(call.Args[0]) == name
}
