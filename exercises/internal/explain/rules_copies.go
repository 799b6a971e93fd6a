package explain

import (
	"go/ast"
	"go/token"
	"slices"

	"example.com/blockfall/exercises/internal/scope"
)

// copies has the slips that compile, and change a copy where the original was meant.
var copies = []rule{
	{
		example: "\nfunc (g game) reset() { g.score = 0 }",
		usual:   true,
		node:    changesCopy,
		advice:  "`$1` is a copy, so the caller never sees this change: write `$1 *$2` in the function's first line.",
	},
	{
		example: "g = &game{}",
		loose:   true,
		node:    repointsReceiver,
		advice:  "This changes only where the method's own `$1` points: to replace the whole `$2`, put a `*` before each side.",
	},
	{
		example: "for _, v := range list {\nv++\n}",
		node:    changesLoopCopy,
		advice:  "`$1` is a copy of the element: to change the element, use its index.",
	},
	{
		example: "\nfunc mark(b *[2][2]int) {\nrow := b[0]\nrow[1] = 1\n}",
		node:    changesArrayCopy,
		advice:  "`$2` is an array, so `$1` is a copy of it, and the change is lost: assign to `$2[...]` itself.",
	},
	{
		example: "places := map[string]point{}\nplace := places[text]\nplace.x++",
		node:    changesMapCopy,
		advice:  "`$1` is a copy of what is in the map, so the change is lost: put it back, with `$2 = $1`.",
	},
	{
		example: "double(n)",
		usual:   true,
		node:    dropsResult,
		advice:  "`$1` returns a new value, and this line throws it away: give it to the function that needs it, or store it with `=`.",
	},
	{
		example: "for range list {\nn, err := fmt.Println(n)\nprint(n, err)\n}\ng.score = n",
		node:    startsAgainEachRound,
		advice:  "`:=` makes a second `$1`, only for one round of the loop. To change the first, write `=`. If the line has a new name too, make that above, as in `var err error`.",
	},
	{
		example: "if ok {\nn := 1\ng.score = n\n}\ng.score += n",
		loose:   true,
		node:    shadows,
		advice:  "`:=` makes a second `$1`, only for this block: to change the first, write `=`.",
	},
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
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && f.isOnValue(method) && f.changesReceiver(method, 3) {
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

// isOnValue reports whether a method is called on a value of its own type, and not through a pointer or an interface.
func (f function) isOnValue(method *ast.SelectorExpr) bool {
	_, typ := f.partOf(method.X)
	id, ok := typ.(*ast.Ident)
	return ok && slices.Contains(f.program.members(id.Name), method.Sel.Name)
}

// repointsReceiver finds an assignment to a pointer receiver that nothing reads afterwards.
func repointsReceiver(f function, n ast.Node) ([]string, bool) {
	for _, x := range changed(n) {
		id, ok := x.(*ast.Ident)
		if !ok {
			continue
		}
		v, _ := f.variable(id)
		if _, isPointer := v.Type.(*ast.StarExpr); isPointer && v.Pos() < f.Name.Pos() {
			return []string{v.Name, typeName(v.Type)}, !f.mentions(v.Name, n.End(), f.clauseEnd(n))
		}
	}
	return nil, false
}

// clauseEnd returns the end of the case that n is in, or else of the function.
func (f function) clauseEnd(n ast.Node) token.Pos {
	for outer := range ast.Preorder(f.Body) {
		if _, ok := outer.(*ast.CaseClause); ok && outer.Pos() < n.Pos() && n.End() <= outer.End() {
			return outer.End()
		}
	}
	return f.End()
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

// changesLoopCopy finds a change to the value of a range loop, or to a field of it, that nothing reads afterwards.
func changesLoopCopy(f function, n ast.Node) ([]string, bool) {
	for _, x := range changed(n) {
		if field, ok := x.(*ast.SelectorExpr); ok {
			if _, isStruct := f.typeOf(field.X).(*ast.StructType); isStruct {
				x = field.X
			}
		}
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

// changesArrayCopy finds row := b[y], where that is an array, and all that the function does with row is to change it.
func changesArrayCopy(f function, n ast.Node) ([]string, bool) {
	name, value, _ := f.definition(n)
	element, ok := value.(*ast.IndexExpr)
	if !ok {
		return nil, false
	}
	whole, _ := f.partOf(element.X)
	typ := whole.Type
	if pointer, ok := typ.(*ast.StarExpr); ok {
		typ = pointer.X
	}
	outer, ok := f.program.definition(typ).(*ast.ArrayType)
	if !ok || f.code(element.X) != whole.Name {
		return nil, false
	}
	if row, ok := f.program.definition(outer.Elt).(*ast.ArrayType); !ok || row.Len == nil {
		return nil, false
	}
	return []string{name, f.code(value)}, f.losesChange(n, name)
}

// changesMapCopy finds v := m[key], where that is a struct, and all that the function does with v is to change it.
func changesMapCopy(f function, n ast.Node) ([]string, bool) {
	name, value, _ := f.definition(n)
	element, ok := value.(*ast.IndexExpr)
	if !ok {
		return nil, false
	}
	table, ok := f.typeOf(element.X).(*ast.MapType)
	if !ok {
		return nil, false
	}
	_, isStruct := f.program.definition(table.Value).(*ast.StructType)
	return []string{name, f.code(value)}, isStruct && f.losesChange(n, name)
}

// losesChange reports whether a part of the variable that n makes is changed, and nothing names it after the last change.
func (f function) losesChange(n ast.Node, name string) bool {
	v, ok := f.variables.Lookup(name, n.End())
	if !ok {
		return false
	}
	last := n.End()
	for later := range ast.Preorder(v.Block) {
		if slices.ContainsFunc(changed(later), func(x ast.Expr) bool { return partsOf(name)(f.code(x)) }) {
			last = later.End()
		}
	}
	return last > n.End() && !f.mentions(name, last, v.Block.End())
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
	callee, ok := f.callee(call)
	if !ok {
		f.program, _ = f.files.Code().Decls() // it may be in another of the learner's packages
		callee, ok = f.callee(call)
	}
	if !ok {
		return nil, false
	}
	inputs := callee.Type.Params
	if callee.Recv != nil {
		inputs = callee.Recv
	}
	if len(inputs.List) == 0 {
		return nil, false
	}
	input, result := inputs.List[0], callee.Type.Results.List[0].Type
	if _, isList := result.(*ast.ArrayType); isList && fills(callee, input) {
		return nil, false
	}
	return []string{callee.Name.Name}, alike(input.Type, result)
}

// alike reports whether two types have one name, or are lists of such types.
func alike(a, b ast.Expr) bool {
	if a, ok := a.(*ast.ArrayType); ok {
		b, ok := b.(*ast.ArrayType)
		return ok && alike(a.Elt, b.Elt)
	}
	first, isName := a.(*ast.Ident)
	second, ok := b.(*ast.Ident)
	return isName && ok && first.Name == second.Name
}

// fills reports whether a function stores in an item of a parameter. Its caller then needs no result.
func fills(callee *ast.FuncDecl, parameter *ast.Field) bool {
	isItem := func(x ast.Expr) bool {
		item, ok := x.(*ast.IndexExpr)
		for inner := item; inner != nil; inner, _ = inner.X.(*ast.IndexExpr) {
			x = inner.X
		}
		return ok && slices.ContainsFunc(parameter.Names, func(id *ast.Ident) bool { return id.Name == typeName(x) })
	}
	for n := range ast.Preorder(callee) {
		if slices.ContainsFunc(changed(n), isItem) {
			return true
		}
	}
	return false
}
