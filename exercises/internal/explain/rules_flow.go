package explain

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/scope"
)

// oneRoundAdvice does not say which return must move: that depends on what the loop looks for.
const oneRoundAdvice = "Every way through this loop returns, so it runs only once. " +
	"In the loop, return only if one item is enough to know the answer. Any other `return` belongs after the loop."

// flow has the slips that compile, and take a wrong way through a loop or a switch.
var flow = []rule{
	{
		example: "return\nn++",
		node:    hidesCode,
		advice:  earlyReturnAdvice,
	},
	{
		example: "for range n {\nif ok {\nreturn\n} else {\nreturn\n}\n}",
		node:    loopsOnce,
		advice:  oneRoundAdvice,
	},
	{
		example: "\nfunc steps() []int { return nil }\nfunc (g *game) walk() {\nfor step := range steps() {\ng.score += step\n}\n}",
		node:    takesPositions,
		advice:  "With one name, `range` gives the positions 0, 1, 2: for the values, write `for _, $1 := range`.",
	},
	{
		example: "\nconst empty = 0\nfunc holes(row [3]rune) {\nfor cell := range row {\nprint(cell == empty)\n}\n}",
		node:    comparesPosition,
		advice:  "With one name, `range` gives the positions 0, 1, 2, so `$1` is not a cell: for the values, write `for _, $1 := range`.",
	},
	{
		example: "switch n {\ncase 1:\ncase 2:\nn++\n}",
		loose:   true,
		node:    emptyCase,
		advice:  "An empty `case` does nothing, and does not go on to the next. If it has work to do, put that under it, or list both: `case 1, 2:`.",
	},
	{
		example: "for {\nswitch n {\ncase 1:\nbreak\n}\n}",
		loose:   true,
		node:    breaksInner,
		advice:  "A `break` in this `$1` does not leave the loop around it: if you want to leave the loop, use `return`.",
	},
	{
		example: "\nimport \"sync\"\nfunc count(mu *sync.Mutex) {\nfor {\nmu.Lock()\ndefer mu.Unlock()\n}\n}",
		node:    locksAgain,
		advice:  "`defer` waits for the end of the function, so `$1` is still locked in the loop's next round: call `$1.Unlock()` with no `defer`.",
	},
	{
		example: "ready := false\nif ready {\nn++\n}",
		loose:   true,
		node:    staysFalse,
		advice:  "Nothing changes `$1`, so it stays `false`, and the code in `if $1` never runs. A line with `$1 =` is missing.",
	},
	{
		example: "ages := map[string]int{}\nfor name := range ages {\nfmt.Println(name)\n}",
		node:    printsInMapOrder,
		advice:  "A map has no order, so this loop prints in any order: loop over `slices.Sorted(maps.Keys($1))`.",
	},
}

func isReturn(n ast.Node) bool {
	_, ok := n.(*ast.ReturnStmt)
	return ok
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

// takesPositions finds a loop with one name over a slice that a call returns, or that is written in the loop's head.
// Nothing else has that slice, so its positions are of no use.
func takesPositions(f function, n ast.Node) ([]string, bool) {
	loop, ok := n.(*ast.RangeStmt)
	if !ok || loop.Key == nil || loop.Value != nil {
		return nil, false
	}
	if written, ok := loop.X.(*ast.CompositeLit); ok {
		_, isList := written.Type.(*ast.ArrayType)
		return []string{f.code(loop.Key)}, isList && len(written.Elts) > 0
	}
	call, ok := loop.X.(*ast.CallExpr)
	if !ok || strings.Contains(f.code(loop.Body), "["+f.code(loop.Key)+"]") {
		return nil, false
	}
	callee, ok := f.callee(call)
	if !ok {
		return nil, false
	}
	_, isList := f.program.definition(callee.Type.Results.List[0].Type).(*ast.ArrayType)
	return []string{f.code(loop.Key)}, isList
}

// comparesPosition finds a loop with one name, which it compares with empty.
// A call may give an iterator, whose one name is the value.
func comparesPosition(f function, n ast.Node) ([]string, bool) {
	loop, ok := n.(*ast.RangeStmt)
	if !ok || loop.Key == nil || loop.Value != nil {
		return nil, false
	}
	if _, isCall := loop.X.(*ast.CallExpr); isCall {
		return nil, false
	}
	for inner := range ast.Preorder(loop.Body) {
		if x, ok := inner.(*ast.BinaryExpr); ok && f.code(x.X) == f.code(loop.Key) && f.code(x.Y) == "empty" {
			return []string{f.code(loop.Key)}, true
		}
	}
	return nil, false
}

// emptyCase finds a case with neither code nor a comment, straight above another.
// It passes over the game's states, in some of which there is nothing to do.
func emptyCase(f function, n ast.Node) ([]string, bool) {
	c, ok := n.(*ast.CaseClause)
	if !ok || c.List == nil || f.program.declares(token.CONST, f.code(c.List[0])) {
		return nil, false
	}
	return nil, len(c.Body) == 0 && strings.HasPrefix(strings.TrimSpace(f.text(c.End(), f.End())), "case ")
}

// locksAgain finds a Lock in a loop that defers its Unlock.
func locksAgain(f function, n ast.Node) ([]string, bool) {
	lock, ok := n.(*ast.ExprStmt)
	if !ok {
		return nil, false
	}
	mutex, ok := strings.CutSuffix(f.code(lock), ".Lock()")
	if !ok {
		return nil, false
	}
	unlocksLater := func(s ast.Stmt) bool { return f.code(s) == "defer "+mutex+".Unlock()" }
	for outer := range ast.Preorder(f.Body) {
		if block := scope.Statements(outer); slices.Contains(block, ast.Stmt(lock)) {
			_, returns := block[len(block)-1].(*ast.ReturnStmt)
			return []string{mutex}, !returns && slices.ContainsFunc(block, unlocksLater) && f.repeats(lock)
		}
	}
	return nil, false
}

// repeats reports whether n is in the body of a loop, with no function literal between the two.
func (f function) repeats(n ast.Node) (inLoop bool) {
	for outer := range ast.Preorder(f.Body) {
		if outer.Pos() > n.Pos() || outer.End() < n.End() {
			continue
		}
		if _, ok := outer.(*ast.FuncLit); ok {
			inLoop = false
		} else if body := loopBody(outer); len(body) > 0 && body[0].Pos() <= n.Pos() {
			inLoop = true
		}
	}
	return inLoop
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

// staysFalse finds name := false, where every later use of the name is an "if name".
func staysFalse(f function, n ast.Node) ([]string, bool) {
	name, value, ok := f.definition(n)
	if !ok || f.code(value) != "false" {
		return nil, false
	}
	uses, conditions := 0, 0
	for other := range ast.Preorder(f.Body) {
		if other.Pos() < n.End() {
			continue
		}
		if id, ok := other.(*ast.Ident); ok && id.Name == name {
			uses++
		}
		if s, ok := other.(*ast.IfStmt); ok && f.code(s.Cond) == name {
			conditions++
		}
	}
	return []string{name}, conditions > 0 && uses == conditions
}

// printsInMapOrder finds a loop over a map that prints in each round.
func printsInMapOrder(f function, n ast.Node) ([]string, bool) {
	loop, ok := n.(*ast.RangeStmt)
	if !ok {
		return nil, false
	}
	_, isMap := f.typeOf(loop.X).(*ast.MapType)
	prints := func(s ast.Stmt) bool { return strings.HasPrefix(f.code(s), "fmt.Print") }
	return []string{f.code(loop.X)}, isMap && slices.ContainsFunc(loop.Body.List, prints)
}
