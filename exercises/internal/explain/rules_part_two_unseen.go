package explain

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// neverServes is a slip that no case can show, since the check does not run a server's main.
var neverServes = rule{
	example: "\nimport \"net/http\"\nimport \"sync\"\nvar best sync.Map\nfunc newHandler() http.Handler { return nil }\nfunc main() { http.ListenAndServe(\":8080\", nil) }",
	node:    leavesHandlerUnused,
	advice:  "The check does not run `main`, and your real server would not answer: `main` must give `newHandler()` to `http.ListenAndServe`.",
}

// ringsLate is a slip that no case can show, since a case has all its input from the start.
var ringsLate = rule{
	example: "\nimport \"fmt\"\nfunc ring(name string) { fmt.Println(name, \"is ready\") }",
	node:    ringsBetweenCommands,
	advice:  "While your program waits for a line of input, it cannot print this, so a timer is late. Give each timer a goroutine.",
}

var serves = regexp.MustCompile(`Serve(?:TLS)?\(`)

// leavesHandlerUnused finds the main of a score server in which nothing serves, or nothing names newHandler.
func leavesHandlerUnused(f function, n ast.Node) ([]string, bool) {
	if n != f.FuncDecl || f.decl.Name() != "main" || f.program.function("newHandler") == nil {
		return nil, false
	}
	namesHandler := func(d source.Decl) bool {
		return d.Name() != "newHandler" && strings.Contains(blanked(d.Text), "newHandler")
	}
	return nil, !f.program.has(serves) || !slices.ContainsFunc(f.program, namesHandler)
}

// ringsBetweenCommands finds the kitchen timers' "is ready", in a program that has only one goroutine.
func ringsBetweenCommands(f function, n ast.Node) ([]string, bool) {
	text, ok := n.(*ast.BasicLit)
	return nil, ok && readyText.MatchString(text.Value) && !f.program.has(startsGoroutine)
}

var readyText = regexp.MustCompile(`^"(?:%[sv])? ?is ready(?:\\n)?"$`)
