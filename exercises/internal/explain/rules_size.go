package explain

import (
	"go/ast"
	"slices"
	"strings"
)

// No test can show the slips in this file, since the size of the well is a constant.

var sizeAsNumber = rule{
	example: "\nfunc inside(x int) bool { return x < 10 }",
	node:    writesSize,
	advice:  "If this `$1` comes from the size of the well, use `boardWidth` or `boardHeight`. Then a well of another size works too.",
}

var sizeLeftOut = rule{
	example: "\nfunc newPiece(kind rune) point { return point{x: 3} }",
	node:    ignoresSize,
	advice:  "`$1` does not use `$2`, so it is right only for a well of this size. Work out the place from `$2`.",
}

// sized has the functions whose work depends on the size of the well.
var sized = []string{
	"drawBoard", "newPiece", "inside", "fits", "full", "removeRow", "clearLines",
	"flashing", "closeCurtain", "drawCurtain", "dropped", "raise", "parseWell",
}

// writesSize finds the well's width or height, or its last column or row, written as a number.
func writesSize(f function, n ast.Node) ([]string, bool) {
	number, ok := n.(*ast.BasicLit)
	if !ok || !slices.Contains(sized, f.Name.Name) {
		return nil, false
	}
	return []string{number.Value}, slices.Contains([]string{"9", "10", "19", "20"}, number.Value)
}

// placedBy has the functions that choose a place in the well, and the size that it follows from.
var placedBy = map[string]string{"newPiece": "boardWidth", "drawCurtain": "boardHeight"}

// ignoresSize finds one of those that does not name its size, nor anything of the learner's own that might.
func ignoresSize(f function, n ast.Node) ([]string, bool) {
	size, ok := placedBy[f.decl.Name()]
	if !ok || n != f.Name {
		return nil, false
	}
	uses := func(name string) bool { return f.mentions(name, f.Body.Pos(), f.End()) }
	for _, d := range f.program {
		if strings.Contains(d.Text, size) && !slices.Contains(d.Names, "screenHeight") && slices.ContainsFunc(d.Names, uses) {
			return nil, false
		}
	}
	return []string{f.Name.Name, size}, !uses(size)
}
