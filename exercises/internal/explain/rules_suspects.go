package explain

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/scope"
)

// suspects has the slips that compile.
var suspects = []rule{
	{
		example: "n = n // 2",
		usual:   true,
		node:    commentDivides,
		advice:  "`//` starts a comment, so nothing is divided: write `/`.",
	},
	{
		example: "n =+ 1",
		usual:   true,
		node:    signsSwapped,
		advice:  "`=$1` stores a value with a sign: to change what is there, write `$1=`.",
	},
	{
		example: "n = n ^ 2",
		node:    xorAsPower,
		advice:  "`^` is not a power in Go: multiply, as in `n * n`.",
	},
	{
		example: "\nfunc (g game) reset() { g.score = 0 }",
		usual:   true,
		node:    changesCopy,
		advice:  "`$1` is a copy, so the caller never sees this change: write `$1 *$2` in the function's first line.",
	},
	{
		example: "for _, v := range list {\nv++\n}",
		node:    changesLoopCopy,
		advice:  "`$1` is a copy of the element: to change the element, use its index.",
	},
	{
		example: "\nfunc zeroed(s []int) []int {\nt := s\nt[0] = 0\nreturn t\n}",
		node:    sharesSlice,
		advice:  "`$1` and `$2` share their elements, so a change to one changes both: make a real copy.",
	},
	{
		example: "double(n)",
		usual:   true,
		node:    dropsResult,
		advice:  "`$1` returns a new value, and this line throws it away: store it with `=`.",
	},
	{
		example: "if ok {\nn := 1\ng.score = n\n}\ng.score += n",
		node:    shadows,
		advice:  "`:=` makes a second `$1`, only for this block: to change the first, write `=`.",
	},
	{
		example: "for range n {\nif ok {\nreturn\n} else {\nreturn\n}\n}",
		node:    loopsOnce,
		advice:  "Every way through this loop returns, so it runs only once: move the last `return` after the loop.",
	},
	{
		example: "switch n {\ncase 1:\ncase 2:\nn++\n}",
		node:    emptyCase,
		advice:  "An empty `case` does nothing, and does not go on to the next: list both, as in `case 1, 2:`.",
	},
	{
		example: "for {\nswitch n {\ncase 1:\nbreak\n}\n}",
		node:    breaksInner,
		advice:  "A `break` in this `$1` does not leave the loop around it: use `return`.",
	},
	{
		example: "\nimport \"time\"\nfunc soon() time.Time { return time.Now().Add(2) }",
		node:    nanoseconds,
		advice:  "A time with no unit is in nanoseconds: multiply `$1` by `time.Second` or `time.Millisecond`.",
	},
}

func commentDivides(f function, n ast.Node) ([]string, bool) {
	switch n.(type) {
	case *ast.AssignStmt, *ast.ReturnStmt, *ast.ValueSpec:
		after, _, _ := strings.Cut(f.from(n.End()), "\n")
		return nil, dividesByComment("x" + after)
	}
	return nil, false
}

// signsSwapped finds x =+ y and x =- y, and x = +y, which gofmt makes of the first.
func signsSwapped(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.AssignStmt)
	if !ok || s.Tok != token.ASSIGN {
		return nil, false
	}
	written := f.text(s.TokPos, s.End())
	if strings.HasPrefix(written, "=- ") {
		return []string{"-"}, true
	}
	return []string{"+"}, strings.HasPrefix(written, "=+") || strings.HasPrefix(written, "= +")
}

func xorAsPower(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.BinaryExpr)
	return nil, ok && x.Op == token.XOR && (f.code(x.X) == "2" || f.code(x.Y) == "2")
}

// changed returns what a statement stores a value in.
func changed(n ast.Node) []ast.Expr {
	switch n := n.(type) {
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	case *ast.AssignStmt:
		if n.Tok != token.DEFINE {
			return n.Lhs
		}
	}
	return nil
}

