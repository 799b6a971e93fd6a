package suite

// This file makes the course's game a package, which is played beside the learner's.

import (
	"fmt"
	"go/ast"
	"go/token"
	"path"
	"regexp"
	"strconv"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

const (
	courseFolder = standin.Prefix + "ours"
	courseText   = `package main

import zz_player %q

var runnerProgram zz_player.Program

var Program = &runnerProgram
`
)

var packageMain = regexp.MustCompile(`(?m)^package main\b`)

// coursePackage returns the files of a step as a package in courseFolder, with
// the size of well that the learner's code has. They depend on nothing else of
// that code, so the build cache keeps the package from one check to the next.
func coursePackage(step int, solution, code source.Files) (files source.Files, sized bool) {
	ours := standin.WithHooks(solution.Code())
	constants := constantsOf(code)
	for _, name := range []string{"boardWidth", "boardHeight"} {
		size, known := constants.value(ast.NewIdent(name), 0)
		if !known {
			return nil, false
		}
		definition := regexp.MustCompile(`(?m)^(\s*` + name + `\s*= )\d+`)
		for file, text := range ours {
			ours[file] = definition.ReplaceAllString(text, "${1}"+strconv.Itoa(size))
		}
	}
	ours = ours.With(glue(step, "%02d.go", ".go")).With(glue(step, "%02d-course.go", ".go"))
	ours["program.go"] = fmt.Sprintf(courseText, playerPath)

	files = source.Files{}
	for name, text := range ours.MovedTo(path.Join(standin.Scratch, courseFolder)) {
		files[path.Join(courseFolder, name)] = packageMain.ReplaceAllString(text, "package "+courseFolder)
	}
	return files, true
}

// constants has the expression of each constant of a package, by name.
type constants map[string]ast.Expr

func constantsOf(code source.Files) constants {
	all := constants{}
	decls, _ := code.In(".").Decls() // the compiler reports syntax errors
	for _, d := range decls {
		group, ok := d.Node.(*ast.GenDecl)
		if !ok || group.Tok != token.CONST {
			continue
		}
		for _, spec := range group.Specs {
			spec := spec.(*ast.ValueSpec)
			for i := range min(len(spec.Names), len(spec.Values)) {
				all[spec.Names[i].Name] = spec.Values[i]
			}
		}
	}
	return all
}

// value works out a constant that is made of whole numbers, other constants and
// + - * /. Package go/types could do more, but would slow the runner's first build.
func (c constants) value(e ast.Expr, depth int) (n int, known bool) {
	const deepest = 12 // constants may name each other in a circle
	if depth > deepest {
		return 0, false
	}
	switch e := e.(type) {
	case *ast.BasicLit:
		n, err := strconv.ParseInt(e.Value, 0, 32)
		return int(n), err == nil
	case *ast.Ident:
		return c.value(c[e.Name], depth+1)
	case *ast.ParenExpr:
		return c.value(e.X, depth+1)
	case *ast.BinaryExpr:
		x, xKnown := c.value(e.X, depth+1)
		y, yKnown := c.value(e.Y, depth+1)
		switch {
		case !xKnown || !yKnown:
		case e.Op == token.ADD:
			return x + y, true
		case e.Op == token.SUB:
			return x - y, true
		case e.Op == token.MUL:
			return x * y, true
		case e.Op == token.QUO && y != 0:
			return x / y, true
		}
	}
	return 0, false
}
