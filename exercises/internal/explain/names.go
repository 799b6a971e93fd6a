package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/scope"
)

// This file has the conditions about what a name means. Go reports those only in code
// that parses. In each, s.found starts with what the rule took from the message.

// function returns the function that the error is in.
func (s *site) function() (function, bool) {
	d, _ := s.files.DeclAt(s.File, s.Line)
	return functionOf(d, s.program(), s.files)
}

// pos returns the error's position in its file.
func (s *site) pos() token.Pos {
	lines := strings.SplitAfter(s.code, "\n")
	above := lines[:min(max(s.Line-1, 0), len(lines))]
	return token.Pos(len(strings.Join(above, "")) + s.Column)
}

func (s *site) program() program { return programOf(s.files, s.File) }

// constantOfType is the condition that in a.b, a is a type and b is a constant.
func constantOfType(s *site) ([]string, bool) {
	p := s.program()
	return nil, p.declares(token.TYPE, s.found[0]) && p.declares(token.CONST, s.found[1])
}

func isConstant(s *site) ([]string, bool) { return nil, s.program().declares(token.CONST, s.found[0]) }

func hasEmpty(s *site) ([]string, bool) { return nil, s.program().declares(token.CONST, "empty") }

func isStruct(s *site) ([]string, bool) { return nil, s.program().fields(s.found[0]) != nil }

func plainFunction(s *site) ([]string, bool) {
	return nil, s.program().function(s.found[0]) != nil
}

// isFunctionToo is the condition that a function of the program's, or of Go's own, has the name that was found.
func isFunctionToo(s *site) ([]string, bool) {
	builtIn := []string{"append", "clear", "copy", "delete", "len", "max", "min"}
	return nil, slices.Contains(builtIn, s.found[0]) || s.program().function(s.found[0]) != nil
}

// wantsFunction is the condition that the type which was found last is that of a function.
func wantsFunction(s *site) ([]string, bool) {
	typ := s.found[len(s.found)-1]
	_, isNamed := s.program().definition(ast.NewIdent(typ)).(*ast.FuncType)
	return nil, isNamed || strings.HasPrefix(typ, "func(")
}

// assignsToParameter is sameType, where the left side is a receiver or a parameter.
// A new pointer in that would be lost when the function ends.
func assignsToParameter(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	v, ok := f.variables.Lookup(s.found[3], s.pos())
	_, same := sameType(s)
	return nil, same && ok && v.Pos() < f.Body.Pos()
}

// calledWithNoDot is the condition that other code, such as a test, calls the
// function as it is. A receiver would break that code.
func calledWithNoDot(s *site) ([]string, bool) {
	if _, ok := plainFunction(s); !ok {
		return nil, false
	}
	call := regexp.MustCompile(`(?m)^[ \t](?:.*[^\w.\n])?` + s.found[0] + `\(`)
	for _, text := range s.files {
		if call.MatchString(blanked(text)) {
			return nil, true
		}
	}
	return nil, false
}

// madeInBlock finds the line on which a block that has ended made the unknown variable.
func madeInBlock(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	for _, v := range f.variables {
		if v.Name == s.found[0] && v.Block.End() < s.pos() {
			return []string{f.lineOf(v)}, true
		}
	}
	return nil, false
}

func hidesAnother(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	all := f.variables
	i := slices.IndexFunc(all, func(v scope.Variable) bool { return v.Pos() == s.pos() })
	return nil, i >= 0 && all.Hides(all[i])
}

// assignedInItsLoop is the condition that the error is at the second variable of a range, to which the loop assigns.
func assignedInItsLoop(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	for n := range ast.Preorder(f.Body) {
		loop, ok := n.(*ast.RangeStmt)
		if !ok || loop.Value == nil || loop.Value.Pos() != s.pos() {
			continue
		}
		for inner := range ast.Preorder(loop.Body) {
			if a, ok := inner.(*ast.AssignStmt); ok && a.Tok == token.ASSIGN && f.code(a.Lhs[0]) == s.found[0] {
				return nil, true
			}
		}
	}
	return nil, false
}

var lastName = regexp.MustCompile(`([\w.]*?(\w+))\b *(?:$|[^\w(. ])`)

