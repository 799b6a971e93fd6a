// Package suite builds a game with its tests and scenes, and runs them. It
// reports what happened as data, and leaves the words to package check.
package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/player"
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
	parts  []part // the top package comes last
	scenes []string
}

// A part is the tests of one package.
type part struct {
	dir     string
	tests   []string
	program toolchain.Program
}

// BuildGame builds a program without its tests, under the guard.
func BuildGame(ctx context.Context, tools toolchain.Toolchain, files source.Files, folder string) (toolchain.Program, error) {
	guardFile := "package main\n\n" + strings.Replace(guarded.Import(), standin.Prefix+"guard ", "_ ", 1)
	files = files.With(source.Files{standin.Prefix + "runner.go": guardFile})
	return tools.Build(ctx, toolchain.Job{Files: standin.Rig(files, nil, guarded), Inline: true, Folder: folder})
}

// Build builds the tests of each package that has some. If the code is at
// fault, the error is a toolchain.CompileError.
func Build(ctx context.Context, tools toolchain.Toolchain, job Job) (*Suite, error) {
	content, err := job.Item.Content()
	if err != nil {
		return nil, err
	}
	script := player.Script{Code: "var runnerScenes map[string]func()\n"}
	if job.Scenes {
		if script, err = player.ScriptFor(job.Item.Step, job.Item.Kind != course.Lesson); err != nil {
			return nil, err
		}
	}
	s := &Suite{scenes: script.Scenes}
	rigged := standin.Rig(job.Files, script.Watched, guarded, standin.Clock, player.Package)
	for _, dir := range slices.Backward(job.Files.Tests().Packages()) {
		tests, _ := job.Files.In(dir).TestNames() // the compiler reports syntax errors
		s.parts = append(s.parts, part{dir: dir, tests: tests})
		head, imports, figure, more := "package "+path.Base(dir), guarded.Import(), `""`, "func runnerPlay() {}\n"
		if dir == "." {
			head, more = "package main", topHarness+script.Code
			imports += "\nimport zz_time \"time\"\n" + player.Package.Import()
			if _, found := content.Given.Tests().Lookup(".", "figure"); found {
				figure = "figure"
			}
		}
		rigged[path.Join(dir, harnessFile)] = fmt.Sprintf(harness, head, imports, figure) + more
	}
	if len(s.parts) == 0 {
		return nil, errors.New("the course has no tests for this")
	}

	errs := make([]error, len(s.parts))
	var building sync.WaitGroup
	for i := range s.parts {
		p := &s.parts[i]
		building.Go(func() {
			inline := content.Limit > course.DefaultLimit
			p.program, errs[i] = tools.Build(ctx, toolchain.Job{Files: rigged, Package: p.dir, Test: true, Inline: inline, Folder: job.Folder})
		})
	}
	building.Wait()
	if err = cmp.Or(errs...); err == nil {
		return s, nil
	}
	s.Close()
	var messages toolchain.CompileError
	if errors.As(err, &messages) {
		for i, m := range messages {
			messages[i].Text = unrigged.Replace(m.Text)
		}
	}
	return nil, err
}

// Close removes the programs.
func (s *Suite) Close() {
	for _, p := range s.parts {
		if p.program != nil {
			p.program.Close()
		}
	}
}
