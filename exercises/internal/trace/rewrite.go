package trace

import (
	"embed"
	"fmt"
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/scope"
)

//go:embed recorder/*.go
var recorderFolder embed.FS

// withRecorder returns files with package recorder among them, and at hand for the package of d.
func withRecorder(files source.Files, d source.Decl) (source.Files, error) {
	recorder, err := source.Read(recorderFolder, "recorder")
	added := source.Files{}
	for name, text := range recorder {
		added["zz_recorder/"+name] = text
	}
	head, _ := files.Find(d.File, source.Package)
	added[path.Join(path.Dir(d.File), "zz_trace.go")] = fmt.Sprintf("%s\nimport zz_recorder %q\nvar zz_enter = zz_recorder.Enter\n",
		head.Text, path.Join(source.Module, toolchain.Scratch, "zz_recorder"))
	return files.With(added), err
}

// A rewriter makes a copy of one function tell the recorder what it does.
// Every line keeps its number.
type rewriter struct {
	decl      source.Decl
	text      string // of its file
	variables scope.Variables
	inserts   map[token.Pos]string
}

// rewritten returns files in which the function d reports each line before it runs.
func rewritten(files source.Files, d source.Decl) source.Files {
	f := d.Node.(*ast.FuncDecl)
	r := rewriter{d, files[d.File], scope.Of(f), map[token.Pos]string{}}

	parameters := slices.DeleteFunc(slices.Clone(r.variables), func(v scope.Variable) bool { return v.Pos() > f.Type.Params.End() })
	splices, results := r.nameResults(f.Type.Results)
	r.inserts[f.Body.Lbrace+1] = fmt.Sprintf("zz_call := zz_enter(%s); defer zz_call.Leave(%s); ", pointersTo(parameters), results)
	ast.PreorderStack(f.Body, nil, r.visit)

	for pos, text := range r.inserts {
		splices = append(splices, d.Splice(pos, pos, text))
	}
	return files.Spliced(splices)
}

// nameResults gives each result a name, so that a deferred call can read it, and returns pointers to them.
func (r rewriter) nameResults(list *ast.FieldList) (splices []source.Splice, pointers string) {
	if list == nil {
		return nil, ""
	}
	var fields []string
	for _, field := range list.List {
		for i := range max(1, len(field.Names)) {
			name := fmt.Sprint("zz_result", len(fields))
			if i < len(field.Names) && field.Names[i].Name != "_" {
				name = field.Names[i].Name
			}
			fields = append(fields, name+" "+r.decl.Part(field.Type.Pos(), field.Type.End()))
			pointers += "&" + name + ", "
		}
	}
	return []source.Splice{r.decl.Splice(list.Pos(), list.End(), "("+strings.Join(fields, ", ")+")")}, pointers
}

func (r rewriter) visit(n ast.Node, above []ast.Node) bool {
	switch n := n.(type) {
	case *ast.FuncLit: // it may run at any time, even in another goroutine
		return false
	case *ast.BlockStmt:
		r.statements(n.List, above)
	case *ast.CaseClause:
		r.inserts[n.Colon+1] += r.at(n, n.Colon) + "; "
		r.statements(n.Body, above)
	case *ast.CommClause:
		r.inserts[n.Colon+1] += r.at(n, n.Pos()) + "; "
		r.statements(n.Body, above)
	case *ast.IfStmt:
		call := "zz_call"
		if _, isElseIf := above[len(above)-1].(*ast.IfStmt); isElseIf {
			call = r.at(n, n.Cond.Pos())
		}
		r.condition(call, n.Cond)
	case *ast.ForStmt:
		r.condition("zz_call", n.Cond)
		r.inserts[n.Body.Rbrace] += "; " + r.at(n, n.Body.Rbrace)
	case *ast.RangeStmt:
		r.inserts[n.Body.Rbrace] += "; " + r.at(n, n.Body.Rbrace)
	}
	return true
}

func (r rewriter) statements(list []ast.Stmt, above []ast.Node) {
	for _, s := range list {
		switch s.(type) {
		case *ast.CaseClause, *ast.CommClause, *ast.EmptyStmt:
			continue
		}
		r.inserts[s.Pos()] += r.at(s, s.Pos()) + "; "
		if branch, ok := s.(*ast.BranchStmt); ok && branch.Tok == token.CONTINUE && branch.Label == nil {
			r.inserts[s.Pos()] += r.at(innermostLoop(above), s.Pos()) + "; "
		}
	}
}

func (r rewriter) condition(call string, x ast.Expr) {
	if x != nil {
		r.inserts[x.Pos()] += call + ".Is(("
		r.inserts[x.End()] += ") == true)"
	}
}

// at returns the call which says that the line of n is next, with the variables that can be seen at pos.
func (r rewriter) at(n ast.Node, pos token.Pos) string {
	return fmt.Sprintf("zz_call.At(%d, %s)", lineAt(r.text, n.Pos()), pointersTo(r.variables.At(pos)))
}

func pointersTo(variables scope.Variables) (text string) {
	for _, v := range variables {
		text += fmt.Sprintf("%q, &%[1]s, ", v.Name)
	}
	return text
}

func isLoop(n ast.Node) bool {
	switch n.(type) {
	case *ast.ForStmt, *ast.RangeStmt:
		return true
	}
	return false
}

func innermostLoop(nodes []ast.Node) ast.Node {
	i := len(nodes) - 1
	for !isLoop(nodes[i]) { // code that compiles has a loop around each continue
		i--
	}
	return nodes[i]
}

func lineAt(text string, pos token.Pos) int { return 1 + strings.Count(text[:pos-1], "\n") }
