package source

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"
)

// MixSupport is the code that a mixed program needs, besides an int variable
// called runnerVersion.
const MixSupport = `
func runnerPick[T any](version int, other, usual T) T {
	if runnerVersion == version {
		return other
	}
	return usual
}
`

// Mix returns one program that acts as f when runnerVersion is 0, and as
// others[i] when it is i+1, so that one build does the work of many. The lines
// of f keep their numbers. A version can be mixed in if it only changes the
// bodies of functions and the values of variables, and adds functions and fields.
// mixedIn says which were.
func (f Files) Mix(others []Files) (mixed Files, mixedIn []bool, err error) {
	usual, err := f.parts()
	if err != nil {
		return nil, nil, err
	}
	before, after, added := map[string]string{}, map[string]string{}, ""
	for i, other := range others {
		parts, err := other.parts()
		if err != nil {
			return nil, nil, err
		}
		if mixedIn = append(mixedIn, mixable(usual, parts)); !mixedIn[i] {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(parts)) {
			switch p, old := parts[name], usual[name]; {
			case old.frame == "":
				added += "\n" + p.helper + "\n"
			case p.text == old.text:
			case p.fields != nil:
				for _, field := range p.fields {
					if !slices.Contains(old.fields, field) {
						before[name] += field + "; "
					}
				}
			case p.isValue:
				before[name] += fmt.Sprintf("runnerPick(%d, %s, ", i+1, p.text)
				after[name] += ")"
			default:
				before[name] += fmt.Sprintf("if runnerVersion == %d { {%s}; %s }; ", i+1, p.text, p.exit)
			}
		}
	}
	// Going backwards keeps the offsets of the parts that are still to do.
	lastFirst := func(a, b string) int { return cmp.Compare(usual[b].at.Offset, usual[a].at.Offset) }
	mixed = f.With(nil)
	for _, name := range slices.SortedFunc(maps.Keys(before), lastFirst) {
		p := usual[name]
		text := mixed[p.at.Filename]
		mixed[p.at.Filename] = fmt.Sprintf("%s%s/*line :%d:%d*/%s%s%s",
			text[:p.at.Offset], before[name], p.at.Line, p.at.Column, p.text, after[name], text[p.at.Offset+len(p.text):])
	}
	if added != "" {
		mixed["zz_runner.go"] = "package main\n" + added
	}
	return mixed, mixedIn, nil
}

func mixable(usual, other map[string]part) bool {
	for name, p := range usual {
		lost := func(field string) bool { return !slices.Contains(other[name].fields, field) }
		if other[name].frame != p.frame || slices.ContainsFunc(p.fields, lost) {
			return false
		}
	}
	for name, p := range other {
		if usual[name].frame == "" && p.helper == "" {
			return false
		}
	}
	return true
}

// A part is the body of a function or a struct, or the value of a variable.
// Any other declaration has a part with no text.
type part struct {
	frame   string // the tokens of the rest of the declaration
	text    string
	at      token.Position
	isValue bool
	exit    string // "return", if the function may end without one
	helper  string // the whole of a function that does nothing unless it is called by name
	fields  []string
}

// parts returns each declaration's part, by the names that it declares.
func (f Files) parts() (map[string]part, error) {
	decls, err := f.Decls()
	parts := map[string]part{}
	for _, d := range decls {
		text := f[d.File]
		between := func(from, to token.Pos) string { return text[from-1 : to-1] } // a file's first Pos is 1
		var p part
		from, to := d.node.End(), d.node.End()
		switch node := d.node.(type) {
		case *ast.FuncDecl:
			if node.Body != nil {
				from, to = node.Body.Lbrace+1, node.Body.Rbrace
			}
			if node.Type.Results == nil {
				p.exit = "return"
			}
			if node.Name.Name != "init" && !node.Name.IsExported() && path.Dir(d.File) == "." {
				p.helper = between(node.Pos(), node.End())
			}
		case *ast.GenDecl:
			if spec, ok := node.Specs[0].(*ast.TypeSpec); ok && len(d.Names) == 1 {
				if body, ok := spec.Type.(*ast.StructType); ok {
					from, to, p.fields = body.Fields.Opening+1, body.Fields.Closing, []string{}
					for _, field := range body.Fields.List {
						p.fields = append(p.fields, strings.Join(strings.Fields(between(field.Pos(), field.End())), " "))
					}
				}
			}
			spec, ok := node.Specs[0].(*ast.ValueSpec)
			if ok && node.Tok == token.VAR && len(d.Names) == 1 && len(spec.Values) == 1 && spec.Type == nil {
				from, to, p.isValue = spec.Values[0].Pos(), spec.Values[0].End(), true
			}
		}
		if path.Dir(d.File) != "." { // only the top package knows runnerVersion
			from, to = d.node.End(), d.node.End()
		}
		above := between(1, from)
		p.frame, p.text = Decl{Text: between(d.node.Pos(), from)}.Tokens(), between(from, to)
		p.at = token.Position{Filename: d.File, Offset: len(above), Line: 1 + strings.Count(above, "\n"), Column: len(above) - strings.LastIndex(above, "\n")}
		key := path.Dir(d.File) + " " + strings.Join(d.Names, " ")
		for parts[key].frame != "" { // "init" and "_" may repeat
			key += "'"
		}
		parts[key] = p
	}
	return parts, err
}
