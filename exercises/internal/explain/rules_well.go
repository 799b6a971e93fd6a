package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/scope"
)

// well has the slips that compile, and take the well's cells or a piece's blocks for something else.
var well = []rule{
	{
		example: "\ntype board [2][2]rune\nfunc (b *board) full(y int) bool { return b[y][0] != '.' }",
		node:    comparesWithPicture,
		advice:  "A cell is `empty`, or it holds the letter of any piece: compare it with `empty`, and not with `$1`.",
	},
	{
		example: "\ntype board [2][2]rune\nfunc (b *board) fill(x, y int) { b[x][y] = 'I' }",
		node:    indexesColumnFirst,
		advice:  "A board is a list of rows, so the row comes first: write `$1[$3][$2]`.",
	},
	{
		example: "\ntype piece struct{ x int }\nfunc (p piece) cells() []point { return nil }\nfunc left(p piece) {\nfor _, c := range p.cells() {\nprint(p.x + c.x)\n}\n}",
		node:    addsPlaceAgain,
		advice:  "`cells` has added the place of the piece already: use `$1` alone.",
	},
	{
		example: "\nvar shapes map[rune][][]int\nfunc newPiece(kind rune) int { return len(shapes) }",
		node:    measuresAllShapes,
		advice:  "`len(shapes)` is the number of kinds. The width of one shape is `len(shapes[kind])`.",
	},
	{
		example: "\ntype piece struct{ kind, shape, x, y int }\nfunc (p piece) moved(dx int) piece { return piece{x: p.x + dx} }",
		node:    losesShape,
		advice:  "This new piece has no `$1`: a field that you leave out is empty. Give it every field, or change `$2` and return that.",
	},
	{
		example: "\nfunc drawText(set, col int) {}\nfunc drawBoard(set, x int) { drawText(set, x) }",
		node:    passesPlaceAsItIs("drawBoard", "drawText"),
		advice:  "`drawText` counts columns of the screen. For a cell of the well, which is two columns wide, call `drawCell`.",
	},
	{
		example: "\nfunc drawCell(set, x int) {}\nfunc drawLines(set, col int) { drawCell(set, col) }",
		node:    passesPlaceAsItIs("drawLines", "drawCell"),
		advice:  "`drawCell` counts cells of the well. For a column and a row of the screen, call `drawText`.",
	},
	{
		example: "\nfunc drawText(col, row int) {}\nfunc drawLines(col, row int) { drawText(26, row) }",
		node:    ignoresPlace,
		advice:  "The caller says in `$1` which place it means, but this function never reads that parameter.",
	},
}

// isBoard reports whether an expression is a variable of the type board, or a game's board.
func (f function) isBoard(x ast.Expr) bool {
	if id, ok := x.(*ast.Ident); ok {
		v, _ := f.variable(id)
		return typeName(v.Type) == "board"
	}
	return strings.HasSuffix(f.code(x), ".board")
}

// isCell reports whether an expression is b[y][x], or the c of "for _, c := range b[y]".
func (f function) isCell(x ast.Expr) bool {
	row := f.rangedOver(x)
	if cell, ok := x.(*ast.IndexExpr); ok {
		row = cell.X
	}
	index, ok := row.(*ast.IndexExpr)
	return ok && f.isBoard(index.X)
}

// comparesWithPicture finds a cell that is compared with what stands for one in a picture, or in a shape.
func comparesWithPicture(f function, n ast.Node) ([]string, bool) {
	x, ok := n.(*ast.BinaryExpr)
	if !ok || x.Op != token.EQL && x.Op != token.NEQ || !f.isCell(x.X) {
		return nil, false
	}
	return []string{f.code(x.Y)}, slices.Contains([]string{"'.'", "' '", "'#'", "'0'", "1"}, f.code(x.Y))
}

var xThenY = regexp.MustCompile(`^(.+)\[((?:\w+\.)?x)\]\[((?:\w+\.)?y)\]$`)

