package explain

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/internal/scope"
)

// input has the slips in a program that answers its input line by line.
var input = []rule{
	{
		example: "var input interface{ Scan() bool }\nfor input.Scan() {\nbook := map[string]int{}\nbook[text] = n\n}",
		node:    forgetsEachLine,
		advice:  "This makes a new, empty `$1` for each line of the input. If `$1` must remember the earlier lines, make it before the loop.",
	},
	{
		example: "\nimport (\n\"bufio\"\n\"os\"\n)\nfunc read() {\nin := bufio.NewScanner(os.Stdin)\nin.Scan()\nin = bufio.NewScanner(os.Stdin)\nin.Scan()\n}",
		node:    scansAgain,
		advice:  "A scanner reads ahead, so a new one misses the lines that the old one has taken. Make one scanner, once, and use it for all the input.",
	},
	{
		example: "switch n {\ncase 1:\nfmt.Println(text)\nbreak\n}\nfmt.Println(\"nothing happens\")",
		node:    printsAfterBreak,
		advice:  "This `break` leaves only the `switch`, so line $1 prints too. If that line must not print now, write `$2` in place of `break`.",
	},
	{
		example: "\nimport \"strings\"\nfunc show(text string) {\nfor _, line := range strings.Split(text, \"\\n\") {\nlist = append(list, line)\n}\n}\nvar list []string",
		node:    keepsLastPiece,
		advice:  "If the text ends with a line end, the last piece from `strings.Split` is `\"\"`. That is not a line of the text, so skip it.",
	},
	{
		example: "\nimport \"strings\"\nfunc show(text string) {\nfor _, line := range strings.Split(strings.TrimSpace(text), \"\\n\") {\nlist = append(list, line)\n}\n}\nvar list []string",
		node:    splitsEmptyText,
		advice:  "If the text is empty, `strings.Split` still gives one piece, `\"\"`. That is not a line of the text, so skip it.",
	},
}

// forgetsEachLine finds an empty map that a loop over the input makes in each round.
// A map that an inner loop fills may well be about one line.
func forgetsEachLine(f function, n ast.Node) ([]string, bool) {
	name, value, ok := f.definition(n)
	if !ok || !emptyMap.MatchString(f.code(value)) {
		return nil, false
	}
	fills := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\[.*\] *(?:\+\+|\+?=[^=])`)
	inInputLoop := false
	for other := range ast.Preorder(f.Body) {
		if loop, ok := other.(*ast.ForStmt); ok && slices.Contains(loop.Body.List, n.(ast.Stmt)) {
			inInputLoop = loop.Cond != nil && strings.HasSuffix(f.code(loop.Cond), ".Scan()")
		}
		if other.Pos() > n.Pos() && loopBody(other) != nil && fills.MatchString(f.code(other)) {
			return nil, false
		}
	}
	return []string{name}, inInputLoop
}

var emptyMap = regexp.MustCompile(`^(?:make\(map\[.*\)|map\[.*\{\})$`)

// scansAgain finds a scanner of the input that is made in a loop, or below another in the same block or one around it.
func scansAgain(f function, n ast.Node) ([]string, bool) {
	const newScanner = "bufio.NewScanner(os.Stdin)"
	if _, ok := n.(*ast.CallExpr); !ok || f.code(n) != newScanner {
		return nil, false
	}
	madeAbove := func(s ast.Stmt) bool {
		made, ok := s.(*ast.AssignStmt)
		return ok && s.End() < n.Pos() && f.code(made.Rhs[0]) == newScanner
	}
	for outer := range ast.Preorder(f.Body) {
		if outer.End() >= n.End() && slices.ContainsFunc(scope.Statements(outer), madeAbove) {
			return nil, true
		}
	}
	return nil, f.repeats(n)
}

// printsAfterBreak finds a break that follows a print, in a switch under which a fixed text is printed.
func printsAfterBreak(f function, n ast.Node) ([]string, bool) {
	leave, ok := n.(*ast.BranchStmt)
	if !ok || f.code(leave) != "break" {
		return nil, false
	}
	var left ast.Node // what the break leaves
	instead, hasPrinted := "return", false
	prints := func(s ast.Stmt) bool { return strings.HasPrefix(f.code(s), "fmt.Print") }
	for outer := range ast.Preorder(f.Body) {
		if outer.Pos() > n.Pos() || outer.End() < n.End() {
			continue
		}
		switch outer.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			left, instead = outer, "continue"
		case *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
			left = outer
		case *ast.FuncLit:
			instead = "return"
		}
		if list := scope.Statements(outer); slices.Contains(list, ast.Stmt(leave)) {
			hasPrinted = slices.ContainsFunc(list, prints)
		}
	}
	choice, ok := left.(*ast.SwitchStmt)
	if !ok || !hasPrinted {
		return nil, false
	}
	after := f.statementsAfter(choice)
	if len(after) == 0 || !fixedPrint.MatchString(f.code(after[0])) {
		return nil, false
	}
	return []string{f.lineOf(after[0]), instead}, true
}

var fixedPrint = regexp.MustCompile(`^fmt\.Print\w*\("[^"]+"\)$`)

// minded matches code that looks for an empty piece, or leaves the last one out.
var minded = regexp.MustCompile(`[=!]= *""|case ""|len\(\w+\) *(?:[=!]= *0|> *0|- *1)`)

// usesEveryPiece matches code that keeps each piece or refuses it. To a search, an empty piece does no harm.
var usesEveryPiece = regexp.MustCompile(`append\(|Err|errors\.|os\.Exit|[dD]amaged`)

// keepsLastPiece finds a text that is split at its line ends, in a function that takes no care of the empty last piece.
func keepsLastPiece(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.code(call.Fun) != "strings.Split" || len(call.Args) != 2 || f.code(call.Args[1]) != `"\n"` {
		return nil, false
	}
	// A test for an empty text, before the split, does nothing for the last piece.
	before, after := f.text(f.Pos(), call.End()), f.text(call.End(), f.End())
	isTrimmed := strings.Contains(before, "Trim") || strings.Contains(before, "CutSuffix(")
	return nil, !isTrimmed && !minded.MatchString(after) && usesEveryPiece.MatchString(after)
}

// splitsEmptyText finds a text that is trimmed and then split at its line ends,
// in a function that never asks if it is empty.
func splitsEmptyText(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.code(call.Fun) != "strings.Split" || len(call.Args) != 2 || f.code(call.Args[1]) != `"\n"` {
		return nil, false
	}
	before, after := f.text(f.Pos(), call.End()), f.text(call.End(), f.End())
	return nil, strings.Contains(before, "Trim") && !minded.MatchString(before+after) && usesEveryPiece.MatchString(after)
}
