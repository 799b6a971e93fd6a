package explain

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// order has the slips that compile, and do something before its time.
var order = []rule{
	{
		example: "\nimport \"flag\"\nfunc size() int {\nn := flag.Int(\"n\", 1, \"\")\nsize := *n\nflag.Parse()\nreturn size\n}",
		node:    readsFlagEarly,
		advice:  "`*$1` has the player's value only after `flag.Parse()`: move this line below that call.",
	},
	{
		example: "\nimport \"flag\"\nfunc main() {\nn := flag.Int(\"n\", 1, \"\")\nprint(*n)\n}",
		node:    neverParsesFlags,
		advice:  "A flag gets the player's value only from `flag.Parse()`: call that after you have made the flags.",
	},
	{
		example: "\nfunc drawPiece() {}\nfunc drawBoard() {}\nfunc draw() {\ndrawPiece()\ndrawBoard()\n}",
		node:    drawsTooEarly,
		advice:  "`$2` comes later, and draws over this: call `$1` after `$2`.",
	},
	{
		example: "\nvar terminal struct{ Show func(func()) }\nvar termbox struct{ SetCell func() }\nfunc show() {\nterminal.Show(func() {})\ntermbox.SetCell()\n}",
		node:    drawsOutsideShow,
		advice:  "`Show` shows only what is drawn inside its `func() { ... }`: move this line there.",
	},
	{
		example: "\ntype drop struct {\npiece point\nlock func()\n}\nfunc (g drop) hard() {\ng.lock()\nprint(g.piece.y)\n}",
		loose:   true,
		node:    readsPieceAfterLock,
		advice:  "After `lock`, `g.piece` may be the next piece, at the top of the well: read `$1` before you call `lock`.",
	},
	{
		example: "\nfunc play() {}\nfunc run(events chan int) {\nfor ev := range events {\nprint(ev)\n}\nplay()\n}",
		node:    loopsBeforePlay,
		advice:  "`play` starts only when this loop has ended. `play` has a loop of its own, and takes the place of this one: delete it.",
	},
}

// readsFlagEarly finds *name between name := flag.String(...) and flag.Parse().
func readsFlagEarly(f function, n ast.Node) ([]string, bool) {
	star, ok := n.(*ast.StarExpr)
	if !ok {
		return nil, false
	}
	name := f.code(star.X)
	isFlag := strings.Contains(blanked(f.text(f.Pos(), n.Pos())), name+" := flag.")
	return []string{name}, isFlag && strings.Contains(blanked(f.text(n.End(), f.End())), "flag.Parse()")
}

var makesFlag = regexp.MustCompile(`^flag\.(?:Bool|Duration|Int|Int64|String|Uint64)(?:Var)?$`)

// neverParsesFlags finds a flag in a program that has no flag.Parse.
func neverParsesFlags(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || !makesFlag.MatchString(f.code(call.Fun)) {
		return nil, false
	}
	return nil, !slices.ContainsFunc(f.program, func(d source.Decl) bool { return strings.Contains(blanked(d.Text), ".Parse(") })
}

// drawnOver has, for a part of the picture, the parts that must lie under it.
var drawnOver = map[string][]string{
	"drawPiece":    {"drawBoard"},
	"drawFlash":    {"drawBoard", "drawPiece"},
	"drawCurtain":  {"drawBoard", "drawPiece"},
	"drawQuestion": {"drawBoard", "drawCurtain"},
}

// drawsTooEarly finds a part that draw draws before one that must lie under it.
func drawsTooEarly(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.Name.Name != "draw" || f.mentions("return", n.End(), f.End()) {
		return nil, false
	}
	upper := f.code(call.Fun)
	for _, s := range f.Body.List {
		lower, _, _ := strings.Cut(f.code(s), "(")
		if s.Pos() > n.Pos() && slices.Contains(drawnOver[upper], lower) {
			return []string{upper, lower}, true
		}
	}
	return nil, false
}

// drawsOutsideShow finds a line that draws on the screen, beside a call of terminal.Show.
func drawsOutsideShow(f function, n ast.Node) ([]string, bool) {
	isShow := func(s ast.Stmt) bool { return strings.Contains(blanked(f.code(s)), "terminal.Show(") }
	s, ok := n.(*ast.ExprStmt)
	if !ok || isShow(s) || !slices.Contains(f.Body.List, ast.Stmt(s)) {
		return nil, false
	}
	return nil, strings.Contains(blanked(f.code(s)), "termbox.SetCell") && slices.ContainsFunc(f.Body.List, isShow)
}

// readsPieceAfterLock finds g.piece.y below a g.lock() that always runs.
func readsPieceAfterLock(f function, n ast.Node) ([]string, bool) {
	if _, ok := n.(*ast.SelectorExpr); !ok || f.code(n) != "g.piece.y" {
		return nil, false
	}
	locksBefore := func(s ast.Stmt) bool { return s.End() < n.Pos() && f.code(s) == "g.lock()" }
	return []string{f.code(n)}, slices.ContainsFunc(f.Body.List, locksBefore)
}

// loopsBeforePlay finds a loop in run that takes the events, above the call of play.
func loopsBeforePlay(f function, n ast.Node) ([]string, bool) {
	if f.Name.Name != "run" || loopBody(n) == nil {
		return nil, false
	}
	return nil, f.mentions("events", n.Pos(), n.End()) && f.mentions("play", n.End(), f.End())
}