// indexesColumnFirst finds b[x][y], unless the function counts x up to the well's height, and so means a row by it.
func indexesColumnFirst(f function, n ast.Node) ([]string, bool) {
	cell, ok := n.(*ast.IndexExpr)
	if !ok || !f.isCell(cell) {
		return nil, false
	}
	m := xThenY.FindStringSubmatch(f.code(cell))
	if m == nil || m[2] == "x" && xIsRow.MatchString(f.code(f.Body)) {
		return nil, false
	}
	return m[1:], true
}

var xIsRow = regexp.MustCompile(`\bx(?:, \w+)? := range (?:boardHeight|b \{)|\bx <=? boardHeight`)

// addsPlaceAgain finds p.x + c.x, where c is one of p.cells().
func addsPlaceAgain(f function, n ast.Node) ([]string, bool) {
	sum, ok := n.(*ast.BinaryExpr)
	if !ok || sum.Op != token.ADD {
		return nil, false
	}
	for _, terms := range [][2]ast.Expr{{sum.X, sum.Y}, {sum.Y, sum.X}} {
		block, ok := terms[0].(*ast.SelectorExpr)
		if !ok {
			continue
		}
		owner, ok := strings.CutSuffix(f.code(terms[1]), "."+block.Sel.Name)
		if over := f.rangedOver(block.X); ok && over != nil && f.code(over) == owner+".cells()" {
			return []string{f.code(block)}, true
		}
	}
	return nil, false
}

// measuresAllShapes finds len(shapes) in newPiece.
func measuresAllShapes(f function, n ast.Node) ([]string, bool) {
	_, isCall := n.(*ast.CallExpr)
	return nil, isCall && f.Name.Name == "newPiece" && f.code(n) == "len(shapes)"
}

// losesShape finds, in moved, a piece that is returned without a kind or a shape.
func losesShape(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.ReturnStmt)
	if !ok || f.decl.Name() != "piece.moved" || len(s.Results) != 1 || len(f.Recv.List[0].Names) == 0 {
		return nil, false
	}
	if _, ok := s.Results[0].(*ast.CompositeLit); !ok {
		return nil, false
	}
	for _, field := range []string{"shape", "kind"} {
		if !f.mentions(field, s.Pos(), s.End()) {
			return []string{field, f.Recv.List[0].Names[0].Name}, true
		}
	}
	return nil, false
}

// passesPlaceAsItIs finds a call of callee with a variable for its place, in a function
// that neither multiplies nor divides, and so cannot have turned cells into columns, or back.
func passesPlaceAsItIs(caller, callee string) func(function, ast.Node) ([]string, bool) {
	return func(f function, n ast.Node) ([]string, bool) {
		call, ok := n.(*ast.CallExpr)
		if !ok || f.Name.Name != caller || f.code(call.Fun) != callee || len(call.Args) < 2 {
			return nil, false
		}
		_, isVariable := call.Args[1].(*ast.Ident)
		return nil, isVariable && !strings.ContainsAny(blanked(f.code(f.Body)), "*/")
	}
}

// ignoresPlace finds a parameter for a place that no name in the function means.
func ignoresPlace(f function, n ast.Node) ([]string, bool) {
	param, ok := n.(*ast.Ident)
	if !ok || param.Pos() > f.Body.Pos() || !slices.Contains([]string{"x", "y", "dx", "dy", "col", "row"}, param.Name) {
		return nil, false
	}
	if !slices.ContainsFunc(f.variables, func(v scope.Variable) bool { return v.Ident == param }) {
		return nil, false
	}
	for inner := range ast.Preorder(f.Body) {
		id, ok := inner.(*ast.Ident)
		if !ok || slices.ContainsFunc(f.variables, func(v scope.Variable) bool { return v.Ident == id }) {
			continue
		}
		if v, _ := f.variable(id); v.Ident == param {
			return nil, false
		}
	}
	return []string{param.Name}, len(f.Body.List) > 0
}
