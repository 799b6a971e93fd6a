package explain

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
)

// turns has the slips that compile, and turn a piece in the wrong way.
var turns = []rule{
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
