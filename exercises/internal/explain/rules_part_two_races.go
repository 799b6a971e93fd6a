package explain

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// races has the data races that show in the text of a program. No run of a check is sure to show one.
var races = []rule{
	{
		example: "\nimport \"net/http\"\nfunc newHandler() http.Handler { return nil }",
		node:    servesUnguarded,
		advice:  "A real server runs many requests at once, and nothing here locks a mutex. Two requests can then damage the scores, or crash the server: hold a `sync.Mutex` each time that you read or change them.",
	},
	{
		example: "\nimport \"time\"\nfunc start(timers map[string]int) {\ngo func() {\ntime.Sleep(1)\ndelete(timers, \"tea\")\n}()\n}",
		node:    deletesUnguarded,
		advice:  "This goroutine changes `$1` while others may use it, and nothing locks a mutex. That can crash the program: hold a `sync.Mutex` each time that you read or change the map.",
	},
	{
		example: "\nimport \"sync\"\ntype tally struct{ mu sync.Mutex }\nfunc (t tally) add() { t.mu.Lock() }",
		node:    locksCopy,
		advice:  "`$1` is a copy, with a mutex of its own, so this `Lock` keeps no other goroutine out: write `($1 *$2)`.",
	},
	{
		example: "\nimport \"sync\"\nfunc add() {\nvar mu sync.Mutex\nmu.Lock()\nmu.Unlock()\n}",
		node:    locksOwnMutex,
		advice:  "Each call makes a new `$1`, so its `Lock` keeps no other goroutine out. Make one mutex, beside the data that it guards.",
	},
	{
		example: "\nimport \"net/http\"\nimport \"sync\"\nvar mu sync.Mutex\nvar best map[int]int\n" +
			"func add() {\nmu.Lock()\nbest[0] = 1\n}\nfunc top(w http.ResponseWriter) { _ = best[0] }",
		node:   readsUnlocked,
		advice: "Another request may change `$1` while this line reads it, and that can crash the server: hold the mutex here too.",
	},
}

var (
	locks         = regexp.MustCompile(`[lL]ock\(`)
	guards        = regexp.MustCompile(`Lock\(|<-|\batomic\.|\bsync\.Map\b`)
	locksOrSends  = regexp.MustCompile(`Lock\(|[\w)\]] *<- `)
	takesResponse = regexp.MustCompile(`\bhttp\.ResponseWriter\b`)
	wrapsHandler  = regexp.MustCompile(`\bServeHTTP\b|\bhttp\.HandlerFunc\b`)
	waitsForTime  = regexp.MustCompile(`\btime\.(?:After|AfterFunc|NewTimer|Sleep)\(`)
)

// servesUnguarded finds the score server, whose requests must share data, if it has no way to take turns.
func servesUnguarded(f function, n ast.Node) ([]string, bool) {
	return nil, n == f.FuncDecl && f.decl.Name() == "newHandler" && !f.program.has(guards)
}

// deletesUnguarded finds a goroutine that waits once for a time, and deletes from a map, in a program
// that never locks or sends. A goroutine with a loop may be the map's only user.
func deletesUnguarded(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || typeName(call.Fun) != "delete" || len(call.Args) != 2 || f.program.has(locksOrSends) {
		return nil, false
	}
	isTimer := func(code string) bool {
		return waitsForTime.MatchString(blanked(code)) && !strings.Contains(blanked(code), "for ")
	}
	words := []string{f.code(call.Args[0])}
	callsThis := regexp.MustCompile(`\b` + f.Name.Name + `\(`)
	for _, d := range f.program {
		starter, ok := functionOf(d, f.program, f.files)
		if !ok {
			continue
		}
		for start := range ast.Preorder(starter.Body) {
			_, isGo := start.(*ast.GoStmt)
			if name, _ := lastArgument(start, "Go", "AfterFunc"); !isGo && name == "" {
				continue
			}
			code := starter.code(start)
			isInside := d.Name() == f.decl.Name() && encloses(start, n)
			if isInside && isTimer(code) || callsThis.MatchString(code) && isTimer(code+f.code(f.Body)) {
				return words, true
			}
		}
	}
	return nil, false
}