// changesCopy finds a change to a part of a receiver or parameter that is not
// a pointer, in a function that does not pass the changed value on.
func changesCopy(f function, n ast.Node) ([]string, bool) {
	targets := slices.DeleteFunc(slices.Clone(changed(n)), func(x ast.Expr) bool { return typeName(x) != "" })
	if call, ok := n.(*ast.CallExpr); ok {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && f.changesReceiver(method, 3) {
			targets = append(targets, method.X)
		}
	}
	for _, x := range targets {
		whole, typ := f.partOf(x)
		if _, isParameter := whole.Maker.(*ast.Field); !isParameter || typ == nil {
			continue
		}
		if id, byValue := whole.Type.(*ast.Ident); byValue && !f.passesOn(whole, n) {
			return []string{whole.Name, id.Name}, true
		}
	}
	return nil, false
}

// changesReceiver reports whether a method has a pointer receiver and stores
// something through it, itself or in the methods that it calls, down to some depth.
func (f function) changesReceiver(method *ast.SelectorExpr, depth int) bool {
	for _, d := range f.program {
		callee, ok := functionOf(d, f.program, f.files)
		if !ok || callee.Name.Name != method.Sel.Name || depth == 0 {
			continue
		}
		isReceiver := func(x ast.Expr) bool {
			whole, _ := callee.partOf(x)
			_, isPointer := whole.Type.(*ast.StarExpr)
			return isPointer && whole.Pos() < callee.Name.Pos()
		}
		for n := range ast.Preorder(callee.Body) {
			inner, ok := n.(*ast.SelectorExpr)
			if slices.ContainsFunc(changed(n), isReceiver) || ok && isReceiver(inner.X) && callee.changesReceiver(inner, depth-1) {
				return true
			}
		}
	}
	return false
}

// passesOn reports whether the function has a use for its own copy v after a
// change: it returns something that is made from v, or hands on the whole of v.
func (f function) passesOn(v scope.Variable, change ast.Node) (passes bool) {
	ast.PreorderStack(f.Body, nil, func(n ast.Node, above []ast.Node) bool {
		if id, ok := n.(*ast.Ident); !ok || id.Name != v.Name || change.Pos() <= n.Pos() && n.Pos() < change.End() {
			return true
		}
		switch above[len(above)-1].(type) {
		case *ast.SelectorExpr, *ast.IndexExpr:
			passes = passes || n.Pos() > change.Pos() && slices.ContainsFunc(above, isReturn)
		case *ast.RangeStmt:
		default:
			passes = true
		}
		return true
	})
	return passes
}

func isReturn(n ast.Node) bool {
	_, ok := n.(*ast.ReturnStmt)
	return ok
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

// changesLoopCopy finds a change to the value of a range loop that nothing reads afterwards.
func changesLoopCopy(f function, n ast.Node) ([]string, bool) {
	for _, x := range changed(n) {
		id, ok := x.(*ast.Ident)
		if !ok {
			continue
		}
		v, _ := f.variable(id)
		if loop, ok := v.Maker.(*ast.RangeStmt); ok && loop.Value == v.Ident && !f.mentions(v.Name, n.End(), loop.End()) {
			return []string{v.Name}, true
		}
	}
	return nil, false
}

// sharesSlice finds t := s, where s is a parameter that is a slice and the function changes t's elements.
func sharesSlice(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.AssignStmt)
	if !ok || s.Tok != token.DEFINE || len(s.Lhs) != 1 {
		return nil, false
	}
	_, typ := f.partOf(s.Rhs[0])
	if slice, ok := f.program.definition(typ).(*ast.ArrayType); !ok || slice.Len != nil {
		return nil, false
	}
	name := f.code(s.Lhs[0])
	for later := range ast.Preorder(f.Body) {
		if slices.ContainsFunc(changed(later), func(x ast.Expr) bool { return strings.HasPrefix(f.code(x), name+"[") }) {
			return []string{name, f.code(s.Rhs[0])}, true
		}
	}
	return nil, false
}

