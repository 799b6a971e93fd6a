package verify

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/suite"
)

// mostRuns limits a program's examples and cases together. In a page, each run starts a worker.
const mostRuns = 24

// generatorMain is the rest of the program of which an exercise has only the function inputs.
//
//go:embed generator.go.txt
var generatorMain string

// Update records the cases of program exercises again. The working folder must be the top of the course.
func Update(ctx context.Context, c *course.Course, ids []string) error {
	for _, id := range ids {
		it, err := c.Item(id)
		if err != nil {
			return err
		}
		if it.Kind != course.Program {
			continue
		}
		if _, err := os.Stat(it.Path); err != nil {
			return fmt.Errorf("run this in the top folder of the course: %w", err)
		}
		cases, err := record(ctx, toolchain.Local{Module: "."}, it)
		if err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
		if err := disk.WriteFile(filepath.Join(it.Path, course.CasesFile), encode(cases)); err != nil {
			return err
		}
	}
	return nil
}

// proveCases proves that a program's stored cases are what its generator and its model answer give.
func (p *proof) proveCases(ctx context.Context) error {
	cases, err := record(ctx, p.checker.Toolchain, p.item)
	switch runs := len(p.content.Examples) + len(cases); {
	case err != nil:
		return err
	case len(p.content.Examples) < 2 || len(cases) < 2:
		return errors.New("want at least two examples, and two more cases")
	case runs > mostRuns:
		return fmt.Errorf("want at most %d examples and cases in all, got %d", mostRuns, runs)
	case !bytes.Equal(encode(cases), encode(p.content.Cases)):
		return fmt.Errorf("%s is out of date: run \"verify -update %s\"", course.CasesFile, p.ID)
	}
	return nil
}

// record runs the model answer on the generator's inputs, and returns the cases, smallest first.
func record(ctx context.Context, tools toolchain.Toolchain, it *course.Item) ([]course.Case, error) {
	content, err := it.Content()
	if err != nil {
		return nil, err
	}
	cases, err := generate(ctx, tools, it)
	if err != nil {
		return nil, fmt.Errorf("the generator: %w", err)
	}
	slices.SortStableFunc(cases, func(a, b course.Case) int { return cmp.Compare(a.Size(), b.Size()) })

	model, err := suite.BuildGame(ctx, tools, content.Solution.With(content.Driver), it.Folder)
	if err != nil {
		return nil, fmt.Errorf("the model answer: %w", err)
	}
	defer model.Close()
	for i := range cases {
		c := &cases[i]
		if c.Late != "" { // one run could give either output
			continue
		}
		ran, err := suite.RunProgram(ctx, model, toolchain.Input{Args: c.Args, Stdin: c.Input, Files: c.Files}, content.Limit)
		if err != nil {
			return nil, err
		}
		if ran.Ending != suite.Exited {
			return nil, fmt.Errorf("the model answer does not finish case %d:\n%.2000s", i+1, ran.Stderr)
		}
		c.Output, c.Errors, c.Status = ran.Stdout, ran.Stderr, ran.Status
		c.Written = ran.Files.Where(func(name string) bool {
			before, had := c.Files[name]
			return !had || before != ran.Files[name]
		})
	}
	return cases, nil
}

// generate returns cases that have only what the program is given.
func generate(ctx context.Context, tools toolchain.Toolchain, it *course.Item) ([]course.Case, error) {
	files, err := it.Generator()
	if err != nil {
		return nil, err
	}
	generator, err := tools.Build(ctx, toolchain.Job{Files: files.With(source.Files{"main.go": generatorMain}), Folder: "_cases"})
	if err != nil {
		return nil, err
	}
	defer generator.Close()
	out, err := generator.Run(ctx, toolchain.Input{})
	if err != nil {
		return nil, fmt.Errorf("%w\n%.2000s", err, out.Text)
	}
	var cases []course.Case
	err = json.Unmarshal([]byte(out.Text), &cases)
	return cases, err
}

// encode returns the text of a file of cases. Each has a line, so that a diff shows which have changed.
func encode(cases []course.Case) []byte {
	var lines [][]byte
	for _, c := range cases {
		line, _ := json.Marshal(c) // a case holds only strings and numbers
		lines = append(lines, line)
	}
	return fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n")))
}