// uncalled finds a function or a method that the error's line names, and does not call.
func uncalled(s *site) ([]string, bool) {
	for _, m := range lastName.FindAllStringSubmatch(s.rest(), -1) {
		if len(s.program().called(m[2])) > 0 {
			return []string{m[1]}, true
		}
	}
	return nil, false
}

// isVariableOrField is the condition that the function has a variable of this name, or one with such a field.
func isVariableOrField(s *site) ([]string, bool) {
	f, ok := s.function()
	if !ok {
		return nil, false
	}
	_, isVariable := f.variables.Lookup(s.found[0], s.pos())
	_, isField := memberOfVariable(s)
	return nil, isVariable || isField
}

// neededAfterBlock is the condition that a block stores in the unknown variable, and later code reads it.
// It finds the line of the statement that holds the block, and stands beside that later code.
func neededAfterBlock(s *site) ([]string, bool) {
	f, ok := s.function()
	stores := followedBy(`\w+(?:, *\w+)* *=[^=]`)
	if _, isStored := stores(s); !ok || !isStored {
		return nil, false
	}
	for n := range ast.Preorder(f.Body) {
		list := scope.Statements(n)
		i := slices.IndexFunc(list, func(holder ast.Stmt) bool { return holder.Pos() < s.pos() && s.pos() < holder.End() })
		if i < 0 {
			continue
		}
		switch list[i].(type) {
		case *ast.IfStmt, *ast.SwitchStmt, *ast.ForStmt, *ast.RangeStmt:
			if f.readsOldValue(s.found[0], list[i].End(), n.End()) {
				return []string{f.lineOf(list[i])}, true
			}
		}
	}
	return nil, false
}

// readsOldValue reports whether the code between two positions reads a variable before it gives it a value.
func (f function) readsOldValue(name string, from, to token.Pos) bool {
	use := regexp.MustCompile(`[^\w.]` + name + `\b((?:, *\w+)* *:?=[^=])?`).FindStringSubmatch(blanked(f.text(from, to)))
	return use != nil && use[1] == ""
}

// sortsMap finds the map in sorted(m) or sorted(m.keys()).
func sortsMap(s *site) ([]string, bool) {
	found, isCall := followedBy(`sorted\((\w+)(?:\.keys\(\))?\)`)(s)
	return found, isCall && s.isMap(found[0])
}

// indexesMap is the condition that in the m[key] that was found, m is a map.
func indexesMap(s *site) ([]string, bool) {
	name, _, _ := strings.Cut(s.found[0], "[")
	return nil, s.isMap(name)
}

// isMap reports whether a variable at the error is plainly a map.
func (s *site) isMap(name string) bool {
	f, ok := s.function()
	if ok {
		_, ok = f.typeOf(&ast.Ident{Name: name, NamePos: s.pos()}).(*ast.MapType)
	}
	return ok
}

// besideOuterVariable finds a variable of an outer block, in the list of names that was found last.
func besideOuterVariable(s *site) ([]string, bool) {
	f, ok := s.function()
	names := strings.Split(strings.ReplaceAll(s.found[1], " ", ""), ",")
	if !ok || !slices.Contains(names, s.found[0]) {
		return nil, false
	}
	var block ast.Node
	for n := range ast.Preorder(f.Body) {
		if scope.Statements(n) != nil && n.Pos() < s.pos() && s.pos() < n.End() {
			block = n
		}
	}
	for _, name := range names {
		if v, ok := f.variables.Lookup(name, s.pos()); ok && v.Block != block && name != "err" {
			return []string{name}, true
		}
	}
	return nil, false
}

// hidesBesideNewError is hidesAnother, where there is no err yet.
func hidesBesideNewError(s *site) ([]string, bool) {
	if _, hides := hidesAnother(s); !hides {
		return nil, false
	}
	f, _ := s.function()
	_, hasError := f.variables.Lookup("err", s.pos())
	return nil, !hasError
}

// variableOfMain is the condition that main makes the unknown name in its outermost block, and the error is elsewhere.
func variableOfMain(s *site) ([]string, bool) {
	main := s.program().function("main")
	if main == nil || main.Body == nil || s.found[0] == "err" || strings.HasPrefix(s.heading(), "func main(") {
		return nil, false
	}
	isIt := func(v scope.Variable) bool { return v.Name == s.found[0] && v.Block == main.Body }
	return nil, slices.ContainsFunc(scope.Of(main), isIt)
}
