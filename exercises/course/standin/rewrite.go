package standin

// This file has the only two changes that a check makes to a learner's text.
// Both only insert, and every line and column keeps its number.

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// Hook is the name by which a program with hooks imports package hook.
const Hook = Prefix + "hook"

// hooked lists the functions that a scene may replace. Those of Go's library
// cannot be swapped like termbox: an overlay there would compile most of the
// library again, and the go command refuses one when Go itself is in the module cache.
var hooked = []string{
	// These would end the scene along with the game.
	"os.Exit", "log.Fatal", "log.Fatalf", "log.Fatalln",
	// A real socket stops synctest's clock.
	"net.Listen", "net.Dial", "net.DialTimeout",
	// So does a loop that does nothing but look at the time.
	"time.Now", "time.Since", "time.Until",
	// By these a scene makes the disk fail, in the same way on every system.
	"os.CreateTemp", "os.Lstat",
	// By this one a scene sees whether a file is closed.
	"os.Open",
	// By this one a scene learns that main has set up a position of its own.
	"newGame",
}

// WithHooks returns files in which each call of a hooked function goes through
// package hook. Until a scene sets a replacement, the call does what it did.
func WithHooks(files source.Files) source.Files {
	out := files.With(nil)
	for name, text := range files.Code() {
		imports := source.Imports(text)
		out[name] = rewrite(name, text, Hook, path.Join(Folder, "hook"), func(n ast.Node) []insertion {
			call, ok := n.(*ast.CallExpr)
			if !ok {
				return nil
			}
			function := fullName(call.Fun, imports)
			if !slices.Contains(hooked, function) {
				return nil
			}
			return []insertion{
				{call.Fun.Pos(), fmt.Sprintf("%s.Of(%q, ", Hook, function)},
				{call.Fun.End(), ")"},
			}
		})
	}
	return out
}

// fullName returns "name" or "import path.Name", or "" if e is something else.
func fullName(e ast.Expr, imports map[string]string) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		if pkg, ok := e.X.(*ast.Ident); ok && imports[pkg.Name] != "" {
			return imports[pkg.Name] + "." + e.Sel.Name
		}
	}
	return ""
}

const (
	yield = Prefix + "yield"
	// yieldCall ends its line, since the compiler counts no more than 255 columns.
	yieldCall = "if " + yield + ".Turns++; " + yield + ".Turns&1023 == 0 { " + yield + ".Now() }\n"
	yieldText = "package " + yield + `

import "runtime"

var Turns uint

func Now() { runtime.Gosched() }
`
)

// WithYields returns files as they must be built for WebAssembly.
//
// There, nothing interrupts a busy goroutine, so package guard could neither stop
// an endless loop nor say where it was. So every loop gives way now and then. So
// does every function: that empties a browser's own stack, which would otherwise
// overflow before Go's, and with no trace. With inline, a function that does not
// call itself is left alone, so that it can be inlined.
func WithYields(files source.Files, inline bool) source.Files {
	out := source.Files{yield + "/yield.go": yieldText}
	for name, text := range files {
		out[name] = rewrite(name, text, yield, path.Join(Scratch, yield), func(n ast.Node) []insertion {
			if body := repeated(n, inline); body != nil {
				return []insertion{{body.Lbrace + 1, yieldCall}}
			}
			return nil
		})
	}
	return out
}

// repeated returns the body of n, if n is a loop or a function that must yield.
func repeated(n ast.Node, inline bool) *ast.BlockStmt {
	switch n := n.(type) {
	case *ast.ForStmt:
		return n.Body
	case *ast.RangeStmt:
		return n.Body
	case *ast.FuncDecl:
		if n.Body != nil && (!inline || mentions(n.Body, n.Name.Name)) {
			return n.Body
		}
	}
	return nil
}

func mentions(body ast.Node, name string) bool {
	for n := range ast.Preorder(body) {
		if id, ok := n.(*ast.Ident); ok && id.Name == name {
			return true
		}
	}
	return false
}

// An insertion is text to put in at a place.
type insertion struct {
	at   token.Pos
	text string
}

// rewrite returns the text of a file with the insertions that find gives for
// its nodes. If there are any, the file also imports a folder of the module as pkg.
func rewrite(name, text, pkg, folder string, find func(ast.Node) []insertion) string {
	if path.Ext(name) != ".go" {
		return text
	}
	places := token.NewFileSet()
	file, err := parser.ParseFile(places, name, text, parser.SkipObjectResolution)
	if err != nil {
		return text // the compiler will say why
	}
	var insertions []insertion
	for n := range ast.Preorder(file) {
		insertions = append(insertions, find(n)...)
	}
	if len(insertions) == 0 {
		return text
	}
	importLine := fmt.Sprintf("; import %s %q", pkg, path.Join(source.Module, folder))
	insertions = append(insertions, insertion{file.Name.End(), importLine})
	slices.SortStableFunc(insertions, func(a, b insertion) int { return cmp.Compare(a.at, b.at) })

	var out strings.Builder
	done := 0
	for _, in := range insertions {
		at := places.Position(in.at)
		fmt.Fprintf(&out, "%s%s/*line :%d:%d*/", text[done:at.Offset], in.text, at.Line, max(1, at.Column))
		done = at.Offset
	}
	return out.String() + text[done:]
}
