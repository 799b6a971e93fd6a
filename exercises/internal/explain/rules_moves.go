package explain

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
)

// moves has the slips that compile, and drop or turn a piece in the wrong way.
var moves = []rule{
	{
		example: "\ntype board struct{}\nfunc (board) fits(int) bool { return true }\ntype drop struct {\nboard board\npiece int\nmove func(dx, dy int)\n}\nfunc (g drop) hard() {\nfor g.board.fits(g.piece) {\ng.move(0, 1)\n}\n}",
		node:    waitsForMisfit,
		advice:  "`move` never takes the piece to where it does not fit, so this loop never ends. Use what `move` returns: it is `false` when the piece cannot move.",
	},
	{
		example: "\nfunc (g *game) move() bool { return false }\nfunc (g *game) hardDrop() {\nfor g.move() {\n}\n}",
		node:    dropsWithoutLock,
		advice:  "The piece goes down, and stays the falling piece. When it can go no further, call `g.lock()`.",
	},
	{
		example: "\nfunc (g *game) spawn() {}\nfunc (g *game) hardDrop() {\ng.lock()\ng.spawn()\n}",
		node:    spawnsAfterLock,
		advice:  "`lock` brings the next piece by itself, so this is one piece too many: delete this line.",
	},
	{
		example: "\nfunc kicks() []int { return nil }\nfunc (g *game) try(dx int) {}\nfunc (g *game) turn() {\nfor _, dx := range kicks() {\ng.try(dx)\n}\n}",
		loose:   true,
		node:    triesEveryKick,
		advice:  "This loop has no `return` or `break`, so it goes through all the kicks. A turn must stop at the first kick that fits.",
	},
	{
		example: "\ntype piece struct{ shape int }\ntype well struct{ piece piece }\nfunc (g *well) turn(s int) {\ng.piece.shape = s\n}",
		node:    turnsBeforeItFits,
		advice:  "This turns the falling piece even if no kick fits. Turn a copy, and give that to `try`.",
	},
	{
		example: "\ntype well struct{ move func(int) }\nfunc (g *well) turn() {\ng.move(1)\n}",
		node:    kicksUnturnedPiece,
		advice:  "`move` moves the falling piece, which still has its old shape. Move your turned copy with `moved`, and give that to `try`.",
	},
}

// waitsForMisfit finds a loop that only moves the piece, for as long as the piece fits.
func waitsForMisfit(f function, n ast.Node) ([]string, bool) {
	loop, ok := n.(*ast.ForStmt)
	if !ok || loop.Cond == nil || f.code(loop.Cond) != "g.board.fits(g.piece)" {
		return nil, false
	}
	isMove := func(s ast.Stmt) bool { return strings.HasPrefix(f.code(s), "g.move(") }
	leaves := f.mentions("piece", loop.Body.Pos(), loop.End()) || leavesEarly(loop.Body)
	return nil, slices.ContainsFunc(loop.Body.List, isMove) && !leaves
}

// dropsWithoutLock finds a hardDrop that calls nothing but move.
func dropsWithoutLock(f function, n ast.Node) ([]string, bool) {
	if n != f.Name || f.Name.Name != "hardDrop" {
		return nil, false
	}
	body := blanked(f.code(f.Body))
	calls := strings.Count(body, ".move(")
	return nil, calls > 0 && calls == strings.Count(body, "(")
}

// spawnsAfterLock finds g.spawn() straight under g.lock().
func spawnsAfterLock(f function, n ast.Node) ([]string, bool) {
	if _, ok := n.(*ast.ExprStmt); !ok || f.code(n) != "g.spawn()" {
		return nil, false
	}
	above := strings.TrimSpace(blanked(f.text(f.Pos(), n.Pos())))
	return nil, strings.HasSuffix(above, "g.lock()")
}

// triesEveryKick finds a loop over the kicks that calls try in every round, whatever came of the last.
func triesEveryKick(f function, n ast.Node) ([]string, bool) {
	loop, ok := n.(*ast.RangeStmt)
	if !ok || !strings.HasPrefix(f.code(loop.X), "kicks(") {
		return nil, false
	}
	for inner := range ast.Preorder(loop.Body) {
		s, ok := inner.(*ast.AssignStmt)
		if ok && (f.code(s.Rhs[0]) == "true" || strings.Contains(f.code(s), ".try(")) { // it remembers a fit
			return nil, false
		}
	}
	return nil, !leavesEarly(loop.Body) && f.mentions("try", loop.Body.Pos(), loop.End())
}

// turnsBeforeItFits finds, in turn, a shape that is always given to the falling piece, and never taken back.
func turnsBeforeItFits(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.AssignStmt)
	if !ok || f.Name.Name != "turn" || f.code(s.Lhs[0]) != "g.piece.shape" || !slices.Contains(f.Body.List, ast.Stmt(s)) {
		return nil, false
	}
	return nil, !f.mentions("fits", f.Pos(), s.Pos()) && !setsPiece.MatchString(f.text(s.End(), f.End()))
}

var setsPiece = regexp.MustCompile(`g\.piece(?:\.shape)? *= `)

// kicksUnturnedPiece finds a call of move in a turn that has not changed the falling piece yet.
func kicksUnturnedPiece(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.Name.Name != "turn" || f.code(call.Fun) != "g.move" {
		return nil, false
	}
	return nil, !setsPiece.MatchString(f.text(f.Pos(), n.Pos())) && !f.mentions("try", f.Pos(), f.End())
}
