package source

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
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
// of f keep their numbers. Only a version that differs from f in the bodies of
// functions and the values of variables can be mixed in; mixedIn says which were.
func (f Files) Mix(others []Files) (mixed Files, mixedIn []bool, err error) {
	usual, err := f.parts()
	if err != nil {
		return nil, nil, err
	}
	before, after := map[string]string{}, map[string]string{}
	for i, other := range others {
		parts, err := other.parts()
		if err != nil {
			return nil, nil, err
		}
		fits := maps.EqualFunc(usual, parts, func(a, b part) bool { return a.frame == b.frame })
		mixedIn = append(mixedIn, fits)
		for name, p := range parts {
			switch {
			case !fits || p.text == usual[name].text:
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
	return mixed, mixedIn, nil
}

// A part is the body of a function or the value of a variable. A declaration
// with neither has a part with no text.
type part struct {
	frame   string // the tokens of the rest of the declaration
	text    string
	at      token.Position
	isValue bool
	exit    string // "return", if the function may end without one
}

// parts returns each declaration's part, by the names that it declares.
func (f Files) parts() (map[string]part, error) {
	parts := map[string]part{}
	for _, name := range f.Names() {
		fset := token.NewFileSet()
		tree, err := parser.ParseFile(fset, name, f[name], parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		between := func(from, to token.Pos) string { return f[name][fset.Position(from).Offset:fset.Position(to).Offset] }
		for _, node := range tree.Decls {
			names, _ := describe(node)
			if len(names) == 0 {
				continue
			}
			var p part
			from, to := node.End(), node.End()
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Body != nil {
					from, to = node.Body.Lbrace+1, node.Body.Rbrace
				}
				if node.Type.Results == nil {
					p.exit = "return"
				}
			case *ast.GenDecl:
				spec, ok := node.Specs[0].(*ast.ValueSpec)
				if ok && node.Tok == token.VAR && len(names) == 1 && len(spec.Values) == 1 && spec.Type == nil {
					from, to, p.isValue = spec.Values[0].Pos(), spec.Values[0].End(), true
				}
			}
			p.frame = Decl{Text: between(node.Pos(), from)}.Tokens()
			p.text, p.at = between(from, to), fset.Position(from)
			key := strings.Join(names, " ")
			for parts[key].frame != "" { // "init" and "_" may repeat
				key += "'"
			}
			parts[key] = p
		}
	}
	return parts, nil
}
