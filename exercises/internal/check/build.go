package check

import (
	"context"
	"path/filepath"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

// Build builds a game without its tests. If it does not compile, there is no
// program, and the verdict says why.
func (c Checker) Build(ctx context.Context, files source.Files, folder string) (toolchain.Program, Verdict, error) {
	t := trial{
		Checker: c,
		Work:    Work{Files: files, Folder: folder},
		item:    &course.Item{Folder: filepath.Base(folder)},
		content: &course.Content{},
	}
	files = buildable(files).Used(nil)
	if len(files) == 0 {
		return nil, Verdict{Outcome: Unfinished, Summary: "There is no code yet.", Detail: "Start with " + t.path("main.go") + "."}, nil
	}
	if v, found := t.parsed(files).precheck(files); found {
		return nil, v.safe(), nil
	}
	program, err := suite.BuildGame(ctx, c.Toolchain, files, folder)
	if errs, ok := err.(toolchain.CompileError); ok {
		return nil, t.broken(errs).safe(), nil
	}
	return program, Verdict{}, err
}