func encloses(outer, n ast.Node) bool { return outer.Pos() <= n.Pos() && n.End() <= outer.End() }

// lockedBy returns the x of x.Lock() or x.RLock(), or nil.
func lockedBy(n ast.Node) ast.Expr {
	if call, ok := n.(*ast.SelectorExpr); ok && (call.Sel.Name == "Lock" || call.Sel.Name == "RLock") {
		return call.X
	}
	return nil
}

// isMutex reports whether a type is a mutex, and not a pointer to one.
func isMutex(typ ast.Expr) bool {
	name, ok := typ.(*ast.SelectorExpr)
	return ok && typeName(name.X) == "sync" && strings.HasSuffix(name.Sel.Name, "Mutex")
}

// locksCopy finds a Lock of a mutex that is a part of a receiver with no *.
func locksCopy(f function, n ast.Node) ([]string, bool) {
	mutex := lockedBy(n)
	if mutex == nil || f.Recv.NumFields() != 1 {
		return nil, false
	}
	whole, typ := f.partOf(mutex)
	receiver := f.Recv.List[0]
	if !isMutex(typ) || !slices.Contains(receiver.Names, whole.Ident) {
		return nil, false
	}
	return []string{whole.Name, typeName(receiver.Type)}, true
}

// locksOwnMutex finds a Lock of a local mutex that is only locked and unlocked, and by no closure.
func locksOwnMutex(f function, n ast.Node) ([]string, bool) {
	id, ok := lockedBy(n).(*ast.Ident)
	if !ok {
		return nil, false
	}
	v, _ := f.variable(id)
	if _, declared := v.Maker.(*ast.ValueSpec); !declared || !isMutex(v.Type) {
		return nil, false
	}
	for other := range ast.Preorder(f.Body) {
		_, isClosure := other.(*ast.FuncLit)
		if isClosure && other.Pos() > v.Pos() && f.mentions(id.Name, other.Pos(), other.End()) {
			return nil, false
		}
	}
	return []string{id.Name}, !strings.Contains(blanked(f.code(f.Body)), "&"+id.Name)
}

// readsUnlocked finds a handler that has no Lock, and reads what is stored to just below a Lock elsewhere.
// It is silent where the handler's caller may hold the mutex.
func readsUnlocked(f function, n ast.Node) ([]string, bool) {
	var read ast.Expr
	switch n := n.(type) {
	case *ast.IndexExpr:
		read = n.X
	case *ast.RangeStmt:
		read = n.X
	default:
		return nil, false
	}
	handler := f.handlerAround(n)
	if handler == nil || locks.MatchString(blanked(f.code(handler))) || f.program.has(wrapsHandler) {
		return nil, false
	}
	calls := func(d source.Decl) bool {
		return d.Name() != f.decl.Name() && strings.Contains(d.Text, f.Name.Name+"(")
	}
	if handler == f.FuncDecl && slices.ContainsFunc(f.program, calls) {
		return nil, false
	}
	if id, ok := read.(*ast.Ident); ok {
		if v, local := f.variable(id); local && encloses(handler, v.Ident) {
			return nil, false
		}
	}
	name := f.code(read)
	stored := regexp.MustCompile(`(?s)\.Lock\(\).*\s` + regexp.QuoteMeta(name) + `\[[^\n=]*\] = `)
	return []string{name}, f.program.has(stored)
}

// handlerAround returns the outermost function around n that takes a response, or nil.
func (f function) handlerAround(n ast.Node) ast.Node {
	if takesResponse.MatchString(f.code(f.Type.Params)) {
		return f.FuncDecl
	}
	for outer := range ast.Preorder(f.Body) {
		if lit, ok := outer.(*ast.FuncLit); ok && encloses(lit, n) && takesResponse.MatchString(f.code(lit.Type.Params)) {
			return lit
		}
	}
	return nil
}
