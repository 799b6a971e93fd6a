package cause

import (
	"context"
	"errors"
	"go/ast"
	"go/token"
	"path"
	"slices"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

// mostConstants limits the experiments on constants, each of which takes a build.
const mostConstants = 3

// findConstant tries the course's version of each constant that differs, which
// a running program cannot switch to. The last ones come first, since those at
// the top, such as the size of the well, are the learner's to choose.
func findConstant(ctx context.Context, tools toolchain.Toolchain, c Case) (Finding, error) {
	theirs, _ := c.Model.Decls() // it has compiled
	tries := 0
	for _, d := range slices.Backward(theirs) {
		mine, _ := c.Job.Files.Lookup(path.Dir(d.File), d.Name())
		if !isConstant(d) || !isConstant(mine) || mine.Tokens() == d.Tokens() {
			continue
		}
		if tries++; tries > mostConstants {
			break
		}
		swap := source.Splice{File: mine.File, From: mine.Offset, To: mine.Offset + len(mine.Text), Text: d.Text}
		job := c.Job
		job.Files = job.Files.Spliced([]source.Splice{swap})
		if passed, err := passes(ctx, tools, job, c.Plan.Again(c.Result)); err != nil {
			return Finding{}, err
		} else if passed {
			return Finding{Package: path.Dir(d.File), Name: differingName(mine, d)}, nil
		}
	}
	return Finding{}, nil
}

func isConstant(d source.Decl) bool {
	group, ok := d.Node.(*ast.GenDecl)
	return ok && group.Tok == token.CONST
}

// differingName returns the name of the one line that differs in two groups of
// constants. If there are more, it returns the first name, which stands for the group.
func differingName(mine, theirs source.Decl) string {
	lines := map[string]bool{}
	for _, spec := range theirs.Node.(*ast.GenDecl).Specs {
		lines[source.Tokens(theirs.Part(spec.Pos(), spec.End()))] = true
	}
	var names []string
	for _, spec := range mine.Node.(*ast.GenDecl).Specs {
		if !lines[source.Tokens(mine.Part(spec.Pos(), spec.End()))] {
			names = append(names, spec.(*ast.ValueSpec).Names[0].Name)
		}
	}
	if len(names) == 1 {
		return names[0]
	}
	return mine.Name()
}

// passes builds a job, and reports whether it compiles and passes.
func passes(ctx context.Context, tools toolchain.Toolchain, job suite.Job, plan suite.Plan) (bool, error) {
	s, err := suite.Build(ctx, tools, job)
	if errors.As(err, new(toolchain.CompileError)) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer s.Close()
	r, err := s.Run(ctx, plan)
	return err == nil && r.Ending == suite.Passed, err
}