// dropsResult finds a call, as a statement, of a function that takes a value and returns one of the same type.
func dropsResult(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.ExprStmt)
	if !ok {
		return nil, false
	}
	call, ok := s.X.(*ast.CallExpr)
	if !ok {
		return nil, false
	}
	name := typeName(call.Fun)
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = method.Sel.Name
	}
	callees := f.program.called(name)
	if len(callees) != 1 || callees[0].Type.Results.NumFields() != 1 {
		return nil, false
	}
	inputs := callees[0].Type.Params
	if callees[0].Recv != nil {
		inputs = callees[0].Recv
	}
	result, ok := callees[0].Type.Results.List[0].Type.(*ast.Ident)
	if !ok || len(inputs.List) == 0 {
		return nil, false
	}
	input, ok := inputs.List[0].Type.(*ast.Ident)
	return []string{name}, ok && input.Name == result.Name
}

// shadows finds a := that hides a variable which the function reads after the block.
func shadows(f function, n ast.Node) ([]string, bool) {
	if s, ok := n.(*ast.AssignStmt); !ok || s.Tok != token.DEFINE {
		return nil, false
	}
	all := f.variables
	for _, v := range all {
		_, inBlock := v.Block.(*ast.BlockStmt) // and not in the head of an if, where that is usual
		if v.Maker == n && inBlock && v.Name != "err" && all.Hides(v) && f.mentions(v.Name, v.Block.End(), f.End()) {
			return []string{v.Name}, true
		}
	}
	return nil, false
}

func loopBody(n ast.Node) []ast.Stmt {
	switch n := n.(type) {
	case *ast.ForStmt:
		return n.Body.List
	case *ast.RangeStmt:
		return n.Body.List
	}
	return nil
}

func loopsOnce(f function, n ast.Node) ([]string, bool) {
	body := loopBody(n)
	return nil, len(body) > 0 && returns(body[len(body)-1]) && !strings.Contains(f.code(n), "continue")
}

// returns reports whether every way through a statement ends in a return.
func returns(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.BlockStmt:
		return len(s.List) > 0 && returns(s.List[len(s.List)-1])
	case *ast.IfStmt:
		return returns(s.Body) && returns(s.Else)
	}
	return isReturn(s)
}

// emptyCase finds a case with neither code nor a comment, straight above another.
func emptyCase(f function, n ast.Node) ([]string, bool) {
	c, ok := n.(*ast.CaseClause)
	return nil, ok && c.List != nil && len(c.Body) == 0 && strings.HasPrefix(strings.TrimSpace(f.text(c.End(), f.End())), "case ")
}

// breaksInner finds a switch or a select with a break in it, directly in a loop.
func breaksInner(f function, n ast.Node) ([]string, bool) {
	keyword := ""
	switch n.(type) {
	case *ast.SwitchStmt:
		keyword = "switch"
	case *ast.SelectStmt:
		keyword = "select"
	default:
		return nil, false
	}
	inLoop, breaks := false, false
	for outer := range ast.Preorder(f.Body) {
		inLoop = inLoop || slices.Contains(loopBody(outer), n.(ast.Stmt))
	}
	ast.Inspect(n, func(inner ast.Node) bool {
		if s, ok := inner.(*ast.BranchStmt); ok && s.Tok == token.BREAK && s.Label == nil {
			breaks = true
		}
		return loopBody(inner) == nil
	})
	return []string{keyword}, inLoop && breaks
}

var takesDuration = []string{"time.Sleep", "time.NewTicker", "time.After", "time.Tick", "time.Now().Add"}

func nanoseconds(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 || !slices.Contains(takesDuration, f.code(call.Fun)) {
		return nil, false
	}
	number, ok := call.Args[0].(*ast.BasicLit)
	return []string{f.code(call.Args[0])}, ok && number.Value != "0"
}
