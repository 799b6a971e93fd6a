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
		example: "\nfunc copied(s, t [][]int) {\nfor y, row := range s {\nt[y] = row[:]\n}\n}",
		node:    slicesASlice,
		advice:  "`$1[:]` makes no copy in Go: for a copy, write `slices.Clone($1)`.",
	},
	{
		example: "\nimport \"slices\"\nfunc zeroed(s [][]int) [][]int {\nt := slices.Clone(s)\nt[0][0] = 0\nreturn t\n}",
		node:    clonesOnlyTheOutside,
		advice:  "`$1` still shares its rows with `$2`, so a change to one changes both: clone each row too.",
	},
	{
		example: "var next [][]int\nnext = append(next, g.rows[0])\nnext[0][0] = 1",
		node:    takesRows,
		advice:  "This line copies no cells, so `$1` shares its rows with `$2`, and a change to one changes both: copy each row with `slices.Clone`.",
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

// sharesSlice finds t := s, where s is a slice and the function changes t's elements.
func sharesSlice(f function, n ast.Node) ([]string, bool) {
	name, value, ok := f.definition(n)
	if !ok {
		return nil, false
	}
	slice, ok := f.typeOf(value).(*ast.ArrayType)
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

// slicesASlice finds s[:] where s is a slice already, so that it can only be meant as a copy.
// It leaves t := s[:] to slicesWhole, where that has more to say.
func slicesASlice(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.AssignStmt)
	if _, hasNote := slicesWhole(f, n); !ok || hasNote {
		return nil, false
	}
	value := s.Rhs[0]
	if call, ok := value.(*ast.CallExpr); ok && typeName(call.Fun) == "append" && !call.Ellipsis.IsValid() {
		value = call.Args[len(call.Args)-1]
	}
	whole, ok := value.(*ast.SliceExpr)
	if !ok || whole.Low != nil || whole.High != nil {
		return nil, false
	}
	list, ok := f.typeOf(whole.X).(*ast.ArrayType)
	isSlice := ok && list.Len == nil || f.isGrid(indexed(whole.X))
	return []string{f.code(whole.X)}, isSlice
}

// clonesOnlyTheOutside finds t := slices.Clone(s), where s is a slice of
// slices and the function changes t[y][x], but gives t no rows of its own.
func clonesOnlyTheOutside(f function, n ast.Node) ([]string, bool) {
	name, value, _ := f.definition(n)
	call, ok := value.(*ast.CallExpr)
	if !ok || f.code(call.Fun) != "slices.Clone" || len(call.Args) != 1 {
		return nil, false
	}
	return []string{name, f.code(call.Args[0])}, f.isGrid(call.Args[0]) && f.changesOnlyCells(n, name)
}

// isGrid reports whether x is known to have rows that are slices.
func (f function) isGrid(x ast.Expr) bool {
	outer, ok := f.typeOf(x).(*ast.ArrayType)
	if !ok {
		return false
	}
	row, ok := f.program.definition(outer.Elt).(*ast.ArrayType)
	return ok && row.Len == nil
}

// changesOnlyCells reports whether grid[y][x] is changed below n, and grid[y] is not.
func (f function) changesOnlyCells(n ast.Node, grid string) bool {
	isRow := func(target string) bool { return partsOf(grid)(target) && !strings.Contains(target, "][") }
	return f.changesAfter(n, partsOf(grid)) && !f.changesAfter(n, isRow)
}

// takesRows finds a grid that is given the rows of another, and whose cells then change.
func takesRows(f function, n ast.Node) ([]string, bool) {
	to, from := f.rowsMoved(n)
	if to == nil || from == nil {
		return nil, false
	}
	name, other := f.code(to), f.code(from)
	return []string{name, other}, name != other && f.isGrid(to) && f.changesOnlyCells(n, name)
}

// rowsMoved returns the t and the s of copy(t, s), append(t, s[y]) or t[y] = s[y].
func (f function) rowsMoved(n ast.Node) (to, from ast.Expr) {
	switch n := n.(type) {
	case *ast.AssignStmt:
		return indexed(n.Lhs[0]), f.gridOf(n.Rhs[0])
	case *ast.CallExpr:
		if len(n.Args) != 2 {
			break
		}
		switch f.code(n.Fun) {
		case "copy":
			return n.Args[0], n.Args[1]
		case "append":
			return n.Args[0], f.gridOf(n.Args[1])
		}
	}
	return nil, nil
}

// indexed returns the s of s[i], or else nil.
func indexed(x ast.Expr) ast.Expr {
	if element, ok := x.(*ast.IndexExpr); ok {
		return element.X
	}
	return nil
}

// gridOf returns the slice that x is a row of, as s[y] or as the value of a loop. Otherwise it returns nil.
func (f function) gridOf(x ast.Expr) ast.Expr {
	if over := f.rangedOver(x); over != nil && f.isGrid(over) {
		return over
	}
	return indexed(x)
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
