package explain

import (
	"go/ast"
	"strings"
)

// This file has the keywords, functions and methods of Python, and what Go has in their place.

// pythonKeyword is for a statement that starts with one of the keywords.
var pythonKeyword = rule{
	example: "del list[0]",
	says:    `at end of statement|outside function body`,
	line:    `^\s*(\w+) +[\w"'(]`,
	when:    listedIn(keywords),
	advice:  "Go has no `$1`. $2",
}

var keywords = map[string]string{
	"assert": "Test with `if`, and then return an `error` or call `panic`.",
	"del":    "For a map, write `delete(m, key)`, and for a slice, `list = slices.Delete(list, i, i+1)`.",
	"from":   "Import the whole package, as in `import \"strings\"`, and then write `strings.Split`.",
	"global": "A function can change a variable that is made outside it: delete this line.",
	"with":   "Open or lock on one line, and close with `defer`, as in `defer file.Close()`.",
	"yield":  "Add each value to a slice with `append`, and return the slice at the end.",
}

// pythonFunction is for a call of one of the functions.
var pythonFunction = rule{
	example: "n, n = divmod(n, 2)",
	says:    `undefined: (\w+)$`,
	when:    callsOneOf(functions),
	advice:  "Go has no `$1`. $2",
}

var functions = map[string]string{
	"all":        "Write a loop that returns `false` at the first bad item, and `return true` after the loop.",
	"chr":        "A `rune` is a number already: for a string, write `string(rune(n))`.",
	"del":        keywords["del"],
	"divmod":     "Write `a / b` and `a % b`.",
	"exit":       "To end the program with a status, write `os.Exit(1)`.",
	"input":      "Read lines with `bufio.NewScanner(os.Stdin)`.",
	"isinstance": "To ask what an `any` holds, write `text, ok := v.(string)`.",
	"ord":        "A `rune` is a number already, as in `'b' - 'a'`.",
	"sum":        "Start with `total := 0`, and add each item in a loop.",
	"super":      "Write the name of the embedded field, as in `p.game.tick()`.",
	"zip":        "Loop with `for i := range a {`, and use `a[i]` and `b[i]`.",
}

// pythonMethod is for one of the methods, on a value of its kind.
var pythonMethod = rule{
	example: "n = list.pop()",
	says:    `^(\S+)\.(\w+) undefined \(type (.+) has no field or method \w+\)$`,
	when:    methodOfKind,
	advice:  "$4",
}

const fixedLength = "The length of an array never changes: copy items over others, as in `@[i] = @[i-1]`."

