package slips

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/scope"
)

// A change puts new text between two positions.
type change struct {
	from, to token.Pos
	text     string
}

// A maker makes the slips in one function. Those that do not compile are sorted out later.
type maker struct {
	*typed
	function *ast.FuncDecl
	slips    [][]change
}

func (m *maker) add(changes ...change) { m.slips = append(m.slips, changes) }

func replace(n ast.Node, text string) change { return change{n.Pos(), n.End(), text} }

func (m *maker) makeAll() [][]change {
	ast.PreorderStack(m.function, nil, func(n ast.Node, above []ast.Node) bool {
		m.statements(n, above)
		m.swapArguments(n)
		m.shadow(n)
		m.losePointer(n)
		m.offByOne(n)
		return true
	})
	m.swapVariables()
	return m.slips
}

// statements drops each statement of a block, and adds or drops a defer.
func (m *maker) statements(n ast.Node, above []ast.Node) {
	list := scope.Statements(n)
	for i, s := range list {
		m.add(replace(s, ""))
		switch s := s.(type) {
		case *ast.DeferStmt:
			m.add(replace(s, m.code(s.Call)))
		case *ast.ExprStmt:
			if isFollowed(slices.Concat(above, []ast.Node{n, s})) {
				m.add(replace(s, "defer "+m.code(s)))
			}
		case *ast.AssignStmt: // what is opened is closed too soon, after the test of its error
			if s.Tok == token.DEFINE && i+1 < len(list) && m.canClose(s.Lhs[0]) {
				end := list[i+1].End()
				m.add(change{end, end, "; defer " + m.code(s.Lhs[0]) + ".Close()"})
			}
		}
	}
}

// isFollowed reports whether the function has more to do after the last of
// some nested nodes, so that a defer would change the order.
func isFollowed(nodes []ast.Node) bool {
	for i := len(nodes) - 1; i > 0; i-- {
		switch nodes[i].(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			return true
		case *ast.FuncLit:
			return false
		case *ast.CaseClause, *ast.CommClause: // the next case does not follow
			continue
		}
		list := scope.Statements(nodes[i-1])
		if at := slices.IndexFunc(list, func(s ast.Stmt) bool { return s == nodes[i] }); at >= 0 && at+1 < len(list) {
			_, returns := list[at+1].(*ast.ReturnStmt)
			return !returns
		}
	}
	return false
}

func (m *maker) canClose(x ast.Expr) bool {
	t := m.info.TypeOf(x)
	return t != nil && types.NewMethodSet(t).Lookup(nil, "Close") != nil
}

// swapArguments swaps each two neighbours of one type.
func (m *maker) swapArguments(n ast.Node) {
	call, ok := n.(*ast.CallExpr)
	if !ok || isSymmetric(m.code(call.Fun)) {
		return
	}
	for i := 1; i < len(call.Args); i++ {
		a, b := call.Args[i-1], call.Args[i]
		if types.Identical(m.info.TypeOf(a), m.info.TypeOf(b)) {
			m.add(replace(a, m.code(b)), replace(b, m.code(a)))
		}
	}
}

func isSymmetric(function string) bool { return function == "min" || function == "max" }

func (m *maker) shadow(n ast.Node) {
	if s, ok := n.(*ast.AssignStmt); ok && s.Tok == token.ASSIGN {
		m.add(change{s.TokPos, s.TokPos, ":"})
	}
}

// losePointer takes away a * or an &. It spares the receiver of a method that stores nothing and calls nothing.
func (m *maker) losePointer(n ast.Node) {
	switch n := n.(type) {
	case *ast.StarExpr:
		if n.Pos() > m.function.Name.Pos() || m.mayChangeReceiver() {
			m.add(replace(n, m.code(n.X)))
		}
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			m.add(replace(n, m.code(n.X)))
		}
	}
}

func (m *maker) mayChangeReceiver() bool {
	for n := range ast.Preorder(m.function.Body) {
		switch n := n.(type) {
		case *ast.IncDecStmt, *ast.CallExpr:
			return true
		case *ast.AssignStmt:
			if n.Tok != token.DEFINE {
				return true
			}
		}
	}
	return false
}

var otherLimit = map[token.Token]string{token.LSS: "<=", token.LEQ: "<", token.GTR: ">=", token.GEQ: ">"}

func (m *maker) offByOne(n ast.Node) {
	switch n := n.(type) {
	case *ast.BinaryExpr:
		if other, ok := otherLimit[n.Op]; ok {
			m.add(change{n.OpPos, n.OpPos + token.Pos(len(n.Op.String())), other})
		}
		if (n.Op == token.ADD || n.Op == token.SUB) && m.code(n.Y) == "1" {
			m.add(replace(n, m.code(n.X)))
		}
	case *ast.RangeStmt:
		if !strings.HasSuffix(m.code(n.X), " + 1") { // which the other case takes away
			m.add(replace(n.X, m.code(n.X)+" - 1"))
		}
	}
}

// swapVariables swaps, in each line, the first two variables of one type. If
// there are none, it takes a variable for its twin, such as boardWidth for boardHeight.
func (m *maker) swapVariables() {
	var lines [][]*ast.Ident
	for n := range ast.Preorder(m.function.Body) {
		id, ok := n.(*ast.Ident)
		if !ok || !m.isVariable(id) {
			continue
		}
		if len(lines) == 0 || m.line(lines[len(lines)-1][0].Pos()) != m.line(id.Pos()) {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], id)
	}
	for _, line := range lines {
		a, b := m.pairIn(line)
		var changes []change
		for _, id := range line {
			switch m.info.Uses[id] {
			case a:
				changes = append(changes, replace(id, b.Name()))
			case b:
				changes = append(changes, replace(id, a.Name()))
			}
		}
		if changes != nil {
			m.add(changes...)
		}
	}
}

func (m *maker) isVariable(id *ast.Ident) bool {
	switch object := m.info.Uses[id].(type) {
	case *types.Var, *types.Const:
		return object.Pkg() == m.pkg
	}
	return false
}

func (m *maker) pairIn(line []*ast.Ident) (a, b types.Object) {
	for i, first := range line {
		for _, second := range line[i+1:] {
			a, b = m.info.Uses[first], m.info.Uses[second]
			if alike(a, b) && !m.commute(first, second) {
				return a, b
			}
		}
	}
	for _, id := range line {
		a = m.info.Uses[id]
		if i := slices.IndexFunc(m.twins[a], func(b types.Object) bool { return alike(a, b) }); i >= 0 {
			return a, m.twins[a][i]
		}
	}
	return nil, nil
}

func alike(a, b types.Object) bool {
	isField := func(object types.Object) bool { return object.Parent() == nil }
	return a.Name() != b.Name() && isField(a) == isField(b) && types.Identical(types.Default(a.Type()), types.Default(b.Type()))
}

// commute reports whether two names have only an operator between them for which their order does not count.
func (m *maker) commute(a, b *ast.Ident) bool {
	return slices.Contains([]string{"+", "*", "==", "!=", "&&", "||", "|"}, strings.TrimSpace(m.text(a.End(), b.Pos())))
}
