package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/scope"
)

// goroutines has the slips that compile, with goroutines, channels and mutexes.
var goroutines = []rule{
	{
		example: "\nimport \"sync\"\nfunc work() {\nvar workers sync.WaitGroup\ngo func() {}()\nworkers.Wait()\n}",
		node:    goesUncounted,
		advice:  "`$1.Wait()` does not wait for a plain `go`: start the goroutine with `$1.Go(func() { ... })`.",
	},
	{
		example: "\nfunc one() chan int {\nc := make(chan int)\nc <- 1\nreturn c\n}",
		node:    sendsToNobody,
		advice:  "`$1` has no buffer, and nobody receives yet, so this send waits for ever: give `make` a size.",
	},
	{
		example: "\nimport \"sync\"\nfunc work() {\nvar workers sync.WaitGroup\nworkers.Go(func() {})\n}",
		loose:   true,
		node:    neverWaits,
		advice:  "Nothing calls `$1.Wait()`, so this function can return before its goroutines have done their work: wait after you have started them all.",
	},
	{
		example: "\nfunc count(n int) <-chan int {\nc := make(chan int, n)\nfor i := range n {\nc <- i\n}\nreturn c\n}",
		loose:   true,
		node:    neverCloses,
		advice:  "This function does not close `$1`, and a `range` over an open channel never ends: call `close($1)` after the last send.",
	},
	{
		example: "\nimport \"sync\"\nfunc wait(mu *sync.Mutex, ended chan bool) {\nmu.Lock()\ndefer mu.Unlock()\n<-ended\n}",
		node:    waitsLocked,
		advice:  "`$1` is still locked while this line waits, so no other goroutine can lock it: call `$1.Unlock()` before you wait, with no `defer`.",
	},
	{
		example: "\nimport \"fmt\"\nfunc ring(name string) { fmt.Println(name, \"is ready\") }\nfunc stop(timers map[string]int, name string) { delete(timers, name) }",
		node:    staysInMap,
		advice:  "A timer that is ready is not running any more. If its name is still in your map here, `delete` it, while you hold the mutex.",
	},
	{
		example: "\nimport \"bufio\"\nvar input bufio.Scanner\nfunc main() {\nfor input.Scan() {\ngo func() {}()\n}\n}",
		node:    endsWithInput,
		advice:  "When this loop ends, `main` returns, and that ends every goroutine at once. Wait for them after the loop, with the `Wait` of a `sync.WaitGroup`.",
	},
}

var ownWaitGroup = regexp.MustCompile(`\b(\w+)(?: +| *:= *&?)sync\.WaitGroup\b`)

// goesUncounted finds a go statement in a function whose own WaitGroup is only waited for.
func goesUncounted(f function, n ast.Node) ([]string, bool) {
	if _, ok := n.(*ast.GoStmt); !ok {
		return nil, false
	}
	body := blanked(f.code(f.Body))
	m := ownWaitGroup.FindStringSubmatch(body)
	if m == nil {
		return nil, false
	}
	return m[1:], f.occurrences(m[1], f.End()) == 2 && strings.Contains(body, m[1]+".Wait()")
}

// sendsToNobody finds a send on a channel with no buffer, of which no other goroutine can know yet.
func sendsToNobody(f function, n ast.Node) ([]string, bool) {
	send, ok := n.(*ast.SendStmt)
	if !ok {
		return nil, false
	}
	name, unbuffered := f.code(send.Chan), false
	for other := range ast.Preorder(f.Body) {
		switch other.(type) {
		case *ast.FuncLit, *ast.SelectStmt:
			return nil, false
		}
		if defined, value, ok := f.definition(other); ok && defined == name {
			call, ok := value.(*ast.CallExpr)
			unbuffered = ok && f.code(call.Fun) == "make" && len(call.Args) == 1
		}
	}
	return []string{name}, unbuffered && f.occurrences(name, send.Pos()) == 1
}

// occurrences counts how often a name stands in the function's body, before a position.
func (f function) occurrences(name string, before token.Pos) int {
	others := func(n ast.Node) bool {
		id, ok := n.(*ast.Ident)
		return !ok || id.Name != name || id.Pos() >= before
	}
	return len(slices.DeleteFunc(slices.Collect(ast.Preorder(f.Body)), others))
}

// neverWaits finds a Go on the function's own WaitGroup, with which it does nothing else.
func neverWaits(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return nil, false
	}
	group, ok := strings.CutSuffix(f.code(call.Fun), ".Go")
	if !ok {
		return nil, false
	}
	m := ownWaitGroup.FindStringSubmatch(blanked(f.code(f.Body)))
	return []string{group}, m != nil && m[1] == group && f.occurrences(group, f.End()) == 2
}

