package explain

import (
	"go/ast"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
)

// errorSlips has the slips that compile, with errors and the rest of part two.
var errorSlips = []rule{
	{
		example: "\nimport \"io/fs\"\nfunc missing(err error) bool {\nreturn err == fs.ErrNotExist\n}",
		node:    comparesFileError,
		advice:  "An error about a file only wraps `$2`, and is not equal to it: ask with `errors.Is($1, $2)`.",
	},
	{
		example: "\nimport \"errors\"\nimport \"io/fs\"\nfunc missing(err error) bool {\nreturn errors.Is(fs.ErrNotExist, err)\n}",
		node:    swapsErrors,
		advice:  "`errors.Is` looks inside its first argument: write `errors.Is(err, $1)`.",
	},
	decimalMode,
	{
		example: "\nimport \"os\"\nfunc adds() bool {\nargs := os.Args\nreturn args[0] == \"add\"\n}",
		node:    takesProgramForArgument,
		advice:  "`os.Args[0]` is the name of the program, and not an argument: the arguments are `os.Args[1:]`.",
	},
	{
		example: "\nimport \"encoding/json\"\nfunc read(text []byte) {\nvar value any\njson.Unmarshal(text, value)\n}",
		node:    decodesIntoCopy,
		advice:  "`$1` must change `$2`, so it needs a pointer: write `&$2`.",
	},
	{
		example: "\nimport \"net/http\"\nimport \"fmt\"\nfunc greet(w http.ResponseWriter) {\nfmt.Println(1)\n}",
		node:    printsInHandler,
		advice:  "`fmt.P$1` does not write to the response: for that, use `fmt.Fp$1($2, ...)`.",
	},
	{
		example: "\nimport \"net/http\"\nfunc route() {\nhttp.HandleFunc(\"GET /hello/<name>\", nil)\n}",
		node:    hasForeignWildcard,
		advice:  "In a path, `$1` fits only that very text: for any name, write `{$2}`.",
	},
	{
		example: "\nimport \"net/http\"\nfunc route() {\nhttp.HandleFunc(\"GET /hello?word={word}\", nil)\n}",
		node:    hasQueryInPattern,
		advice:  "A pattern has only a method and a path: remove `$1`, and read that value with `r.FormValue`.",
	},
	{
		example: "\nimport \"encoding/json\"\nimport \"net/http\"\ntype entry struct{ name string }\nfunc send(w http.ResponseWriter, v any) {\njson.NewEncoder(w).Encode(v)\n}",
		node:    hidesNameInResponse,
		advice:  "JSON skips the field `name`, and every other that starts with a small letter: give each a capital, and a tag such as `json:\"name\"`.",
	},
	{
		example: "\ntype wise struct{ then *wise }\nfunc (w *wise) mark() { w.mark() }",
		node:    asksItself,
		advice:  "`$1` is this bot itself, so it asks itself again: ask the bot that it holds, `$1.then`.",
	},
	{
		example: "\ntype player struct{ *game }\nfunc (p *player) lock() { p.lock() }",
		node:    callsItselfForEmbedded,
		advice:  "`$1.$3` is this method itself, so it calls itself again. For the `$3` of the `$2`, write `$1.$2.$3`.",
	},
	{
		example: "\nfunc (g *game) press() {}\nfunc (g *game) steer() {}\nfunc play(g *game) { g.steer() }",
		loose:   true,
		node:    steersInEveryState,
		advice:  "`steer` only moves the piece, so no key can answer \"Play again?\". Call `$1.press` here.",
	},
}

// decimalMode is a slip that does not show where every file can be read, as it can by root.
var decimalMode = rule{
	example: "\nimport \"os\"\nfunc save() error {\nreturn os.WriteFile(\"a\", nil, 666)\n}",
	node:    hasDecimalMode,
	advice:  "With `$1`, you may not be allowed to read what this makes: write `0o$1`.",
}

// comparesFileError finds err == fs.ErrNotExist, and the same with != or with os.
func comparesFileError(f function, n ast.Node) ([]string, bool) {
	b, ok := n.(*ast.BinaryExpr)
	if !ok || b.Op != token.EQL && b.Op != token.NEQ {
		return nil, false
	}
	target := f.code(b.Y)
	return []string{f.code(b.X), target}, target == "fs.ErrNotExist" || target == "os.ErrNotExist"
}

