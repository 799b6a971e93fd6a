package builder

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// In WebAssembly nothing interrupts a busy goroutine, so package guard could
// neither stop an endless loop nor say where it was. So every loop gives way now
// and then. So does every function: that empties the browser's own stack, which
// would otherwise overflow before Go's, and with no trace.
const (
	// yield is followed by a comment that keeps the columns in messages right.
	yield = "if runnerTurns++; runnerTurns&1023 == 0 { runnerYield() };/*line :%d:%d*/"

	yieldFile = "yield.go" // outside toolchain.Scratch, so that no verdict names it
	yieldText = `package %s

import runnerruntime "runtime"

var runnerTurns uint

func runnerYield() { runnerruntime.Gosched() }
`
)

// withYields returns the files of u, as the compiler is to have them.
func (r run) withYields(u unit) source.Files {
	files := u.files.With(nil)
	for name, text := range u.files {
		places := token.NewFileSet()
		file, err := parser.ParseFile(places, name, text, parser.SkipObjectResolution)
		if err != nil {
			return u.files // the compiler has its own words for that
		}
		var starts []token.Pos
		ast.Inspect(file, func(n ast.Node) bool {
			if body := r.repeated(n); body != nil {
				starts = append(starts, body.Lbrace+1)
			}
			return true
		})
		slices.Sort(starts)
		var out strings.Builder
		done := 0
		for _, start := range starts {
			at := places.Position(start)
			fmt.Fprintf(&out, "%s"+yield, text[done:at.Offset], at.Line, max(1, at.Column))
			done = at.Offset
		}
		files[name] = out.String() + text[done:]
	}
	files[yieldFile] = fmt.Sprintf(yieldText, u.name)
	return files
}

// repeated returns the body of a loop or a function. In a job that needs speed,
// a function that does not call itself is left alone, so that it can be inlined.
func (r run) repeated(n ast.Node) *ast.BlockStmt {
	switch n := n.(type) {
	case *ast.ForStmt:
		return n.Body
	case *ast.RangeStmt:
		return n.Body
	case *ast.FuncDecl:
		if n.Body != nil && (!r.job.Inline || mentions(n.Body, n.Name.Name)) {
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
