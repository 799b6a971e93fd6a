package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"path"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/suite"
	"example.com/blockfall/exercises/internal/trace"
)

// ErrNoFunction means that a trace needs the name of a function.
var ErrNoFunction = errors.New("the check names no function as a cause, so say which one to follow")

// Trace traces one call of the learner's function with this name, or if the
// name is empty, of the function at fault. An error is for the learner to read.
func (s Study) Trace(ctx context.Context, it *course.Item, name string) (trace.Trace, error) {
	if it.Kind == course.Program {
		return trace.Trace{}, errors.New("trace follows a call that a test makes, and this exercise has no tests in Go: print your values instead")
	}
	result, err := s.Check(ctx, it)
	if err != nil {
		return trace.Trace{}, err
	}
	if result.Outcome == check.Broken || len(result.Problems) > 0 {
		return trace.Trace{}, fmt.Errorf("there is nothing to run yet.\n\n%s", result.Verdict)
	}
	atFault := result.Function
	if atFault == "" && result.Test != "" { // a turn that is not done, and its test
		atFault = result.Next.Name
	}
	if name = cmp.Or(name, atFault); name == "" {
		return trace.Trace{}, ErrNoFunction
	}

	work, err := s.Work(ctx, it)
	if err != nil {
		return trace.Trace{}, err
	}
	files, err := check.Prepared(it, work)
	if err != nil {
		return trace.Trace{}, err
	}
	function, err := functionNamed(name, files, work.Files)
	if err != nil {
		return trace.Trace{}, err
	}

	t, err := trace.Record(ctx, s.Toolchain, trace.Request{
		Job: suite.Job{
			Item:   it,
			Files:  files,
			Folder: work.Folder,
			Scenes: result.Scene || result.Outcome == check.Passed && it.Kind != course.Test,
		},
		Function: function,
		Test:     result.Test,
		Scene:    result.Scene,
		AtFault:  function.Name() == atFault,
	})
	if errors.Is(err, trace.ErrNotCalled) || errors.As(err, new(toolchain.CompileError)) {
		err = fmt.Errorf("cannot trace `%s`: %w", name, err)
	}
	return t, err
}

// functionNamed finds a function among files, by a name such as "fits" or
// "board.fits". It must be in the learner's own files too, and not only filled in.
func functionNamed(name string, files, own source.Files) (source.Decl, error) {
	name = strings.TrimSuffix(name, "()")
	decls, err := files.Code().Decls()
	if err != nil {
		return source.Decl{}, err
	}
	var found []source.Decl
	var names []string
	for _, d := range decls {
		f, isFunction := d.Node.(*ast.FuncDecl)
		inPackage := path.Dir(d.File) + "." + d.Name()
		isNamed := slices.Contains([]string{d.Name(), source.Short(d.Name()), inPackage}, name)
		if _, isOwn := own[d.File]; !isNamed || !isOwn || !isFunction || f.Body == nil {
			continue
		}
		if d.Name() == name {
			return d, nil
		}
		found, names = append(found, d), append(names, d.Name())
	}
	switch len(found) {
	case 0:
		return source.Decl{}, fmt.Errorf("your code has no function called `%s`", name)
	case 1:
		return found[0], nil
	}
	return source.Decl{}, fmt.Errorf("say which `%s` you mean: %s", name, strings.Join(names, " or "))
}