// swapsErrors finds errors.Is(ErrSomething, err).
func swapsErrors(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.code(call.Fun) != "errors.Is" || len(call.Args) != 2 {
		return nil, false
	}
	target := f.code(call.Args[0])
	return []string{target}, f.code(call.Args[1]) == "err" && namedError.MatchString(target)
}

var namedError = regexp.MustCompile(`^(?:\w+\.)?Err[A-Z]\w*$`)

// lastArgument returns the name of what n calls, and its last argument, if n is a call of one of these names.
func lastArgument(n ast.Node, names ...string) (name string, last ast.Expr) {
	call, ok := n.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", nil
	}
	called, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || !slices.Contains(names, called.Sel.Name) {
		return "", nil
	}
	return called.Sel.Name, call.Args[len(call.Args)-1]
}

// hasDecimalMode finds usual permissions that lack their 0o.
func hasDecimalMode(_ function, n ast.Node) ([]string, bool) {
	_, last := lastArgument(n, "WriteFile", "OpenFile", "Mkdir", "MkdirAll")
	mode, ok := last.(*ast.BasicLit)
	if !ok {
		return nil, false
	}
	return []string{mode.Value}, slices.Contains([]string{"600", "644", "664", "666", "700", "755"}, mode.Value)
}

// takesProgramForArgument finds os.Args where its first element is taken for the first argument:

// it is read directly, through a variable, or by the function that os.Args is given to.
func takesProgramForArgument(f function, n ast.Node) ([]string, bool) {
	if name, value, ok := f.definition(n); ok && f.code(value) == "os.Args" {
		return nil, f.readsFirst(name)
	}
	switch n := n.(type) {
	case *ast.IndexExpr:
		return nil, f.code(n) == "os.Args[0]" && f.readsFirst("os.Args")
	case *ast.CallExpr:
		if len(n.Args) != 1 || f.code(n.Args[0]) != "os.Args" {
			break
		}
		d, _ := f.files.Lookup(path.Dir(f.decl.File), f.code(n.Fun))
		callee, ok := functionOf(d, f.program, f.files)
		return nil, ok && len(callee.variables) > 0 && callee.readsFirst(callee.variables[0].Name)
	}
	return nil, false
}

// readsFirst reports whether list[0] is compared or stored, and list is never changed.
// To print list[0] does not count: a message may well name the program.
func (f function) readsFirst(list string) bool {
	first := regexp.QuoteMeta(list + "[0]")
	reads := regexp.MustCompile(`(?:switch|=) ` + first + `|\b` + first + ` *[=!]=`)
	isList := func(target string) bool { return target == list }
	return reads.MatchString(blanked(f.code(f.Body))) && !f.changesAfter(f.Type, isList)
}

// decodesIntoCopy finds JSON that is read into a variable which holds nothing, and so no pointer.
func decodesIntoCopy(f function, n ast.Node) ([]string, bool) {
	name, last := lastArgument(n, "Unmarshal", "Decode")
	id, ok := last.(*ast.Ident)
	if !ok {
		return nil, false
	}
	v, _ := f.variable(id)
	spec, ok := v.Maker.(*ast.ValueSpec)
	return []string{name, id.Name}, ok && len(spec.Values) == 0 && !f.mentions(id.Name, spec.End(), n.Pos())
}

// printsInHandler finds a print to the normal output, where there is a response to write to.
func printsInHandler(f function, n ast.Node) ([]string, bool) {
	name, _ := lastArgument(n, "Print", "Printf", "Println")
	if name == "" || !strings.HasPrefix(f.code(n), "fmt.") {
		return nil, false
	}
	for _, v := range f.variables.At(n.Pos()) {
		if v.Type != nil && f.code(v.Type) == "http.ResponseWriter" {
			return []string{name[1:], v.Name}, true
		}
	}
	return nil, false
}

var foreignWildcard = regexp.MustCompile(`/(<(?:\w+:)?(\w+)>)`)

// hasForeignWildcard finds a path with <name> in it, as Flask has.
func hasForeignWildcard(f function, n ast.Node) ([]string, bool) {
	if name, _ := lastArgument(n, "Handle", "HandleFunc"); name == "" {
		return nil, false
	}
	found := foreignWildcard.FindStringSubmatch(f.code(n.(*ast.CallExpr).Args[0]))
	if found == nil {
		return nil, false
	}
	return found[1:], true
}