// methods has advice by the kind of a value and the name of a method. In the advice, @ is the value.
var methods = map[string]string{
	"channel get": "To receive from a channel, write `v := <-@`.",
	"channel put": "To send on a channel, write `@ <- v`.",

	"map clear":  "Write `clear(@)`.",
	"map copy":   "To copy a map, write `maps.Clone(@)`.",
	"map get":    "Write `@[key]`, which gives zero if the key is missing. With `v, ok := @[key]`, `ok` says if it is there.",
	"map items":  "To go through a map, write `for key, v := range @ {`.",
	"map keys":   "To go through the keys, write `for key := range @ {`.",
	"map pop":    "Read the value with `v := @[key]`, and then write `delete(@, key)`.",
	"map put":    "To store in a map, write `@[key] = v`.",
	"map values": "To go through the values, write `for _, v := range @ {`.",

	"slice clear":   "To empty a slice, write `@ = nil`.",
	"slice copy":    "To copy a slice, write `slices.Clone(@)`.",
	"slice extend":  "Write `@ = append(@, more...)`.",
	"slice get":     "To read an item, write `@[i]`.",
	"slice index":   "Write `slices.Index(@, v)`, which gives -1 if `v` is missing.",
	"slice insert":  "Write `@ = slices.Insert(@, i, v)`.",
	"slice pop":     "Read the item first. Then `@ = @[1:]` drops the first item, and `@ = @[:len(@)-1]` drops the last.",
	"slice put":     "To add an item, write `@ = append(@, v)`.",
	"slice remove":  "Find the item with `i := slices.Index(@, v)`, and then write `@ = slices.Delete(@, i, i+1)`.",
	"slice reverse": "Write `slices.Reverse(@)`.",
	"slice sort":    "Write `slices.Sort(@)`, or use `slices.SortFunc` for an order of your own.",

	"array copy":    "`:=` copies a whole array: write `other := @`.",
	"array insert":  fixedLength,
	"array pop":     fixedLength,
	"array remove":  fixedLength,
	"array reverse": "Write `slices.Reverse(@[:])`.",
	"array sort":    "Write `slices.Sort(@[:])`.",

	"string endswith":   "Write `strings.HasSuffix(@, end)`.",
	"string find":       "Write `strings.Index(@, part)`, which gives -1 if `part` is missing.",
	"string format":     "To fill in a pattern, use `fmt.Sprintf`, as in `fmt.Sprintf(\"%d rows\", n)`.",
	"string replace":    "Write `strings.ReplaceAll(@, old, new)`.",
	"string split":      "Write `strings.Fields(@)` to split at spaces, or `strings.Split(@, \",\")`.",
	"string startswith": "Write `strings.HasPrefix(@, start)`.",
	"string strip":      "Write `strings.TrimSpace(@)`.",
	"string upper":      "Write `strings.ToUpper(@)`.",

	"struct copy":  "`:=` copies a struct: write `other := @`.",
	"pointer copy": "To copy what `@` points to, write `other := *@`.",
}

// listedIn is the condition that a table has the first word that was found. It finds the table's text.
func listedIn(table map[string]string) func(*site) ([]string, bool) {
	return func(s *site) ([]string, bool) {
		text, ok := table[s.found[0]]
		return []string{text}, ok
	}
}

// callsOneOf is listedIn, for a word that is called.
func callsOneOf(table map[string]string) func(*site) ([]string, bool) {
	return func(s *site) ([]string, bool) {
		found, ok := listedIn(table)(s)
		return found, ok && strings.HasPrefix(s.rest(), s.found[0]+"(")
	}
}

// methodOfKind finds the advice in methods.
func methodOfKind(s *site) ([]string, bool) {
	value, method, typ := s.found[0], s.found[1], s.found[2]
	p := s.program()
	text, ok := methods[p.kindOf(typ)+" "+method]
	if !ok && p.kindOf(strings.TrimPrefix(typ, "*")) == "array" { // a pointer to an array has items too
		text, ok = methods["array "+method]
	}
	return []string{strings.ReplaceAll(text, "@", value)}, ok
}

// hasItems is the condition that the type which was found last is not a struct, or a pointer to one.
func hasItems(s *site) ([]string, bool) {
	typ := strings.TrimPrefix(s.found[len(s.found)-1], "*")
	return nil, s.program().kindOf(typ) != "struct"
}

// kindOf returns the kind of a type that a message names, or "" if it is not known.
func (p program) kindOf(typ string) string {
	switch {
	case typ == "string", typ == "untyped string":
		return "string"
	case strings.HasPrefix(typ, "*"):
		return "pointer"
	case strings.HasPrefix(typ, "[]"):
		return "slice"
	case strings.HasPrefix(typ, "["):
		return "array"
	case strings.HasPrefix(typ, "map["):
		return "map"
	case strings.HasPrefix(typ, "chan "), strings.HasPrefix(typ, "chan<-"), strings.HasPrefix(typ, "<-chan"):
		return "channel"
	}
	switch definition := p.definition(ast.NewIdent(typ)).(type) {
	case *ast.ArrayType:
		if definition.Len == nil {
			return "slice"
		}
		return "array"
	case *ast.MapType:
		return "map"
	case *ast.StructType:
		return "struct"
	}
	return ""
}
