package explain

import (
	"go/ast"
	"go/token"
	"regexp"
	"strings"
)

// serverSlips has the slips that compile, in the routes and responses of a web server.
var serverSlips = []rule{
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
