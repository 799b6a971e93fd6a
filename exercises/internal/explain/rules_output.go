package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
)

// output has the slips that compile, and write the wrong text.
var output = []rule{
	{
		example: `fmt.Println("%d rows", n)`,
		node:    printsPattern,
		advice:  "`$1` does not fill in a pattern, and prints `$2` as it is: use `fmt.Printf`, and write `\\n` where the line ends.",
	},
	{
		example: "row := []rune(text)\nfmt.Println(row)",
		node:    printsRunes,
		advice:  "`$1` is a `[]rune`, which prints as numbers: for the text, print `string($1)`.",
	},
	{
		example: "var sheet [2][2]rune\nfmt.Print(sheet[0][1])",
		node:    printsRuneOfList,
		advice:  "`$1` is a `rune`, which prints as a number: for the character, print `string($1)`.",
	},
	{
		example: "\nimport \"net/http\"\nfunc greet(w http.ResponseWriter, bad bool) {\nif bad {\nhttp.Error(w, \"no\", 400)\n}\nw.Write(nil)\n}",
		node:    goesOnAfterError,
		advice:  "`http.Error` does not end the function, so the code below writes to `$1` too: put `return` after it.",
	},
}

var verb = regexp.MustCompile(`%[-+]?\d*[dsvq]\b`)

// plainPrint returns n, if it is a call of fmt.Print or fmt.Println.
func (f function) plainPrint(n ast.Node) (*ast.CallExpr, bool) {
	call, ok := n.(*ast.CallExpr)
	return call, ok && slices.Contains([]string{"fmt.Print", "fmt.Println"}, f.code(call.Fun))
}

// printsPattern finds a plain print of a pattern and of values for it.
func printsPattern(f function, n ast.Node) ([]string, bool) {
	call, ok := f.plainPrint(n)
	if !ok || len(call.Args) < 2 {
		return nil, false
	}
	pattern, ok := call.Args[0].(*ast.BasicLit)
	if !ok || pattern.Kind != token.STRING {
		return nil, false
	}
	first := verb.FindString(pattern.Value)
	return []string{f.code(call.Fun), first}, first != ""
}

// printsRunes finds a plain print of nothing but a variable that is a []rune.
func printsRunes(f function, n ast.Node) ([]string, bool) {
	call, ok := f.plainPrint(n)
	if !ok || len(call.Args) != 1 {
		return nil, false
	}
	id, ok := call.Args[0].(*ast.Ident)
	if !ok {
		return nil, false
	}
	typ := f.typeOf(id)
	if conversion, ok := f.firstValue(id).(*ast.CallExpr); ok && typ == nil {
		typ = conversion.Fun
	}
	list, ok := typ.(*ast.ArrayType)
	return []string{id.Name}, ok && list.Len == nil && typeName(list.Elt) == "rune"
}

// printsRuneOfList finds a plain print of nothing but an item of a list of runes.
func printsRuneOfList(f function, n ast.Node) ([]string, bool) {
	call, ok := f.plainPrint(n)
	if !ok || len(call.Args) != 1 {
		return nil, false
	}
	item, ok := call.Args[0].(*ast.IndexExpr)
	return []string{f.code(call.Args[0])}, ok && typeName(f.itemType(item)) == "rune"
}

// itemType returns the type of list[i] or rows[y][x], or nil if it is not known.
func (f function) itemType(item *ast.IndexExpr) ast.Expr {
	typ := f.typeOf(item.X)
	if row, ok := item.X.(*ast.IndexExpr); ok {
		typ = f.itemType(row)
	}
	if list, ok := typ.(*ast.ArrayType); ok {
		return f.program.definition(list.Elt)
	}
	return nil
}

// goesOnAfterError finds an if that ends in http.Error, above a statement that always uses the same writer.
func goesOnAfterError(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.IfStmt)
	if !ok || len(s.Body.List) == 0 {
		return nil, false
	}
	call := sendsError.FindStringSubmatch(f.code(s.Body.List[len(s.Body.List)-1]))
	if call == nil {
		return nil, false
	}
	writer := regexp.MustCompile(`\(` + call[1] + `[,)]|^` + call[1] + `\.Write`)
	writes := func(later ast.Stmt) bool {
		_, isCall := later.(*ast.ExprStmt)
		return isCall && writer.MatchString(blanked(f.code(later)))
	}
	return call[1:], slices.ContainsFunc(f.statementsAfter(s), writes)
}

var sendsError = regexp.MustCompile(`^http\.Error\((\w+),`)