// hasQueryInPattern finds a pattern with a ? in it.
func hasQueryInPattern(f function, n ast.Node) ([]string, bool) {
	if name, _ := lastArgument(n, "Handle", "HandleFunc"); name == "" {
		return nil, false
	}
	_, query, found := strings.Cut(f.code(n.(*ast.CallExpr).Args[0]), "?")
	return []string{"?" + strings.TrimRight(query, "\"`")}, found
}

var ownJSON = regexp.MustCompile(`"name\\?" *[:\]]|MarshalJSON`)

// hidesNameInResponse finds where a server writes JSON, if a struct has the field name, and nothing
// could make that key: no field with a capital, and no map. It needs no type for the value, as hiddenFromJSON does.
func hidesNameInResponse(f function, n ast.Node) ([]string, bool) {
	if f.jsonValue(n) == nil || !f.program.has(takesResponse) {
		return nil, false
	}
	if _, explained := hidesFieldFromJSON(f, n); explained {
		return nil, false
	}
	hidden := false
	for _, d := range f.program {
		if ownJSON.MatchString(d.Text) {
			return nil, false
		}
		for _, name := range fieldNames(d.Node) {
			if token.IsExported(name) {
				return nil, false
			}
			hidden = hidden || name == "name"
		}
	}
	return nil, hidden
}

// fieldNames returns the names of the fields of all the structs in a declaration.
func fieldNames(decl ast.Node) (names []string) {
	for n := range ast.Preorder(decl) {
		if s, ok := n.(*ast.StructType); ok {
			for _, field := range s.Fields.List {
				for _, id := range field.Names {
					names = append(names, id.Name)
				}
			}
		}
	}
	return names
}

// asksItself finds a mark that calls mark or choose for its own bot, which holds another.
func asksItself(f function, n ast.Node) ([]string, bool) {
	if _, ok := n.(*ast.CallExpr); !ok || f.Name.Name != "mark" || f.Recv.NumFields() != 1 {
		return nil, false
	}
	receiver := f.Recv.List[0]
	if len(receiver.Names) == 0 || f.program.field(typeName(receiver.Type), "then") == nil {
		return nil, false
	}
	name, call := receiver.Names[0].Name, f.code(n)
	return []string{name}, strings.HasPrefix(call, name+".mark(") || strings.HasPrefix(call, "choose("+name+",")
}

// callsItselfForEmbedded finds a method that calls itself, where it hides one of an embedded type.
func callsItselfForEmbedded(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.Recv.NumFields() != 1 || len(f.Recv.List[0].Names) == 0 {
		return nil, false
	}
	receiver, method := f.Recv.List[0], f.Name.Name
	name := receiver.Names[0].Name
	if f.code(call.Fun) != name+"."+method {
		return nil, false
	}
	embedded, found := f.program.embeddedWith(typeName(receiver.Type), method)
	return []string{name, embedded, method}, found
}

// embeddedWith finds the nearest type that a struct embeds, and that has a method.
func (p program) embeddedWith(structName, method string) (string, bool) {
	for _, field := range p.fields(structName) {
		embedded := typeName(field.Type)
		if len(field.Names) > 0 {
			continue
		}
		if p.function(embedded+"."+method) != nil {
			return embedded, true
		}
		for _, inner := range p.fields(embedded) {
			if len(inner.Names) == 0 && p.function(typeName(inner.Type)+"."+method) != nil {
				return typeName(inner.Type), true
			}
		}
	}
	return "", false
}

// steersInEveryState finds a call of steer where every key must be passed on:
// in the loop, or in the press of a player. It finds the game whose press is needed.
func steersInEveryState(f function, n ast.Node) ([]string, bool) {
	call, ok := n.(*ast.CallExpr)
	if !ok || f.program.function("game.press") == nil {
		return nil, false
	}
	owner, steers := strings.CutSuffix(f.code(call.Fun), ".steer")
	body := blanked(f.code(f.Body))
	if !steers || strings.Contains(body, ".press(") || strings.Contains(body, ".answer(") {
		return nil, false
	}
	switch f.decl.Name() {
	case "play", "run":
		return []string{owner}, true
	case "player.press":
		return []string{strings.TrimSuffix(owner, ".game") + ".game"}, true
	}
	return nil, false
}
