package check

import (
	"fmt"
	"go/ast"
	"go/token"
	"path"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// A test exercise has up to eight wrong games. They are mixed into the right
// one, so that the learner waits for one build and not for nine.

// mixSupport is what a mixed program needs in its harness.
const mixSupport = `
var runnerVersion = zz_guard.Version

func runnerPick[T any](version int, other, usual T) T {
	if runnerVersion == version {
		return other
	}
	return usual
}
`

// mix returns a program that acts as wrong when runnerVersion is version, and
// otherwise as mixed, which is right with any other versions mixed in. The
// lines of right keep their numbers. It returns mixed and false unless wrong
// only changes the bodies of functions and the values of variables, and adds fields.
func mix(mixed, right, wrong source.Files, version int) (source.Files, bool) {
	out := mixed.With(nil)
	for _, d := range source.Differences(right, wrong) {
		if d.Name == source.Import {
			continue
		}
		usual, other, now := opened(right, d), opened(wrong, d), opened(out, d)
		if usual.node == nil || other.head != usual.head || path.Dir(d.File) != "." {
			return mixed, false
		}
		before, after := "", ""
		switch node := other.node.(type) {
		case *ast.FuncDecl:
			if node.Type.Results == nil {
				other.inside += "; return"
			}
			before = fmt.Sprintf("if runnerVersion == %d {%s}; ", version, other.inside)
		case *ast.StructType:
			for line := range strings.Lines(other.inside) {
				if !strings.Contains(source.Tokens(now.inside), source.Tokens(line)) {
					before += line
				}
			}
		default:
			before, after = fmt.Sprintf("runnerPick(%d, %s, ", version, other.inside), ")"
		}
		out[d.File] = fmt.Sprintf("%s%s/*line :%d:1*/%s%s%s", now.above, before, 1+strings.Count(usual.above, "\n"), now.inside, after, now.below)
	}
	return out, true
}

// An opening is a file, cut round the body of a function or a struct, or round
// the value of a variable.
type opening struct {
	above, inside, below string
	head                 string   // the tokens of the declaration, up to inside
	node                 ast.Node // nil if the declaration is missing, or of another kind
}

func opened(files source.Files, diff source.Difference) opening {
	d, _ := files.Find(diff.File, diff.Name)
	at := func(node ast.Node, from, to token.Pos) opening {
		text := files[d.File]
		return opening{text[:from-1], text[from-1 : to-1], text[to-1:], source.Tokens(text[d.Offset : from-1]), node}
	}
	if body := structOf(d); body != nil {
		return at(body, body.Fields.Opening+1, body.Fields.Closing)
	}
	switch node := d.Node.(type) {
	case *ast.FuncDecl:
		if node.Body != nil {
			return at(node, node.Body.Lbrace+1, node.Body.Rbrace)
		}
	case *ast.GenDecl:
		if spec, ok := node.Specs[0].(*ast.ValueSpec); ok && node.Tok == token.VAR && len(d.Names) == 1 && len(spec.Values) == 1 && spec.Type == nil {
			return at(spec, spec.Values[0].Pos(), spec.Values[0].End())
		}
	}
	return opening{}
}

// structOf returns the struct that d declares, or nil.
func structOf(d source.Decl) (body *ast.StructType) {
	if node, ok := d.Node.(*ast.GenDecl); ok && len(d.Names) == 1 {
		if spec, ok := node.Specs[0].(*ast.TypeSpec); ok {
			body, _ = spec.Type.(*ast.StructType)
		}
	}
	return body
}