// neverCloses finds a channel that a function only makes, fills in a loop and returns.
func neverCloses(f function, n ast.Node) ([]string, bool) {
	name, value, ok := f.definition(n)
	if !ok || !strings.HasPrefix(f.code(value), "make(chan ") || f.occurrences(name, f.End()) != 3 {
		return nil, false
	}
	sends := func(s ast.Stmt) bool {
		send, ok := s.(*ast.SendStmt)
		return ok && f.code(send.Chan) == name
	}
	fills, returned := false, false
	for other := range ast.Preorder(f.Body) {
		fills = fills || slices.ContainsFunc(loopBody(other), sends)
		returned = returned || isReturn(other) && f.code(other) == "return "+name
	}
	return []string{name}, fills && returned
}

// waitsLocked finds a line that only waits, below a Lock in a block around it, with no plain Unlock between them.
func waitsLocked(f function, n ast.Node) ([]string, bool) {
	wait, ok := n.(*ast.ExprStmt)
	if !ok {
		return nil, false
	}
	code := f.code(wait)
	waitsForGroup := strings.HasSuffix(code, ".Wait()") && !slices.ContainsFunc(f.program, func(d source.Decl) bool {
		return strings.Contains(d.Text, "Cond") // whose Wait unlocks
	})
	if !strings.HasPrefix(code, "<-") && !waitsForGroup {
		return nil, false
	}
	held := ""
	for outer := range ast.Preorder(f.Body) {
		if outer.Pos() > n.Pos() || outer.End() < n.End() {
			continue
		}
		if _, ok := outer.(*ast.FuncLit); ok { // it may run later, or in another goroutine
			held = ""
		}
		for _, s := range scope.Statements(outer) {
			mutex, locks := strings.CutSuffix(f.code(s), ".Lock()")
			if !locks || s.End() > n.Pos() {
				continue
			}
			between := blanked(f.text(s.End(), n.Pos()))
			if strings.Count(between, mutex+".Unlock()") == strings.Count(between, "defer "+mutex+".Unlock()") {
				held = mutex
			}
		}
	}
	return []string{held}, held != ""
}

// staysInMap finds where a kitchen timer says that it is ready, in a program that deletes
// from a map, but not in that goroutine or function, nor in one that is a call away.
func staysInMap(f function, n ast.Node) ([]string, bool) {
	s, ok := n.(*ast.ExprStmt)
	if !ok || !strings.HasPrefix(f.code(s), "fmt.Print") || !strings.Contains(f.code(s), "is ready") {
		return nil, false
	}
	around := f.code(f.Body)
	for outer := range ast.Preorder(f.Body) {
		if _, ok := outer.(*ast.FuncLit); ok && outer.Pos() < n.Pos() && n.End() < outer.End() {
			around = f.code(outer)
			break
		}
	}
	if strings.Contains(around, "delete(") {
		return nil, false
	}
	deletes := false
	for _, d := range f.program {
		if !strings.Contains(blanked(d.Text), "delete(") {
			continue
		}
		deletes = true
		isCalled := strings.Contains(around, source.Short(d.Name())+"(")
		isCaller := d.Name() != f.decl.Name() && around == f.code(f.Body) && strings.Contains(d.Text, f.Name.Name+"(")
		if isCalled || isCaller {
			return nil, false
		}
	}
	return nil, deletes
}

var (
	startsGoroutine = regexp.MustCompile(`\bgo \w|\.Go\(|\btime\.AfterFunc\(`)
	reportsError    = regexp.MustCompile(`\b(?:(?:fmt|log|os)\.\w+|Err)\(`)
	mayWait         = regexp.MustCompile(`\w\(|<-|\b(?:for|select)\b`)
)

// endsWithInput finds main's loop over the input, in a program with goroutines, if nothing after it can wait.
func endsWithInput(f function, n ast.Node) ([]string, bool) {
	loop, ok := n.(*ast.ForStmt)
	if !ok || f.decl.Name() != "main" || !slices.Contains(f.Body.List, ast.Stmt(loop)) {
		return nil, false
	}
	if loop.Cond == nil || !strings.HasSuffix(f.code(loop.Cond), ".Scan()") {
		return nil, false
	}
	after := reportsError.ReplaceAllString(blanked(f.text(loop.End(), f.End())), "")
	defers := slices.ContainsFunc(f.Body.List, func(s ast.Stmt) bool {
		return strings.HasPrefix(f.code(s), "defer ") && f.code(s) != "defer cancel()"
	})
	return nil, !defers && !mayWait.MatchString(after) && f.program.has(startsGoroutine)
}

// has reports whether a pattern is anywhere in the program, outside strings and comments.
func (p program) has(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(p, func(d source.Decl) bool { return pattern.MatchString(blanked(d.Text)) })
}
