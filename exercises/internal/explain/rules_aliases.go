package explain

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// aliases has the slips that compile, and change the original where a copy was meant.
var aliases = []rule{
	{
		example: "\nfunc zeroed(s []int) []int {\nt := s\nt[0] = 0\nreturn t\n}",
		node:    sharesSlice,
		advice:  "`$1` and `$2` share their elements, so a change to one changes both: make a real copy.",
	},
	{
		example: "t := list[:]\nt[0] = 0",
		node:    slicesWhole,
		advice:  "`[:]` makes no copy in Go, so a change to `$1` changes `$2` too: make a real copy.",
	},
	{
		example: "\nimport \"slices\"\nfunc zeroed(s [][]int) [][]int {\nt := slices.Clone(s)\nt[0][0] = 0\nreturn t\n}",
		node:    clonesOnlyTheOutside,
		advice:  "`$1` still shares its rows with `$2`, so a change to one changes both: clone each row too.",
	},
	{
		example: "\nimport \"slices\"\nfunc backwards(s []int) []int {\nslices.Reverse(s)\nreturn s\n}",
		loose:   true,
		node:    reversesParameter,
		advice:  "`slices.Reverse` changes `$1` itself, which the caller still uses: reverse a copy.",
	},
	{
		example: "old := g\ng.score = 0\nn = old.score",
		loose:   true,
		node:    copiesPointer,
		advice:  "`$2` is a pointer, so `$1` sees every change to it: for a copy, write `$1 := *$2`.",
	},
}

// definition returns the two sides of a statement such as t := s.
func (f function) definition(n ast.Node) (name string, value ast.Expr, ok bool) {
	s, ok := n.(*ast.AssignStmt)
	if !ok || s.Tok != token.DEFINE || len(s.Lhs) != 1 {
		return "", nil, false
	}
	return f.code(s.Lhs[0]), s.Rhs[0], true
}

// changesAfter reports whether something that fits is changed, below n.
func (f function) changesAfter(n ast.Node, fits func(target string) bool) bool {
	for later := range ast.Preorder(f.Body) {
		if later.Pos() > n.Pos() && slices.ContainsFunc(changed(later), func(x ast.Expr) bool { return fits(f.code(x)) }) {
			return true
		}
	}
	return false
}

// partsOf fits an element or a field of a variable.
func partsOf(name string) func(string) bool {
	return func(target string) bool {
		return strings.HasPrefix(target, name+"[") || strings.HasPrefix(target, name+".")
	}
}

// sharesSlice finds t := s, where s is a parameter that is a slice and the function changes t's elements.
func sharesSlice(f function, n ast.Node) ([]string, bool) {
	name, value, ok := f.definition(n)
	if !ok {
		return nil, false
	}
	_, typ := f.partOf(value)
	slice, ok := f.program.definition(typ).(*ast.ArrayType)
	return []string{name, f.code(value)}, ok && slice.Len == nil && f.changesAfter(n, partsOf(name))
}

// slicesWhole finds t := s[:], where the function changes t's elements.
func slicesWhole(f function, n ast.Node) ([]string, bool) {
	name, value, _ := f.definition(n)
	whole, ok := value.(*ast.SliceExpr)
	if !ok || whole.Low != nil || whole.High != nil {
		return nil, false
	}
	return []string{name, f.code(whole.X)}, f.changesAfter(n, partsOf(name))
}

// clonesOnlyTheOutside finds t := slices.Clone(s), where s is a slice of
// slices and the function changes t[y][x], but gives t no rows of its own.
func clonesOnlyTheOutside(f function, n ast.Node) ([]string, bool) {
	name, value, _ := f.definition(n)
	call, ok := value.(*ast.CallExpr)
	if !ok || f.code(call.Fun) != "slices.Clone" || len(call.Args) != 1 {
		return nil, false
	}
	_, typ := f.partOf(call.Args[0])
	outer, ok := f.program.definition(typ).(*ast.ArrayType)
	if !ok {
		return nil, false
	}
	row, ok := f.program.definition(outer.Elt).(*ast.ArrayType)
	isRow := func(target string) bool { return partsOf(name)(target) && !strings.Contains(target, "][") }
	return []string{name, f.code(call.Args[0])}, ok && row.Len == nil && f.changesAfter(n, partsOf(name)) && !f.changesAfter(n, isRow)
}

// reversesParameter finds slices.Reverse(s) or slices.Reverse(s[y]), where s is still
// what the caller gave, in a function that has a result and so should change nothing.
func reversesParameter(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.code(call.Fun) != "slices.Reverse" || len(call.Args) != 1 || f.Type.Results == nil {
		return nil, false
	}
	name, _, _ := strings.Cut(f.code(call.Args[0]), "[")
	isParameter := slices.ContainsFunc(f.Type.Params.List, func(p *ast.Field) bool {
		return slices.ContainsFunc(p.Names, func(id *ast.Ident) bool { return id.Name == name })
	})
	return []string{name}, isParameter && !f.changesAfter(f.Type, func(target string) bool { return target == name })
}

// copiesPointer finds old := p, where p is a pointer through which the function then stores something.
func copiesPointer(f function, n ast.Node) ([]string, bool) {
	name, value, _ := f.definition(n)
	id, ok := value.(*ast.Ident)
	if !ok {
		return nil, false
	}
	v, _ := f.variable(id)
	_, isPointer := v.Type.(*ast.StarExpr)
	return []string{name, id.Name}, isPointer && f.changesAfter(n, partsOf(id.Name))
}
