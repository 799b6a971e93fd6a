// Package suite builds a game with its tests and scenes, and runs them. It
// reports what happened as data, and leaves the words to package check.
package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
)

// A Job is a game to build.
type Job struct {
	Item   *course.Item
	Files  source.Files // its code and its tests
	Folder string       // what messages call the folder of Files
	Scenes bool         // also build the item's scenes, which need the whole game
}

// A Suite is the tests of a game, built. It may be run from many goroutines at once.
type Suite struct {
	parts   []part // the top package comes last
	scenes  []string
	remarks []string // on what could not be made a scene

	turn sync.Mutex // held by a Run, if the programs can do only one at a time
}

// A part is the tests of one package.
type part struct {
	dir     string
	tests   []string
	program toolchain.Program
}

// BuildGame builds a program without its tests, under the guard and nothing else.
func BuildGame(ctx context.Context, tools toolchain.Toolchain, files source.Files, folder string) (toolchain.Program, error) {
	files = files.With(guardFiles)
	files[standin.Prefix+"runner.go"] = fmt.Sprintf("package main\n\nimport _ %q\n", guardPath)
	return tools.Build(ctx, toolchain.Job{Files: files, Inline: true, Folder: folder})
}

// Build builds the tests of each package that has some. If the code is at
// fault, the error is a toolchain.CompileError.
func Build(ctx context.Context, tools toolchain.Toolchain, job Job) (*Suite, error) {
	content, err := job.Item.Content()
	if err != nil {
		return nil, err
	}
	s := &Suite{}
	game, added := job.Files, guardFiles
	if job.Scenes {
		script := scriptFor(job.Item, content, job.Files.Code())
		s.scenes, s.remarks = script.scenes, script.remarks
		game, added = standin.WithHooks(job.Files), added.With(script.files)
	}
	for _, dir := range slices.Backward(job.Files.Tests().Packages()) {
		s.parts = append(s.parts, part{dir: dir})
		added = added.With(harness(dir, content.Given))
	}
	if len(s.parts) == 0 {
		return nil, errors.New("the course has no tests for this")
	}

	build := toolchain.Job{Files: game.With(added), Test: true, Standin: true, Folder: job.Folder}
	build.Inline = content.Limit > course.DefaultLimit
	err = s.build(ctx, tools, build)
	if err == nil {
		return s, nil
	}
	if errors.As(err, new(toolchain.CompileError)) && strings.Contains(err.Error(), standin.Hook) {
		// A message quotes a hook. Without them, it is about the code as it was written.
		build.Files = job.Files.With(added)
		err = cmp.Or(s.build(ctx, tools, build), err)
		s.Close()
	}
	return nil, err
}

// build does a job for each part, side by side. After an error, nothing is left to close.
func (s *Suite) build(ctx context.Context, tools toolchain.Toolchain, job toolchain.Job) error {
	errs := make([]error, len(s.parts))
	var building sync.WaitGroup
	for i := range s.parts {
		job := job
		job.Package = s.parts[i].dir
		building.Go(func() { s.parts[i].program, errs[i] = tools.Build(ctx, job) })
		s.parts[i].tests, _ = job.Files.In(job.Package).TestNames() // the compiler reports syntax errors
	}
	building.Wait()
	err := cmp.Or(errs...)
	if err != nil {
		s.Close()
	}
	return err
}

// Close removes the programs.
func (s *Suite) Close() {
	for i, p := range s.parts {
		if p.program != nil {
			p.program.Close()
			s.parts[i].program = nil
		}
	}
}
